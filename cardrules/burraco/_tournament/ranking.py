"""The standings, and how ties in them are broken."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import attrs

from cardrules._core.json_values import Value
from cardrules.burraco._tournament.points import victory_points_for
from cardrules.burraco._tournament.rounds import Entrant, Round, scored_as_byes


@attrs.frozen
class Place(Value):
    """One entrant's line in the standings of a `Tournament`."""

    rank: int
    """1 is the best. Entrants who are tied share a rank, and the next is skipped: 1, 2, 2, 4."""
    name: str
    """The entrant."""
    victory_points: int
    """Their victory points, with those of byes and adjustments."""
    match_points: int
    """Their match points, with those of byes and adjustments."""


class _Meeting(NamedTuple):
    opponent: int
    margin: int
    """By how much the entrant won. It is negative for a loss."""


class _Merit(NamedTuple):
    """What the standings go by, in order. More is better."""

    victory_points: int
    match_points: int
    head_to_head: int
    best_win: int
    best_loss: int


def ranked(
    entrants: Sequence[Entrant], played: Sequence[Round], steps: Sequence[int], bye: tuple[int, int]
) -> dict[int, Place]:
    """The place of each entrant, the best first. Those who are tied keep the order of entry."""
    meetings = _meetings(len(entrants), played)
    byes: Counter[int] = Counter()
    for number, round in enumerate(played):
        byes.update(scored_as_byes(round, number, entrants))

    points = []
    for index, entrant in enumerate(entrants):
        victory, match = entrant.adjustment
        for _, margin in meetings[index]:
            victory += victory_points_for(margin, steps)
            match += margin
        points.append((victory + byes[index] * bye[0], match + byes[index] * bye[1]))
    merits = [_merit(index, points, meetings[index]) for index in range(len(entrants))]

    places = {}
    ranks: dict[_Merit, int] = {}
    best_first = sorted(range(len(entrants)), key=merits.__getitem__, reverse=True)
    for position, index in enumerate(best_first, 1):
        rank = ranks.setdefault(merits[index], position)
        places[index] = Place(rank, entrants[index].name, *points[index])
    return places


def _meetings(entrants: int, played: Sequence[Round]) -> list[list[_Meeting]]:
    """The reported results of each entrant."""
    meetings: list[list[_Meeting]] = [[] for _ in range(entrants)]
    for round in played:
        for (first, second), totals in zip(round.tables, round.results, strict=True):
            if totals is not None:
                margin = totals[0] - totals[1]
                meetings[first].append(_Meeting(second, margin))
                meetings[second].append(_Meeting(first, -margin))
    return meetings


def _merit(entrant: int, points: Sequence[tuple[int, int]], meetings: Sequence[_Meeting]) -> _Merit:
    own = points[entrant]
    head_to_head = 0
    if points.count(own) == 2:
        head_to_head = sum(margin for opponent, margin in meetings if points[opponent] == own)
    best_win = max((margin for _, margin in meetings if margin > 0), default=0)
    best_loss = max((margin for _, margin in meetings if margin < 0), default=0)
    return _Merit(*own, head_to_head, best_win, best_loss)
