"""Briscola chiamata's part of `Match.tell`."""

from collections.abc import Sequence

from cardrules._core.bases import Event
from cardrules._core.messages import Message, Name, sentence
from cardrules._text.writing.narration import event_sentence, rounds
from cardrules.chiamata._text import BID_OF_POINTS, SENTENCES
from cardrules.chiamata._view import EventKind


def tell(events: Sequence[Event], viewer: int | None, who: Sequence[Name]) -> list[list[Message]]:
    """A paragraph for the auction and the call, and one for each trick."""
    told = [event for event in events if event.kind is not EventKind.END]
    parts = rounds(told, starts={EventKind.PLAY}, ends={EventKind.CALL, EventKind.TRICK})
    return [_paragraph(part, who) for part in parts]


def _paragraph(events: Sequence[Event], who: Sequence[Name]) -> list[Message]:
    is_auction = any(event.kind is EventKind.CALL for event in events)
    told = []
    for event in events:
        if event.kind is EventKind.BID and event.rank is None:
            id = BID_OF_POINTS
        elif event.kind is EventKind.PARTNER and is_auction:  # only the partner has this event
            id = sentence("You hold the called card.")
        else:
            id = SENTENCES[event.kind]
        told.append(event_sentence(id, event, who))
    return told
