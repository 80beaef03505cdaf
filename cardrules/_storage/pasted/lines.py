"""Finding the deals in a text, and the lines of each that say something."""

import re
from typing import NamedTuple

from cardrules._core.cards import Cards
from cardrules._core.messages import Message
from cardrules._storage.deals import VERSION
from cardrules.errors import CardRulesError, FormatError

_HEADING = re.compile(r"\bcardrules\s+deal\s+(\d{1,9})$")
_COMMENT = re.compile(r"#(?!\d)")  # within a move, "#1" is a meld's number
_WRAPPING = "\ufeff`> "  # quoting and fences come with text pasted from a chat


class Line(NamedTuple):
    number: int
    text: str
    """In lower case, with no comment."""


class Deal(NamedTuple):
    heading: int
    """The number of the line that it starts with."""
    lines: list[Line]
    """The lines after that, up to the next deal."""


def bad_line(number: int, fault: Message | str, cards: Cards = ()) -> FormatError:
    """The error for a mistake on that line."""
    message = Message("Line {line}: {_fault}", line=number, _fault=fault)
    return FormatError("bad_line", message, cards)


def reason_of(error: CardRulesError) -> Message | str:
    """What the error says, not yet put into any language."""
    return error._message


def find_deals(text: str) -> list[Deal]:
    """The deals in a text. What lies above the first is a title."""
    lines = _meaningful_lines(text)
    deals: list[Deal] = []
    for index, line in enumerate(lines):
        if _is_heading(line, lines[index + 1 : index + 2]):
            deals.append(Deal(line.number, []))
        elif deals:
            deals[-1].lines.append(line)
    return deals


def _meaningful_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    for number, raw in enumerate(re.split(r"\r\n?|\n", text.lower()), 1):
        line = _unwrapped(raw)
        is_meld_number = bool(lines) and lines[-1].text.endswith(" to") and line[1:2].isdigit()
        if line.startswith("#") and not is_meld_number:
            continue
        if not _HEADING.search(line):  # a chat's prefix may have a "#"
            line = _unwrapped(_COMMENT.split(line, maxsplit=1)[0])
        if line:
            lines.append(Line(number, line))
    return lines


def _unwrapped(line: str) -> str:
    return line.strip().strip(_WRAPPING).strip()


def _is_heading(line: Line, following: list[Line]) -> bool:
    found = _HEADING.search(line.text)
    if found is None or int(found[1]) == 0:
        return False
    # After a prefix, it may be mere talk about a deal, unless the deal follows.
    has_prefix = found.start() > 0
    if has_prefix and not any(re.match(r"game\s*:", after.text) for after in following):
        return False
    if int(found[1]) > VERSION:
        fault = Message(
            "The deal is of format {found}, and this program reads up to format {known}: "
            "upgrade it.",
            found=int(found[1]),
            known=VERSION,
        )
        raise FormatError("newer_format", fault)
    return True
