"""The score sheet of a match."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from cardrules._core.arguments import as_int, as_list
from cardrules._core.frozen import changer
from cardrules._core.messages import Message, sentence
from cardrules._core.tuples import sole_top
from cardrules._core.value import Value
from cardrules.errors import SetupError

LARGEST = 10**9  # keeps every total exact in JavaScript too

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
    """The sum of each column."""

    def __init__(
        self, columns: int = 2, *, target: int | None = None, deals: int | None = None
    ) -> None:
        if target is not None and deals is not None:
            raise SetupError(
                "bad_match", Message("A match runs to a target or for a number of deals, not both.")
            )
        columns = _number(columns, 2, 100, _BAD_COLUMNS)
        target = None if target is None else _number(target, 1, LARGEST, _BAD_TARGET)
        deals = None if deals is None else _number(deals, 1, LARGEST, _BAD_DEALS)
        self.__attrs_init__(columns, target, deals, (), (0,) * columns)

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return self._ends_at(len(self.rows), self.totals)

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
        return self._extended([row])

    def replace(self, index: int, row: Sequence[int]) -> Sheet:
        """The sheet with one row corrected. Rows count from 0, and -1 is the last.

        ```pycon
        >>> from cardrules import Sheet
        >>> Sheet().add([1240, 315]).add([800, -40]).replace(0, [1140, 315]).totals
        (1940, 275)

        ```

        Raises:
            SetupError: There is no such row, or `row` is bad (`bad_match`); or the match would have ended
                before the rows that follow (`match_over`).
        """
        if (place := as_int(index)) is None or not -len(self.rows) <= place < len(self.rows):
            raise SetupError(
                "bad_match", Message("The sheet has no row {index:quoted}.", index=index)
            )
        rows: list[Sequence[int]] = [*self.rows]
        rows[place] = row
        return Sheet(self.columns, target=self.target, deals=self.deals)._extended(rows)

    def _extended(self, more: Iterable[Sequence[int]]) -> Sheet:
        rows, totals = list(self.rows), self.totals
        for row in more:
            if self._ends_at(len(rows), totals):
                raise SetupError(
                    "match_over", Message("The match is over, so its sheet takes no more rows.")
                )
            if (entries := as_list(row, self.columns)) is None:
                fault = Message(
                    "A row must be a list of {count} scores, one for each column.",
                    count=self.columns,
                )
                raise SetupError("bad_match", fault)
            rows.append(tuple(_number(entry, -LARGEST, LARGEST, _BAD_SCORE) for entry in entries))
            totals = tuple(map(int.__add__, totals, rows[-1]))
        return _changed(self, rows=tuple(rows), totals=totals)

    def _ends_at(self, played: int, totals: tuple[int, ...]) -> bool:
        if self.target is None:
            return played == self.deals
        return max(totals) >= self.target and sole_top(totals) is not None


def _number(value: object, low: int, high: int, fault: str) -> int:
    if (number := as_int(value)) is None or not low <= number <= high:
        raise SetupError("bad_match", Message(fault, low=low, high=high, value=value))
    return number


_changed = changer(Sheet)
