"""Replaying what a match remembers, which checks it. Nothing here runs until somebody asks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, cast, overload

from cardrules._core.arguments import seat_number
from cardrules._core.bases import BaseRules, BaseState
from cardrules._core.contract import spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.quoting import quote
from cardrules._core.type_variables import M, S
from cardrules._match.history import Entries, Kind, kind_of, numbers_in, points_text
from cardrules._match.record import Record, deal_of_match, play_stored, record_of
from cardrules._match.sheet import Row
from cardrules.errors import CardRulesError, FormatError


class Change(NamedTuple):
    """An entry, replayed."""

    kind: Kind
    before: BaseState
    after: BaseState
    seat: int | None = None
    move: BaseMove | None = None
    points: Row | None = None
    """The points of an adjustment."""


def replay(start: BaseState, entries: Entries, where: str) -> list[Change]:
    """A change for each entry. An error names `where`, which is their place in the save."""
    changes: list[Change] = []
    kept: list[Change] = []  # the moves that have not been taken back
    state = start
    for entry in entries:
        try:
            change = _change(entry, state, kept)
        except CardRulesError as error:
            raise _damaged(where, f"at {quote(entry)}: {error}") from None
        if change.kind == "move":
            kept.append(change)
        elif change.kind == "take_back":
            kept.pop()
        changes.append(change)
        state = change.after
    return changes


def _change(entry: str, state: BaseState, kept: Sequence[Change]) -> Change:
    kind = kind_of(entry)
    if kind == "move":
        move, after = play_stored(state, entry)
        return Change(kind, state, after, state.to_move, move)

    numbers = numbers_in(entry)
    if kind == "gap":
        return Change(kind, state, state)
    if kind == "adjust" and len(numbers) == len(spec_of(state).game.score(state).match_points):
        return Change(kind, state, state, points=numbers)
    if kind == "resign" and len(numbers) == 1:
        return Change(kind, state, state, seat_number(numbers[0], state.rules.players))
    if kind == "take_back" and kept and numbers == (kept[-1].seat,):
        return Change(kind, state, kept[-1].before, kept[-1].seat)
    raise FormatError("bad_field", "That cannot have happened.")


def _damaged(where: str, fault: str) -> FormatError:
    return FormatError("bad_field", f"In history.{where}: {fault}")


class Deals(Sequence[Record[S, M]]):
    """Some deals of a match. Each is made when it is asked for, since a replay takes time."""

    def __init__(self, count: int, deal_at: Callable[[int], Record[S, M]]) -> None:
        self._places = range(count)
        self._deal_at = deal_at

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Record[S, M]: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Record[S, M], ...]: ...
    def __getitem__(self, index: int | slice) -> Record[S, M] | tuple[Record[S, M], ...]:
        if isinstance(index, slice):
            return tuple(map(self._deal_at, self._places[index]))
        try:
            place = self._places[index]
        except IndexError:
            raise IndexError(f"There are {len(self)} of these deals.") from None
        return self._deal_at(place)

    def __iter__(self) -> Iterator[Record[S, M]]:
        return map(self._deal_at, self._places)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deals | tuple | list):
            return NotImplemented
        return len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} deals>"


class PastDeals(Generic[S, M]):
    """The finished deals of a match. Each is replayed, and so checked, when it is asked for."""

    def __init__(self, lines: tuple[str, ...], rules: BaseRules, seed: str, shuffles: int) -> None:
        self._lines = lines
        self._rules = rules
        self._seed = seed
        self.dropped = shuffles - len(lines)
        """How many older deals a save has not kept."""

    def __len__(self) -> int:
        return len(self._lines)

    def entries(self, place: int) -> Entries:
        """The entries of one deal, unchecked."""
        return self._parts(place)[2]

    def changes(self, place: int) -> list[Change]:
        """The changes of one deal."""
        first, points, entries = self._parts(place)
        start = deal_of_match(self._rules, self._seed, self.dropped + place, first)
        changes = replay(start, entries, f"past[{place}]")
        end = changes[-1].after
        if not end.is_over or points_text(end) != points:
            raise _damaged(f"past[{place}]", "the moves do not end the deal with these points.")
        return changes

    def _parts(self, place: int) -> tuple[int, str, Entries]:
        line = self._lines[place]
        found = re.fullmatch(r"first ([0-9]); points ([^;]*); (.+)", line, re.IGNORECASE)
        if not found or int(found[1]) >= self._rules.players:
            raise _damaged(f"past[{place}]", f"a finished deal is needed, not {quote(line)}.")
        entries = found[3]
        for word, sign in spec_of(self._rules).signs.items():
            entries = entries.replace(sign, word)
        return int(found[1]), found[2], tuple(entries.split(","))

    def record(self, place: int) -> Record[S, M]:
        """One deal, without the moves that were taken back."""
        changes = self.changes(place)
        moves = []
        for change in changes:
            if change.move is not None:
                moves.append(change.move)
            elif change.kind == "take_back":
                moves.pop()
        record = record_of(changes[0].before, tuple(moves), changes[-1].after)
        return cast("Record[S, M]", record)
