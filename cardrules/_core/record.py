"""The history of one deal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Generic, TypeVar, cast

import attrs

from cardrules._core.arguments import check_type, whole_number
from cardrules._core.contract import GameSpec, spec_of
from cardrules._core.hidden import check_viewer
from cardrules._core.messages import Message
from cardrules._core.sheet import LARGEST
from cardrules._core.value import Value
from cardrules._core.values import BaseRules, BaseState, BaseView, Event
from cardrules.errors import SetupError

S = TypeVar("S", bound=BaseState)
M = TypeVar("M")


@attrs.frozen
class Record(Value, Generic[S, M]):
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
        spec = self._spec
        if isinstance(move, str):
            move = spec.reader().read_for_mover(self.state, move, seat, lang)
        after = spec.game.apply_move(self.state, move, seat=seat, lang=lang)
        return Record(self.start, (*self.moves, move), after)

    @property
    def _spec(self) -> GameSpec[BaseRules, S, BaseView, M]:
        return cast("GameSpec[BaseRules, S, BaseView, M]", spec_of(self.start))

    def undo(self) -> Record[S, M]:
        """The record without its last move. It is for analysis: a player could see the stock and choose again.

        For players, use `Match.take_back`.

        Raises:
            SetupError: No move has been made (`nothing_to_undo`).
        """
        if not self.moves:
            raise SetupError("nothing_to_undo", Message("There is no move to undo."))
        *_, before, _ = self.states()
        return Record(self.start, self.moves[:-1], before)

    def states(self) -> tuple[S, ...]:
        """The start, and the state after each move."""
        return tuple(_replay(self.start, self.moves, self._spec.game.apply_move))

    def events(self, seat: int | None = None, *, since: int = 0) -> tuple[tuple[Event, ...], ...]:
        """For each move from number `since` on, its events as `seat` sees them: what a client has missed.

        ```pycon
        >>> from cardrules import burraco
        >>> record = burraco.new_record(burraco.new_game(seed=1)).play("draw")
        >>> [len(record.events(seat)[0][0].cards) for seat in (0, 1)], record.events(0, since=1)
        ([1, 0], ())

        ```

        Raises:
            SetupError: There is no such seat, or `since` is below 0.
        """
        seat, game = check_viewer(self.start, seat), self._spec.game
        steps = islice(
            zip(self.states(), self.moves, strict=False),
            whole_number(since, "since", 0, LARGEST),
            None,
        )
        return tuple(game.events(state, move, seat=seat) for state, move in steps)

    def to_text(self) -> str:
        """The deal as a few lines that people can read, paste and edit. `parse_record` reads them back.

        They show every hand, so they are secret until the deal is over.

        ```pycon
        >>> from cardrules import briscola
        >>> briscola.new_record(briscola.new_game(seed=7)).play("2c").to_text().splitlines()[-2:]
        ['moves:', '1. 2c']

        ```
        """
        from cardrules._storage.deals import record_text

        return record_text(self)


def _replay(state: S, moves: Iterable[M], apply_move: Callable[[S, M], S]) -> Iterator[S]:
    yield state
    for move in moves:
        state = apply_move(state, move)
        yield state


def start_record(state: S, cls: type[S]) -> Record[S, M]:
    """A record with no moves yet, of a state that must be a `cls`."""
    check_type(state, cls)
    return Record(state, (), state)
