"""What a viewer knows of the hands, and how the rest is dealt afresh."""

from collections.abc import Iterable
from itertools import chain, filterfalse

from cardrules._arguments import seat_number
from cardrules._cards import JOKER, Card, Cards
from cardrules._decks import rest_of_pack
from cardrules._values import BaseState, BaseView


def viewer(state: BaseState, seat: int | None) -> int | None:
    """`seat`, checked."""
    return None if seat is None else seat_number(seat, len(state.hands))


def known_with(state: BaseState, shown: Iterable[int]) -> tuple[Cards, ...]:
    """What is known of each hand, to somebody who sees the hands of the seats in `shown`."""
    known = list(state.known)
    for seat in shown:
        known[seat] = state.hands[seat]
    return tuple(known)


def unseen_cards(view: BaseView, pack: Cards, *on_table: Iterable[Card]) -> list[Card]:
    """The cards of `pack` whose place the viewer does not know."""
    seen = chain(*view.known, *on_table)
    if pack[-1] is JOKER:  # only such a pack has copies to count
        return rest_of_pack(seen, pack, "The view")
    return [*filterfalse(set(seen).__contains__, pack)]


def draw_from(pool: list[Card], number: int) -> Cards:
    """Take `number` cards off the front of `pool`."""
    cards = tuple(pool[:number])
    del pool[:number]
    return cards


def fill_hands(known: Iterable[Cards], sizes: Iterable[int], pool: list[Card]) -> tuple[Cards, ...]:
    """Whole hands, made up from `pool`. The known cards come last, as the latest drawn."""
    return tuple([draw_from(pool, size - len(cards)) + cards for cards, size in zip(known, sizes, strict=True)])
