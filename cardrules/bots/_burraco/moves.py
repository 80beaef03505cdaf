"""Sorting Burraco's legal moves by kind, and asking what a position allows."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

import attrs

from cardrules._core.cards import Cards
from cardrules.burraco import Attach, Discard, Move, OpenMeld, State, TakePile, View, legal_moves
from cardrules.burraco._spec import (
    HAND_SIZE,
    WILDS,
    as_lay,
    can_get_pozzetto,
    is_brazilian,
    lets_close,
    never_drawn,
)

StateOrView: TypeAlias = State | View
Lay: TypeAlias = OpenMeld | Attach
M = TypeVar("M", bound=Move)


def legal_lays(position: StateOrView) -> list[Lay]:
    """The smallest new melds and attachments that can be made."""
    return [move for move in legal_moves(position) if isinstance(move, (OpenMeld, Attach))]


def legal_discards(position: StateOrView) -> list[Discard]:
    return [move for move in legal_moves(position) if isinstance(move, Discard)]


def with_moves(view: View, moves: Sequence[Move]) -> View:
    """The view with only these legal moves; or with all, if that would leave none."""
    if not moves or len(moves) == len(view.legal_moves):
        return view
    return attrs.evolve(view, legal_moves=tuple(moves))


def cheapest_take(view: View) -> TakePile | None:
    """Of the legal ways to take the pile, the first that lays the fewest wilds."""
    takes = [move for move in view.legal_moves if isinstance(move, TakePile)]
    return min(takes, key=lambda take: count_wilds(take.cards), default=None)


def lay_in(move: Move) -> Lay | None:
    """The meld or attachment that a move makes, if any. Taking a closed pile makes one."""
    if isinstance(move, (OpenMeld, Attach)):
        return move
    if isinstance(move, TakePile) and move.cards:
        return as_lay(move)
    return None


def place_of(lay: Lay) -> int | None:
    """The index of the meld that takes the cards; `None` for a new one."""
    return lay.meld if isinstance(lay, Attach) else None


def is_part(step: Move, whole: Move) -> bool:
    """Whether one move lays some of another's cards, in the same place."""
    part = lay_in(step)
    lay = lay_in(whole)
    if part is None or lay is None or place_of(part) != place_of(lay):
        return False
    return Counter(part.cards) <= Counter(lay.cards)


def count_wilds(cards: Cards) -> int:
    return len([card for card in cards if card in WILDS])


def shortlist(moves: Sequence[M], most: int) -> Sequence[M]:
    """All the moves, or the `most` that look best if there are more than that."""
    if len(moves) <= most:
        return moves
    return sorted(moves, key=_first_glance)[:most]


def _first_glance(move: Move) -> tuple[int, bool]:
    """A key that puts natural lays before discards, and those before any use of a wild."""
    if isinstance(move, Discard):
        return count_wilds((move.card,)), True
    if isinstance(move, (OpenMeld, Attach, TakePile)):
        return count_wilds(move.cards), False
    return 0, False


def could_close(position: StateOrView, side: int) -> bool:
    """Whether a side lacks nothing for closing but an empty hand."""
    if can_get_pozzetto(position, side):
        return False
    return any(lets_close(position.rules, meld) for meld in position.melds[side])


def draws_left(position: StateOrView) -> int:
    """About how many more cards can be drawn before the deal ends."""
    draws = position.stock_size - never_drawn(position.rules)
    if is_brazilian(position.rules):  # a pozzetto becomes the stock, unless somebody takes it first
        draws += HAND_SIZE * position.pozzetti_left
    return draws


def is_last_turn(position: StateOrView) -> bool:
    """Whether the stock has run out, so that the deal ends with this turn."""
    return position.has_drawn and draws_left(position) <= 0
