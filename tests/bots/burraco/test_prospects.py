"""The network's inputs that look ahead. Their units are those of training."""

from itertools import product

import pytest

from cardrules.bots._burraco import prospects
from cardrules.bots._burraco.situation import Player
from tests.bots.burraco.facts import ANY_SET, EMPTY, NO_SET, laid, not_zero, only, some, written
from tests.bots.burraco.positions import BURRACO

NATURALS = [rank + suit for rank, suit in product([*"A3456789", "10", *"JQK"], "cdhs")]
RUN = "4h 5h 6h"


def cards_that_count(count_with):
    """The natural cards that count for something when they are the only unseen one."""
    return " ".join(card for card in NATURALS if count_with(card))


# What would be left in a hand

NEARLY_OUT = ["one left", "one at the fewest", "two at the fewest", "three at the fewest"]
LEFTOVERS = {"laid": 5, "left": 6, "fewest": 6} | dict.fromkeys(NEARLY_OUT, 1)
LEFTOVERS |= {"couples": 3, "spare wilds": 2, "twins of runs": 2, "unlock": 1 / 4, "fit": 1 / 4}


def leftovers(hand, melds=(), unseen="", set_ranks=ANY_SET):
    return written(prospects.write_leftovers, LEFTOVERS, some(hand), melds, some(unseen), set_ranks)


def test_no_cards_leave_no_prospects():
    assert not_zero(leftovers("", laid(RUN), "7h")) == {}


@pytest.mark.parametrize(
    ("hand", "melds", "found"),
    [
        ("5c 6c 7c Ks", [], (3, 1, 0)),
        ("5c 6c 7c 8c 10c", [], (4, 1, 0)),
        ("5c 6c 6c 7c", [], (3, 1, 1)),
        ("9c 9d 9s Ks Ks JK", [], (3, 2, 0)),
        ("9c 9c 9d", [], (3, 0, 0)),
        ("7h 8h 9h 9c 9d", [], (3, 2, 0)),  # runs come first
        ("7h 8h 9h 9h 9c 9d", [], (6, 0, 0)),
        ("7h 8h Kc", [RUN, "4c 5c 6c"], (2, 1, 0)),
        ("4h 5h 8h", [RUN, "4c 5c 6c"], (0, 3, 2)),
        ("Kc Kc 4d", ["Kd Kh Ks", "9c 9d 9s"], (2, 1, 0)),
        ("Kc Qc", ["Kd Kh Ks"], (1, 1, 0)),
    ],
)
def test_natural_cards_are_laid_in_runs_and_then_in_sets(hand, melds, found):
    assert only(leftovers(hand, laid(*melds)), "laid", "left", "twins of runs") == found


@pytest.mark.parametrize(
    ("hand", "melds", "found"),
    [
        ("9c 9d Kh", [], (3, 1, 0)),
        ("9c 9d Kh JK", [], (1, 1, 0)),
        ("5c 7c Ks JK JK", [], (1, 1, 1)),
        ("5c 8c JK", [], (2, 0, 1)),
        ("5c 6c Jc Qc 9s 9d JK JK", [], (2, 3, 0)),
        # No card is in two couples.
        ("5c 6c 8c JK JK", [], (1, 1, 1)),
        ("5c 7c 9c JK JK", [], (1, 1, 1)),
        ("9c 9d 10d JK JK", [], (1, 1, 1)),
        ("9c 9d 9s Kh JK", [], (1, 0, 1)),
        ("9c 9d Kh JK", ["9h 9h 9s"], (1, 0, 1)),
        # A wild that no couple needs joins a card to a run.
        ("8h Kc", [RUN], (2, 0, 0)),
        ("8h Kc JK", [RUN], (1, 0, 1)),
        ("9h Kc JK", [RUN], (2, 0, 1)),
        ("4h JK", [RUN], (1, 0, 1)),
        ("4c 5c 6c 8c JK", [], (0, 0, 1)),
        ("8h Kc Kd JK", [RUN], (1, 1, 0)),
        ("8h Kc Kd JK JK", [RUN], (0, 1, 1)),
        ("8h 9h JK JK", [RUN], (0, 1, 1)),
        ("8h Qs Kc Kd JK JK 2d", [RUN, "8s 9s 10s"], (0, 1, 2)),
    ],
)
def test_a_wild_lays_a_couple_or_else_one_card(hand, melds, found):
    assert only(leftovers(hand, laid(*melds)), "fewest", "couples", "spare wilds") == found


@pytest.mark.parametrize("hand", ["9c 9d Kh JK", "9c 9d 9s JK"])
def test_without_sets_cards_of_one_rank_stay_in_the_hand(hand):
    assert only(leftovers(hand, set_ranks=NO_SET), "left", "fewest", "couples") == (3, 3, 0)


@pytest.mark.parametrize(
    ("hand", "marks"),
    [
        ("JK", (1, 1, 1, 1)),
        ("Kc", (1, 1, 1, 1)),
        ("Kc Kd JK", (0, 1, 1, 1)),
        ("Kc Kd 4s JK", (0, 1, 1, 1)),
        ("Kc 9d", (0, 0, 1, 1)),
        ("Kc 9d 4s", (0, 0, 0, 1)),
        ("Kc 9d 4s 7h", (0, 0, 0, 0)),
    ],
)
def test_a_hand_that_could_be_all_but_emptied_is_marked(hand, marks):
    assert only(leftovers(hand), *NEARLY_OUT) == marks


@pytest.mark.parametrize(
    ("hand", "melds", "unlock", "fit"),
    [
        ("Kc", [], "", ""),
        ("5c 7c", [], "6c", "6c"),
        ("5c 6c", [], "4c 7c", "4c 7c"),
        ("9c 9d", [], "9c 9d 9h 9s", "9c 9d 9h 9s"),
        ("8h", [RUN], "7h", "3h 7h"),
        ("9h", [RUN], "", "3h 7h"),
        ("5h", ["7h 8h 9h"], "6h", "6h 10h"),
        ("5c 6c 7c", [], "", "4c 8c"),
        ("5c 6c 7c", ["8d 8h 8s"], "", "4c 8c 8d 8h 8s"),
        ("9c 9d 9s", [], "", "9c 9d 9h 9s"),
        ("4d", ["Kc Kd Ks"], "", "Kc Kd Kh Ks"),
    ],
)
def test_a_drawn_card_may_unlock_others_or_only_fit(hand, melds, unlock, fit):
    melds = laid(*melds)
    assert cards_that_count(lambda card: leftovers(hand, melds, card)["unlock"]) == unlock
    assert cards_that_count(lambda card: leftovers(hand, melds, card)["fit"]) == fit


@pytest.mark.parametrize(("unseen", "chances"), [("7h 7h 3h Kc JK", (0.4, 0.6)), ("7h", (1, 1))])
def test_the_chance_of_such_a_card_is_its_share_of_the_unseen(unseen, chances):
    assert only(leftovers("8h", laid(RUN), unseen), "unlock", "fit") == chances


# How near burracos are

LACKS = [f"{wild} lacks {count}" for wild, count in product(("natural", "wild"), range(4))]
STRETCHES = {"four": 10, "five": 6, "six": 3, "seven": 2, "possible four": 8, "possible five": 4}
BURRACOS = dict.fromkeys(LACKS, 2) | {f"unseen for {name}": 8 for name in LACKS} | STRETCHES


def burracos(hand, melds, unseen=""):
    return written(prospects.write_burracos, BURRACOS, some(hand), melds, some(unseen))


@pytest.mark.parametrize(
    ("meld", "hand", "lack", "wanted"),
    [
        (RUN, "", "natural lacks 3", "3h 7h"),
        (RUN, "7h 8h 10h", "natural lacks 2", "3h 9h"),
        ("4h 5h 6h 7h 8h 9h", "", "natural lacks 1", "3h 10h"),
        (RUN, "7h 8h 9h 10h Jh", "natural lacks 0", "3h Qh"),
        ("4h 5h 6h JK", "8h 9h", "wild lacks 1", "3h 7h 10h"),
        ("Kc Kd Ks", "Kh Kh", "natural lacks 2", "Kc Kd Kh Ks"),
        ("Kc Kd JK", "Qc", "wild lacks 3", "Kc Kd Kh Ks"),
    ],
)
def test_a_meld_is_counted_by_what_it_would_still_lack(meld, hand, lack, wanted):
    melds = laid("3s 4s 5s 6s 7s 8s 9s", "3c 4c 5c 6c 7c 8c 9c 10c", meld)
    counted = burracos(hand, melds, f"{wanted} {wanted}")
    assert not_zero({name: counted[name] for name in counted if name not in STRETCHES}) == {
        lack: 1,
        f"unseen for {lack}": 2 * len(wanted.split()),
    }
    assert cards_that_count(lambda it: burracos(hand, melds, it)[f"unseen for {lack}"]) == wanted


@pytest.mark.parametrize(
    ("hand", "melds", "unseen", "found"),
    [
        ("3h 4h 5h 6h 7h 8h 9h", [], "", (6, 5, 3, 1, 1, 1)),
        ("3h 7h 8h 9h", [RUN], "10h Jh Qh", (6, 5, 3, 1, 4, 3)),
        ("4h 6h 8h 10h", [], "5h 7h 9h", (1, 0, 0, 0, 1, 0)),
        ("4h 6h 8h 10h", [], "5h 7h", (1, 0, 0, 0, 0, 0)),
        ("", [BURRACO], "3h Jh", (0,) * 6),
    ],
)
def test_seven_ranks_in_a_row_are_counted_by_how_many_the_side_has(hand, melds, unseen, found):
    assert only(burracos(hand, laid(*melds), unseen), *STRETCHES) == found


# Dangers

HIDDEN = {"wilds held": 1, "fitting held": 2, "same ranks held": 2, "next held": 1, "near held": 1}
DANGERS = {"hidden share": 1 / 4, "unseen wilds": 6} | HIDDEN
DANGERS |= {
    "pile near runs": 2,
    "pile with mates": 2,
    "pile's points": 50,
    "one card": 1,
    "safe": 5,
}


def dangers(melds=(), **now):
    return written(prospects.write_dangers, DANGERS, EMPTY._replace(**now), laid(*melds))


def test_the_rival_is_expected_to_hold_a_share_of_the_unseen_cards_that_go_with_the_pile():
    counted = dangers(
        [RUN, "Kc Kd Ks"],
        rival=Player(some("Qs 8d"), 5),
        pile=some("8h Js 8c"),
        unseen=some("JK 2c 3h 7h 7h 8s 10s 9s 6c Kd"),
    )
    assert only(counted, "hidden share", "unseen wilds") == (0.3, 2)
    assert only(counted, *HIDDEN) == tuple(0.3 * count for count in (2, 4, 1, 3, 2))
    assert only(counted, "pile near runs", "pile with mates", "pile's points") == (1, 3, 30)


def test_the_only_unseen_card_is_the_rivals():
    assert dangers(rival=Player(some(""), 1), unseen=some("Kc"))["hidden share"] == 1


@pytest.mark.parametrize(("pile", "mark"), [("", 0), ("Kc", 1), ("Kc Kd", 0)])
def test_a_pile_of_one_card_is_marked(pile, mark):
    assert dangers(pile=some(pile))["one card"] == mark


@pytest.mark.parametrize(
    ("set_ranks", "unsafe"),
    [(ANY_SET, "3h 7h 8h 10s Jc Jd Jh Js Qc Qd Qh Qs Ks"), (NO_SET, "3h 7h 8h 10s Js Qs Ks")],
)
def test_a_discard_is_safe_unless_it_is_near_a_rivals_run_or_a_known_card(set_ranks, unsafe):
    now = EMPTY._replace(
        rival=Player(some("Js Qs"), 5), rules=EMPTY.rules._replace(set_ranks=set_ranks)
    )
    melds = laid(RUN)

    def is_unsafe(card):
        holding = now._replace(hand=some(f"{card} Kc JK"))
        return written(prospects.write_dangers, DANGERS, holding, melds)["safe"] == 1

    assert cards_that_count(is_unsafe) == unsafe


@pytest.mark.parametrize(("set_ranks", "feared"), [(ANY_SET, "8c 8d 8h 8s"), (NO_SET, "")])
def test_the_piles_ranks_are_a_danger_only_where_sets_are_played(set_ranks, feared):
    rules = EMPTY.rules._replace(set_ranks=set_ranks)
    now = EMPTY._replace(rules=rules, rival=Player(some(""), 1), pile=some("8h"))

    def expected_with(card):
        counted = written(prospects.write_dangers, DANGERS, now._replace(unseen=some(card)), ())
        return counted["same ranks held"]

    assert cards_that_count(expected_with) == feared


# The end of the deal

READINESS = {"ready": 1, "rival ready": 1, "haste": 1, "rival's haste": 1, "at risk": 100}
WILDS = {"own 2s": 2, "free wilds": 2, "rival's own 2s": 2, "rival's free wilds": 2}
ENDING = {"lead": 300, "ahead": 1, "ahead at the end": 1} | READINESS | {"last draw": 1} | WILDS


def ending(own=(), theirs=(), **now):
    return written(prospects.write_ending, ENDING, EMPTY._replace(**now), laid(*own), laid(*theirs))


HALF_KNOWN = Player(some("Ac"), 3)
UNSEEN = some("JK 4c 4d 5c 5d")  # 10 points each, on average


@pytest.mark.parametrize(
    ("now", "lead"),
    [
        ({"own": ["Kc Kd Ks"], "theirs": [RUN], "hand": some("4c")}, 30 - 15 - 5),
        ({"theirs": [BURRACO]}, -250),
        ({"rival": HALF_KNOWN, "unseen": UNSEEN}, 35),
        ({"other_rival": HALF_KNOWN, "unseen": UNSEEN}, 35),
        ({"partner": HALF_KNOWN, "unseen": UNSEEN}, -35),
        ({"other_rival": Player(some(""), 1), "unseen": some("JK")}, 30),
        ({"has_pozzetto": True}, 100),
        ({"rival_has_pozzetto": True}, -100),
        ({"has_pozzetto": True, "rival_has_pozzetto": True}, 0),
        ({"is_deal_over": True}, 100),
        ({"is_deal_over": True, "hand": some("Kc")}, -10),
        ({"is_deal_over": True, "has_new_pozzetto": True}, 0),
    ],
)
def test_the_lead_is_the_score_if_the_deal_ended_now(now, lead):
    assert ending(**now)["lead"] == pytest.approx(lead)


def test_a_lead_of_100_is_half_way_ahead_and_is_told_again_once_the_deal_is_over():
    names = ("lead", "ahead", "ahead at the end")
    assert only(ending(has_pozzetto=True), *names) == (100, 0.5, 0)
    lost = ending(hand=some("JK JK 2c 2d"), is_deal_over=True)
    assert only(lost, *names) == (-100, -0.5, -0.5)


@pytest.mark.parametrize(
    ("own", "rival", "pozzetti", "found"),
    [
        ([BURRACO, "Kc Kd Ks"], ["Kc Kd Ks"], (True, True), (1, 0, 2 / 3, 0, 0)),
        (["Kc Kd Ks"], [BURRACO], (True, True), (0, 1, 0, 2 / 5, 25)),
        ([BURRACO], [BURRACO], (False, True), (0, 1, 0, 2 / 5, 25)),
        ([BURRACO], [BURRACO], (True, False), (1, 0, 2 / 3, 0, 0)),
    ],
)
def test_a_side_with_a_burraco_and_its_pozzetto_is_the_nearer_to_closing_the_less_it_holds(
    own, rival, pozzetti, found
):
    hands = {"hand": some("Ac Qd"), "rival": Player(some(""), 4)}
    counted = ending(own, rival, has_pozzetto=pozzetti[0], rival_has_pozzetto=pozzetti[1], **hands)
    assert only(counted, *READINESS) == found


@pytest.mark.parametrize(("draws", "mark"), [(0, 0), (1, 1), (2, 0), (5, 0.5)])
def test_an_odd_number_of_draws_counts_for_more_as_it_runs_down(draws, mark):
    assert ending(draws_left=draws)["last draw"] == mark


def test_the_wilds_that_may_yet_move_or_turn_natural_are_counted():
    own = ["5h 2h 7h", "5s 6s 2s", "9c 10c JK", "9d 10d JK"]
    assert only(ending(own, ["5c 6c 2c", "Kc Kd JK", RUN]), *WILDS) == (2, 3, 1, 1)


def test_each_part_says_how_many_inputs_it_writes():
    said = [prospects.LEFTOVER_INPUTS, prospects.BURRACO_INPUTS]
    said += [prospects.DANGER_INPUTS, prospects.ENDING_INPUTS]
    assert said == [len(part) for part in (LEFTOVERS, BURRACOS, DANGERS, ENDING)]
