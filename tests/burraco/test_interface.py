"""What a table's buttons and panels ask."""

from collections import Counter
from itertools import groupby, pairwise
from random import Random

import attrs
import pytest

from cardrules import burraco
from cardrules.burraco import Attach, Discard, Draw, Meld, OpenMeld, Rules, TakePile
from tests.burraco.deals import PRESETS, steps_of
from tests.support import after, cards, error_of


def turn(hand, *melds, **options):
    return burraco.position(hands=[hand, 5], melds=[melds, []], has_drawn=True, **options)


def view_of(hand, *melds):
    return burraco.observe(turn(hand, *melds), 0)


def test_selected_cards_give_each_move_that_uses_exactly_them():
    view = view_of("6h 7h 8h 9h Kc Qd", "3h 4h 5h", "10h Jh Qh")
    run = "9h 8h 7h 6h"
    assert burraco.moves_for(view, run) == (OpenMeld(run), Attach(0, run), Attach(1, run))
    assert burraco.moves_for(view, "9h") == (Attach(1, "9h"), Discard("9h"))
    for selected in ("", "6h Kc", "As", "6h 6h"):
        assert burraco.moves_for(view, selected) == ()


def test_with_no_card_selected_the_moves_are_to_draw_and_to_take():
    state = burraco.new_game(seed=1)
    moves = [burraco.moves_for(burraco.observe(state, seat), "") for seat in (0, 1, None)]
    assert moves == [(Draw(), TakePile()), (), ()]


def test_a_crowded_menu_keeps_whole_melds_and_the_discards_of_loose_cards():
    hearts = "3h 4h 5h 6h 7h 8h 9h 10h Jh"
    spades = "3s 4s 5s 6s 7s 8s 9s"
    menu = burraco.menu(view_of(f"{hearts} {spades} Kd Ac JK"))
    assert len(menu) == 25
    assert {OpenMeld(hearts), OpenMeld(spades), Discard("Kd"), Discard("Ac")} <= set(menu)
    assert Discard("JK") not in menu


@pytest.mark.parametrize("rules", [Rules(), burraco.INTERNATIONAL_RULES, burraco.FECHADO_RULES])
def test_a_menu_is_short_and_legal_with_whole_melds_before_their_parts(rules):
    for state, _ in steps_of(rules, Random(3)):
        view = burraco.observe(state, state.to_move)
        menu = burraco.menu(view)
        assert 0 < len(menu) == len(set(menu)) <= 25
        assert all(burraco.why_not(view, move) is None for move in menu)
        lays = [move for move in menu if getattr(move, "cards", ())]
        for earlier, later in pairwise(lays):
            if getattr(earlier, "meld", None) == getattr(later, "meld", None):
                assert not Counter(earlier.cards) < Counter(later.cards)


def test_a_menu_has_the_new_melds_before_any_attachment():
    menu = burraco.menu(view_of("3h 4h 8h 9h Kc Kd Ks Qd", "5h 6h 7h"))
    kinds = [kind for kind, _ in groupby(menu, type)]
    assert kinds == [OpenMeld, Attach, Discard]


def test_a_hand_is_held_with_its_wilds_apart():
    view = view_of("JK 2c Kc Ah 4h 4c")
    assert burraco.sorted_hand(view) == cards("4c Kc Ah 4h 2c JK")
    assert burraco.sorted_hand(view, by="rank") == cards("Ah 4c 4h Kc 2c JK")
    assert error_of(burraco.sorted_hand, view, by="colour").code == "bad_argument"


def test_the_points_so_far_are_the_melds_and_at_the_end_the_score():
    state = turn("Kc", "4h 5h 6h 7h 8h 9h 10h", pozzetto_taken=[True, False])
    assert burraco.points_so_far(burraco.observe(state, 1)) == (250, 0)
    final = after(state, "discard Kc")
    assert burraco.points_so_far(burraco.observe(final, None)) == burraco.score(final).points


def test_an_attachment_tells_how_the_meld_now_lies():
    (event,) = burraco.events(turn("9s Kc Kd", "JK 6s 7s"), "attach 9s")
    assert (event.cards, event.laid) == (cards("9s"), cards("6s 7s JK 9s"))


def test_a_meld_reads_its_cards_in_the_language_given():
    assert Meld("3c 4c 5c", lang="it").attach("6c", lang="it") == Meld("3h 4h 5h 6h")
    assert error_of(Meld, cards("3h 4h 5h"), lang="xx").code == "bad_argument"


@pytest.mark.parametrize(
    "change",
    [
        {"players": 3},
        {"players": 4},
        {"semi_clean": False},
        {"royal_bonuses": True},
        {"clean_to_close": True},
        {"allow_rediscard": True},
        {"allow_duplicate_sets": True},
        {"penalty_if_none_taken": True},
        {"stall_rounds": 1},
        {"sets": "none"},
        {"sets": "aces_and_threes"},
        {"pile": "must_meld"},
        {"strict_semi_clean": True},
        {"jokers": False},
        {"ace_to_ace": True},
        {"flow": "brazilian"},
    ],
    ids=str,
)
def test_every_option_changes_the_explanation(change):
    assert burraco.explain(Rules(**change)) != burraco.explain(Rules())


def test_the_explanation_has_every_house_score():
    numbers = {name: 9000 + n for n, name in enumerate(attrs.fields_dict(burraco.Scoring))}
    text = burraco.explain(Rules(ace_to_ace=True, scoring=burraco.Scoring(**numbers)))
    assert all(str(number) in text for number in numbers.values())


@pytest.mark.parametrize("lang", ["en", "it", "pt"])
def test_the_longest_explanations_fit_in_2000_characters(lang):
    fussy = {"semi_clean": True, "strict_semi_clean": True, "sets": "aces_and_threes"}
    tables = [attrs.evolve(rules, players=4, allow_rediscard=False, **fussy) for rules in PRESETS]
    tables.append(Rules(players=3, royal_bonuses=True, pile="must_meld", **fussy))
    assert max(len(burraco.explain(rules, lang=lang)) for rules in tables) < 2000


def test_a_crowded_menu_has_a_meld_with_a_wild_before_the_parts_of_a_clean_one():
    assert OpenMeld("Kc Kd JK") in burraco.menu(view_of("3h 4h 5h 6h 7h 8h 9h 10h Jh Kc Kd JK"))


def test_of_the_parts_of_a_meld_a_crowded_menu_has_the_longest():
    """Ten discards leave room for fifteen melds: just those of five cards or more."""
    menu = burraco.menu(view_of("3h 4h 5h 6h 7h 8h 9h 10h Jh Kc"))
    assert min(len(move.cards) for move in menu if isinstance(move, OpenMeld)) == 5


def test_a_large_hand_leaves_ten_places_for_melds_and_drops_the_discards_of_useful_cards():
    clubs, diamonds = "3c 4c 5c 6c 7c 8c 9c 10c", "3d 4d 5d 6d 7d 8d 9d 10d"
    menu = burraco.menu(view_of(f"{clubs} {diamonds} Qh Ks"))
    assert Counter(map(type, menu)) == {OpenMeld: 10, Discard: 15}
    assert {Discard("Qh"), Discard("Ks")} <= set(menu)


def test_a_crowded_menu_of_a_closed_pile_has_the_draw_and_24_takes():
    hands = ["3h 4h 5h 6h 8h 9h 10h Jh Qh Kc Ks", 11]
    state = burraco.position(burraco.STBL_RULES, hands=hands, discards="7h")
    menu = burraco.menu(burraco.observe(state, 0))
    assert Counter(map(type, menu)) == {Draw: 1, TakePile: 24}
