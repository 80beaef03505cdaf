"""Suits, ranks and cards, and their names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import IntEnum, StrEnum
from functools import total_ordering
from operator import attrgetter
from typing import TypeAlias

import attrs

from cardrules._core.json_values import BaseMove
from cardrules.errors import SetupError


class Suit(StrEnum):
    """A suit. In an Italian pack these are bastoni, denari, coppe and spade."""

    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def symbol(self) -> str:
        """One of ♣ ♦ ♥ ♠."""
        return SUIT_SYMBOLS[self]


class Rank(IntEnum):
    """A rank. Its number says nothing of its strength or worth, which belong to each game."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14


SUIT_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
RANK_LETTERS = dict(zip(Rank, ["A", *map(str, range(2, 11)), "J", "Q", "K", "JK"], strict=True))


@total_ordering
@attrs.frozen(eq=False, init=False, repr=False)
class Card(BaseMove):
    """A playing card.

    There is one object for each card, so `is` compares them as `==` does. Cards sort by suit, and
    then from ace to king. `parse_card` makes one from text.

    ```pycon
    >>> from cardrules import Card, Rank, Suit
    >>> card = Card(Rank.QUEEN, Suit.HEARTS)
    >>> str(card), card.symbol, card.name("it", pack="italian")
    ('Qh', 'Q♥', 'cavallo di coppe')

    ```

    Args:
        rank: Its rank.
        suit: Its suit, or `None` for the joker.

    Raises:
        SetupError: There is no card of that rank and suit (`bad_card`).
    """

    rank: Rank
    """Its rank."""
    suit: Suit | None
    """Its suit; `None` for the joker."""
    _order: int = attrs.field(init=False)

    def __new__(cls, rank: Rank, suit: Suit | None) -> Card:
        try:
            return _CARDS[rank, suit]
        except (KeyError, TypeError):
            fault = "A card needs a Rank and a Suit; only the joker has no suit."
            raise SetupError("bad_card", fault) from None

    def __init__(self, rank: Rank, suit: Suit | None) -> None:
        pass  # __new__ has returned a finished card

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit | None]]:
        return Card, (self.rank, self.suit)

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self._order < other._order

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + (self.suit[0] if self.suit else "")

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_svg_(self) -> str:
        import cardrules.svg as svg

        return svg.card(self)

    @property
    def symbol(self) -> str:
        """The card as it is shown to players, such as `Q♥`."""
        return RANK_LETTERS[self.rank] + (SUIT_SYMBOLS[self.suit] if self.suit else "")

    def name(self, lang: str = "en", *, pack: str = "french") -> str:
        """Name the card in words.

        Args:
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.
            pack: The pack whose names to use: `"french"` (queen of hearts) or `"italian"` (knight
                of cups).

        Returns:
            The name, in lower case and without an article.

        Raises:
            SetupError: There is no such language or pack (`bad_argument`).
        """
        from cardrules._text.writing.wording import Wording

        return Wording(lang, pack).card_name(self)


def _make_every_card() -> dict[tuple[Rank, Suit | None], Card]:
    """The one object of each card, in their order."""
    faces: list[tuple[Rank, Suit | None]] = [
        (rank, suit) for suit in Suit for rank in Rank if rank is not Rank.JOKER
    ]
    faces.append((Rank.JOKER, None))
    cards = {}
    for order, (rank, suit) in enumerate(faces):
        card = object.__new__(Card)
        object.__setattr__(card, "rank", rank)
        object.__setattr__(card, "suit", suit)
        object.__setattr__(card, "_order", order)
        cards[rank, suit] = card
    return cards


_CARDS = _make_every_card()

ALL_CARDS = tuple(_CARDS.values())
JOKER = ALL_CARDS[-1]
"""The joker. All jokers are this one card."""

Cards: TypeAlias = tuple[Card, ...]
CardsLike: TypeAlias = str | Card | Iterable[Card | str]
"""Cards as a caller may give them: text such as `"3h 4h 5h"`, one card, or a list of either."""

ORDER = attrgetter("_order")

INDEX = {card: index for index, card in enumerate(ALL_CARDS)}
"""Each card's place among all 53: a suit's thirteen from the ace, and the joker last."""
BIT = {card: 1 << index for card, index in INDEX.items()}
"""Each card's bit in a mask, which is a set of cards as one number."""


def mask_of(cards: Iterable[Card], bits: Mapping[Card, int] = BIT) -> int:
    """The mask that has these cards."""
    mask = 0
    for card in cards:
        mask |= bits[card]
    return mask


def cards_in(mask: int, bits: Mapping[Card, int] = BIT) -> Cards:
    """The cards of a mask, sorted."""
    return tuple(card for card, bit in bits.items() if mask & bit)


def in_order(cards: Iterable[Card]) -> Cards:
    """The cards, sorted."""
    return tuple(sorted(cards, key=ORDER))


def show(cards: Iterable[Card]) -> str:
    """Cards with their suit symbols."""
    return " ".join(card.symbol for card in cards)


def spell(cards: Iterable[Card]) -> str:
    """Cards in the notation of moves and stored data."""
    return " ".join(map(str, cards))
