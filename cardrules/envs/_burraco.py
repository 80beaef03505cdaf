"""Burraco for the environments."""

from functools import cache
from itertools import count

from cardrules import burraco
from cardrules._table.sides import find_side, usual_sides
from cardrules._table.values import Score
from cardrules.envs._slices import FRENCH, Slice, card_slice, cards_slice, common_slices, number_slice, seats_of

MOST_MELDS = 36
WIDEST_MARGIN = 6000  # more than all the cards, fifteen burracos, the closing and the pozzetto come to


def standing(state: burraco.State, score: Score) -> tuple[float, ...]:
    """Two against a soloist share their points."""
    return tuple(score.match_points[seats[0]] for seats in score.sides)


def places_in_deck(start: burraco.State) -> dict[str, list[int]]:
    size, dealt = len(start.rules._pack), sum(map(len, start.hands))
    return {
        "pozzetto": [*range(dealt, dealt + sum(map(len, start.pozzetti)))],
        "draw": [*range(size - start.stock_size, size)],
    }


def _side_by_seat(view: burraco.View) -> tuple[int, ...]:
    return _sides_of(seats_of(view), view.sides)


@cache
def _sides_of(seats: tuple[int, ...], sides: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
    return tuple(find_side(sides, seat) for seat in seats)


def slices(rules: burraco.Rules) -> list[Slice]:
    players, sides, cards, grades = (
        rules.players,
        len(usual_sides(rules.players)),
        len(rules._pack),
        list(burraco.Grade),
    )

    def tables(view: burraco.View) -> list[tuple[burraco.Meld, ...]]:
        return [view.melds[side] for side in dict.fromkeys(_side_by_seat(view))]

    def melds(view: burraco.View) -> list[int]:
        return [
            start + FRENCH[card]
            for row, laid in enumerate(tables(view))
            for start, meld in zip(count(row * MOST_MELDS * len(FRENCH), len(FRENCH)), laid)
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
        *common_slices(FRENCH, players, 4, cards),
        Slice("own_side", players, 1, own_side, sparse=False),
        Slice("pozzetto_taken", players, 1, pozzetto_taken, sparse=False),
        cards_slice("discards", FRENCH, 1, lambda view: [view.discards], 4),
        card_slice("picked", FRENCH),
        number_slice("has_drawn", 1),
        number_slice("stock_size", cards),
        number_slice("idle_turns", rules._stall_turns),
        Slice("burracos", sides * len(grades), cards // 7, burracos),
        Slice("melds", sides * MOST_MELDS * len(FRENCH), 2, melds),
        *([number_slice("must_meld", 1)] if rules.pile == "must_meld" else []),
    ]
