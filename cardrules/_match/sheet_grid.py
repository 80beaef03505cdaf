"""A score sheet as rows and columns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardrules._core.arguments import one_each
from cardrules._core.messages import Message
from cardrules._core.quoting import safe_text
from cardrules._text.writing.grids import Grid
from cardrules._text.writing.wording import Wording

if TYPE_CHECKING:
    from cardrules._match.sheet import Sheet


def sheet_grid(sheet: Sheet, names: Sequence[str] | None, lang: str) -> Grid:
    """The headings, a row for each deal or adjustment, and the totals."""
    say = Wording(lang).say
    if names is None:
        heads = [say(Message("Side {side}", side=side)) for side in range(sheet.columns)]
    else:
        given = one_each(names, sheet.columns, "names", "column", "bad_argument")
        heads = [safe_text(str(name)) for name in given]

    lines = [(str(number), row) for number, row in enumerate(sheet.rows, 1)]
    for adjustment in reversed(sheet.adjustments):
        lines.insert(adjustment.after, (say(Message("Adjustment")), adjustment.points))
    lines.append((say(Message("Total")), sheet.totals))

    rows = [[say(Message("Deal")), *heads]]
    rows += [[label, *map(str, points)] for label, points in lines]
    return Grid(rows)
