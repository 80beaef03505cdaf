"""What following a real table says when the log is wrong."""

from random import Random

import attrs
import pytest

from cardrules import SetupError, briscola, burraco, chiamata
from tests.support import after, cards, error_of

START = briscola.observe(briscola.position(hands=["Ah 4s 5s", 3], trump="7c"), 0)
LED = briscola.follow(START, "Ah")


@pytest.mark.parametrize(
    ("card", "place", "words"),
    [
        ("Ah", "trick", "this trick"),
        ("4s", "hand", "seat 0"),
        ("7c", "turned", "turned"),
        ("8h", "nowhere", "pack"),
    ],
)
def test_a_card_that_lies_elsewhere_is_refused_with_its_place(card, place, words):
    error = error_of(briscola.follow, LED, card, drawn="Kd")
    assert (error.code, error.cards, error.details["place"], words in str(error)) == (
        "not_in_hand",
        cards(card),
        place,
        True,
    )


def test_the_turned_card_must_be_played_by_the_seat_that_drew_it():
    view = briscola.observe(briscola.position(hands=[1, 1], trump="c", known=["", "7c"]), None)
    assert error_of(briscola.follow, view, "7c").details["holder"] == 1
    other = briscola.sample_state(view, Random(0)).hands[0][0]
    assert (
        error_of(briscola.follow, attrs.evolve(view, to_move=1), other).details["place"] == "unseen"
    )


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({}, "cards_needed"),
        ({"drawn": "Kd Kc"}, "bad_argument"),
        ({"drawn": "3h"}, "bad_card"),
        ({"drawn": "7c"}, "bad_card"),
        ({"drawn": "Kd", "shown": {1: "2c 3c 4c"}}, "bad_argument"),
        ({"drawn": "Kd", "shown": "2c"}, "bad_argument"),
    ],
)
def test_drawn_and_shown_must_be_what_the_move_brought(options, code):
    error = error_of(briscola.follow, LED, "3h", **options)
    assert (type(error), error.code) == (SetupError, code)


def test_the_turned_card_may_be_given_or_left_out():
    view = briscola.observe(
        briscola.position(hands=["4h 4d 4s", 3], trump="Ac", stock_size=2, stock="5h"), 0
    )
    view = briscola.follow(view, "4h")
    assert briscola.follow(view, "5h") == briscola.follow(view, "5h", drawn="Ac")


def test_the_end_of_burraco_needs_the_other_hands():
    view = burraco.observe(
        burraco.position(
            hands=["Kc 3c", 2], known=["", "4d"], has_drawn=True, stock_size=2, stock="5h 6h"
        ),
        0,
    )
    assert error_of(burraco.follow, view, "discard Kc").code == "cards_needed"
    assert error_of(burraco.follow, view, "discard Kc", shown={1: "5h 6h"}).code == "bad_argument"
    assert burraco.follow(view, "scarto il re", shown={1: "5c 4q"}, lang="it").score.points == (
        -5,
        -10,
    )


@pytest.mark.parametrize("hand", ["", "4d", "4d 5c", "4d 5c 6c 7c"])
def test_a_hand_shown_at_the_end_of_burraco_may_be_neither_short_nor_long(hand):
    state = burraco.position(
        hands=["Kc 3c", "4d 5c 6c"],
        known=["", "4d"],
        has_drawn=True,
        stock_size=2,
        stock="7c 6h",
    )
    view = burraco.observe(state, 0)
    assert burraco.follow(view, "discard Kc", shown={1: "4d 5c 6c"}).is_over
    assert error_of(burraco.follow, view, "discard Kc", shown={1: hand}).code == "bad_argument"


def test_a_partners_hand_shown_after_the_last_draw_may_not_be_short():
    state = briscola.position(
        briscola.Rules(players=4, partners_see_last_hands=True),
        hands=["Ah 4s 5s", 2, "2d 3d", 2],
        trick="2h 4h 5h",
        trump="7c",
        stock="Kd 6d 4d",
        stock_size=4,
    )
    view = briscola.observe(state, 0)
    later = briscola.follow(view, "Ah", drawn="Kd", shown={2: "2d 3d 4d"})
    assert set(later.known[2]) == set(cards("2d 3d 4d"))
    error = error_of(briscola.follow, view, "Ah", drawn="Kd", shown={2: "2d 3d"})
    assert error.code == "bad_argument"


def test_open_hands_need_no_following():
    view = briscola.observe(briscola.new_game(briscola.Rules(open_hands=True)), 0)
    assert error_of(briscola.follow, view, view.hand[0]).code == "bad_rules"


def test_a_caller_who_proved_weaker_cards_cannot_play_the_called_one():
    view = chiamata.observe(chiamata.position(hands=[8] * 5, bids=["bid 2", *["pass"] * 4]), None)
    view = chiamata.follow(view, "call 5h")
    assert (view.known[0], error_of(chiamata.follow, view, "5h").code) == (
        cards("2h 4h"),
        "not_in_hand",
    )


@pytest.mark.parametrize(("view", "seat"), [(START, 1), (LED, 0)])
def test_a_move_by_a_seat_that_is_not_to_move_is_refused(view, seat):
    assert error_of(briscola.follow, view, "4s", seat=seat).code == "not_your_turn"


def test_in_briscola_a_ten_that_is_drawn_is_the_king():
    view = briscola.follow(LED, "3h", drawn="dieci di denari", lang="it")
    assert view == briscola.follow(LED, "3h", drawn="Kd")


def test_the_card_of_a_one_card_pile_is_followed_back_as_its_twin():
    state = burraco.position(hands=["Kc 3h 9d", 11], discards="Kc")
    view = burraco.follow(burraco.follow(burraco.observe(state, 1), "take"), "discard Kc")
    assert view == burraco.observe(after(state, "take", "discard Kc"), 1)
