"""A match's news as paragraphs.

It reads only the viewer's news and the sheet, so it cannot tell what the viewer may not know.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardrules._core.contract import is_void, spec_of
from cardrules._core.messages import Message, Name
from cardrules._match.standings import column_names, who_leads, who_won
from cardrules._text.writing.narration import by_name, result_in_match, seat_names
from cardrules._text.writing.wording import Wording

if TYPE_CHECKING:
    from cardrules._core.bases import Event
    from cardrules._core.type_variables import M, S
    from cardrules._match.match import Match
    from cardrules._match.news import Report
    from cardrules._match.record import Record
    from cardrules._match.sheet import Row, Sheet

_THROWN_IN = Message("The deal is thrown in, and does not count.")


def story(
    match: Match[S, M],
    reports: Sequence[Report],
    viewer: int | None,
    names: Sequence[str] | None,
    lang: str,
    pack: str | None,
) -> tuple[str, ...]:
    """The paragraphs for these reports, which run up to the match's last change."""
    spec = spec_of(match.state)
    wording = Wording(lang, pack, spec.home_pack)
    who = seat_names(names, match.state.rules.players)

    paragraphs: list[list[Message]] = []
    events: list[Event] = []  # of the moves since the last paragraph
    for report, (totals, played) in zip(reports, _scores(match.sheet, reports), strict=True):
        news = report.news
        events += news.events
        if news.kind == "move" and news.score is None:
            continue
        paragraphs += spec.tell(events, viewer, who)
        events = []

        told = _announcement(report, played, who)
        if match.is_over and news.step == match.step:
            told += who_won(match, who)
        elif news.kind in ("move", "adjust"):
            told += who_leads(match.sheet, totals, played, who)
        paragraphs.append(told)
    paragraphs += spec.tell(events, viewer, who)
    return tuple(wording.lines(told, " ") for told in paragraphs if told)


def story_of_deal(
    record: Record[S, M],
    viewer: int | None,
    names: Sequence[str] | None,
    lang: str,
    pack: str | None,
) -> tuple[str, ...]:
    """The paragraphs for one deal, without a word on any match."""
    spec = spec_of(record.state)
    wording = Wording(lang, pack, spec.home_pack)
    who = seat_names(names, record.state.rules.players)
    events = [event for of_move in record.events(viewer) for event in of_move]
    paragraphs = spec.tell(events, viewer, who)
    if is_void(record.state):
        paragraphs.append([_THROWN_IN])
    elif record.state.is_over:
        paragraphs.append(result_in_match(spec.game.score(record.state), who))
    return tuple(wording.lines(told, " ") for told in paragraphs if told)


def _scores(sheet: Sheet, reports: Sequence[Report]) -> list[tuple[Row, int]]:
    """After each report, the totals and the number of deals played. They are counted backwards."""
    totals = sheet.totals
    played = len(sheet.rows)
    scores = []
    for report in reversed(reports):
        scores.append((totals, played))
        if report.points is not None:
            totals = tuple(now - won for now, won in zip(totals, report.points, strict=True))
            if report.news.kind == "move":
                played -= 1
    return scores[::-1]


def _announcement(report: Report, played: int, who: Sequence[Name]) -> list[Message]:
    """The sentences for a deal's end, or for a change that is no move."""
    news = report.news
    if news.kind == "deal":
        return [Message("Deal {number}: {who} starts.", number=played + 1, who=who[report.first])]
    if news.kind == "gap":
        return [Message("What happened before this point is no longer on record.")]
    if news.kind == "take_back" and news.seat is not None:
        return [Message("{who} takes a move back.", who=who[news.seat])]
    if news.kind == "adjust" and report.points is not None:
        signed = [f"{points:+}" if points else "0" for points in report.points]
        changes = by_name(column_names(len(signed), who), signed)
        return [Message("The score is adjusted ({changes:parts}).", changes=changes)]
    if news.score is None:
        return []  # a resignation, which `who_won` tells
    if report.points is None:
        return [_THROWN_IN]
    return result_in_match(news.score, who)
