"""A deal of Briscola chiamata, whole and as one seat sees it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import chain

import attrs

from cardrules._base.frozen import changer
from cardrules._cards.cards import Card, Suit
from cardrules._table.values import BaseState, BaseView
from cardrules._tricks.tricks import PACK, Trick, rest_of
from cardrules.chiamata._moves import Bid, Move, Pass
from cardrules.chiamata._rules import PLAYERS, Rules


class Phase(StrEnum):
    """The parts of a deal, in order."""

    BID = "bid"
    CALL = "call"
    PLAY = "play"
    OVER = "over"


@attrs.frozen
class State(BaseState):
    """A deal of Briscola chiamata, secrets and all. Hands keep the order of dealing."""

    rules: Rules
    """The options in force."""
    phase: Phase
    """The part of the deal that is on."""
    bids: tuple[tuple[int, Bid | Pass], ...]
    """The auction so far: each seat and what it said."""
    caller: int | None
    """The seat that won the auction."""
    called: Card | None
    """The card called."""
    target: int
    """The points that the caller's side must take; during the auction, as it stands."""
    partner: int | None
    """The seat that held the called card: the caller, when alone."""
    trick: tuple[Card, ...]
    """The cards of the trick so far, in the order played."""
    last_trick: Trick | None
    """The latest finished trick."""
    taken: tuple[tuple[Card, ...], ...]
    """The cards won, by seat."""

    @property
    def trump(self) -> Suit | None:
        """The suit of the called card."""
        return self.called.suit if self.called else None

    @property
    def leader(self) -> int:
        """The seat that leads this trick; before the call, the one that will lead the first."""
        if self.called is None and self.bids:
            return self.bids[0][0]
        return (self.to_move - len(self.trick)) % PLAYERS

    @property
    def _is_between_rounds(self) -> bool:
        return self.phase is not Phase.BID and not self.trick

    @property
    def _is_void(self) -> bool:
        return is_thrown_in(self)


@attrs.frozen
class View(BaseView):
    """All that one seat may know of a deal of Briscola chiamata, and nothing else."""

    rules: Rules
    """The options in force."""
    legal_moves: tuple[Move, ...]
    """The viewer's moves; none unless it is their turn."""
    phase: Phase
    """The part of the deal that is on."""
    bids: tuple[tuple[int, Bid | Pass], ...]
    """The auction so far: each seat and what it said."""
    caller: int | None
    """The seat that won the auction."""
    called: Card | None
    """The card called."""
    target: int
    """The points that the caller's side must take; during the auction, as it stands."""
    partner: int | None
    """The seat that held the called card, once the viewer can know it."""
    trump: Suit | None
    """The suit of the called card."""
    leader: int
    """The seat that leads this trick; before the call, the one that will lead the first."""
    trick: tuple[Card, ...]
    """The cards of the trick so far, in the order played."""
    last_trick: Trick | None
    """The latest finished trick."""
    taken: tuple[tuple[Card, ...], ...]
    """The cards won, by seat."""
    points: tuple[int, ...]
    """The points won so far, by seat."""

    def _on_table(self) -> Mapping[str, Iterable[Card]]:
        return {"trick": self.trick, "taken": chain(*self.taken)}

    def _unseen(self) -> list[Card]:
        return rest_of(PACK, *self.known, *self._on_table().values())


def is_thrown_in(table: State | View) -> bool:
    """Whether everybody has passed."""
    return table.is_over and table.caller is None


changed = changer(State)
