"""How typed text is cut into words, and which marks may be ignored."""

import pytest

from cardrules import burraco, parse_cards
from cardrules._text.reading.words import split_words
from tests.support import cards
from tests.support.readings import read_as

STATE = burraco.position(
    hands=["3h 4h 5h 8s Kc Kd Ks", 11], melds=[["9s 10s Js"], []], has_drawn=True
)


def texts_of(text):
    return [word.text for word in split_words(text, "en")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3/4/5", ["3", "4", "5"]),
        ("3/4", ["3", "/", "4"]),
        ("5;4;3", ["5", "4", "3"]),
        ("5 ;3", ["5", ";3"]),
        ("5;3", ["5", ";3"]),
        ("l'asso", ["l", "asso"]),
        ("meld KKK", ["meld", "k", "k", "k"]),
        ("I meld 345", ["i", "meld", "3", "4", "5"]),
        ("meld 34", ["meld", "34"]),
        ("meld Kc 345", ["meld", "kc", "345"]),
    ],
)
def test_marks_and_rows_are_lists_only_from_three_cards_up(text, words):
    assert texts_of(text) == words


def test_only_a_word_after_a_mark_follows_a_break():
    words = split_words("draw, meld 3h", "en")
    assert [word.follows_break for word in words] == [False, True, False]


@pytest.mark.parametrize("smiley", [":)", ":-(", ";-)", ":'(", "=/", ":D", "<3", "\U0001faff"])
def test_a_smiley_after_a_move_is_ignored(smiley):
    assert read_as(STATE, f"discard Kc {smiley}") == "discard Kc"


@pytest.mark.parametrize("mark", ["=", "<", "8)"])
def test_a_mark_that_may_not_be_a_smiley_is_not_ignored(mark):
    assert read_as(STATE, f"discard Kc {mark}") == "bad_card"


def test_only_a_smiley_with_no_letter_or_digit_may_stand_among_the_cards():
    assert parse_cards("3h :-) 4h :( 5h") == cards("3h 4h 5h")
    assert read_as(STATE, "meld 3h :D 4h 5h") == "bad_move"


def test_a_bracket_after_a_number_may_make_a_smiley_of_it():
    assert read_as(STATE, "I attach the 8)") == "bad_card"
    assert read_as(STATE, "I attach the 8 ♠)") == "attach 8s to 1"
    assert read_as(STATE, "I attach (the 8)") == "attach 8s to 1"


def test_a_name_after_an_at_sign_is_ignored_but_a_number_may_be_a_meld():
    assert read_as(STATE, "@anna I attach 8s") == "attach 8s to 1"
    assert read_as(STATE, "@2 I attach 8s") == "bad_card"
