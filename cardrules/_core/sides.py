"""Who plays with whom, and who has won."""

from collections.abc import Sequence
from typing import TypeAlias

from cardrules._core.quoting import quote
from cardrules._core.tuples import sole_top
from cardrules.errors import SetupError

Sides: TypeAlias = tuple[tuple[int, ...], ...]
"""The seats of each side, such as `((0, 2), (1, 3))`."""


def usual_sides(players: int) -> Sides:
    """Even seats against odd, or each for themselves at a table with an odd number."""
    number_of_sides = players if players % 2 else 2
    return tuple(tuple(range(side, players, number_of_sides)) for side in range(number_of_sides))


def find_side(sides: Sides, seat: int) -> int:
    """The index of the side that `seat` plays for."""
    side = 0  # every move of Burraco asks, and `enumerate` would take twice as long
    for seats in sides:
        if seat in seats:
            return side
        side += 1  # noqa: SIM113
    raise SetupError("bad_seat", f"There is no seat {quote(seat)} at this table.")


def outcome(
    sides: Sides, standing: Sequence[int], is_over: bool
) -> tuple[int | None, tuple[int, ...]]:
    """The winner and the payoffs, where the side with the highest `standing` wins."""
    payoffs = [0] * sum(map(len, sides))
    if not is_over:
        return None, tuple(payoffs)
    winner = sole_top(standing)
    for side, seats in enumerate(sides):
        for seat in seats:
            if side == winner:
                payoffs[seat] = 1
            elif standing[side] < max(standing):
                payoffs[seat] = -1
    return winner, tuple(payoffs)
