"""What an observation is made of, in each game. The numbering of an environment's version depends on it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from cardrules import briscola, burraco, chiamata
from cardrules._cards import ALL_CARDS, Card, Cards, Rank, Suit
from cardrules._tricks import PACK, WEAKEST_FIRST
from cardrules._values import BaseView, find_side
from cardrules.burraco._layout import SMALLEST_MELD
from cardrules.burraco._rules import sides_for, stall_turns

MOST_MELDS = len(burraco.Rules()._pack) // SMALLEST_MELD

_ITALIAN = {card: index for index, card in enumerate(PACK)}
_FRENCH = {card: index for index, card in enumerate(ALL_CARDS)}


class Slice(NamedTuple):
    """A part of an observation. `read` gives its numbers or, if it is `sparse`, the places at which to count one."""

    name: str
    size: int
    most: int
    read: Callable[[Any], Sequence[int]]
    sparse: bool = True


def _seats(view: BaseView) -> tuple[int, ...]:
    """The seats in playing order, from the viewer's."""
    return _seats_from(view.seat or 0, view.rules.players)


@cache
def _seats_from(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(players))


def _side_by_seat(view: burraco.View) -> tuple[int, ...]:
    return _sides_of(_seats(view), view.sides)


@cache
def _sides_of(seats: tuple[int, ...], sides: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
    return tuple(find_side(sides, seat) for seat in seats)


def _cards(name: str, pack: dict[Card, int], rows: int, read: Callable[[Any], Iterable[Cards]], most: int = 1) -> Slice:
    width = len(pack)

    def places(view: Any) -> list[int]:
        return [row * width + pack[card] for row, cards in enumerate(read(view)) for card in cards]

    return Slice(name, rows * width, most, places)


def _card(name: str, pack: dict[Card, int]) -> Slice:
    return Slice(name, len(pack), 1, lambda view: [pack[card]] if (card := getattr(view, name)) else [])


def _choice(name: str, choices: Sequence[object]) -> Slice:
    return Slice(name, len(choices), 1, lambda view: [choices.index(it)] if (it := getattr(view, name)) else [])


def _seat(name: str, players: int) -> Slice:
    return Slice(name, players, 1, lambda view: [] if (it := getattr(view, name)) is None else [_seats(view).index(it)])


def _number(name: str, most: int) -> Slice:
    return Slice(name, 1, most, lambda view: [getattr(view, name)], sparse=False)


def _by_seat(name: str, players: int, most: int, read: Callable[[Any, int], int]) -> Slice:
    return Slice(name, players, most, lambda view: [read(view, seat) for seat in _seats(view)], sparse=False)


def _common(pack: dict[Card, int], players: int, copies: int, largest_hand: int) -> list[Slice]:
    return [
        _cards("hand", pack, 1, lambda view: [view.hand], copies),
        _cards("known", pack, players - 1, lambda view: [view.known[seat] for seat in _seats(view)[1:]], copies),
        _by_seat("hand_sizes", players, largest_hand, lambda view, seat: view.hand_sizes[seat]),
        _seat("to_move", players),
    ]


def _tricks(players: int, piles: int) -> list[Slice]:
    def trick(view: Any) -> list[Cards]:
        return [view.trick[(seat - view.leader) % players :][:1] for seat in _seats(view)]

    def own_first(view: Any, values: Sequence[Any]) -> list[Any]:
        return [values[seat % piles] for seat in _seats(view)[:piles]]

    return [
        _choice("trump", list(Suit)),
        _seat("leader", players),
        _cards("trick", _ITALIAN, players, trick),
        _cards("taken", _ITALIAN, piles, lambda view: own_first(view, view.taken)),
        Slice("points", piles, 120, lambda view: own_first(view, view.points), sparse=False),
    ]


def briscola_slices(rules: briscola.Rules) -> list[Slice]:
    players = rules.players
    return [
        *_common(_ITALIAN, players, 1, 3),
        *_tricks(players, 3 if players == 3 else 2),
        _card("trump_card", _ITALIAN),
        _card("next_card", _ITALIAN),
        _number("stock_size", len(PACK)),
    ]


def chiamata_slices(rules: chiamata.Rules) -> list[Slice]:
    players = rules.players

    def bids(view: chiamata.View, seat: int) -> list[chiamata.Bid]:
        return [move for speaker, move in view.bids if speaker == seat and isinstance(move, chiamata.Bid)]

    def ranks(view: chiamata.View) -> list[int]:
        latest: list[list[Rank | None]] = [[bid.rank for bid in bids(view, seat)[-1:]] for seat in _seats(view)]
        width = len(WEAKEST_FIRST)
        return [row * width + WEAKEST_FIRST.index(rank) for row, some in enumerate(latest) for rank in some if rank]

    return [
        *_common(_ITALIAN, players, 1, 8),
        *_tricks(players, players),
        _choice("phase", list(chiamata.Phase)),
        _by_seat("passed", players, 1, lambda view, seat: (seat, chiamata.Pass()) in view.bids),
        Slice("bid_ranks", players * len(WEAKEST_FIRST), 1, ranks),
        _by_seat("bid_targets", players, 120, lambda view, seat: max([0, *(bid.target for bid in bids(view, seat))])),
        _seat("caller", players),
        _card("called", _ITALIAN),
        _seat("partner", players),
        _number("target", 120),
    ]


def burraco_slices(rules: burraco.Rules) -> list[Slice]:
    players, sides, cards, grades = rules.players, len(sides_for(rules)), len(rules._pack), list(burraco.Grade)

    def tables(view: burraco.View) -> list[tuple[burraco.Meld, ...]]:
        return [view.melds[side] for side in dict.fromkeys(_side_by_seat(view))]

    def melds(view: burraco.View) -> list[int]:
        return [
            start + _FRENCH[card]
            for row, laid in enumerate(tables(view))
            for start, meld in zip(count(row * MOST_MELDS * len(_FRENCH), len(_FRENCH)), laid)
            for card in meld.cards
        ]

    def own_side(view: burraco.View) -> list[int]:
        by_seat = _side_by_seat(view)
        return [side == by_seat[0] for side in by_seat]

    def pozzetto_taken(view: burraco.View) -> list[int]:
        return [view.pozzetto_taken[side] for side in _side_by_seat(view)]

    def burracos(view: burraco.View) -> list[int]:
        rows = enumerate(tables(view))
        return [row * len(grades) + grades.index(meld.grade) for row, laid in rows for meld in laid if meld.grade]

    return [
        *_common(_FRENCH, players, 4, cards),
        Slice("own_side", players, 1, own_side, sparse=False),
        Slice("pozzetto_taken", players, 1, pozzetto_taken, sparse=False),
        _cards("discards", _FRENCH, 1, lambda view: [view.discards], 4),
        _card("picked", _FRENCH),
        _number("has_drawn", 1),
        _number("stock_size", cards),
        _number("idle_turns", stall_turns(rules)),
        Slice("burracos", sides * len(grades), cards // 7, burracos),
        Slice("melds", sides * MOST_MELDS * len(_FRENCH), 2, melds),
    ]
