"""Finding the deals in a text, and the lines of each that say something."""

import re
from typing import NamedTuple

from cardrules._core.cards import Cards
from cardrules._core.messages import Message
from cardrules._storage.deals import VERSION
from cardrules.errors import CardRulesError, FormatError

_HEADING = re.compile(r"\bcardrules\s+deal\s+(\d{1,9})$")
_COMMENT = re.compile(r"#(?!\d)")  # within a move, "#1" is a meld's number
_QUOTING = "\ufeff`> "  # quoting and fences come with text pasted from a chat


class Line(NamedTuple):
    number: int
    text: str
    """In lower case, with no comment."""


class DealText(NamedTuple):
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


def find_deals(text: str) -> list[DealText]:
    """The deals in a text. What lies above the first is a title."""
    lines = _meaningful_lines(text)
    deals: list[DealText] = []
    for index, line in enumerate(lines):
        version = _version_in_heading(line, lines[index + 1 : index + 2])
        if version > VERSION:
            raise _newer_format(version)
        if version:
            deals.append(DealText(line.number, []))
        elif deals:
            deals[-1].lines.append(line)
    return deals


def _meaningful_lines(text: str) -> list[Line]:
    """The lines without their comments and quoting, less those that are then empty."""
    lines: list[Line] = []
    for number, raw in enumerate(re.split(r"\r\n?|\n", text.lower()), 1):
        line = _unquoted(raw)
        is_meld_number = bool(lines) and lines[-1].text.endswith(" to") and line[1:2].isdigit()
        if line.startswith("#") and not is_meld_number:
            continue
        if not _HEADING.search(line):  # a chat's prefix may have a "#"
            line = _unquoted(_COMMENT.split(line, maxsplit=1)[0])
        if line:
            lines.append(Line(number, line))
    return lines


def _unquoted(line: str) -> str:
    return line.strip().strip(_QUOTING).strip()


def _version_in_heading(line: Line, following: list[Line]) -> int:
    """The format's number, if a deal starts with this line; or else 0."""
    found = _HEADING.search(line.text)
    if found is None:
        return 0
    # After a prefix, it may be mere chat about a deal, unless the deal follows.
    has_prefix = found.start() > 0
    if has_prefix and not any(re.match(r"game\s*:", after.text) for after in following):
        return 0
    return int(found[1])


def _newer_format(version: int) -> FormatError:
    fault = Message(
        "The deal is of format {found}, and this program reads up to format {known}: upgrade it.",
        found=version,
        known=VERSION,
    )
    return FormatError("newer_format", fault)
