"""Burraco's moves."""

from typing import TypeAlias

import attrs

from cardrules._base.arguments import as_int
from cardrules._base.text import quote
from cardrules._base.value import Value
from cardrules._cards.cards import Card, Cards, CardsLike, in_order, spell
from cardrules._words.notation import as_card, as_cards
from cardrules.burraco._melds.meld import Meld, open_meld


def _sorted_cards(cards: CardsLike) -> Cards:
    return in_order(as_cards(cards))


def _index(meld: int) -> int:
    index = as_int(meld)
    if index is None:
        raise TypeError(f"Expected the index of a meld, not {quote(meld)}.")
    return index


@attrs.frozen
class Draw(Value):
    """Draw the top of the stock. Its text is `draw`."""

    def __str__(self) -> str:
        return "draw"


@attrs.frozen
class TakePile(Value):
    """Take the whole discard pile. Its text is `take`."""

    def __str__(self) -> str:
        return "take"


@attrs.frozen(repr=False)
class OpenMeld(Value):
    """Lay a new meld. Its text is like `meld 3h 4h 5h`."""

    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __str__(self) -> str:
        return f"meld {spell(self.cards)}"

    def __repr__(self) -> str:
        return f"OpenMeld('{spell(self.cards)}')"

    @property
    def _meld(self) -> Meld:
        """The meld that it lays."""
        return open_meld(self.cards)


@attrs.frozen(repr=False)
class Attach(Value):
    """Add cards to one of the side's melds. Its text is like `attach 6h to 1`, and counts melds from 1."""

    meld: int = attrs.field(converter=_index)
    """The index of the meld among the side's own, from 0, in the order opened."""
    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __str__(self) -> str:
        return f"attach {spell(self.cards)} to {self.meld + 1}"

    def __repr__(self) -> str:
        return f"Attach({self.meld}, '{spell(self.cards)}')"


@attrs.frozen(repr=False)
class Discard(Value):
    """Discard a card, which ends the turn. Its text is like `discard Kc`."""

    card: Card = attrs.field(converter=as_card)
    """The card."""

    def __str__(self) -> str:
        return f"discard {self.card}"

    def __repr__(self) -> str:
        return f"Discard('{self.card}')"


Move: TypeAlias = Draw | TakePile | OpenMeld | Attach | Discard
"""Any move of Burraco."""
