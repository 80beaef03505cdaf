"""What a match remembers, as text that costs nothing to load or save until somebody reads it.

Each change in a deal is one entry: a move's own text, or one of these.

    back 1          seat 1 takes its last move back
    adjust -50 0    an arbiter's points, by column
    resign 1        seat 1 gives the match up
    gap             not a change: it marks that the steps of the entries before it are not known

A finished deal is one line: `first 1; points 70 50; 4d,7s,back 0,6d`. Its cards come from the
match's seed, and a game may have signs that shorten it, since every request copies these lines.
Steps are not written: the last change has the match's step, and each takes one.
"""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from cardrules._core.bases import BaseState
from cardrules._core.contract import spec_of
from cardrules._core.type_variables import M, S
from cardrules._match.record import Record
from cardrules._match.sheet import Row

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

    def with_entries(self, *entries: str) -> "History":
        """The history with more changes."""
        return History(self.past, self.current + entries)

    def with_deal_finished(self, record: Record[S, M]) -> "History":
        """The history with the current deal, which is that of `record`, among the past ones."""
        entries = ",".join(self.current)
        for word, sign in spec_of(record.state).signs.items():
            entries = entries.replace(word, sign)
        line = f"first {record.start.to_move}; points {points_text(record.state)}; {entries}"
        return History((*self.past, line), ())

    def has_moves(self, moves: Iterable[object]) -> bool:
        """Whether these are the current deal's moves, leaving out those that were taken back."""
        texts = tuple(map(str, moves))
        if texts == self.current:
            return True
        kept: list[str] = []
        for entry in self.current:
            kind = kind_of(entry)
            if kind == "move":
                kept.append(entry.lower())
            elif kind == "take_back":
                if not kept:
                    return False
                kept.pop()
        return kept == [text.lower() for text in texts]

    def was_answered(self, seat: int) -> bool:
        """Whether another seat has moved, and taken it back, since the last move of `seat`."""
        # An answered move stays for good, so `seat` cannot have taken anything back after that.
        for entry in reversed(self.current):
            kind = kind_of(entry)
            if kind == "take_back":
                return numbers_in(entry) != (seat,)
            if kind == "move":
                return False
        return False

    def in_lower_case(self) -> "History":
        """What two histories are compared by, since the case of stored cards does not matter."""
        return History(tuple(map(str.lower, self.past)), tuple(map(str.lower, self.current)))


def take_back_entry(seat: int) -> str:
    return f"back {seat}"


def resign_entry(seat: int) -> str:
    return f"resign {seat}"


def adjust_entry(row: Row) -> str:
    return " ".join(["adjust", *map(str, row)])


def entries_without_steps(moves: Iterable[object]) -> Entries:
    """The entries of a deal of which only the moves are known, and not their steps."""
    return (*map(str, moves), GAP)


def kind_of(entry: str) -> Kind:
    """The kind of change that an entry stands for."""
    return _KINDS.get(entry.partition(" ")[0].lower(), "move")


def numbers_in(entry: str) -> tuple[int, ...]:
    """The seat or the points of an entry; none if anything else follows its first word."""
    words = entry.split(" ")[1:]
    if not all(re.fullmatch(_NUMBER, word) for word in words):
        return ()
    return tuple(map(int, words))


def points_text(state: BaseState) -> str:
    """A finished deal's points as its line has them, for a replay to be checked against."""
    return " ".join(map(str, spec_of(state).game.score(state).points))
