"""The score sheet of a match."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple, TypeAlias

import attrs

from cardrules._core.arguments import as_int, as_list
from cardrules._core.json_values import Value
from cardrules._core.messages import Message, sentence
from cardrules._core.tuples import replaced, sole_top
from cardrules.errors import SetupError

Row: TypeAlias = tuple[int, ...]

LARGEST = 10**9  # keeps every total exact in JavaScript too
_MOST_COLUMNS = 100

_BAD_COLUMNS = sentence(
    "The number of columns must be a whole number from {low} to {high}, not {value:quoted}."
)
_BAD_TARGET = sentence(
    "The target must be a whole number from {low} to {high}, not {value:quoted}."
)
_BAD_DEALS = sentence(
    "The number of deals must be a whole number from {low} to {high}, not {value:quoted}."
)
_BAD_SCORE = sentence("A score must be a whole number from {low} to {high}, not {value:quoted}.")
_IS_FULL = Message("The match is over, so its sheet takes no more rows.")


class Adjustment(NamedTuple):
    """An arbiter's points on a sheet."""

    after: int
    """How many rows had been written by then."""
    points: tuple[int, ...]
    """The points, by column."""


@attrs.frozen(init=False)
class Sheet(Value):
    """A score sheet. It has no cards in it, so it serves a real table too.

    It runs to a `target`, or for a number of `deals`; with neither, it never ends.

    ```pycon
    >>> from cardrules import Sheet
    >>> sheet = Sheet(target=2005).add([1240, 315]).add([800, -40])
    >>> sheet.totals, sheet.is_over, sheet.winner
    ((2040, 275), True, 0)

    ```

    Raises:
        SetupError: A number is out of range, or both `target` and `deals` are given (`bad_match`).
    """

    columns: int
    """How many sides or players it scores."""
    target: int | None
    """The total that ends the match. Columns level on top there play another deal."""
    deals: int | None
    """The number of deals that ends the match. Columns level on top then draw."""
    rows: tuple[tuple[int, ...], ...]
    """The points of each deal, by column."""
    totals: tuple[int, ...]
    """The sum of each column, with its adjustments."""
    adjustments: tuple[Adjustment, ...]
    """What `adjust` has written, oldest first: its `points`, and `after` how many rows."""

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
            deals = _number(deals, 1, LARGEST, _BAD_DEALS)
        self.__attrs_init__(columns, target, deals, rows=(), totals=(0,) * columns, adjustments=())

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
        """The sheet with one more deal's points.

        Raises:
            SetupError: The match is over (`match_over`), or `row` is not a whole number for each
                column (`bad_match`).
        """
        self._check_is_on()
        points = _checked_row(row, self.columns)
        totals = _sums([self.totals, points])
        return _written(self, (*self.rows, points), totals, self.adjustments)

    def adjust(self, row: Sequence[int]) -> Sheet:
        """The sheet with an arbiter's points, by column: a penalty, a bonus or a handicap.

        They count in the totals, and may end the match. They are no deal, so not among the `rows`.

        ```pycon
        >>> from cardrules import Sheet
        >>> sheet = Sheet().add([1240, 315]).adjust([-100, 0])
        >>> sheet.rows, sheet.totals
        (((1240, 315),), (1140, 315))

        ```

        It raises what `add` does.
        """
        self._check_is_on()
        adjustment = Adjustment(len(self.rows), _checked_row(row, self.columns))
        totals = _sums([self.totals, adjustment.points])
        return _written(self, self.rows, totals, (*self.adjustments, adjustment))

    def replace(self, index: int, row: Sequence[int]) -> Sheet:
        """The sheet with one row corrected. Rows count from 0, and -1 is the last.

        ```pycon
        >>> from cardrules import Sheet
        >>> Sheet().add([1240, 315]).add([800, -40]).replace(0, [1140, 315]).totals
        (1940, 275)

        ```

        Raises:
            SetupError: There is no such row, or `row` is bad (`bad_match`); or the match would
                have ended before what follows (`match_over`).
        """
        rows = replaced(self.rows, self._place_of(index), _checked_row(row, self.columns))
        return refilled(self, rows, self.adjustments)

    def remove(self, index: int) -> Sheet:
        """The sheet without one row, such as a deal that was written twice.

        ```pycon
        >>> from cardrules import Sheet
        >>> Sheet().add([1240, 315]).add([800, -40]).remove(-1).totals
        (1240, 315)

        ```

        It raises what `replace` does.
        """
        place = self._place_of(index)
        adjustments = []
        for adjustment in self.adjustments:
            if adjustment.after > place:
                adjustment = Adjustment(adjustment.after - 1, adjustment.points)
            adjustments.append(adjustment)
        return refilled(self, self.rows[:place] + self.rows[place + 1 :], adjustments)

    def render(self, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
        """The sheet as a table, for a font of fixed width. `names` are by column.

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
        """
        from cardrules._match.standings import sheet_text

        return sheet_text(self, names, lang)

    def _check_is_on(self) -> None:
        if self.is_over:
            raise SetupError("match_over", _IS_FULL)

    def _place_of(self, index: int) -> int:
        place = as_int(index)
        if place is None or not -len(self.rows) <= place < len(self.rows):
            fault = Message("The sheet has no row {index:quoted}.", index=index)
            raise SetupError("bad_match", fault)
        return place % len(self.rows)


def refilled(sheet: Sheet, rows: Sequence[Row], adjustments: Sequence[Adjustment]) -> Sheet:
    """`sheet` with these rows and adjustments. None may come after the end of the match."""
    lines = list(rows)
    for adjustment in reversed(adjustments):
        lines.insert(adjustment.after, adjustment.points)
    _check_rows(lines, sheet.columns)

    if sheet.deals is not None:
        is_adjusted_late = any(adjustment.after >= sheet.deals for adjustment in adjustments)
        if len(rows) > sheet.deals or is_adjusted_late:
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
    return tuple(_number(score, -LARGEST, LARGEST, _BAD_SCORE) for score in scores)


def _number(value: object, low: int, high: int, fault: str) -> int:
    number = as_int(value)
    if number is None or not low <= number <= high:
        raise SetupError("bad_match", Message(fault, low=low, high=high, value=value))
    return number
