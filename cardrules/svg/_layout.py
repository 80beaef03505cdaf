"""Boxes, and ways to put them together."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from cardrules.svg._shapes import placed

ROOM = 384  # the width inside a table, which a phone shows at about its own size
WHITE, YELLOW = "#fff", "#fe7"
_FONTS = "Helvetica,Arial,'Liberation Sans','DejaVu Sans',sans-serif"
_EMS = dict.fromkeys("MWmw@%…", 1.0) | dict.fromkeys(" iljt.,:;'()", 0.35)


class Box(NamedTuple):
    width: float
    height: float
    markup: str = ""


def escaped(text: str) -> str:
    return escape(re.sub("[\ufffe\uffff]", "\ufffd", text))  # XML has no way to write those two


def stack(boxes: Iterable[Box], gap: float = 3) -> Box:
    """One under another, centred."""
    shown = [box for box in boxes if box.height]
    width, top, markup = max((box.width for box in shown), default=0), 0.0, ""
    for box in shown:
        markup += placed(box.markup, (width - box.width) / 2, top)
        top += box.height + gap
    return Box(width, max(top - gap, 0), markup)


def flow(boxes: Iterable[Box], gap: float = 8, room: float = ROOM) -> Box:
    """Side by side, in as many rows as it takes."""
    rows: list[Box] = []
    for box in boxes:
        if rows and (left := rows[-1].width + gap) + box.width <= room:
            row = rows.pop()
            rows.append(
                Box(
                    left + box.width,
                    max(row.height, box.height),
                    row.markup + placed(box.markup, left, 0),
                )
            )
        else:
            rows.append(box)
    return stack(rows, gap / 2)


def padded(box: Box, width: float, height: float = 0) -> Box:
    """The box in the middle of one that is at least this large."""
    width, height = max(width, box.width), max(height, box.height)
    return Box(
        width, height, placed(box.markup, (width - box.width) / 2, (height - box.height) / 2)
    )


def backed(box: Box, paint: str) -> Box:
    """The box on a rectangle with those attributes."""
    return box._replace(
        markup=f'<rect width="{box.width:.4g}" height="{box.height:.4g}" rx="6" {paint}/>{box.markup}'
    )


def tagged(box: Box, **data: object) -> Box:
    """The box with `data-` attributes. All of it can be tapped, the gaps too."""
    names = "".join(f' data-{name}="{value}"' for name, value in data.items())
    inside = backed(box, 'fill-opacity="0"').markup
    return box._replace(markup=f"<g{names}>{inside}</g>")


def _width_of(text: str) -> float:
    """In ems. The font is the reader's, so this errs on the wide side."""
    return sum(
        1.2 if east_asian_width(it) in "WF" else _EMS.get(it, 0.72 if it.isupper() else 0.62)
        for it in text
    )


def _lines(text: str, ems: float) -> Sequence[str]:
    lines = [""]
    for letter in text:
        if _width_of(lines[-1] + letter) > ems and letter != " ":
            start, _, word = lines.pop().rpartition(" ")
            lines += [start, word] if start else [word, ""]
        lines[-1] += letter
    return lines


def label(
    text: str, room: float = ROOM, *, size: int = 13, colour: str = WHITE, most_lines: int = 12
) -> Box:
    """Text, wrapped to the room."""
    lines = [*_lines(text, room / size)]
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [lines[most_lines - 1][:-1] + "…"]
    width, style = (
        size * max(map(_width_of, lines)),
        f'font-size="{size}" fill="{colour}" text-anchor="middle"',
    )
    markup = "".join(
        f'<text x="{width / 2:.4g}" y="{size + (size + 3) * number}" {style}>{escaped(line)}</text>'
        for number, line in enumerate(lines)
    )
    return Box(width, (size + 3) * len(lines), markup)


def document(box: Box, title: str) -> str:
    width, height = round(box.width), round(box.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' role="group" font-family="{_FONTS}" stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escaped(title)}</title>{box.markup}</svg>"
    )
