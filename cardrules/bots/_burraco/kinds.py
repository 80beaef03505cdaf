"""The kinds of move, and how far the network can be trusted with each."""

from enum import Enum

from cardrules.bots._burraco.moves import count_wilds
from cardrules.burraco import Attach, Discard, Draw, Move, TakePile, View, is_wild


class Kind(Enum):
    """A kind of move. The network judges some kinds better than others."""

    DRAW = "draw"
    TAKE = "taking the pile"
    NATURAL_LAY = "laying natural cards"
    WILD_LAY = "laying a wild"
    DISCARD = "plain discard"
    FITTING_DISCARD = "discarding a card that could be attached"
    WILD_DISCARD = "discarding a wild"


def kind_of(view: View, move: Move) -> Kind:
    """The kind of a legal move."""
    if isinstance(move, Draw):
        return Kind.DRAW
    if isinstance(move, TakePile):
        return Kind.TAKE
    if not isinstance(move, Discard):
        return Kind.WILD_LAY if count_wilds(move.cards) else Kind.NATURAL_LAY
    if is_wild(move.card):
        return Kind.WILD_DISCARD
    attachable = [other.cards for other in view.legal_moves if isinstance(other, Attach)]
    return Kind.FITTING_DISCARD if (move.card,) in attachable else Kind.DISCARD


def real_share_of_gap(kind: Kind, better: Kind, *, misses_pozzetto: bool) -> float:
    """Of the gap that the network sees between a move and a better one, the share that is real.

    The figures come from letting experts play on after both moves. To check them, run
    `python -m tests.benchmarks burraco-losses`.
    """
    if kind is Kind.WILD_DISCARD:
        return 1.0
    if misses_pozzetto:
        return 0.5
    if better is Kind.WILD_LAY:
        return 0.2  # the wild can mostly be laid as well in a later turn
    if kind is Kind.NATURAL_LAY and better is not Kind.NATURAL_LAY:
        return 0.35
    if kind in (Kind.DRAW, Kind.TAKE):
        return 0.6
    if kind in (Kind.DISCARD, Kind.FITTING_DISCARD):
        return 0.45
    return 0.8
