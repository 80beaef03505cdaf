"""The parts that observations are made of. A released version depends on each detail of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from cardrules._core.bases import BaseView
from cardrules._core.cards import Card
from cardrules._core.type_variables import V

T = TypeVar("T")

Counts: TypeAlias = bytes | bytearray
"""Every count fits a byte, and NumPy is slow at one item at a time."""


class Slice(NamedTuple, Generic[V]):
    """A part of an observation: `size` counts, each divided by `most`."""

    name: str
    size: int
    most: int
    read: Callable[[V], Counts]


class CardOrder(NamedTuple, Generic[V]):
    """How a row of an observation lays out the cards."""

    width: int
    places: Callable[[V], Mapping[Card, int]]


def seats_of(view: BaseView) -> tuple[int, ...]:
    """The seats in playing order, from the viewer's. A spectator counts from seat 0."""
    if view.seat is None:
        return _seats_from(0, view.rules.players)
    return _seats_from(view.seat, view.rules.players)


@cache
def _seats_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))


def from_viewer(view: BaseView, by_seat: tuple[T, ...]) -> tuple[T, ...]:
    """Something for each seat, in the order of `seats_of`."""
    if view.seat is None:
        return by_seat
    return by_seat[view.seat :] + by_seat[: view.seat]


def one_hot(choices: Sequence[T]) -> dict[T | None, bytes]:
    """For each choice, counts with a 1 in its place. For `None` they are all 0."""
    return {chosen: bytes(chosen == choice for choice in choices) for chosen in (None, *choices)}


def cards_slice(
    name: str,
    order: CardOrder[V],
    rows: int,
    read: Callable[[V], Iterable[Iterable[Card]]],
    most: int = 1,
) -> Slice[V]:
    """Rows of cards, each with a count for every card."""
    width, places_in = order
    size = rows * width

    def counts(view: V) -> Counts:
        places = places_in(view)
        found = bytearray(size)
        start = 0
        for cards in read(view):
            for card in cards:
                found[start + places[card]] += 1
            start += width
        return found

    return Slice(name, size, most, counts)


def card_slice(name: str, order: CardOrder[V], read: Callable[[V], Card | None]) -> Slice[V]:
    """A 1 for one card, or none."""
    width, places_in = order
    by_place = one_hot(range(width))

    def counts(view: V) -> Counts:
        card = read(view)
        return by_place[None if card is None else places_in(view)[card]]

    return Slice(name, width, 1, counts)


def choice_slice(name: str, choices: Sequence[T], read: Callable[[V], T | None]) -> Slice[V]:
    """A 1 for one of the choices, or none."""
    by_choice = one_hot(choices)
    return Slice(name, len(choices), 1, lambda view: by_choice[read(view)])


def seat_slice(name: str, players: int, read: Callable[[V], int | None]) -> Slice[V]:
    """A 1 for one seat, or none."""
    by_viewer: dict[int | None, dict[int | None, bytes]] = {
        viewer: one_hot(_seats_from(viewer, players)) for viewer in range(players)
    }
    by_viewer[None] = by_viewer[0]
    return Slice(name, players, 1, lambda view: by_viewer[view.seat][read(view)])


def numbers_slice(name: str, size: int, most: int, read: Callable[[V], Sequence[int]]) -> Slice[V]:
    return Slice(name, size, most, lambda view: bytes(read(view)))


def remembered(part: Slice[V], source: Callable[[V], object]) -> Slice[V]:
    """The same slice, read again only when its `source` has changed, which most moves do not do."""
    read = part.read
    latest: dict[int | None, tuple[object, Counts]] = {}  # by viewer

    def counts(view: V) -> Counts:
        now = source(view)
        before, found = latest.get(view.seat, (None, b""))
        if now != before:
            found = read(view)
            latest[view.seat] = now, found
        return found

    return part._replace(read=counts)


def common_slices(
    order: CardOrder[V], players: int, copies: int, largest_hand: int
) -> list[Slice[V]]:
    """What every game's observation starts with. The pack has up to `copies` of a card."""

    def others_known(view: V) -> Iterable[Iterable[Card]]:
        return from_viewer(view, view.known)[1:]

    def hand_sizes(view: V) -> Counts:
        return bytes(from_viewer(view, view.hand_sizes))

    return [
        cards_slice("hand", order, 1, lambda view: [view.hand], copies),
        cards_slice("known", order, players - 1, others_known, copies),
        Slice("hand_sizes", players, largest_hand, hand_sizes),
        seat_slice("to_move", players, lambda view: view.to_move),
    ]
