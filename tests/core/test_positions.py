"""What every game's `position` does with unknown places, and what a stored state must pass."""

from cardrules import briscola, burraco, chiamata, from_dict, to_dict
from tests.support import cards, error_of


def test_the_cards_left_over_go_to_each_of_five_piles_in_turn():
    state = chiamata.position(hands=[1] * 5, bids=["bid K", *["pass"] * 4], called="Kh")
    assert [len(pile) // 5 for pile in state.taken] == [2, 2, 1, 1, 1]


def test_the_first_known_card_that_a_stored_hand_lacks_is_named():
    data = to_dict(briscola.position(hands=["Ah 2h 3h", "4h 5h 6h"], trump="7c"))
    error = error_of(from_dict, data | {"known": [[], ["4h", "Ah", "2h"]]})
    assert "known puts A♥ in a hand that does not hold it" in str(error)


def test_a_stored_pile_holds_whole_tricks():
    data = to_dict(briscola.position(hands=[3, 3], trump="7c", taken=["Ah 4h", ""]))
    error = error_of(from_dict, data | {"taken": [["Ah"], ["4h"]]})
    assert "whole tricks of 2 cards" in str(error)


def test_a_seed_fills_a_position_as_it_did_in_the_last_release():
    assert briscola.position(hands=["Ah ? ?", 3], trump="7c", seed=1).hands[1] == cards("3h 7h 6s")
    assert burraco.position(hands=["Ah ? ?", 3], seed=1).hands[1] == cards("Jd 6h Js")
