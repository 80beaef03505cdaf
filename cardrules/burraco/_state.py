"""A deal of Burraco, whole and as one seat sees it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import chain

import attrs

from cardrules._base.frozen import changer
from cardrules._cards.cards import Card
from cardrules._table.sides import Sides, find_side
from cardrules._table.values import BaseState, BaseView
from cardrules.burraco._melds.meld import Meld
from cardrules.burraco._moves import Move
from cardrules.burraco._rules import Rules
from cardrules.burraco._tally import Score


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

    _sorts_hands = True

    @property
    def _is_between_rounds(self) -> bool:
        return not self.has_drawn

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

    def _on_table(self) -> Mapping[str, Iterable[Card]]:
        return {"discards": self.discards, "melds": chain(*[meld.cards for side in self.melds for meld in side])}


changed = changer(State)
