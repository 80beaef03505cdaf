"""Burraco for the environments."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, count

from cardrules import burraco
from cardrules._core.cards import ALL_CARDS, Card
from cardrules._core.contract import pack_of
from cardrules._core.sides import find_side, usual_sides
from cardrules._core.values import Score
from cardrules.burraco._spec import accepted_by, stall_turns
from cardrules.envs._slices import (
    Slice,
    card_slice,
    cards_slice,
    common_slices,
    fixed_order,
    number_slice,
    seats_of,
)
from cardrules.envs._slots import SHOWN_AT, SHOWN_RUNS, SHOWN_SLOTS, BySlot, place_of, slots_of

NUMBERING = BySlot
MOST_MELDS = 36
WIDEST_MARGIN = (
    6000  # more than all the cards, fifteen burracos, the closing and the pozzetto come to
)

_ORDER = fixed_order(ALL_CARDS)
_GRADES = list(burraco.Grade)


def standing(state: burraco.State, score: Score) -> tuple[float, ...]:
    """Two against a soloist share their points."""
    return tuple(score.match_points[seats[0]] for seats in score.sides)


def places_in_deck(start: burraco.State) -> dict[str, list[int]]:
    size, dealt = len(pack_of(start.rules)), sum(map(len, start.hands))
    return {
        "pozzetto": [*range(dealt, dealt + sum(map(len, start.pozzetti)))],
        "draw": [*range(size - start.stock_size, size)],
    }


def _side_by_seat(view: burraco.View) -> tuple[int, ...]:
    return _sides_of(seats_of(view), view.sides)


@cache
def _sides_of(seats: tuple[int, ...], sides: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
    return tuple(find_side(sides, seat) for seat in seats)


def _tables(view: burraco.View) -> list[tuple[burraco.Meld, ...]]:
    """Each side's melds, the viewer's first."""
    return [view.melds[side] for side in dict.fromkeys(_side_by_seat(view))]


def slices(rules: burraco.Rules, version: int) -> list[Slice]:
    players, sides, cards = rules.players, len(usual_sides(rules.players)), len(pack_of(rules))

    def own_side(view: burraco.View) -> list[int]:
        by_seat = _side_by_seat(view)
        return [side == by_seat[0] for side in by_seat]

    def pozzetto_taken(view: burraco.View) -> list[int]:
        return [view.pozzetto_taken[side] for side in _side_by_seat(view)]

    def burracos(view: burraco.View) -> list[int]:
        found = [
            (row, meld) for row, laid in enumerate(_tables(view)) for meld in laid if meld.grade
        ]
        return [
            row * len(_GRADES) + _GRADES.index(rules.grade(it) if version else it.grade)
            for row, it in found
        ]  # type: ignore[arg-type]

    return [
        *common_slices(_ORDER, players, 4, cards),
        Slice("own_side", players, 1, own_side, sparse=False),
        Slice("pozzetto_taken", players, 1, pozzetto_taken, sparse=False),
        cards_slice("discards", _ORDER, 1, lambda view: [view.discards], 4),
        card_slice("picked", _ORDER),
        number_slice("has_drawn", 1),
        number_slice("stock_size", cards),
        number_slice("idle_turns", stall_turns(rules)),
        Slice("burracos", sides * len(_GRADES), cards // 7, burracos),
        *(_melds_by_slot(sides) if version else [_melds_by_index(sides)]),
        *([number_slice("must_meld", 1)] if version or rules.pile == "must_meld" else []),
    ]


def _melds_by_index(sides: int) -> Slice:
    width, place = _ORDER.width, _ORDER.places(None)

    def melds(view: burraco.View) -> list[int]:
        return [
            start + place[card]
            for row, laid in enumerate(_tables(view))
            for start, meld in zip(count(row * MOST_MELDS * width, width), laid)
            for card in meld.cards
        ]

    return Slice("melds", sides * MOST_MELDS * width, 2, melds)


def _melds_by_slot(sides: int) -> list[Slice]:
    def by_slot(name: str, width: int, most: int, read: Callable[[burraco.Meld], int]) -> Slice:
        def numbers(view: burraco.View) -> list[int]:
            found = [0] * (sides * width)
            for row, laid in enumerate(_tables(view)):
                for meld, slot in zip(laid, slots_of(laid), strict=True):
                    if SHOWN_AT.get(slot, width) < width:
                        found[row * width + SHOWN_AT[slot]] = read(meld)
            return found

        return Slice(name, sides * width, most, numbers, sparse=False)

    def melded(view: burraco.View) -> list[Iterable[Card]]:
        return [chain(*(meld.cards for meld in laid)) for laid in _tables(view)]

    def takes(view: burraco.View) -> list[Iterable[Card]]:
        return [
            dict.fromkeys(chain(*(accepted_by(meld.cards) for meld in laid)))
            for laid in _tables(view)
        ]

    return [
        cards_slice("melded", _ORDER, sides, melded, 4),
        cards_slice("takes", _ORDER, sides, takes),
        by_slot("meld_sizes", SHOWN_SLOTS, 14, lambda meld: len(meld.cards)),
        by_slot("meld_wilds", SHOWN_SLOTS, 1, lambda meld: meld.wild is not None),
        by_slot("run_lows", SHOWN_RUNS, 13, lambda meld: place_of(meld)[1]),
    ]
