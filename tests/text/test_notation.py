"""Cards, suits, ranks, decks and hands as a caller may give them."""

import numpy as np
import pytest

from cardrules import JOKER, Rank, SetupError, Suit, briscola, burraco, parse_cards
from cardrules._text.reading.notation import as_card, as_cards, as_rank, as_suit
from tests.support import cards, error_of


@pytest.mark.parametrize(
    ("text", "rank"),
    [("K", Rank.KING), ("k", Rank.KING), ("Asso", Rank.ACE), (" three ", Rank.THREE)],
)
def test_a_rank_by_its_letter_or_its_name(text, rank):
    assert as_rank(text) is rank


@pytest.mark.parametrize("text", ["", "kings", "Kh", "king queen", "face card", "hearts", "11"])
def test_text_that_is_not_one_rank(text):
    assert as_rank(text) is None


@pytest.mark.parametrize("text", ["h", "♥", "Hearts", "coppe", Suit.HEARTS])
def test_a_suit_by_its_letter_its_symbol_or_its_name(text):
    assert as_suit(text) is Suit.HEARTS


@pytest.mark.parametrize("text", ["", "Kh", "hearts spades", "trumps"])
def test_text_that_is_not_one_suit(text):
    assert as_suit(text) is None


@pytest.mark.parametrize(
    ("lang", "text", "meant"),
    [
        ("en", "K h", "Kh"),
        ("it", "K p", "Ks"),
        ("it", "K h", "Kh"),
        ("it", "R di picche", "Ks"),
        ("pt", "V D R de paus", "Jc Qc Kc"),
        ("pt", "D de copas", "Qh"),
        ("pt", "3 d", "3d"),
    ],
)
def test_a_lone_letter_is_a_suit_or_a_rank_of_the_language(lang, text, meant):
    assert parse_cards(text, lang=lang) == cards(meant)


@pytest.mark.parametrize(("lang", "text"), [("en", "K p"), ("en", "0 king of hearts")])
def test_a_foreign_letter_is_no_suit_and_zero_is_no_count(lang, text):
    assert error_of(parse_cards, text, lang=lang).code == "bad_card"


@pytest.mark.parametrize(
    ("lang", "text", "points"),
    [
        ("en", "four 7h", 10),
        ("pt", "quatro 7s", 10),
        ("it", "12 figure", 120),
    ],
)
def test_only_an_english_s_makes_a_plural_of_a_short_name(lang, text, points):
    assert burraco.tally(in_hand=text, lang=lang).in_hand == -points


@pytest.mark.parametrize("lang", ["de", "fr"])
def test_the_language_is_checked_even_where_there_is_no_text(lang):
    assert error_of(as_card, JOKER, lang).code == "bad_argument"
    assert error_of(as_cards, [JOKER], lang).code == "bad_argument"


def test_a_minus_is_not_dropped_from_points_that_cannot_be_negative():
    assert error_of(burraco.tally, melded="-45").code == "bad_argument"


@pytest.mark.parametrize("given", ["Ah zz", ["Ah", 7.5]])
def test_a_bad_card_in_a_deck_or_a_hand_is_refused_with_its_place(given):
    in_deck = error_of(briscola.new_game, deck=given)
    in_hand = error_of(briscola.position, hands=[given, 2], trump="5s")
    assert (type(in_deck), in_deck.code) == (SetupError, "bad_deck")
    assert (type(in_hand), in_hand.code) == (SetupError, "bad_position")
    assert str(in_deck).startswith("In deck: ")
    assert str(in_hand).startswith("In hands: ")


def test_a_hand_may_be_any_whole_number_of_unknown_cards():
    assert burraco.position(hands=[np.int8(4), 5]) == burraco.position(hands=["? ? ? ?", 5])


def test_a_hand_with_unknown_cards_may_be_as_long_as_any_text():
    state = burraco.position(hands=["Ah ?", 11])
    assert burraco.position(hands=["Ah ?".ljust(1000), 11]) == state
    assert "longer than" in str(error_of(burraco.position, hands=["Ah ?".ljust(1001), 11]))


def test_the_turned_card_is_one_card():
    assert "must be one card" in str(error_of(briscola.position, hands=[3, 3], trump="5s 6s"))
