"""What a viewer knows of the hands, and how the rest is dealt afresh."""

from collections.abc import Iterable

from cardrules._core.arguments import seat_number
from cardrules._core.bases import BaseState, BaseView
from cardrules._core.cards import Card, Cards
from cardrules._core.tuples import replaced, without


def check_viewer(state: BaseState, seat: int | None) -> int | None:
    """A caller's `seat`, which must be at the table, or `None` for a spectator."""
    return None if seat is None else seat_number(seat, len(state.hands))


def known_with(state: BaseState, shown: Iterable[int]) -> tuple[Cards, ...]:
    """What is known of each hand, to somebody who sees the hands of the seats in `shown`."""
    known = list(state.known)
    for seat in shown:
        known[seat] = state.hands[seat]
    return tuple(known)


def known_to_all(view: BaseView, implied: Cards = ()) -> tuple[Cards, ...]:
    """`view.known`, less what only the viewer knows of their own hand.

    A stored view may lack `exposed`, so `implied` has those of its cards that the rest proves.
    """
    if view.seat is None:
        return view.known
    exposed = view.exposed
    if implied:
        exposed += without(implied, exposed)
    return replaced(view.known, view.seat, exposed)


def draw_from(pool: list[Card], number: int) -> Cards:
    """Take `number` cards off the front of `pool`."""
    cards = tuple(pool[:number])
    del pool[:number]
    return cards


def fill_hands(known: Iterable[Cards], sizes: Iterable[int], pool: list[Card]) -> tuple[Cards, ...]:
    """Whole hands, made up from `pool`. The known cards come last, as the latest drawn."""
    hands = []
    for cards, size in zip(known, sizes, strict=True):
        hands.append(draw_from(pool, size - len(cards)) + cards)
    return tuple(hands)
