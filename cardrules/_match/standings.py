"""The score of a match in words: who leads, or who has won."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardrules._core.messages import Message, Name, Plural
from cardrules._core.tuples import tops
from cardrules._text.writing.narration import by_name, seat_names
from cardrules._text.writing.wording import Wording

if TYPE_CHECKING:
    from cardrules._core.type_variables import M, S
    from cardrules._match.match import Match
    from cardrules._match.sheet import Row, Sheet


def standings_text(match: Match[S, M], names: Sequence[str] | None, lang: str) -> str:
    """Who leads the match, or who has won it."""
    who = seat_names(names, match.state.rules.players)
    wording = Wording(lang)
    if match.is_over:
        return wording.lines(who_won(match, who), " ")
    sheet = match.sheet
    return wording.lines(who_leads(sheet, sheet.totals, len(sheet.rows), who), " ")


def column_names(columns: int, who: Sequence[Name]) -> list[list[Name]]:
    """The players of each column."""
    return [list(who[column::columns]) for column in range(columns)]


def who_leads(sheet: Sheet, totals: Row, played: int, who: Sequence[Name]) -> list[Message]:
    """Who leads a match that is still on, with these totals after `played` deals."""
    columns = column_names(sheet.columns, who)
    scores = by_name(columns, totals)
    leaders = tops(totals)
    names = [name for column in leaders for name in columns[column]]
    if len(leaders) == len(columns):
        told = [Message("Nobody leads ({totals:parts}).", totals=scores)]
    elif len(leaders) > 1:
        told = [Message("{who} share the lead ({totals:parts}).", who=names, totals=scores)]
    else:
        best, second = sorted(totals, reverse=True)[:2]
        told = [
            Plural(
                "{who} leads by {lead} ({totals:parts}).",
                "{who} lead by {lead} ({totals:parts}).",
                count=len(names),
                who=names,
                lead=best - second,
                totals=scores,
            )
        ]

    if sheet.deals is not None and played < sheet.deals:
        left = sheet.deals - played
        told.append(Plural("{count} deal is left.", "{count} deals are left.", count=left))
    elif sheet.target is not None and max(totals) >= sheet.target:
        told.append(Message("The match goes on until the tie is broken."))
    elif sheet.target is not None:
        told.append(Message("The match goes to {target}.", target=sheet.target))
    return told


def who_won(match: Match[S, M], who: Sequence[Name]) -> list[Message]:
    """How a finished match ended, and who won it."""
    sheet = match.sheet
    columns = column_names(sheet.columns, who)
    scores = by_name(columns, sheet.totals)
    if match.resigned_by is not None:
        how = Message("{who} resigns.", who=who[match.resigned_by])
    elif sheet.target is not None:
        how = Message("The target of {target} is reached.", target=sheet.target)
    else:
        how = Plural(
            "The match ends after {count} deal.",
            "The match ends after {count} deals.",
            count=len(sheet.rows),
        )

    winners = [name for column in match.winners for name in columns[column]]
    if len(match.winners) == len(columns):
        return [how, Message("The match is a draw ({totals:parts}).", totals=scores)]
    if len(match.winners) > 1:
        return [how, Message("{who} share the win ({totals:parts}).", who=winners, totals=scores)]
    verdict = Plural(
        "{who} wins the match ({totals:parts}).",
        "{who} win the match ({totals:parts}).",
        count=len(winners),
        who=winners,
        totals=scores,
    )
    return [how, verdict]
