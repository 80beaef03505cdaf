"""The values of Burraco: its moves, its score, a whole deal, and what one seat sees of it."""

from enum import StrEnum
from typing import TypeAlias

import attrs

from cardrules._core import values
from cardrules._core.arguments import as_int
from cardrules._core.cards import Card, Cards, CardsLike, in_order, spell
from cardrules._core.frozen import changer
from cardrules._core.quoting import quote
from cardrules._core.sides import Sides, find_side
from cardrules._core.value import BaseMove, Value
from cardrules._core.values import BaseState, BaseView
from cardrules._text.notation import as_card, as_cards
from cardrules.burraco._melds.meld import Meld
from cardrules.burraco._rules import Rules


def _sorted_cards(cards: CardsLike) -> Cards:
    return in_order(as_cards(cards))


def _index(meld: int) -> int:
    index = as_int(meld)
    if index is None:
        raise TypeError(f"Expected the index of a meld, not {quote(meld)}.")
    return index


@attrs.frozen
class Draw(BaseMove):
    """Draw the top of the stock. Its text is `draw`."""

    def __str__(self) -> str:
        return "draw"


@attrs.frozen
class TakePile(BaseMove):
    """Take the whole discard pile. Its text is `take`."""

    def __str__(self) -> str:
        return "take"


@attrs.frozen(repr=False)
class OpenMeld(BaseMove):
    """Lay a new meld. Its text is like `meld 3h 4h 5h`."""

    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __str__(self) -> str:
        return f"meld {spell(self.cards)}"

    def __repr__(self) -> str:
        return f"OpenMeld('{spell(self.cards)}')"


@attrs.frozen(repr=False)
class Attach(BaseMove):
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
class Discard(BaseMove):
    """Discard a card, which ends the turn. Its text is like `discard Kc`."""

    card: Card = attrs.field(converter=as_card)
    """The card."""

    def __str__(self) -> str:
        return f"discard {self.card}"

    def __repr__(self) -> str:
        return f"Discard('{self.card}')"


Move: TypeAlias = Draw | TakePile | OpenMeld | Attach | Discard
"""Any move of Burraco."""


@attrs.frozen
class Tally(Value):
    """One side's score, item by item. Each item has its sign."""

    melded: int
    """The cards of its melds."""
    burracos: int
    """The bonuses of its burracos."""
    closing: int
    """100 if it closed."""
    in_hand: int
    """Minus the cards left in its hands."""
    pozzetto: int
    """-100 if it pays for a pozzetto not taken."""
    total: int
    """The sum of the items."""


@attrs.frozen
class Score(values.Score):
    """A `cardrules.Score` with each side's items."""

    tallies: tuple[Tally, ...]
    """The items, by side."""


class Ending(StrEnum):
    """Why a deal ended."""

    CLOSED = "closed"
    """A player discarded their last card, with the pozzetto taken and a burraco down."""
    STOCK = "stock"
    """Only two cards were left in the stock."""
    STALL = "stall"
    """For `stall_rounds` rounds nobody drew from the stock or melded."""


@attrs.frozen
class State(BaseState):
    """A deal of Burraco, secrets and all. Hands are sorted."""

    rules: Rules
    """The options in force."""
    sides: Sides
    """The seats of each side. With a soloist they change when the first pozzetto is taken."""
    melds: tuple[tuple[Meld, ...], ...]
    """By side, its melds in the order opened."""
    pozzetto_taken: tuple[bool, ...]
    """By side, whether it has taken its pozzetto."""
    discards: tuple[Card, ...]
    """The discard pile, oldest first."""
    has_drawn: bool
    """Whether the player to move has drawn or taken the pile."""
    picked: Card | None
    """The card of a one-card pile taken this turn, until a copy of it is melded."""
    idle_turns: int
    """Turns in a row with no draw from the stock and no meld. A turn counts once it has taken the pile."""
    ending: Ending | None
    """Why the deal ended; `None` until it has."""
    stock: tuple[Card, ...]
    """The stock, top first."""
    pozzetti: tuple[tuple[Card, ...], ...]
    """The pozzetti that are left, the next one first."""
    must_meld: bool = False
    """Whether the player to move has taken the pile under `pile="must_meld"`, and has yet to open or attach."""

    @property
    def stock_size(self) -> int:
        """How many cards the stock has."""
        return len(self.stock)

    def side_of(self, seat: int) -> int:
        """The side that `seat` plays for."""
        return find_side(self.sides, seat)


@attrs.frozen
class View(BaseView):
    """All that one seat may know of a deal of Burraco. At the end the hands are shown, to be counted."""

    rules: Rules
    """The options in force."""
    legal_moves: tuple[Move, ...]
    """The viewer's moves; none unless it is their turn."""
    score: Score | None
    """The result; `None` until the deal is over."""
    sides: Sides
    """The seats of each side."""
    melds: tuple[tuple[Meld, ...], ...]
    """By side, its melds in the order opened."""
    pozzetto_taken: tuple[bool, ...]
    """By side, whether it has taken its pozzetto."""
    discards: tuple[Card, ...]
    """The discard pile, oldest first."""
    has_drawn: bool
    """Whether the player to move has drawn or taken the pile."""
    picked: Card | None
    """The card of a one-card pile taken this turn, until a copy of it is melded."""
    idle_turns: int
    """Turns in a row with no draw from the stock and no meld."""
    ending: Ending | None
    """Why the deal ended; `None` until it has."""
    stock_size: int
    """How many cards the stock has."""
    must_meld: bool = False
    """Whether the player to move has taken the pile under `pile="must_meld"`, and has yet to open or attach."""

    def side_of(self, seat: int) -> int:
        """The side that `seat` plays for."""
        return find_side(self.sides, seat)


changed = changer(State)
