"""Boxes, and ways to put them together.

Lengths are in the picture's own units. A `room` is the most width that something may take.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple

from cardrules.svg._pen import WHITE, placed

ROOM = 384  # the width inside a table, which a phone shows at about its own size
_FONTS = "Helvetica,Arial,'Liberation Sans','DejaVu Sans',sans-serif"
_LEADING = 3  # the gap between two lines of text

# Letters are measured in hundredths of the font's size, as whole numbers and by fixed ranges:
# how floats are summed, and what Unicode says of a letter, both differ between Pythons.
_LETTER_WIDTHS = dict.fromkeys("MWmw@%…", 100) | dict.fromkeys(" iljt.,:;'()", 35)
_SMALL_WIDTH = 62
_CAPITAL_WIDTH = 72
_WIDE_WIDTH = 120
_WIDE_LETTER = re.compile("[\u1100-\u11ff\u2300-\u265f\u2668-\U0010ffff]")  # Asian, or an emoji


class Box(NamedTuple):
    """A drawing with its top left corner at the origin."""

    width: float
    height: float
    markup: str = ""


def stack(boxes: Iterable[Box], gap: float = 3) -> Box:
    """The boxes one under another, centred."""
    shown = [box for box in boxes if box.height]
    if not shown:
        return Box(0, 0)
    width = max(box.width for box in shown)
    top = 0.0
    markup = ""
    for box in shown:
        markup += placed(box.markup, (width - box.width) / 2, top)
        top += box.height + gap
    return Box(width, top - gap, markup)


def flow(boxes: Iterable[Box], gap: float = 8, room: float = ROOM) -> Box:
    """The boxes side by side, in as many rows as it takes."""
    rows: list[Box] = []
    for box in boxes:
        if rows and rows[-1].width + gap + box.width <= room:
            rows[-1] = _beside(rows[-1], box, gap)
        else:
            rows.append(box)
    return stack(rows, gap / 2)


def _beside(left: Box, right: Box, gap: float) -> Box:
    start = left.width + gap
    markup = left.markup + placed(right.markup, start, 0)
    return Box(start + right.width, max(left.height, right.height), markup)


def padded(box: Box, width: float, height: float = 0) -> Box:
    """The box in the middle of one that is at least this large."""
    width = max(width, box.width)
    height = max(height, box.height)
    markup = placed(box.markup, (width - box.width) / 2, (height - box.height) / 2)
    return Box(width, height, markup)


def with_margin(box: Box, margin: float) -> Box:
    return padded(box, box.width + 2 * margin, box.height + 2 * margin)


def with_background(box: Box, attributes: str) -> Box:
    """The box on a rectangle that has these attributes."""
    rectangle = f'<rect width="{box.width:.4g}" height="{box.height:.4g}" rx="6" {attributes}/>'
    return box._replace(markup=rectangle + box.markup)


def tagged(box: Box, **data: object) -> Box:
    """The box with `data-` attributes. All of it can be tapped, the gaps too."""
    attributes = "".join(f' data-{name}="{value}"' for name, value in data.items())
    inside = with_background(box, 'fill-opacity="0"').markup
    return box._replace(markup=f"<g{attributes}>{inside}</g>")


@lru_cache(maxsize=256)  # the pictures of a replay repeat their labels
def label(
    text: str, room: float = ROOM, *, size: int = 13, colour: str = WHITE, most_lines: int = 12
) -> Box:
    """Text, wrapped to the room and centred. If it has too many lines, it ends in "…"."""
    lines = _wrapped(text, room, size)
    if len(lines) > most_lines:
        lines = lines[:most_lines]
        lines[-1] = lines[-1][:-1] + "…"
    width = max(_width_of(line, size) for line in lines)
    style = f'font-size="{size}" fill="{colour}" text-anchor="middle"'
    markup = ""
    for number, line in enumerate(lines):
        baseline = size + (size + _LEADING) * number
        markup += f'<text x="{width / 2:.4g}" y="{baseline}" {style}>{escaped(line)}</text>'
    return Box(width, (size + _LEADING) * len(lines), markup)


def _wrapped(text: str, room: float, size: int) -> list[str]:
    """The text in lines. They break between words, or inside one that is wider than the room."""
    lines = []
    line = ""
    for letter in text:
        if letter != " " and _width_of(line + letter, size) > room:
            start, _, last_word = line.rpartition(" ")
            if start:
                lines.append(start)
                line = last_word
            else:
                lines.append(last_word)
                line = ""
        line += letter
    return [*lines, line]


def _width_of(text: str, size: int) -> float:
    """An estimate of the text's width. The font is the reader's, so it errs on the wide side."""
    return size * sum(map(_letter_width, text)) / 100


def _letter_width(letter: str) -> int:
    if letter in _LETTER_WIDTHS:
        return _LETTER_WIDTHS[letter]
    if _WIDE_LETTER.match(letter):
        return _WIDE_WIDTH
    return _CAPITAL_WIDTH if letter.isupper() else _SMALL_WIDTH


def escaped(text: str) -> str:
    """Text that is safe in XML. U+FFFE and U+FFFF are replaced, since XML cannot hold them."""
    return escape(re.sub("[\ufffe\uffff]", "\ufffd", text))


class _Picture(str):
    """The text of an SVG document. A notebook draws it."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def document(box: Box, title: str) -> str:
    """The box as a whole SVG document."""
    width = round(box.width)
    height = round(box.height)
    return _Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="group" font-family="{_FONTS}"'
        ' stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escaped(title)}</title>{box.markup}</svg>"
    )


def cards_document(cards: Box, title: str) -> str:
    """Cards as a whole SVG document, with room for their edges."""
    return document(with_margin(cards, 2), title)
