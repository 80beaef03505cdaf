"""What each game's bots offer to the generic code of this package."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeAlias

import attrs

from cardrules._core.messages import Message
from cardrules._core.type_variables import M, V

Policy: TypeAlias = Callable[[V, Random], M]
"""A bot for one game."""


class Outlook(NamedTuple):
    """What a seat can expect from one state."""

    chance: float
    """Its share of the win, from 0 to 1."""
    points: float
    """Its final lead, in the game's points."""


class Rating(NamedTuple):
    """What the viewer can expect after a move, against good play."""

    chance: float
    """The share of the win, from 0 to 1."""
    points: float
    """The final lead in the game's points."""
    error: float
    """The standard error of `chance`. It is 0 only where the chance is exact."""
    by_sample: tuple[Outlook, ...] = ()
    """The outlook in each sample, if all the moves rated together were tried in the same ones.

    The gap between two such moves is known better than their errors would say.
    """
    gap_error: float | None = None
    """The standard error of the gap to another move, where most of `error` is common to both."""


@attrs.frozen(kw_only=True)
class GameBots(Generic[V, M]):
    """One game's bots. Each function gets a view whose viewer is to move.

    A function that takes an `int` is given the caller's effort, of which 100 is the usual amount.
    """

    # Playing
    passive: Policy[V, M]
    greedy: Policy[V, M]
    heuristic: Policy[V, M]
    expert: Policy[V, M]
    lower_levels: tuple[Policy[V, M], Policy[V, M], Policy[V, M], Policy[V, M]]
    """Levels 1 to 4. Level 5 is the expert."""

    # Coaching
    rate: Callable[[V, Sequence[M], Random, int], Sequence[Rating]]
    """A rating for each of these moves. They are legal, but need not be in `legal_moves`."""
    choices: Callable[[V], Sequence[M]] = lambda view: view.legal_moves
    """The moves that the coach may recommend, besides the one that `suggest` gives."""
    suggest: Callable[[V, Random, int], M]
    """The move that a good player would make. It is the hint unless a choice is clearly better."""
    first_step: Callable[[V, M], M] = lambda view, move: move
    """The move in `legal_moves` that begins a recommended move, which may be a whole meld."""
    reason: Callable[[V, M], Message]
    """A sentence that argues for the move. Each of its facts is true of the position."""
    point_worth: Callable[[V], float] = lambda view: 0.0
    """The chance that one point of the final lead is worth, even if it is bought with chance."""
    free_point_worth: float = 0.0
    """The least that a point is worth if no chance is given up for it."""
    decided_point_worth: float = 0.0
    """The least that such a point is worth once the winner is as good as certain."""
    margin: Callable[[V, M, M], float] = lambda view, move, rival: 0.0
    """By how much, in chance, a rival move must seem better than a move before the gap counts.

    It stands for the errors of `rate` that sampling does not show. It is `inf` if no gap counts.
    """
    doubtful: float = 0.04
    """The loss of chance, with the points counted in, from which a move is doubtful."""
    blunder: float = 0.09
    """And from which it is a blunder."""
