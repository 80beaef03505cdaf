"""What a match remembers, as text that costs nothing to load or save until somebody reads it.

Each change in a deal is one entry: a move's own text, or one of these.

    back 1          seat 1 takes its last move back
    adjust -50 0    an arbiter's points, by column
    resign 1        seat 1 gives the match up
    gap             no change: the steps of all that came before are not known

A finished deal is one line: `first 1; points 70 50; 4d,7s,back 0,6d`. Its cards come from the
match's seed, and a game may have signs that shorten it, since every request copies these lines.
Steps are not written: the last change has the match's step, and each takes one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypeVar, cast, overload

from cardrules._core.arguments import seat_number
from cardrules._core.contract import spec_of
from cardrules._core.quoting import quote
from cardrules._core.record import Record, deal_of_match, play_stored, record_of
from cardrules._core.sheet import Row
from cardrules._core.value import BaseMove
from cardrules._core.values import BaseRules, BaseState
from cardrules.errors import CardRulesError, FormatError

S = TypeVar("S", bound=BaseState)
M = TypeVar("M")

Entries: TypeAlias = tuple[str, ...]
Kind: TypeAlias = Literal["deal", "move", "take_back", "resign", "adjust", "gap"]

GAP = "gap"
_KINDS: dict[str, Kind] = {"back": "take_back", "adjust": "adjust", "resign": "resign", GAP: "gap"}
_NUMBER = r"-?[0-9]{1,10}"


class History(NamedTuple):
    """The changes of a match."""

    past: tuple[str, ...] = ()
    """A line for each of the latest finished deals, oldest first."""
    current: Entries = ()
    """The entries of the current deal."""

    def noting(self, entry: str) -> History:
        """The history with one more change."""
        return History(self.past, (*self.current, entry))

    def closing(self, record: Record[S, M]) -> History:
        """The history once the deal of `record` has made way for the next."""
        entries = ",".join(self.current)
        for word, sign in spec_of(record.state).signs.items():
            entries = entries.replace(word, sign)
        line = f"first {record.start.to_move}; points {_points_text(record.state)}; {entries}"
        return History((*self.past, line), ())

    def has_moves(self, moves: Iterable[object]) -> bool:
        """Whether these are the moves that stand in the current deal."""
        standing: list[str] = []
        for entry in self.current:
            kind = kind_of(entry)
            if kind == "move":
                standing.append(entry.lower())
            elif kind == "take_back":
                if not standing:
                    return False
                standing.pop()
        return standing == [str(move).lower() for move in moves]

    def was_answered(self, seat: int) -> bool:
        """Whether another seat has moved, and taken it back, since the last move that stands."""
        taken_back = 0
        for entry in reversed(self.current):
            kind = kind_of(entry)
            if kind == "take_back":
                if _numbers_in(entry) != (seat,):
                    return True
                taken_back += 1
            elif kind == "move":
                if not taken_back:
                    break
                taken_back -= 1
        return False

    def in_lower_case(self) -> History:
        """What two histories are compared by, since the case of stored cards does not matter."""
        return History(tuple(map(str.lower, self.past)), tuple(map(str.lower, self.current)))


def take_back_entry(seat: int) -> str:
    return f"back {seat}"


def resign_entry(seat: int) -> str:
    return f"resign {seat}"


def adjust_entry(row: Row) -> str:
    return " ".join(["adjust", *map(str, row)])


def untimed(moves: Iterable[object]) -> Entries:
    """The entries of a deal of which only the moves are known, and not their steps."""
    return (*map(str, moves), GAP)


def kind_of(entry: str) -> Kind:
    """The kind of change that an entry stands for."""
    return _KINDS.get(entry.partition(" ")[0].lower(), "move")


def _numbers_in(entry: str) -> tuple[int, ...]:
    words = entry.split(" ")[1:]
    if not all(re.fullmatch(_NUMBER, word) for word in words):
        return ()
    return tuple(map(int, words))


def _points_text(state: BaseState) -> str:
    return " ".join(map(str, spec_of(state).game.score(state).points))


class Change(NamedTuple):
    """An entry, replayed."""

    kind: Kind
    before: BaseState
    after: BaseState
    seat: int | None = None
    move: BaseMove | None = None
    points: Row | None = None
    """An arbiter's."""


def replay(start: BaseState, entries: Entries, where: str) -> list[Change]:
    """A change for each entry. `where` is their place in a save, to blame if they are wrong."""
    changes: list[Change] = []
    standing: list[Change] = []
    state = start
    for entry in entries:
        try:
            change = _change(entry, state, standing)
        except CardRulesError as error:
            raise _damaged(where, f"at {quote(entry)}: {error}") from None
        if change.kind == "move":
            standing.append(change)
        elif change.kind == "take_back":
            standing.pop()
        changes.append(change)
        state = change.after
    return changes


def _change(entry: str, state: BaseState, standing: Sequence[Change]) -> Change:
    kind = kind_of(entry)
    if kind == "move":
        move, after = play_stored(state, entry)
        return Change(kind, state, after, state.to_move, move)

    numbers = _numbers_in(entry)
    if kind == "gap":
        return Change(kind, state, state)
    if kind == "adjust" and len(numbers) == len(spec_of(state).game.score(state).match_points):
        return Change(kind, state, state, points=numbers)
    if kind == "resign" and len(numbers) == 1:
        return Change(kind, state, state, seat_number(numbers[0], state.rules.players))
    if kind == "take_back" and standing and numbers == (standing[-1].seat,):
        return Change(kind, state, standing[-1].before, standing[-1].seat)
    raise FormatError("bad_field", "That cannot have happened.")


def _damaged(where: str, fault: str) -> FormatError:
    return FormatError("bad_field", f"In history.{where}: {fault}")


class PastDeals(Sequence[Record[S, M]]):
    """The finished deals of a match. Each is replayed, and so checked, when it is asked for."""

    def __init__(self, lines: tuple[str, ...], rules: BaseRules, seed: str, shuffles: int) -> None:
        self._lines = lines
        self._rules = rules
        self._seed = seed
        self.dropped = shuffles - len(lines)
        """How many older deals a save has not kept."""

    def __len__(self) -> int:
        return len(self._lines)

    @overload
    def __getitem__(self, index: int) -> Record[S, M]: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Record[S, M], ...]: ...
    def __getitem__(self, index: int | slice) -> Record[S, M] | tuple[Record[S, M], ...]:
        places = range(len(self))
        if isinstance(index, slice):
            return tuple(map(self._record, places[index]))
        try:
            place = places[index]
        except IndexError:
            raise IndexError(f"The match has {len(self)} past deals.") from None
        return self._record(place)

    def __iter__(self) -> Iterator[Record[S, M]]:
        return map(self._record, range(len(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PastDeals | tuple | list):
            return NotImplemented
        return len(self) == len(other) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} past deals>"

    def entries(self, place: int) -> Entries:
        """The entries of one deal, unchecked."""
        return self._parts(place)[2]

    def changes(self, place: int) -> list[Change]:
        """The changes of one deal."""
        first, points, entries = self._parts(place)
        start = deal_of_match(self._rules, self._seed, self.dropped + place, first)
        changes = replay(start, entries, f"past[{place}]")
        end = changes[-1].after
        if not end.is_over or _points_text(end) != points:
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

    def _record(self, place: int) -> Record[S, M]:
        changes = self.changes(place)
        moves = []
        for change in changes:
            if change.kind == "move":
                moves.append(change.move)
            elif change.kind == "take_back":
                moves.pop()
        record = record_of(changes[0].before, tuple(moves), changes[-1].after)
        return cast("Record[S, M]", record)
