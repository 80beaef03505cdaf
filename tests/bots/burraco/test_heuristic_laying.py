"""What the rules of thumb lay, and what they hold back."""

import pytest

from cardrules import burraco
from cardrules.burraco import Rules, Scoring
from tests.bots.burraco.seated import (
    BURRACO,
    FOUR,
    LOOSE,
    TWO,
    drawn,
    every_score,
    move_in,
    turn_in,
)

AFTER_THE_POZZETTO = {"taken": [True, False]}
STAGES = {
    "before the pozzetto": ([], [False, False]),
    "after the pozzetto": ([], [True, False]),
    "ready to close": (["7s 8s 9s 10s Js Qs 2d"], [True, False]),
}


def lays(hand, own=(), theirs=(), **more):
    return not move_in(drawn(hand, own, theirs, **more)).startswith("discard")


def melds_after(hand, own=(), **more):
    return [str(meld) for meld in turn_in(drawn(hand, own, **more)).state.melds[0]]


# Which lay comes first


@pytest.mark.parametrize("rules", [TWO, FOUR])
def test_it_lays_all_its_natural_cards(rules):
    melds = melds_after(f"Kd Kh Ks 7h 8h {LOOSE}", ["4h 5h 6h"], rules=rules)
    assert melds == ["4h 5h 6h 7h 8h", "Kd Kh Ks"]


def test_a_card_that_fits_two_melds_goes_on_the_longer():
    assert move_in(drawn(f"9h {LOOSE}", ["9c 9d 9s", "5h 6h 7h 8h"])) == "attach 9h to 2"
    assert move_in(drawn(f"9h {LOOSE}", ["6h 7h 8h", "9c 9d 9s 9s"])) == "attach 9h to 2"


def test_a_card_goes_where_more_cards_can_follow_it():
    assert move_in(drawn(f"9h 10h {LOOSE}", ["9c 9d 9s 9s", "6h 7h 8h"])) == "attach 9h to 2"


def test_a_card_goes_on_a_short_meld_rather_than_on_a_burraco():
    own = ["2h 3h 4h 5h 6h 7h 8h", "9c 9d 9s"]
    assert move_in(drawn(f"9h {LOOSE}", own)) == "attach 9h to 2"


def test_it_completes_a_burraco_before_it_opens_a_longer_meld():
    hand = f"9h 9c 9d 9d 9s {LOOSE}"
    assert move_in(drawn(hand, ["3h 4h 5h 6h 7h 8h"])) == "attach 9h to 1"
    assert move_in(drawn(hand, ["4h 5h 6h 7h 8h"])).startswith("meld")


def test_with_two_players_a_card_opens_a_set_and_with_four_a_run():
    hand = "Kh Kd Ks Qh Jh 4c 8c 6d"
    assert melds_after(hand) == ["Kd Kh Ks"]
    assert melds_after(hand, rules=FOUR) == ["Jh Qh Kh"]


def test_a_card_opens_the_longer_of_two_melds():
    assert move_in(drawn("Kh Kd Ks Qh Jh 10h 4c 8c 6d")) == "meld 10h Jh Qh"
    assert melds_after("Kh Kd Ks Kc Qh Jh 4c 8c 6d", rules=FOUR) == ["Kc Kd Kh Ks"]


@pytest.mark.parametrize(
    ("meld", "first"),
    [
        ("4c 5c 6c", "Js Qs Ks"),
        ("4c JK 6c", "Js Qs Ks"),
        ("4c 2s 6c", "Js Qs Ks"),
        ("4s 2c 6s", "Jc Qc Kc"),
        ("4c 4d 4s", "Jc Qc Kc"),
        ("10c Jc Qc Kc Ac", "Jc Qc Kc"),  # these two could never be one
        ("2c 3c 4c 5c 6c 7c 8c", "Jc Qc Kc"),
    ],
)
def test_it_is_slower_to_open_a_second_run_that_might_have_joined_the_first(meld, first):
    assert move_in(drawn("Jc Qc Kc Js Qs Ks 3d 7d", [meld])) == f"meld {first}"


def test_so_it_is_with_a_second_run_that_has_its_wild_in_the_middle():
    table = {"rules": FOUR, "taken": [True, False]}
    assert lays(f"Jh Kh JK {LOOSE}", ["4s 5s 6s 2d"], **table)
    assert not lays(f"Jh Kh JK {LOOSE}", ["4h 5h 6h 2d"], **table)


# Wilds


@pytest.mark.parametrize(
    ("rules", "stage", "too_short", "long_enough"),
    [
        (TWO, "ready to close", "5h 6h 9h", "5h 6h 8h 9h"),
        (TWO, "ready to close", "5h 6h 8h", "Ah Kh Jh 10h"),
        (FOUR, "before the pozzetto", "5h 6h 8h", "5h 6h 8h 9h"),
        (FOUR, "after the pozzetto", "5h 5s", "5h 6h"),
    ],
)
def test_it_opens_with_a_wild_only_a_meld_that_is_long_enough(rules, stage, too_short, long_enough):
    own, taken = STAGES[stage]
    assert not lays(f"JK {too_short} {LOOSE}", own, rules=rules, taken=taken)
    assert lays(f"JK {long_enough} {LOOSE}", own, rules=rules, taken=taken)


@pytest.mark.parametrize(
    ("stage", "cards", "too_few", "enough"),
    [
        ("before the pozzetto", "5h 6h 8h 9h", "JK JK", "JK JK JK JK"),
        ("after the pozzetto", "5h 6h 8h 9h", "JK JK", "JK JK JK"),
        ("ready to close", "5h 6h 8h", "JK", "JK JK"),
    ],
)
def test_the_more_wilds_it_holds_the_sooner_it_spends_one(stage, cards, too_few, enough):
    own, taken = STAGES[stage]
    assert not lays(f"{too_few} {cards} {LOOSE}", own, taken=taken)
    assert lays(f"{enough} {cards} {LOOSE}", own, taken=taken)


def test_it_spends_a_wild_on_a_gap_if_that_makes_a_burraco():
    assert melds_after(f"JK 9h 10h {LOOSE}", ["4h 5h 6h 7h"]) == ["4h 5h 6h 7h JK 9h 10h"]
    assert melds_after(f"JK 9h {LOOSE}", ["4h 5h 6h 7h"]) == ["4h 5h 6h 7h"]


def test_it_is_slower_to_do_so_where_a_dirty_burraco_scores_little():
    rules = Rules(scoring=Scoring(dirty=40))
    assert not lays(f"JK 9h 10h {LOOSE}", ["4h 5h 6h 7h"], rules=rules)


def test_a_2_in_its_own_place_is_no_wild_spent():
    assert lays(f"2h {LOOSE}", ["3h 4h 5h"])
    assert not lays(f"2s {LOOSE}", ["3h 4h 5h"])


def test_a_meld_that_has_its_wild_takes_natural_cards_at_no_cost():
    assert lays(f"7h {LOOSE}", ["4h JK 6h"])


def test_it_does_not_count_on_a_wild_to_lengthen_a_natural_meld():
    assert melds_after(f"5h 6h 7h JK {LOOSE}") == ["5h 6h 7h"]


@pytest.mark.parametrize(("stock_size", "is_laid"), [(4, True), (5, False)])
def test_it_lays_a_wild_when_two_draws_are_left(stock_size, is_laid):
    assert lays(f"JK {LOOSE}", ["4h 5h 6h"], stock_size=stock_size) == is_laid


def test_even_then_it_puts_none_on_a_clean_burraco_of_a_side_that_has_no_pozzetto():
    assert not lays(f"JK {LOOSE}", [BURRACO], stock_size=4)


@pytest.mark.parametrize(
    ("hands", "is_laid"), [([3, 11, 11], True), ([11, 11, 3], True), ([4, 3, 4], False)]
)
def test_it_lays_a_wild_when_either_opponent_is_about_to_close(hands, is_laid):
    state = burraco.position(
        FOUR,
        hands=[f"JK {LOOSE}", *hands],
        melds=[["4h 5h 6h", "7c 8c 9c 10c Jc Qc 2d"], [BURRACO]],
        pozzetto_taken=[True, True],
        has_drawn=True,
    )
    assert (move_in(state) == "attach JK to 1") == is_laid


@pytest.mark.parametrize(
    "hand", ["5h 6h JK Kc", "5h 6h JK 9c 9d 2s Kc", "5h 6h 8h 9h JK Kc", "Jh Qh 9h JK Kc"]
)
def test_it_spends_its_wilds_to_reach_the_pozzetto(hand):
    assert turn_in(drawn(hand)).state.pozzetto_taken[0]
    assert not lays(f"{hand} 4d")


def test_if_it_must_meld_and_can_only_lay_a_wild_it_picks_the_best_place():
    table = {"rules": burraco.INTERNATIONAL_RULES, "must_meld": True}
    assert move_in(drawn(f"JK {LOOSE}", ["4h 5h 6h", "7s 8s 9s 10s"], **table)) == "attach JK to 2"


def test_if_it_must_meld_it_does_so_even_to_be_left_with_wilds():
    assert (
        move_in(
            drawn(
                "7h JK JK", ["4h 2c 6h", "7c 7d 2d"], rules=Rules(pile="must_meld"), must_meld=True
            )
        )
        == "attach 7h to 1"
    )


@pytest.mark.parametrize(
    ("hand", "own", "reaches_it"),
    [
        ("7h JK", ["4h 5h 6h"], True),
        ("7h JK JK", ["4h 5h 6h"], False),
        ("7h JK JK", ["4h 5h 6h", "9c 9d 9s"], True),
        ("7h JK JK", ["4h 5h 6h", "9c 9d 2s"], False),
        ("7h JK", ["4h 2c 6h"], False),
        ("9c 9d 9s JK", [], True),
        ("9c 9d 9s JK JK", [], False),
        ("9c 9d JK JK", [], False),
        ("9c 9d JK JK", ["4h 5h 6h"], True),
        ("9c 9d JK JK JK", ["4h 5h 6h"], False),
        ("7h", ["4h 2c 6h"], True),
    ],
)
def test_it_keeps_only_wilds_if_it_has_a_meld_for_each_of_them(hand, own, reaches_it):
    record = turn_in(drawn(hand, own))
    assert record.state.pozzetto_taken[0] == reaches_it
    assert isinstance(record.moves[0], burraco.Discard) != reaches_it


def test_if_it_has_a_meld_for_each_wild_it_lays_its_natural_cards_first():
    assert move_in(drawn("7h JK", ["4h 5h 6h"])) == "attach 7h to 1"
    assert move_in(drawn("9c 9d 9s JK")) == "meld 9c 9d 9s"


def test_if_a_lay_would_leave_more_wilds_than_melds_it_makes_another():
    assert move_in(drawn("9c 9d 9s JK JK", ["7c 8c 2d"])) == "attach 9c to 1"
    assert move_in(drawn("9c 9d JK JK JK", ["4h 5h 6h"], stock_size=4)) == "attach JK to 1"


def test_after_the_pozzetto_it_keeps_only_wilds_just_where_a_meld_can_close():
    table = {"own": [BURRACO, "4h 5h 6h", "4c 5c 6c"], **AFTER_THE_POZZETTO}
    in_brazil = turn_in(drawn("7h JK JK", rules=burraco.ABERTO_RULES, **table))
    in_italy = turn_in(drawn("7h JK JK", **table))
    assert in_brazil.moves[0] == burraco.Attach(1, "7h")
    assert in_italy.moves[-1] == burraco.Discard("7h")
    assert in_brazil.state.ending == in_italy.state.ending == "closed"


# The last cards


@pytest.mark.parametrize(
    ("hand", "run", "is_laid"),
    [
        ("9h 4c 8c Qc 3d", "6h 7h 8h", True),
        ("9h 4c 8c Qc", "6h 7h 8h", False),
        ("9h 4c 8c", "6h 7h 8h", False),
        ("9h 4c 8c Qc", "5h 6h 7h 8h", False),
        ("9h 4c 8c Qc", "4h 5h 6h 7h 8h", True),
        ("9h 4c 8c", "3h 4h 5h 6h 7h 8h", True),
        ("JK 4c 8c Qc", "4h 5h 6h 7h 8h", False),
        ("JK JK 10h Qc", "4h 5h 6h 7h 8h", True),
        ("Kd Kh Ks 4c 8c Qc 3d", "6h 7h 8h", True),
        ("Kd Kh Ks 4c 8c Qc", "4h 5h 6h 7h 8h", False),
    ],
)
def test_with_no_burraco_it_keeps_four_cards_unless_a_meld_is_nearly_one(hand, run, is_laid):
    assert lays(hand, [run], **AFTER_THE_POZZETTO) == is_laid


def test_it_keeps_none_back_before_the_pozzetto_with_a_burraco_or_as_the_deal_ends():
    assert lays("9h 4c 8c", ["6h 7h 8h"])
    assert lays("9h 4c 8c", ["6h 7h 8h", BURRACO], **AFTER_THE_POZZETTO)
    assert lays("9h 4c 8c", ["6h 7h 8h"], stock_size=4, **AFTER_THE_POZZETTO)


def closes(lead, times=1, **more):
    """But for the bonus for closing, the side would end 80 points behind."""
    rules = every_score(times, closing=80 + lead)
    table = {"rules": rules, "taken": [True, True], "other": "5d", "known": ["", "5d"], **more}
    own = ["4h 5h 6h 7h 8h 9h 10h"]
    theirs = ["3c 4c 5c 6c 7c 8c 9c 10c Jc", "Qc Qd Qh Qs", "Kc Kd Kh Ks"]
    return turn_in(drawn("Jh 4d", own, theirs, **table)).state.ending == "closed"


@pytest.mark.parametrize("times", [1, 10])
def test_it_closes_only_with_a_lead_of_more_than_20_usual_points(times):
    assert closes(21, times)
    assert not closes(20, times)
    assert not closes(0, times)


def test_in_the_last_turn_it_closes_without_that_lead():
    assert closes(0, stock_size=2)
    assert not closes(0, stock_size=3)


def test_it_goes_down_to_two_cards_in_a_deal_that_it_would_not_close():
    theirs = ["3c 4c 5c 6c 7c 8c 9c", "3d 4d 5d 6d 7d 8d 9d"]
    assert lays("As 4h 9h", [BURRACO], theirs, taken=[True, True])
    assert not lays("As 4h", [BURRACO], theirs, taken=[True, True])


def test_in_brazil_it_does_not_close_such_a_deal_by_a_meld():
    theirs = ["3c 4c 5c 6c 7c 8c 9c", "3d 4d 5d 6d 7d 8d 9d", "3h 4h 5h 6h 7h 8h 9h"]
    table = {"rules": burraco.ABERTO_RULES, "taken": [True, True]}
    assert lays("Jh Qh Kh", [BURRACO], **table)
    assert not lays("Jh Qh Kh", [BURRACO], theirs, **table)
