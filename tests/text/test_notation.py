"""Cards, suits and ranks as a caller may give them."""

import pytest

from cardrules import Rank, Suit
from cardrules._text.reading.notation import as_rank, as_suit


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
