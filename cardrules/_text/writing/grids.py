"""Rows and columns of text, for a terminal or a notebook."""

import unicodedata
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

_GAP = "  "
_NO_FORMULAS = "tex2jax_ignore mathjax_ignore"  # or a notebook would typeset a name with $ signs


class Grid(NamedTuple):
    """Cells by row. The first row has the headings."""

    rows: Sequence[Sequence[str]]
    text_columns: int = 1
    """So many columns are aligned to the left. The others hold numbers, and go to the right."""

    def as_text(self) -> str:
        """The cells lined up, for a font of fixed width."""
        widths = [max(map(_width, column)) for column in zip(*self.rows, strict=True)]
        lines = []
        for row in self.rows:
            cells = []
            for column, cell in enumerate(row):
                padding = " " * (widths[column] - _width(cell))
                cells.append(cell + padding if column < self.text_columns else padding + cell)
            lines.append(_GAP.join(cells).rstrip())
        return "\n".join(lines)

    def as_html(self) -> str:
        """A `<table>`, in which every cell is only text."""
        headings, *rows = self.rows
        head = self._html_row(headings, "th")
        body = "".join(self._html_row(row, "td") for row in rows)
        return f'<table class="{_NO_FORMULAS}"><thead>{head}</thead><tbody>{body}</tbody></table>'

    def _html_row(self, row: Sequence[str], tag: str) -> str:
        cells = []
        for column, cell in enumerate(row):
            side = "left" if column < self.text_columns else "right"
            cells.append(f'<{tag} style="text-align: {side}">{escape(cell)}</{tag}>')
        return f"<tr>{''.join(cells)}</tr>"


def _width(text: str) -> int:
    """How many places it takes in a terminal: an accent none, and an emoji two."""
    width = 0
    for letter in text:
        if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
            continue
        width += 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
    return width
