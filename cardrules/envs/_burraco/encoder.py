"""Burraco for the environments."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from cardrules._core.bases import Score
from cardrules._core.cards import ALL_CARDS, INDEX, JOKER, Card, Rank, Suit
from cardrules._core.sides import Sides, find_side, usual_sides
from cardrules.burraco import EventKind, Grade, Meld, Move, Rules, State, View
from cardrules.burraco._spec import (
    LARGEST_MELD,
    PACK,
    SMALLEST_BURRACO,
    SMALLEST_MELD,
    SPEC,
    accepted_by,
    bonus_of,
    has_closed_pile,
    is_brazilian,
    points_in,
    pozzetto_sizes,
    stall_turns,
)
from cardrules.envs._burraco.slots import (
    SHOWN_AT,
    SHOWN_RUNS,
    SHOWN_SLOTS,
    BySlot,
    key_of,
    slots_of,
)
from cardrules.envs._contract import Encoder
from cardrules.envs._slices import (
    CardOrder,
    Counts,
    Slice,
    card_slice,
    cards_slice,
    common_slices,
    numbers_slice,
    remembered,
    seats_of,
)
from cardrules.errors import SetupError

if TYPE_CHECKING:
    from cardrules.envs._compiled.loops import CompiledGame

# Observations keep these scales without the jokers, so that one network can play either game.
FULL_PACK = len(PACK)
MOST_MELDS = FULL_PACK // SMALLEST_MELD
_MOST_BURRACOS = FULL_PACK // SMALLEST_BURRACO
_COPIES = PACK.count(JOKER)  # no card has more

_USUAL_WIDEST_MARGIN = 6000  # house scores may raise it, but never lower it
GRADES = tuple(Grade)
_ORDER = CardOrder[View](len(ALL_CARDS), lambda view: INDEX)


def _check_rules(rules: Rules) -> None:
    if has_closed_pile(rules):
        raise SetupError(
            "bad_rules",
            "The environments do not play pile='top_card': its ways to take the pile have no "
            "actions. Choose pile='free'.",
        )


def _slices(rules: Rules) -> list[Slice[View]]:
    players = rules.players
    sides = len(usual_sides(players))
    of_melds = [_burracos(sides), *_meld_slices(sides)]
    slices = common_slices(_ORDER, players, _COPIES, largest_hand=FULL_PACK)
    slices += [
        numbers_slice("own_side", players, 1, _own_side),
        numbers_slice("pozzetto_taken", players, 1, _pozzetto_taken),
        cards_slice("discards", _ORDER, 1, lambda view: [view.discards], _COPIES),
        card_slice("picked", _ORDER, lambda view: view.picked),
        numbers_slice("has_drawn", 1, 1, lambda view: [view.has_drawn]),
        numbers_slice("stock_size", 1, FULL_PACK, lambda view: [view.stock_size]),
        numbers_slice("idle_turns", 1, stall_turns(rules), lambda view: [view.idle_turns]),
        *(remembered(part, attrgetter("melds", "sides")) for part in of_melds),
        numbers_slice("must_meld", 1, 1, lambda view: [view.must_meld]),
    ]
    if is_brazilian(rules):
        pozzetti = len(pozzetto_sizes(rules))
        slices += [
            numbers_slice("pozzetti_left", 1, pozzetti, lambda view: [view.pozzetti_left]),
            numbers_slice("unplayed", players, 1, _unplayed),
        ]
    return slices


def _side_by_seat(view: View) -> tuple[int, ...]:
    """Each seat's side, from the viewer's."""
    return _sides_of(seats_of(view), view.sides)


@cache
def _sides_of(seats: tuple[int, ...], sides: Sides) -> tuple[int, ...]:
    return tuple(find_side(sides, seat) for seat in seats)


def _melds_by_side(view: View) -> list[tuple[Meld, ...]]:
    """Each side's melds, the viewer's first."""
    return [view.melds[side] for side in dict.fromkeys(_side_by_seat(view))]


def _own_side(view: View) -> list[bool]:
    sides = _side_by_seat(view)
    return [side == sides[0] for side in sides]


def _pozzetto_taken(view: View) -> list[bool]:
    return [view.pozzetto_taken[side] for side in _side_by_seat(view)]


def _unplayed(view: View) -> list[bool]:
    return [seat in view.unplayed for seat in seats_of(view)]


def _burracos(sides: int) -> Slice[View]:
    def counts(view: View) -> Counts:
        found = bytearray(sides * len(GRADES))
        for row, melds in enumerate(_melds_by_side(view)):
            for meld in melds:
                if meld.grade is not None:
                    found[row * len(GRADES) + GRADES.index(meld.grade)] += 1
        return found

    return Slice("burracos", sides * len(GRADES), _MOST_BURRACOS, counts)


def _meld_slices(sides: int) -> list[Slice[View]]:
    """The slices of each side's melds: their cards, what they would take, and a row by slot."""

    def by_slot(name: str, width: int, most: int, read: Callable[[Meld], int]) -> Slice[View]:
        def counts(view: View) -> Counts:
            found = bytearray(sides * width)
            for row, melds in enumerate(_melds_by_side(view)):
                for meld, slot in zip(melds, slots_of(melds), strict=True):
                    if slot in SHOWN_AT and SHOWN_AT[slot] < width:
                        found[row * width + SHOWN_AT[slot]] = read(meld)
            return found

        return Slice(name, sides * width, most, counts)

    return [
        cards_slice("melded", _ORDER, sides, _melded, _COPIES),
        cards_slice("takes", _ORDER, sides, _takes),
        by_slot("meld_sizes", SHOWN_SLOTS, LARGEST_MELD, lambda meld: len(meld.cards)),
        by_slot("meld_wilds", SHOWN_SLOTS, 1, lambda meld: meld.wild is not None),
        by_slot("run_lows", SHOWN_RUNS, Rank.KING, lambda meld: key_of(meld).low),
    ]


def _melded(view: View) -> list[Iterable[Card]]:
    return [chain(*(meld.cards for meld in melds)) for melds in _melds_by_side(view)]


def _takes(view: View) -> list[Iterable[Card]]:
    """By side, the cards that one of its melds would take."""
    return [
        {card for meld in melds for card in accepted_by(meld)} for melds in _melds_by_side(view)
    ]


def _standing(state: State, score: Score) -> Sequence[float]:
    """By side, the match points of one of its players. Two against a soloist each get half."""
    return [score.match_points[seats[0]] for seats in score.sides]


def _widest_margin(rules: Rules) -> int:
    """All the cards, as many of the best burracos as they could make, the closing and a penalty."""
    scoring = rules.scoring
    whole_suit = Meld([card for card in ALL_CARDS if card.suit is Suit.CLUBS])
    whole_set = Meld([card for card in PACK if card.rank is Rank.ACE])
    bonuses = [scoring.dirty, scoring.semi_clean, scoring.clean, scoring.run_of_14]
    bonuses += [bonus_of(rules, whole_suit), bonus_of(rules, whole_set)]
    best = max(bonus for bonus in bonuses if bonus is not None)
    margin = points_in(PACK, rules) + _MOST_BURRACOS * best + scoring.closing + scoring.no_pozzetto
    return max(margin, _USUAL_WIDEST_MARGIN)


def _face_down(start: State) -> dict[str, list[int]]:
    """In the deck, the pozzetti come after the hands, and the stock comes last."""
    size = len(SPEC.pack(start.rules))
    in_hands = sum(map(len, start.hands))
    in_pozzetti = sum(map(len, start.pozzetti))
    return {
        EventKind.POZZETTO: list(range(in_hands, in_hands + in_pozzetti)),
        EventKind.DRAW: list(range(size - start.stock_size, size)),
    }


def _compiled() -> CompiledGame[Any, Any, Rules, State]:
    from cardrules.envs._burraco.conversion import GAME  # it needs Numba

    return GAME


ENCODER = Encoder[Rules, State, View, Move](
    spec=SPEC,
    slices=_slices,
    numbering=BySlot,
    check_rules=_check_rules,
    standing=_standing,
    widest_margin=_widest_margin,
    face_down=_face_down,
    refills={EventKind.RESTOCK: (EventKind.POZZETTO, EventKind.DRAW)},
    compiled=_compiled,
)
