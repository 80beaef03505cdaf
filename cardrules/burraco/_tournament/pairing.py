"""The four systems that say who meets whom."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from cardrules.burraco._tournament.rounds import Pair, Round, System

T = TypeVar("T")


def table_count(entrants: int) -> int:
    """How many tables so many entrants fill. A bye counts as one."""
    return (entrants + 1) // 2


def round_robin_length(entrants: int) -> int:
    """How many rounds it takes for everybody to meet everybody."""
    return 2 * table_count(entrants) - 1


def next_round_of(
    system: System, entrants: int, earlier: Sequence[Round], ranking: Sequence[int]
) -> Round:
    """The round after the `earlier` ones. `ranking` has those who are left, the best first."""
    if system == "mitchell":
        tables, resting = _mitchell(entrants, len(earlier))
    elif system == "round_robin":
        tables, resting = _round_robin(entrants, len(earlier))
    else:
        resting = _lowest_with_fewest_rests(ranking, earlier)
        playing = [entrant for entrant in ranking if entrant != resting]
        avoided = earlier[-1].tables if earlier and system == "danese_modified" else ()
        tables = _danese(playing, avoided)
    return Round(tuple(tables), (None,) * len(tables), resting)


def _mitchell(entrants: int, round: int) -> tuple[list[Pair], int | None]:
    """The first entrant of each table stays, and the second moves up one table each round."""
    staying = range(0, entrants - 1, 2)
    moving = list(range(1, entrants, 2))
    if entrants % 2:
        moving.append(entrants - 1)  # to a last table, where nobody stays
    moving = _rotated(moving, round)
    resting = moving.pop() if entrants % 2 else None
    return list(zip(staying, moving, strict=True)), resting


def _round_robin(entrants: int, round: int) -> tuple[list[Pair], int | None]:
    """Entrant 0 stays, and all the others move one seat round the row of tables each round."""
    size = table_count(entrants)
    seats = range(2 * size)  # with an odd number the last is empty, and its opponent rests
    first, *ring = [*seats[::2], *reversed(seats[1::2])]
    ring = [first, *_rotated(ring, round)]
    tables = []
    resting = None
    for pair in zip(ring[:size], reversed(ring[size:]), strict=True):
        if entrants in pair:
            resting = min(pair)
        else:
            tables.append(pair)
    return tables, resting


def _rotated(items: list[T], steps: int) -> list[T]:
    """Each item so many places later, and the last ones first."""
    cut = len(items) - steps
    return items[cut:] + items[:cut]


def _lowest_with_fewest_rests(ranking: Sequence[int], earlier: Sequence[Round]) -> int | None:
    """Who rests in a Danese round, if anybody must."""
    if len(ranking) % 2 == 0:
        return None
    rests = Counter(round.resting for round in earlier)
    return min(reversed(ranking), key=rests.__getitem__)


def _danese(ranking: Sequence[int], avoided: Sequence[Pair]) -> list[Pair]:
    """From the top, each takes the nearest opponent that still lets the rest be paired."""
    banned = {*avoided, *((second, first) for first, second in avoided)}
    waiting = list(ranking)
    tables = []
    while waiting:
        top = waiting.pop(0)
        opponent = _nearest_opponent(top, waiting, banned)
        waiting.remove(opponent)
        tables.append((top, opponent))
    return tables


def _nearest_opponent(top: int, waiting: Sequence[int], banned: set[Pair]) -> int:
    for opponent in waiting:
        # Each has one banned opponent at most, so only a last two can be impossible to pair.
        others = tuple(entrant for entrant in waiting if entrant != opponent)
        if (top, opponent) not in banned and others not in banned:
            return opponent
    return waiting[0]  # only two are playing
