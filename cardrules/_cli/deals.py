"""The deals in the file that `review` or `replay` is given."""

import sys
from pathlib import Path
from typing import NamedTuple

from cardrules import Match, Record, loads, parse_record, parse_records
from cardrules._cli.failures import CommandError
from cardrules._cli.words import say

STANDARD_STREAM = "-"
_MOST_BYTES = 2**24  # more than the library accepts, so that it refuses an endless input


class Deal(NamedTuple):
    number: int
    """Its place in the file, from 1."""
    record: Record
    match: Match | None = None
    """The match that it belongs to, if any."""


def read_deals(file: str, number: int | None, lang: str) -> list[Deal]:
    """The deal of that number; by default, all but a last one in which nobody has moved yet."""
    deals = _deals_in(_read(file, lang), lang)
    if number is None:
        return deals[:-1] if len(deals) > 1 and not deals[-1].record.moves else deals
    if not 1 <= number <= len(deals):
        raise CommandError(say("no_such_deal", lang, number=number, count=len(deals)))
    return [deals[number - 1]]


def _read(file: str, lang: str) -> bytes:
    try:
        if file == STANDARD_STREAM:
            return b"" if sys.stdin is None else sys.stdin.buffer.read(_MOST_BYTES)
        with Path(file).open("rb") as stream:
            return stream.read(_MOST_BYTES)
    except OSError as error:
        raise CommandError(say("cannot_read", lang, file=file, cause=error.strerror)) from error


def _deals_in(data: bytes, lang: str) -> list[Deal]:
    records = parse_records(data)
    if len(records) > 1:
        return [Deal(number, record) for number, record in enumerate(records, 1)]
    if records or b"{" not in data:
        # It is stricter than `parse_records`, and says what a text with no deal lacks.
        return [Deal(1, parse_record(data))]

    saved = loads(data)
    if isinstance(saved, Record):
        return [Deal(1, saved)]
    if isinstance(saved, Match):
        return [Deal(number, record, saved) for number, record in enumerate(saved.deals, 1)]
    raise CommandError(say("no_moves_saved", lang))
