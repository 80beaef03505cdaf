"""The parts that observations are made of. The numbering of an environment's version depends on it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from cardrules._cards.cards import ALL_CARDS, Card, Cards, Suit
from cardrules._table.values import BaseView
from cardrules._tricks.tricks import PACK

ITALIAN = {card: index for index, card in enumerate(PACK)}
FRENCH = {card: index for index, card in enumerate(ALL_CARDS)}


class Slice(NamedTuple):
    """A part of an observation. `read` gives its numbers or, if it is `sparse`, the places at which to count one."""

    name: str
    size: int
    most: int
    read: Callable[[Any], Sequence[int]]
    sparse: bool = True


def seats_of(view: BaseView) -> tuple[int, ...]:
    """The seats in playing order, from the viewer's."""
    return _seats_from(view.seat or 0, view.rules.players)


@cache
def _seats_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))


def cards_slice(
    name: str, pack: dict[Card, int], rows: int, read: Callable[[Any], Iterable[Cards]], most: int = 1
) -> Slice:
    width = len(pack)

    def places(view: Any) -> list[int]:
        return [row * width + pack[card] for row, cards in enumerate(read(view)) for card in cards]

    return Slice(name, rows * width, most, places)


def card_slice(name: str, pack: dict[Card, int]) -> Slice:
    return Slice(name, len(pack), 1, lambda view: [pack[card]] if (card := getattr(view, name)) else [])


def choice_slice(name: str, choices: Sequence[object]) -> Slice:
    return Slice(name, len(choices), 1, lambda view: [choices.index(it)] if (it := getattr(view, name)) else [])


def seat_slice(name: str, players: int) -> Slice:
    return Slice(
        name, players, 1, lambda view: [] if (it := getattr(view, name)) is None else [seats_of(view).index(it)]
    )


def number_slice(name: str, most: int) -> Slice:
    return Slice(name, 1, most, lambda view: [getattr(view, name)], sparse=False)


def by_seat_slice(name: str, players: int, most: int, read: Callable[[Any, int], int]) -> Slice:
    return Slice(name, players, most, lambda view: [read(view, seat) for seat in seats_of(view)], sparse=False)


def common_slices(pack: dict[Card, int], players: int, copies: int, largest_hand: int) -> list[Slice]:
    return [
        cards_slice("hand", pack, 1, lambda view: [view.hand], copies),
        cards_slice("known", pack, players - 1, lambda view: [view.known[seat] for seat in seats_of(view)[1:]], copies),
        by_seat_slice("hand_sizes", players, largest_hand, lambda view, seat: view.hand_sizes[seat]),
        seat_slice("to_move", players),
    ]


def trick_slices(players: int, piles: int) -> list[Slice]:
    def trick(view: Any) -> list[Cards]:
        return [view.trick[(seat - view.leader) % players :][:1] for seat in seats_of(view)]

    def own_first(view: Any, values: Sequence[Any]) -> list[Any]:
        return [values[seat % piles] for seat in seats_of(view)[:piles]]

    return [
        choice_slice("trump", list(Suit)),
        seat_slice("leader", players),
        cards_slice("trick", ITALIAN, players, trick),
        cards_slice("taken", ITALIAN, piles, lambda view: own_first(view, view.taken)),
        Slice("points", piles, 120, lambda view: own_first(view, view.points), sparse=False),
    ]
