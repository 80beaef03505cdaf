"""The parts that observations are made of. An environment's version depends on each detail of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from cardrules._core.cards import Card, Cards
from cardrules._core.values import BaseView


class Slice(NamedTuple):
    """A part of an observation. `read` gives its numbers or, if it is `sparse`, the places at which to count one."""

    name: str
    size: int
    most: int
    read: Callable[[Any], Sequence[int]]
    sparse: bool = True


class Order(NamedTuple):
    """How many cards there are, and the place of each in a view's observation."""

    width: int
    places: Callable[[Any], Mapping[Card, int]]


def fixed_order(cards: Cards) -> Order:
    places = {card: index for index, card in enumerate(cards)}
    return Order(len(cards), lambda view: places)


def seats_of(view: BaseView) -> tuple[int, ...]:
    """The seats in playing order, from the viewer's."""
    return _seats_from(view.seat or 0, view.rules.players)


@cache
def _seats_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))


def cards_slice(
    name: str,
    order: Order,
    rows: int,
    read: Callable[[Any], Iterable[Iterable[Card]]],
    most: int = 1,
) -> Slice:
    width, places_in = order

    def places(view: Any) -> list[int]:
        place = places_in(view)
        return [row * width + place[card] for row, cards in enumerate(read(view)) for card in cards]

    return Slice(name, rows * width, most, places)


def card_slice(name: str, order: Order) -> Slice:
    return Slice(
        name,
        order.width,
        1,
        lambda view: [order.places(view)[it]] if (it := getattr(view, name)) else [],
    )


def choice_slice(name: str, choices: Sequence[object]) -> Slice:
    return Slice(
        name,
        len(choices),
        1,
        lambda view: [choices.index(it)] if (it := getattr(view, name)) else [],
    )


def seat_slice(name: str, players: int) -> Slice:
    return Slice(
        name,
        players,
        1,
        lambda view: [] if (it := getattr(view, name)) is None else [seats_of(view).index(it)],
    )


def number_slice(name: str, most: int) -> Slice:
    return Slice(name, 1, most, lambda view: [getattr(view, name)], sparse=False)


def by_seat_slice(name: str, players: int, most: int, read: Callable[[Any, int], int]) -> Slice:
    return Slice(
        name,
        players,
        most,
        lambda view: [read(view, seat) for seat in seats_of(view)],
        sparse=False,
    )


def common_slices(order: Order, players: int, copies: int, largest_hand: int) -> list[Slice]:
    return [
        cards_slice("hand", order, 1, lambda view: [view.hand], copies),
        cards_slice(
            "known",
            order,
            players - 1,
            lambda view: [view.known[it] for it in seats_of(view)[1:]],
            copies,
        ),
        by_seat_slice(
            "hand_sizes", players, largest_hand, lambda view, seat: view.hand_sizes[seat]
        ),
        seat_slice("to_move", players),
    ]


class Numbering:
    """Each move's action. This one is the same at every table; in version 1, a subclass looks at the table."""

    def __init__(self, moves: Iterable[Any]) -> None:
        self.moves = tuple(moves)
        self.actions = {move: action for action, move in enumerate(self.moves)}

    def action(self, move: Any, table: Any) -> int | None:
        return self.actions.get(move)

    def move(self, action: int, table: Any) -> Any:
        return self.moves[action]
