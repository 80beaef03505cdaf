"""The score sheet of a match."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple, TypeAlias

import attrs

from cardrules._core.arguments import as_int, as_list
from cardrules._core.json_values import Value
from cardrules._core.messages import Message, sentence
from cardrules._core.numbers import LARGEST, number_between
from cardrules._core.tuples import replaced, sole_top
from cardrules.errors import SetupError

Row: TypeAlias = tuple[int, ...]

_MOST_COLUMNS = 100

_BAD_COLUMNS = sentence(
    "The number of columns must be a whole number from {low} to {high}, not {value:quoted}."
)
_BAD_TARGET = sentence(
    "The target must be a whole number from {low} to {high}, not {value:quoted}."
)
BAD_DEALS = sentence(
    "The number of deals must be a whole number from {low} to {high}, not {value:quoted}."
)
BAD_SCORE = sentence("A score must be a whole number from {low} to {high}, not {value:quoted}.")
_IS_FULL = Message("The match is over, so its sheet takes no more rows.")


class Adjustment(NamedTuple):
    """A penalty, a bonus or a handicap on a sheet. `Sheet.adjust` writes one."""

    after: int
    """How many rows had been written by then."""
    points: tuple[int, ...]
    """The points, by column."""


@attrs.frozen(init=False)
class Sheet(Value):
    """A score sheet, with a row for each deal and a column for each side.

    It holds only numbers, so it also serves for a game played with real cards. A sheet never
    changes: each method that writes on it returns a new one. A notebook shows it as a table.

    ```pycon
    >>> from cardrules import Sheet
    >>> sheet = Sheet(target=2005).add([1240, 315]).add([800, -40])
    >>> sheet.totals, sheet.is_over, sheet.winner
    ((2040, 275), True, 0)

    ```

    Args:
        columns: How many sides or players it scores, from 2 to 100.
        target: The total that ends the match.
        deals: The number of deals that ends the match. With neither `target` nor `deals`, the
            match never ends.

    Raises:
        SetupError: A number is out of range, or both `target` and `deals` are given (`bad_match`).
    """

    columns: int
    """How many sides or players it scores."""
    target: int | None
    """The total that ends the match. If the leaders are tied there, another deal is played."""
    deals: int | None
    """The number of deals that ends the match. If the leaders are tied then, it is a draw."""
    rows: tuple[tuple[int, ...], ...]
    """The points of each deal, by column."""
    totals: tuple[int, ...]
    """The sum of each column, with its adjustments."""
    adjustments: tuple[Adjustment, ...]
    """The penalties and bonuses that `adjust` has written, oldest first."""

    def __init__(
        self, columns: int = 2, *, target: int | None = None, deals: int | None = None
    ) -> None:
        if target is not None and deals is not None:
            fault = Message("A match runs to a target or for a number of deals, not both.")
            raise SetupError("bad_match", fault)
        columns = _number(columns, 2, _MOST_COLUMNS, _BAD_COLUMNS)
        if target is not None:
            target = _number(target, 1, LARGEST, _BAD_TARGET)
        if deals is not None:
            deals = _number(deals, 1, LARGEST, BAD_DEALS)
        self.__attrs_init__(columns, target, deals, rows=(), totals=(0,) * columns, adjustments=())

    def _repr_html_(self) -> str:
        from cardrules._match.sheet_grid import sheet_grid

        return sheet_grid(self, None, "en").as_html()

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        if self.target is None:
            return len(self.rows) == self.deals
        return _has_won(self.totals, self.target)

    @property
    def winner(self) -> int | None:
        """The column that won; `None` for a draw, and until the match is over."""
        return sole_top(self.totals) if self.is_over else None

    def add(self, row: Sequence[int]) -> Sheet:
        """Write down the points of one more deal.

        Args:
            row: The points of each column.

        Returns:
            The sheet with the new row.

        Raises:
            SetupError: The match is over (`match_over`), or `row` is not a whole number for each
                column (`bad_match`).
        """
        if self.is_over:
            raise SetupError("match_over", _IS_FULL)
        points = _checked_row(row, self.columns)
        totals = _sums([self.totals, points])
        return _written(self, (*self.rows, points), totals, self.adjustments)

    def adjust(self, row: Sequence[int]) -> Sheet:
        """Write down a penalty, a bonus or a handicap.

        The points count in the totals, so they may reach the target. They are not a deal, and are
        not among the `rows`. A sheet for a number of deals takes them after its last deal too,
        which may change the winner.

        ```pycon
        >>> from cardrules import Sheet
        >>> sheet = Sheet().add([1240, 315]).adjust([-100, 0])
        >>> sheet.rows, sheet.totals
        (((1240, 315),), (1140, 315))

        ```

        Args:
            row: The points to add to each column. A penalty is negative.

        Returns:
            The sheet with the adjustment.

        Raises:
            SetupError: The target has been reached (`match_over`), or `row` is not a whole number
                for each column (`bad_match`).
        """
        if self.is_over and self.target is not None:
            raise SetupError("match_over", _IS_FULL)
        adjustment = Adjustment(len(self.rows), _checked_row(row, self.columns))
        totals = _sums([self.totals, adjustment.points])
        return _written(self, self.rows, totals, (*self.adjustments, adjustment))

    def replace(self, index: int, row: Sequence[int]) -> Sheet:
        """Correct the points of one deal.

        ```pycon
        >>> from cardrules import Sheet
        >>> Sheet().add([1240, 315]).add([800, -40]).replace(0, [1140, 315]).totals
        (1940, 275)

        ```

        Args:
            index: Which row. The first is 0, and the last is -1.
            row: The right points of each column.

        Returns:
            The corrected sheet, added up again.

        Raises:
            SetupError: There is no such row, or `row` is not a whole number for each column
                (`bad_match`). Or the target would be reached before the last line (`match_over`).
        """
        rows = replaced(self.rows, self._place_of(index), _checked_row(row, self.columns))
        return refilled(self, rows, self.adjustments)

    def remove(self, index: int) -> Sheet:
        """Take out one row, such as a deal that was written twice.

        ```pycon
        >>> from cardrules import Sheet
        >>> Sheet().add([1240, 315]).add([800, -40]).remove(-1).totals
        (1240, 315)

        ```

        Args:
            index: Which row. The first is 0, and the last is -1.

        Returns:
            The sheet without that row, added up again.

        Raises:
            SetupError: There is no such row (`bad_match`), or the target would be reached before
                the last line (`match_over`).
        """
        place = self._place_of(index)
        adjustments = []
        for adjustment in self.adjustments:
            if adjustment.after > place:
                adjustment = Adjustment(adjustment.after - 1, adjustment.points)
            adjustments.append(adjustment)
        return refilled(self, self.rows[:place] + self.rows[place + 1 :], adjustments)

    def render(self, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
        """Write the sheet out as text, lined up for a font of fixed width.

        ```pycon
        >>> from cardrules import Sheet
        >>> sheet = Sheet().add([1240, 315]).adjust([-100, 0]).add([800, -40])
        >>> print(sheet.render(names=["We", "They"]))
        Deal          We  They
        1           1240   315
        Adjustment  -100     0
        2            800   -40
        Total       1940   275

        ```

        Args:
            names: A heading for each column. The default is "Side 0", "Side 1" and so on.
            lang: The language: `"en"`, `"it"` or `"pt"`.

        Returns:
            The headings, a line for each deal or adjustment, and the totals.

        Raises:
            SetupError: There is not one name for each column, or no such language
                (`bad_argument`).
        """
        from cardrules._match.sheet_grid import sheet_grid

        return sheet_grid(self, names, lang).as_text()

    def _place_of(self, index: int) -> int:
        place = as_int(index)
        if place is None or not -len(self.rows) <= place < len(self.rows):
            fault = Message("The sheet has no row {index:quoted}.", index=index)
            raise SetupError("bad_match", fault)
        return place % len(self.rows)


def refilled(sheet: Sheet, rows: Sequence[Row], adjustments: Sequence[Adjustment]) -> Sheet:
    """`sheet` with these rows and adjustments. The match may not end before they do."""
    lines = list(rows)
    for adjustment in reversed(adjustments):
        lines.insert(adjustment.after, adjustment.points)
    _check_rows(lines, sheet.columns)

    if sheet.deals is not None and len(rows) > sheet.deals:
        raise SetupError("match_over", _IS_FULL)
    if sheet.target is not None and _is_ever_won(lines[:-1], sheet.target):
        raise SetupError("match_over", _IS_FULL)

    totals = _sums([(0,) * sheet.columns, *lines])
    return _written(sheet, tuple(rows), totals, tuple(adjustments))


def _written(
    sheet: Sheet, rows: tuple[Row, ...], totals: Row, adjustments: tuple[Adjustment, ...]
) -> Sheet:
    """`sheet` with these contents, unchecked. The constructor makes only blank sheets."""
    new = object.__new__(Sheet)
    new.__attrs_init__(sheet.columns, sheet.target, sheet.deals, rows, totals, adjustments)
    return new


def _sums(lines: Sequence[Row]) -> Row:
    return tuple(map(sum, zip(*lines, strict=True)))


def _has_won(totals: Row, target: int) -> bool:
    return max(totals) >= target and sole_top(totals) is not None


def _is_ever_won(lines: Sequence[Row], target: int) -> bool:
    """Whether the match is over after any of these lines."""
    running = [list(accumulate(column)) for column in zip(*lines, strict=True)]
    if all(max(column) < target for column in running):
        return False
    return any(_has_won(totals, target) for totals in zip(*running, strict=True))


def _check_rows(rows: Sequence[Row], columns: int) -> None:
    """Refuse a row of whole numbers that does not fit. A long sheet is checked at every load."""
    largest = max(map(abs, chain.from_iterable(rows)), default=0)
    if largest > LARGEST or set(map(len, rows)) != {columns}:
        for row in rows:
            _checked_row(row, columns)


def _checked_row(row: Sequence[int], columns: int) -> Row:
    scores = as_list(row, columns)
    if scores is None:
        fault = Message(
            "A row must be a list of {count} scores, one for each column.", count=columns
        )
        raise SetupError("bad_match", fault)
    return tuple(_number(score, -LARGEST, LARGEST, BAD_SCORE) for score in scores)


def _number(value: object, low: int, high: int, fault: str) -> int:
    return number_between(value, low, high, "bad_match", fault)
