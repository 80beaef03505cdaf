"""What each game's encoder offers to the generic code of this package."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import attrs

from cardrules._core.bases import Score
from cardrules._core.cards import Card
from cardrules._core.contract import GameSpec
from cardrules._core.type_variables import M, R, S, V
from cardrules.envs._slices import Slice

if TYPE_CHECKING:
    from cardrules.envs._compiled.loops import CompiledGame

T = TypeVar("T")


class Numbering(Generic[T, M]):
    """Converts moves to actions and back. An action is a move's index in `moves`.

    A subclass reads the view, or a state, where the action depends on it.
    """

    def __init__(self, moves: Iterable[M]) -> None:
        self.moves = tuple(moves)
        self.actions = {move: action for action, move in enumerate(self.moves)}

    def action(self, move: M, view: T) -> int | None:
        return self.actions.get(move)

    def move(self, action: int, view: T) -> M:
        return self.moves[action]


@attrs.frozen(kw_only=True)
class Encoder(Generic[R, S, V, M]):
    """One game in the environments."""

    spec: GameSpec[R, S, V, M]

    # The encoding
    slices: Callable[[R], list[Slice[V]]]
    """The parts of an observation, under these rules."""
    numbering: Callable[[Sequence[M]], Numbering[S | V, M]]
    """Makes the actions from the spec's `every_move`."""
    check_rules: Callable[[R], None] = lambda rules: None
    """Refuses an option that the environments do not play."""

    # Rewards
    standing: Callable[[S, Score], Sequence[float]] = lambda state, score: score.points
    """By side, the points that margins are taken from."""
    widest_margin: Callable[[R], int]
    """No deal is lost by more."""

    # For OpenSpiel, which shuffles the deck before the deal
    face_down: Callable[[S], dict[str, list[int]]] = lambda start: {}
    """Where in the deck the cards lie that are dealt later, by the kind of event that does it."""
    refills: Mapping[str, tuple[str, str]] = {}
    """Each kind of event that moves cards between two of those kinds: from where, and to where."""
    next_card: Callable[[V], Card | None] = lambda view: None
    """The card that is drawn next, if the viewer sees it."""

    compiled: Callable[[], CompiledGame[Any, Any, R, S]] | None = None
    """Loads the kernels that a `Batch` runs."""
