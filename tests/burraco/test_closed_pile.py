"""The closed pile, which is taken only by laying its top card."""

from random import Random

import attrs
import pytest

from cardrules import bots, burraco
from cardrules.burraco import (
    ABERTO_RULES,
    FECHADO_RULES,
    STBL_RULES,
    Draw,
    TakePile,
    observe,
    position,
)
from tests.burraco.deals import check_no_peeking, steps_of
from tests.support import after, cards, error_of, listed, refusal, seen

FIVE = "4h 5h 6h 7h 8h"
SEVEN = "4h 5h 6h 7h 8h 9h 10h"


def table(pile, hand, *melds, rules=STBL_RULES, **options):
    return position(rules, hands=[hand, 5], melds=[melds, []], discards=pile, **options)


def late(pile, hand, *melds):
    return table(pile, hand, *melds, pozzetto_taken=[True, False])


def take(laid, meld=None):
    return TakePile(cards=laid, meld=meld)


@pytest.mark.parametrize(
    ("move", "text", "code"),
    [
        (TakePile(), "take", "TakePile()"),
        (take("7h 5h 6h"), "take and meld 5h 6h 7h", "TakePile(cards='5h 6h 7h')"),
        (take("8h 7h", 0), "take and attach 7h 8h to 1", "TakePile(cards='7h 8h', meld=0)"),
    ],
)
def test_how_a_take_is_written(move, text, code):
    assert (str(move), repr(move)) == (text, code)


def test_case_17_the_top_card_is_laid_with_cards_from_the_hand():
    state = table("4h 9c 5h", "6h 7h Kc Qd", idle_turns=1)
    later = after(state, take("5h 6h 7h"))
    assert (later.hands[0], later.known[0]) == (cards("9c Kc Qd 4h"), ())
    assert (later.discards, later.picked, later.idle_turns, later.has_drawn) == ((), None, 0, True)
    assert refusal(state, take("4h 5h 6h")) == "not_in_hand"
    assert refusal(state, TakePile()) == "top_card_unused"


def test_case_18_only_the_smallest_takes_are_listed():
    state = table("8h", "7h JK Kc Qd", "4h 5h 6h")
    smallest = [
        "draw",
        "take and meld 7h 8h JK",
        "take and attach 7h 8h to 1",
        "take and attach 8h JK to 1",
    ]
    assert listed(state) == smallest
    assert set(listed(state, whole_melds=True)) == {*smallest, "take and attach 7h 8h JK to 1"}


def test_case_19_a_wild_on_top_needs_a_new_meld_or_its_own_place():
    hand = "9c 10c Kd Qs"
    state = table("2s", hand, "3h 4h 5h")
    assert refusal(state, take("2s", 0)) == "wild_top_card"
    assert burraco.is_legal(state, take("9c 10c 2s"))
    assert burraco.is_legal(table("2h", hand, "3h 4h 5h"), take("2h", 0))


@pytest.mark.parametrize(
    ("top", "meld", "with_it", "is_legal"),
    [
        ("JK", "3h 4h 5h", "", False),
        ("2h", "4h 5h 6h", "", False),
        ("2h", "4h 5h 6h", "3h", True),
        ("2h", "4h 5h 6h", "JK", True),
        ("2h", "2h 3h 4h", "", False),
        ("2h", "3h 4h 2h 6h", "", True),
        ("2s", "2h 4h 5h", "3h", False),
        ("2h", "9c 9d 9h", "", False),
    ],
)
def test_a_2_on_top_is_attached_only_if_it_gives_the_run_a_natural_2(top, meld, with_it, is_legal):
    state = table(top, "3h JK Kc Kd", meld, rules=FECHADO_RULES)
    error = burraco.why_not(observe(state, 0), take(f"{top} {with_it}", 0))
    assert getattr(error, "code", None) == (None if is_legal else "wild_top_card")


def test_case_20_a_buried_card_is_one_more_to_discard():
    assert refusal(late("9h", "Kc", FIVE), take("9h", 0)) == "needs_burraco"
    assert burraco.is_legal(late("3c 9h", "Kc", FIVE), take("9h", 0))


def test_case_21_a_buried_card_does_not_count_as_one_to_attach():
    state = late("10h 9h", "8h", "4h 5h 6h 7h")
    assert refusal(state, take("8h 9h", 0)) == "needs_burraco"
    assert "10" not in str(error_of(after, state, take("8h 9h", 0)))
    assert listed(after(late("Kc 10h", "9h", FIVE), take("9h 10h", 0))) == ["discard Kc"]


def test_only_a_hand_that_is_still_empty_takes_the_pozzetto_or_closes():
    move = take("5h 6h 7h")
    assert after(table("5h", "6h 7h"), move).pozzetto_taken == (True, False)
    assert after(table("Kc 5h", "6h 7h"), move).pozzetto_taken == (False, False)
    assert after(late("5h", "6h 7h", "3c 4c 5c 6c 7c 8c 9c"), move).ending == "closed"
    assert refusal(late("5h", "6h 7h"), move) == "needs_burraco"


def test_a_twin_of_the_top_card_stays_in_hand():
    later = after(table("5h", "5h 6h 7h Kc", known=["5h 6h", ""]), take("5h 6h 7h"))
    assert (later.hands[0], later.known[0]) == (cards("Kc 5h"), cards("5h"))


def test_the_refusals_come_in_order():
    hand = "9c 9d 3s JK"
    assert refusal(table("9h", hand, has_drawn=True), take("Ks", 5)) == "wrong_phase"
    assert refusal(table("", hand), take("Ks", 5)) == "cannot_take"
    for move in (take("9c 9d 9h"), take("", 0)):
        assert refusal(table("9h", hand, rules=ABERTO_RULES), move) == "cannot_take"
    state = table("9h", hand)
    moves = [take("Ks", 5), take("Ks 9h", 5), take("9h", 5), take("9h 3s"), take("9c 9d 9h")]
    codes = ["top_card_unused", "not_in_hand", "no_such_meld", "too_few_cards", "set_not_allowed"]
    assert [refusal(state, move) for move in moves] == codes
    assert refusal(late("2s", "Kc", "3h 4h 5h"), take("2s Kc", 0)) == "does_not_fit"
    assert refusal(late("2s", "Kc", "3h 4h 5h"), take("2s", 0)) == "wild_top_card"


def test_only_the_taker_is_shown_the_buried_cards():
    state = table("4s 9c 5h", "6h 7h Kc Qd")
    move = take("5h 6h 7h")
    assert seen(state, move, 0) == [("take", 0, "4s 9c 5h"), ("meld", 0, "5h 6h 7h")]
    assert seen(state, move, 1) == seen(state, move) == [("take", 0, "5h"), ("meld", 0, "5h 6h 7h")]
    assert burraco.events(state, move)[0].count == 3
    told = burraco.describe(state, move)
    assert told == "Seat 0 takes the pile (3 cards). Seat 0 melds 5♥ 6♥ 7♥."


def test_a_view_has_only_the_top_card_and_the_size_of_the_pile():
    state = table("4s 9c 5h", "6h 7h Kc Qd")
    taken = after(state, take("5h 6h 7h"))
    for seat in (None, 0, 1):
        view = observe(state, seat)
        assert (view.discards, view.pile_size) == (cards("5h"), 3)
        assert "Pile: 3 cards (on top: 5♥)" in burraco.render(view)
    assert observe(taken, 1).known[0] == observe(taken, 0).exposed == ()
    assert "9♣" in burraco.render(observe(taken, 0))


def test_whoever_follows_their_own_take_gives_the_buried_cards():
    state = table("4s 9c 5h", "6h 7h Kc Qd")
    view = observe(state, 0)
    move = take("5h 6h 7h")
    assert error_of(burraco.follow, view, move).code == "cards_needed"
    assert burraco.follow(view, move, drawn="9c 4s") == observe(after(state, move), 0)


def test_a_hint_does_not_depend_on_what_is_buried():
    state = table("4s 9c 5h", "6h 7h Kc Qd")
    other = attrs.evolve(
        state,
        discards=(*state.stock[:2], state.discards[-1]),
        stock=(*state.discards[:2], *state.stock[2:]),
    )
    assert bots.hint(observe(state, 0), Random(1)) == bots.hint(observe(other, 0), Random(1))


def test_the_hands_are_shown_at_the_end():
    final = after(late("Jh", "Qh", SEVEN), take("Jh Qh", 0))
    assert final.hands[1][0].symbol in burraco.render(observe(final, None)).split("Seat 1: ")[1]


def test_selected_cards_imply_the_top_one():
    view = observe(table("7h", "8h 9h Kc Qd", "4h 5h 6h"), 0)
    assert burraco.moves_for(view, "") == (Draw(), take("7h", 0))
    assert burraco.moves_for(view, "8h 9h") == (take("7h 8h 9h"), take("7h 8h 9h", 0))
    assert burraco.moves_for(view, "Kc") == ()
    assert burraco.menu(view)[:3] == (Draw(), take("7h 8h 9h"), take("7h 8h 9h", 0))


def test_a_follower_is_told_the_rule_that_a_take_breaks():
    view = observe(table("Kc", 5, "4h 5h 6h"), None)
    assert "does not fit" in str(error_of(burraco.follow, view, take("Kc", 0)))


@pytest.mark.parametrize("rules", [STBL_RULES, FECHADO_RULES], ids=["stbl", "fechado"])
def test_buried_cards_change_no_legal_move_and_no_refusal(rules):
    rng = Random(1)
    states = [state for _ in range(4) for state, _ in steps_of(rules, rng)]
    buried = [state for state in states if len(state.discards) > 1 and not state.has_drawn]
    buried.sort(key=lambda state: len(state.hands[state.to_move]) + len(state.discards))
    assert len(buried) > 50
    for state in buried[:30] + rng.sample(buried, 20):
        check_no_peeking(state, rng)


def test_the_whole_hand_may_take_the_pile_without_a_burraco_if_two_cards_are_buried():
    assert after(late("Kc Qd 5h", "6h 7h"), take("5h 6h 7h")).hands[0] == cards("Kc Qd")
    assert refusal(late("Qd 5h", "6h 7h"), take("5h 6h 7h")) == "needs_burraco"
