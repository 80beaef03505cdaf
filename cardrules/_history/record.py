"""The history of one deal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

import attrs

from cardrules._base.arguments import own_value
from cardrules._table.turns import as_move
from cardrules._table.values import BaseState
from cardrules._words.messages import Message
from cardrules.errors import SetupError

S = TypeVar("S", bound=BaseState)
M = TypeVar("M")


@attrs.frozen
class Record(Generic[S, M]):
    """One deal's history. A game's `new_record` starts one. It holds secrets, as a state does.

    ```pycon
    >>> from cardrules import burraco
    >>> record = burraco.new_record(burraco.new_game(seed=1)).play("draw")
    >>> record.moves, record.undo().state == record.start
    ((Draw(),), True)

    ```
    """

    start: S
    """The state before the first move."""
    moves: tuple[M, ...]
    """The moves made, in order."""
    state: S
    """The state after the last move."""

    def play(self, move: M | str, *, seat: int | None = None, lang: str = "en") -> Record[S, M]:
        """The record with one more move. It takes and raises what `apply_move` does."""
        made = as_move(self.state, move, seat, lang)
        return Record(
            self.start, (*self.moves, made), self.start.rules._spec.game.apply_move(self.state, made, seat=seat)
        )

    def undo(self) -> Record[S, M]:
        """The record without its last move.

        Raises:
            SetupError: No move has been made (`nothing_to_undo`).
        """
        if not self.moves:
            raise SetupError("nothing_to_undo", Message("There is no move to undo."))
        *_, before, _ = self.states()
        return Record(self.start, self.moves[:-1], before)

    def states(self) -> tuple[S, ...]:
        """The start, and the state after each move."""
        return tuple(_replay(self.start, self.moves))


def _replay(state: S, moves: Iterable[object]) -> Iterator[S]:
    apply_move = state.rules._spec.game.apply_move
    yield state
    for move in moves:
        state = apply_move(state, move)
        yield state


def start_record(state: S, cls: type[S]) -> Record[S, M]:
    """A record with no moves yet, of a state that must be a `cls`."""
    own_value(state, cls)
    return Record(state, (), state)
