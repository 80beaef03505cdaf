"""From a match's news to what the page marks as new, and what it sends flying.

A place is a name that the page also knows: `seat-1`, `won-0`, `stock`, `trump`, `trick`, `pile`,
`pozzetti`, or `meld-0-2` for a side's meld.
"""

from collections import Counter
from collections.abc import Iterable

from cardrules import Card, Event, News, chiamata

from .sitting import SEAT, Json, Sitting

_MOST_BACKS_FLYING = 4


def meld_place(side: int, index: int | None) -> str:
    return f"meld-{side}-{index}"


def _route(event: Event, sitting: Sitting) -> tuple[str, str] | None:
    """The place that the event's cards leave and the one that they reach, if they move."""
    if event.seat is None:
        return ("pozzetti", "stock") if event.kind == "restock" else None
    seat = f"seat-{event.seat}"
    if event.kind in ("meld", "attach"):
        return seat, meld_place(sitting.view.side_of(event.seat), event.meld)
    if event.kind == "trick":
        # In chiamata each seat keeps its own tricks.
        if isinstance(sitting.view, chiamata.View):
            return "trick", f"won-{event.seat}"
        return "trick", f"won-{sitting.view.side_of(event.seat)}"
    routes = {
        "play": (seat, "trick"),
        "draw": ("stock", seat),
        "take": ("pile", seat),
        "discard": (seat, "pile"),
        "pozzetto": ("pozzetti", seat),
    }
    return routes.get(event.kind)


def flights(news: News, sitting: Sitting) -> list[Json]:
    """Each card that a move sends from one place to another. A card face down is `None`."""
    found: list[Json] = []
    for event in news.events:
        if event.kind == "swap":
            given, taken = event.cards
            found.append({"card": str(given), "from": f"seat-{event.seat}", "to": "trump"})
            found.append({"card": str(taken), "from": "trump", "to": f"seat-{event.seat}"})
        route = _route(event, sitting)
        if route is None:
            continue
        cards: list[str | None] = [str(card) for card in event.cards]
        if not cards and event.count is not None:
            cards = [None] * min(event.count, _MOST_BACKS_FLYING)
        start, end = route
        found += [{"card": card, "from": start, "to": end} for card in cards]
    return found


def finished_trick(news: News) -> Json | None:
    """If the move ended a trick: who played its last card, which card, and who took the trick."""
    events = {str(event.kind): event for event in news.events}
    if "trick" not in events:
        return None
    last = events["play"]
    return {"seat": last.seat, "card": str(last.cards[0]), "winner": events["trick"].seat}


class Marks:
    """The cards that have arrived somewhere since the person's last turn ended."""

    def __init__(self, sitting: Sitting) -> None:
        self._arrived: Counter[tuple[str, Card]] = Counter()
        for events in sitting.match.record.events(SEAT):
            for event in events:
                self._note(event, sitting)

    def _note(self, event: Event, sitting: Sitting) -> None:
        if event.seat == SEAT and event.kind in ("play", "discard"):
            self._arrived.clear()
            return
        route = _route(event, sitting)
        if route is not None:
            _, end = route
            self._arrived.update((end, card) for card in event.cards)

    def on(self, place: str, cards: Iterable[Card]) -> list[Json]:
        """The cards of a place, each with whether it is new there. Of two copies, one may be."""
        arrived = self._arrived.copy()
        marked = []
        for card in reversed(list(cards)):
            marked.append({"card": str(card), "isNew": arrived[place, card] > 0})
            arrived[place, card] -= 1
        return marked[::-1]
