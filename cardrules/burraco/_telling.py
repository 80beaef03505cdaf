"""Burraco's part of `Match.tell`."""

from collections.abc import Sequence

import attrs

from cardrules._core.bases import Event
from cardrules._core.messages import Message, Name, sentence
from cardrules._text.writing.narration import event_sentence, rounds
from cardrules.burraco._text import SENTENCES
from cardrules.burraco._view import EventKind


def tell(events: Sequence[Event], viewer: int | None, who: Sequence[Name]) -> list[list[Message]]:
    """A paragraph for each turn."""
    told = [event for event in events if event.kind is not EventKind.END]
    turns = rounds(told, starts={EventKind.DRAW, EventKind.TAKE}, ends={EventKind.DISCARD})
    return [[_sentence(event, who) for event in _merged(turn)] for turn in turns]


def _merged(turn: Sequence[Event]) -> list[Event]:
    """The turn with one event for all that went into each meld, and one for its last bonus."""
    merged: list[Event] = []
    places: dict[int | None, int] = {}  # where in `merged` each meld is first added to
    for event in turn:
        if event.kind is EventKind.ATTACH and event.meld in places:
            place = places[event.meld]
            merged[place] = _with_attachment(merged[place], event)
            continue
        if event.kind in (EventKind.MELD, EventKind.ATTACH):
            places[event.meld] = len(merged)
        merged.append(event)

    bonuses = {event.meld: event for event in merged if event.kind is EventKind.BURRACO}
    return [
        event
        for event in merged
        if event.kind is not EventKind.BURRACO or event is bonuses[event.meld]
    ]


def _with_attachment(earlier: Event, attachment: Event) -> Event:
    if earlier.kind is EventKind.MELD:
        return attrs.evolve(earlier, cards=attachment.laid)
    return attrs.evolve(attachment, cards=earlier.cards + attachment.cards)


def _sentence(event: Event, who: Sequence[Name]) -> Message:
    if event.kind is EventKind.DRAW and event.cards:
        id = sentence("{who} draws {cards}.")
    elif event.kind is EventKind.POZZETTO and event.cards:
        id = sentence("{who} takes the pozzetto ({cards:list}).")
    elif event.kind is EventKind.TAKE and len(event.cards) != event.count:  # the closed pile
        id = sentence("{who} takes the pile ({count}, with {last:list} on top).")
    else:
        id = SENTENCES[event.kind]
    return event_sentence(id, event, who)
