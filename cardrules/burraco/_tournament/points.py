"""Victory points, which a tournament gives for the difference between two totals."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from cardrules._core.arguments import as_int, as_list, whole_number
from cardrules._core.messages import Message
from cardrules._core.numbers import LARGEST
from cardrules.errors import SetupError

ALL_VICTORY_POINTS = 20  # that the two entrants of a table share
_LEVEL = ALL_VICTORY_POINTS // 2

USUAL_STEPS = {
    2: (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000),
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}
"""By the number of deals, the largest difference for 10-10, 11-9, and so on up to 19-1."""
USUAL_BYES = {2: (14, 305), 3: (14, 355), 4: (12, 305)}
"""By the number of deals, a bye's victory points and match points."""


def victory_points(
    difference: int, deals: int | None = None, *, table: Sequence[int] | None = None
) -> tuple[int, int]:
    """Share the 20 victory points of a tournament round between the two sides of a table.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.victory_points(900, deals=3), burraco.victory_points(-900, deals=3)
    ((17, 3), (3, 17))
    >>> burraco.victory_points(900, table=[100, 200, 300, 400, 500, 600, 700, 800, 900, 1000])
    (18, 2)

    ```

    Args:
        difference: The first side's total for the round, less the second side's.
        deals: How many deals the round had: 2, 3 or 4. It is not needed with a `table`.
        table: A club's own scale, as ten rising numbers. They are the largest difference for
            which the winner gets 10, 11, and so on up to 19. Any more gives 20.

    Returns:
        The victory points of the first side and of the second.

    Raises:
        SetupError: `difference` is not a whole number, `table` is not ten rising numbers, or there
            is no `table` and `deals` is not 2, 3 or 4 (`bad_argument`).
    """
    if table is None:
        steps: Sequence[int] = USUAL_STEPS[whole_number(deals, "deals", 2, 4)]
    else:
        steps = checked_steps(table, "bad_argument")
    points = victory_points_for(whole_number(difference, "difference", -LARGEST, LARGEST), steps)
    return points, ALL_VICTORY_POINTS - points


def victory_points_for(difference: int, steps: Sequence[int]) -> int:
    """The victory points of a side that is so far ahead, or behind."""
    lead = bisect_left(steps, abs(difference))
    return _LEVEL + lead if difference >= 0 else _LEVEL - lead


def checked_steps(scale: Sequence[int], code: str) -> tuple[int, ...]:
    """A club's own scale of victory points."""
    numbers = map(as_int, as_list(scale, _LEVEL) or ())
    steps = tuple(step for step in numbers if step is not None and 0 <= step <= LARGEST)
    if len(steps) != _LEVEL or any(lower >= higher for lower, higher in pairwise(steps)):
        fault = Message(
            "A scale of victory points is ten rising whole numbers: "
            "the largest difference for 10, for 11, and so on up to 19."
        )
        raise SetupError(code, fault)
    return steps
