"""What a tournament keeps. An entrant is known by its place in the order of entry."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import attrs

from cardrules._core.json_values import Value

System: TypeAlias = Literal["mitchell", "danese", "danese_modified", "round_robin"]
Pair: TypeAlias = tuple[int, int]


@attrs.frozen
class Entrant(Value):
    """A pair, or one player."""

    name: str
    adjustment: tuple[int, int] = (0, 0)
    """The victory points and the match points that `adjust` has added in all."""
    withdrawn_in: int | None = None
    """The round that was the current one when they withdrew."""
    forfeits: bool = False
    """Whether they withdrew before they had a score in that round."""

    def is_entered_in(self, round: int) -> bool:
        """Whether they had not yet withdrawn when that round was paired."""
        return self.withdrawn_in is None or round <= self.withdrawn_in

    def takes_part_in(self, round: int) -> bool:
        """Whether they have a score in that round, or are still to get one."""
        if round == self.withdrawn_in:
            return not self.forfeits
        return self.is_entered_in(round)


@attrs.frozen
class Round(Value):
    """A round that has been paired."""

    tables: tuple[tuple[int, int], ...]
    """The two entrants of each table."""
    results: tuple[tuple[int, int] | None, ...]
    """Their two totals, once these are reported."""
    resting: int | None = None
    """Who has the bye."""


def unreported(round: Round, number: int, entrants: Sequence[Entrant]) -> dict[int, list[int]]:
    """For each table that has no result, those of its two entrants who take part."""
    return {
        table: [entrant for entrant in pair if entrants[entrant].takes_part_in(number)]
        for table, pair in enumerate(round.tables)
        if round.results[table] is None
    }


def missing_results(round: Round, number: int, entrants: Sequence[Entrant]) -> list[int]:
    """The tables that still have to report."""
    tables = unreported(round, number, entrants)
    return [table for table, present in tables.items() if len(present) == 2]


def resting_in(round: Round, number: int, entrants: Sequence[Entrant]) -> int | None:
    """Who has the bye, unless they have withdrawn without it."""
    if round.resting is not None and entrants[round.resting].takes_part_in(number):
        return round.resting
    return None


def scored_as_byes(round: Round, number: int, entrants: Sequence[Entrant]) -> list[int]:
    """Who scores without playing: by resting, or by a walkover.

    Nobody does until the round's first result, or the standings that are read out between two
    rounds would have one entrant a round ahead.
    """
    if not any(round.results) and missing_results(round, number, entrants):
        return []
    tables = unreported(round, number, entrants)
    scored = [present[0] for present in tables.values() if len(present) == 1]
    resting = resting_in(round, number, entrants)
    return scored if resting is None else [*scored, resting]
