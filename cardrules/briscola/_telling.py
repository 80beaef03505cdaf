"""Briscola's part of `Match.tell`."""

from collections.abc import Sequence

from cardrules._core.bases import Event
from cardrules._core.messages import Message, Name
from cardrules._text.writing.narration import event_sentence, rounds
from cardrules.briscola._text import SENTENCES
from cardrules.briscola._view import EventKind


def tell(events: Sequence[Event], viewer: int | None, who: Sequence[Name]) -> list[list[Message]]:
    """A paragraph for each trick."""
    told = [event for event in events if _is_worth_telling(event, viewer)]
    tricks = rounds(told, starts={EventKind.PLAY, EventKind.SWAP}, ends={EventKind.TRICK})
    return [
        [event_sentence(SENTENCES[event.kind], event, who) for event in trick] for trick in tricks
    ]


def _is_worth_telling(event: Event, viewer: int | None) -> bool:
    if event.kind is EventKind.DRAW:  # everybody draws after every trick
        return event.seat == viewer
    return event.kind is not EventKind.END
