"""The parts that observations are made of. A released version depends on each detail of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from cardrules._core.bases import BaseView
from cardrules._core.cards import Card
from cardrules._core.type_variables import V

T = TypeVar("T")


class Slice(NamedTuple, Generic[V]):
    """A part of an observation: `size` counts, each divided by `most`."""

    name: str
    size: int
    most: int
    read: Callable[[V], Sequence[int]]
    """Gives the counts or, if the slice is sparse, the places at which to count one."""
    is_sparse: bool


class Order(NamedTuple, Generic[V]):
    """How a row of an observation lays out the cards."""

    width: int
    places: Callable[[V], Mapping[Card, int]]


def counts_of(part: Slice[V], view: V) -> bytes:
    """The slice's counts, whether it is sparse or not."""
    if not part.is_sparse:
        return bytes(part.read(view))
    counts = bytearray(part.size)
    for place in part.read(view):
        counts[place] += 1
    return bytes(counts)


def seats_of(view: BaseView) -> tuple[int, ...]:
    """The seats in playing order, from the viewer's. A spectator counts from seat 0."""
    if view.seat is None:
        return _seats_from(0, view.rules.players)
    return _seats_from(view.seat, view.rules.players)


@cache
def _seats_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))


def cards_slice(
    name: str,
    order: Order[V],
    rows: int,
    read: Callable[[V], Iterable[Iterable[Card]]],
    most: int = 1,
) -> Slice[V]:
    """Rows of cards, each with a count for every card."""
    width, places_in = order

    def places(view: V) -> list[int]:
        place = places_in(view)
        return [row * width + place[card] for row, cards in enumerate(read(view)) for card in cards]

    return Slice(name, rows * width, most, places, is_sparse=True)


def card_slice(name: str, order: Order[V], read: Callable[[V], Card | None]) -> Slice[V]:
    """A 1 for one card, or none."""

    def places(view: V) -> list[int]:
        card = read(view)
        return [] if card is None else [order.places(view)[card]]

    return Slice(name, order.width, 1, places, is_sparse=True)


def choice_slice(name: str, choices: Sequence[T], read: Callable[[V], T | None]) -> Slice[V]:
    """A 1 for one of the choices, or none."""

    def places(view: V) -> list[int]:
        choice = read(view)
        return [] if choice is None else [choices.index(choice)]

    return Slice(name, len(choices), 1, places, is_sparse=True)


def seat_slice(name: str, players: int, read: Callable[[V], int | None]) -> Slice[V]:
    """A 1 for one seat, or none."""

    def places(view: V) -> list[int]:
        seat = read(view)
        return [] if seat is None else [seats_of(view).index(seat)]

    return Slice(name, players, 1, places, is_sparse=True)


def numbers_slice(name: str, size: int, most: int, read: Callable[[V], Sequence[int]]) -> Slice[V]:
    return Slice(name, size, most, read, is_sparse=False)


def common_slices(order: Order[V], players: int, copies: int, largest_hand: int) -> list[Slice[V]]:
    """What every game's observation starts with. The pack has up to `copies` of a card."""

    def others_known(view: V) -> list[Iterable[Card]]:
        return [view.known[seat] for seat in seats_of(view)[1:]]

    def hand_sizes(view: V) -> list[int]:
        return [view.hand_sizes[seat] for seat in seats_of(view)]

    return [
        cards_slice("hand", order, 1, lambda view: [view.hand], copies),
        cards_slice("known", order, players - 1, others_known, copies),
        numbers_slice("hand_sizes", players, largest_hand, hand_sizes),
        seat_slice("to_move", players, lambda view: view.to_move),
    ]
