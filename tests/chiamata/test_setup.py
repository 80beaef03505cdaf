"""Positions after the call, and stored states that no deal could reach."""

import pytest

from cardrules import SetupError, chiamata, from_dict, to_dict
from tests.chiamata.deals import PASSES, won
from tests.support import after, cards, error_of


@pytest.mark.parametrize("bid", ["bid many", 70])
def test_a_bid_that_is_no_move_is_a_fault_of_the_position(bid):
    error = error_of(chiamata.position, hands=[8] * 5, bids=[bid])
    assert (type(error), error.code) == (SetupError, "bad_position")
    assert str(error).startswith("In bids: ")


@pytest.mark.parametrize(
    ("bid", "called", "partners"),
    [("bid K", "Kh", {0, 1, 2, 3, 4}), ("bid 2", "4h", {1, 2, 3, 4})],
)
def test_the_called_card_goes_to_any_seat_that_could_hold_it(bid, called, partners):
    assert {won(bid, called=called, seed=seed).partner for seed in range(30)} == partners


def test_the_called_card_takes_the_only_unknown_place():
    assert won("bid K", hands=["4c", "5c", "6c", "?", "7c"], called="Kh").partner == 3


def in_the_first_trick(trick):
    """Seat 0 leads. Seat 1 has bid the 2 and called the 4♥, so it held the 2♥."""
    hands = [7 if seat < len(cards(trick)) else 8 for seat in range(5)]
    bids = ["pass", "bid 2", *PASSES[1:]]
    return chiamata.position(hands=hands, bids=bids, called="4h", trick=trick)


def test_a_card_that_the_call_proved_may_be_in_the_trick_only_from_the_caller():
    assert in_the_first_trick("Ac 2h").known[1] == ()
    assert "weaker cards" in str(error_of(in_the_first_trick, "2h Ac"))
    assert "weaker cards" in str(error_of(in_the_first_trick, "Ac Kc 2h"))


def test_a_proved_card_is_no_longer_known_to_be_in_hand_once_it_is_played():
    state = won("bid 2", called="5h")
    assert after(state, "2h").known[0] == cards("4h")


@pytest.mark.parametrize(
    ("is_played_out", "change"),
    [
        (False, {"is_over": True}),
        (False, {"phase": "over"}),
        (True, {"is_over": False}),
        (True, {"phase": "play"}),
    ],
)
def test_a_stored_deal_is_over_exactly_when_its_hands_are_empty(is_played_out, change):
    hands = ["4c", "5c", "Kh", "6c", "7c"]
    state = won("bid K", hands=hands, called="Kh")
    if is_played_out:
        state = after(state, *hands)
    assert "must follow the hands" in str(error_of(from_dict, to_dict(state) | change))


def test_a_partner_who_sits_after_the_caller_is_followed_when_they_play_the_called_card():
    view = chiamata.observe(won("bid 2", called="4h"), None)
    assert chiamata.follow(chiamata.follow(view, "2h"), "4h").partner == 1


def test_a_call_that_is_followed_and_refused_is_refused_for_its_own_reason():
    view = chiamata.observe(won("bid K"), None)
    assert "the rank that you bid" in str(error_of(chiamata.follow, view, "call Ah"))
