"""The score sheet of a match."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from cardrules._base.arguments import one_each, whole_number
from cardrules._base.frozen import changer
from cardrules._base.tuples import sole_top
from cardrules.errors import SetupError

LARGEST = 10**9  # keeps every total exact in JavaScript too


@attrs.frozen(init=False)
class Sheet:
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

    def __init__(self, columns: int = 2, *, target: int | None = None, deals: int | None = None) -> None:
        if target is not None and deals is not None:
            raise SetupError("bad_match", "A match runs to a target or for a number of deals, not both.")
        columns = whole_number(columns, "columns", 2, 100, "bad_match")
        target = None if target is None else whole_number(target, "target", 1, LARGEST, "bad_match")
        deals = None if deals is None else whole_number(deals, "deals", 1, LARGEST, "bad_match")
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

    def _extended(self, more: Iterable[Sequence[int]]) -> Sheet:
        rows, totals = list(self.rows), self.totals
        for row in more:
            if self._ends_at(len(rows), totals):
                raise SetupError("match_over", "The match is over, so its sheet takes no more rows.")
            entries = one_each(row, self.columns, "A row", "column", "bad_match")
            rows.append(tuple(whole_number(entry, "A score", -LARGEST, LARGEST, "bad_match") for entry in entries))
            totals = tuple(map(int.__add__, totals, rows[-1]))
        return _changed(self, rows=tuple(rows), totals=totals)

    def _ends_at(self, played: int, totals: tuple[int, ...]) -> bool:
        if self.target is None:
            return played == self.deals
        return max(totals) >= self.target and sole_top(totals) is not None


_changed = changer(Sheet)
