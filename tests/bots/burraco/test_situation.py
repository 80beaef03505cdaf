"""What the mover knows after a move, from which the network's inputs are made."""

import pytest

from cardrules import burraco
from cardrules._core.cards import mask_of
from cardrules.bots._burraco.masks import HIGH_ACES, LOW_ACES, NOTHING, cards_of_ranks, line_of
from cardrules.bots._burraco.situation import NOBODY, Player, held, positions_after, rule_facts
from cardrules.burraco import Rules
from tests.bots.burraco.facts import laid, some
from tests.bots.burraco.positions import BURRACO, DOUBLED, READY
from tests.support import cards


def mask(text):
    return mask_of(cards(text))


def position_after(move, rules=None, **table):
    state = burraco.position(rules or Rules(), **table)
    view = burraco.observe(state, state.to_move)
    [position] = positions_after(view, state, [burraco.parse_move(view, move)])
    return position


def test_cards_are_counted_with_their_twins_and_their_wilds_apart():
    assert some("Kc Kc 4h 2h JK JK") == (mask("Kc 4h"), mask("Kc"), 3, 6, 105)


def test_a_houses_points_are_scaled_to_the_usual_ones():
    assert held(cards("Ac JK"), DOUBLED).points == 45
    assert laid(BURRACO, rules=DOUBLED)[0].points == 250
    assert rule_facts(DOUBLED) == rule_facts(Rules())


@pytest.mark.parametrize(("pile", "binds"), [("free", False), ("must_meld", True)])
def test_a_pile_binds_if_its_taker_must_meld(pile, binds):
    assert rule_facts(Rules(pile=pile)).pile_binds == binds


def test_only_the_ranks_that_the_rules_allow_make_sets():
    ranks = rule_facts(burraco.INTERNATIONAL_RULES).set_ranks
    assert cards_of_ranks(ranks) == mask("Ac Ad Ah As 3c 3d 3h 3s")


@pytest.mark.parametrize(
    ("meld", "marks"),
    [
        ("4h 5h 6h", []),
        ("2h 3h 4h", []),
        ("4h JK 6h", ["has_wild"]),
        ("4h 5h JK 7h", ["has_wild"]),
        ("4h 2s 6h", ["has_wild"]),
        ("4h 2h 6h", ["has_wild", "has_own_two"]),
        ("4h 5h JK", ["has_wild", "has_free_wild"]),
        ("Ah 2h 3h JK", ["has_wild", "has_free_wild"]),
        ("Jh Qh Kh Ah 2h", ["has_wild", "has_free_wild", "has_own_two"]),
        ("Kh Kc 2h", ["has_wild"]),
        ("Kc Kh 2c", ["has_wild"]),
        (BURRACO, ["is_clean", "lets_close"]),
        ("4h 5h 6h JK 8h 9h 10h", ["has_wild", "lets_close"]),
    ],
)
def test_what_is_marked_of_a_meld(meld, marks):
    [facts] = laid(meld)
    assert [name for name, value in facts._asdict().items() if value is True] == marks


def test_a_meld_is_judged_by_the_rules_that_are_asked_about():
    [dirty] = laid("4h 5h 6h JK 8h 9h 10h", rules=Rules(clean_to_close=True))
    assert not dirty.lets_close


@pytest.mark.parametrize(
    ("meld", "naturals", "other_end"),
    [
        ("4h JK 6h", "4h 6h", 0),
        ("Ah 2h 3h", "Ah 2h 3h", HIGH_ACES),
        ("Ah 2s 3h", "Ah 3h", HIGH_ACES),
        ("Qh Kh Ah", "Qh Kh Ah", LOW_ACES),
    ],
)
def test_a_run_has_its_natural_cards_and_an_ace_at_one_end_only(meld, naturals, other_end):
    [facts] = laid(meld)
    assert (facts.line, facts.rank) == (line_of(mask(naturals)) & ~other_end, 0)


def test_a_set_has_its_rank_and_takes_no_second_wild():
    [facts] = laid("9c 9d JK")
    nines = mask("9c 9d 9h 9s")
    assert (facts.line, cards_of_ranks(facts.rank), facts.takes) == (0, nines, nines)


STAGES = {"will_draw", "has_new_pozzetto", "is_turn_over", "is_deal_over", "must_meld"}
RUN = {"melds": [["4h 5h 6h"], []], "has_drawn": True}


@pytest.mark.parametrize(
    ("hand", "move", "table", "left", "stages"),
    [
        ("7h Kc", "draw", {}, "7h Kc", {"will_draw"}),
        ("7h Kc", "take", {"discards": "9s 9d"}, "7h Kc 9s 9d", set()),
        (
            "7h 8h Kc Kd",
            "take",
            {"discards": "9h", "rules": Rules(pile="must_meld")},
            "7h 8h 9h Kc Kd",
            {"must_meld"},
        ),
        ("7h Kc", "attach 7h", RUN, "Kc", set()),
        ("7h Kc", "discard 7h", RUN, "Kc", {"is_turn_over"}),
        ("7h", "attach 7h", RUN, "", {"has_new_pozzetto"}),
        ("Kc", "discard Kc", RUN, "", {"has_new_pozzetto", "is_turn_over"}),
    ],
)
def test_the_hand_after_a_move_has_no_card_that_is_still_hidden(hand, move, table, left, stages):
    now = position_after(move, hands=[hand, 11], **table).now
    assert now.hand == some(left)
    assert {stage for stage in STAGES if getattr(now, stage)} == stages


def test_the_last_seats_discard_ends_its_turn_too():
    now = position_after("discard Kc", hands=[11, "7h Kc"], to_move=1, has_drawn=True).now
    assert now.is_turn_over


def test_a_closing_ends_the_deal():
    now = position_after("discard Kc", hands=["Kc", 11], has_drawn=True, **READY).now
    assert (now.is_deal_over, now.hand, now.has_new_pozzetto) == (True, NOTHING, False)


@pytest.mark.parametrize("taken", [(False, False), (True, False), (False, True)])
def test_each_sides_pozzetto_is_told(taken):
    now = position_after("draw", hands=[5, 5], pozzetto_taken=taken).now
    assert (now.has_pozzetto, now.rival_has_pozzetto) == taken


def test_the_turns_to_a_stall_run_down():
    turns = [position_after("draw", hands=[5, 5], idle_turns=n).now.turns_to_stall for n in (0, 3)]
    assert turns == [Rules().stall_rounds * 2, Rules().stall_rounds * 2 - 3]


HANDS = ["Ac ?", "Kc ? ?", "Qc ? ? ?", "Jc ? ? ? ?"]
KNOWN = ["Ac", "Kc", "Qc", "Jc"]
PLAYERS = [Player(some(card), 2 + seat) for seat, card in enumerate(KNOWN)]


@pytest.mark.parametrize(
    ("rules", "mover", "seats"),
    [
        (Rules(), 1, (0, None, None)),
        (Rules(players=3), 2, (0, 1, None)),
        (Rules(players=4), 0, (1, 3, 2)),
        (Rules(players=4), 3, (0, 2, 1)),
    ],
)
def test_the_rivals_come_in_their_order_of_play(rules, mover, seats):
    table = {"hands": HANDS[: rules.players], "known": KNOWN[: rules.players], "to_move": mover}
    now = position_after("draw", rules, **table).now
    expected = [NOBODY if seat is None else PLAYERS[seat] for seat in seats]
    assert [now.rival, now.other_rival, now.partner] == expected
    assert NOBODY.size == 0


@pytest.mark.parametrize(("mover", "hands"), [(0, ["7h", 5, 5]), (2, [5, 5, "7h"])])
def test_the_first_pozzetto_of_three_players_joins_the_melds_of_the_other_two(mover, hands):
    melds = [["Kc Kd Ks"], ["9c 9d 9s"]]
    melds.insert(mover, ["4h 5h 6h"])
    table = {"hands": hands, "melds": melds, "to_move": mover, "has_drawn": True}
    _, own, rival = position_after("attach 7h", Rules(players=3), **table)
    assert (own, rival) == (laid("4h 5h 6h 7h"), laid("Kc Kd Ks", "9c 9d 9s"))
