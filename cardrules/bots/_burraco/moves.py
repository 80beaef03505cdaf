"""Sorting Burraco's legal moves by kind, and asking what the table allows."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from cardrules._core.cards import Cards
from cardrules.burraco import Attach, Discard, Move, OpenMeld, State, View, legal_moves
from cardrules.burraco._spec import WILDS, lets_close

Table: TypeAlias = State | View
Lay: TypeAlias = OpenMeld | Attach
M = TypeVar("M", bound=Move)


def legal_lays(table: Table) -> list[Lay]:
    """The smallest new melds and attachments that can be made."""
    return [move for move in legal_moves(table) if isinstance(move, (OpenMeld, Attach))]


def legal_discards(view: View) -> list[Discard]:
    return [move for move in view.legal_moves if isinstance(move, Discard)]


def count_wilds(cards: Cards) -> int:
    return len([card for card in cards if card in WILDS])


def shortlist(moves: Sequence[M], most: int) -> Sequence[M]:
    """The moves as they are; or, of too many, the `most` that look best."""
    if len(moves) <= most:
        return moves
    return sorted(moves, key=_first_glance)[:most]


def _first_glance(move: Move) -> tuple[int, bool]:
    """A key that puts natural lays before discards, and those before any use of a wild."""
    if isinstance(move, Discard):
        return count_wilds((move.card,)), True
    if isinstance(move, (OpenMeld, Attach)):
        return count_wilds(move.cards), False
    return 0, False


def could_close(table: Table, side: int) -> bool:
    """Whether a side lacks nothing for closing but an empty hand."""
    if not table.pozzetto_taken[side]:
        return False
    return any(lets_close(table.rules, meld) for meld in table.melds[side])
