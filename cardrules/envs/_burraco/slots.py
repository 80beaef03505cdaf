"""Slots: the numbers that the encoding gives to a side's melds in Burraco.

A slot follows from a meld's suit or rank. So the same melds look alike, in whatever order they were
opened.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cardrules._core.cards import ALL_CARDS, Cards, Rank, Suit
from cardrules.burraco import Attach, Meld, MeldKind, Move, State, View
from cardrules.burraco._spec import SET_RANKS, WILDS
from cardrules.envs._contract import Numbering

# A run's group is its suit, and a set's is its rank.
GROUPS: tuple[Suit | Rank, ...] = (*Suit, *SET_RANKS)

# By group: the most melds that a side can have, and how many an observation describes one by one.
_SLOT_COUNTS = [12] * len(Suit) + [4] * len(SET_RANKS)
_SHOWN_COUNTS = [4] * len(Suit) + [2] * len(SET_RANKS)

*FIRST_SLOT, SLOTS = accumulate(_SLOT_COUNTS, initial=0)
*_FIRST_SHOWN, SHOWN_SLOTS = accumulate(_SHOWN_COUNTS, initial=0)
SHOWN_RUNS = _FIRST_SHOWN[len(Suit)]
SHOWN_AT = {
    FIRST_SLOT[group] + place: _FIRST_SHOWN[group] + place
    for group, shown in enumerate(_SHOWN_COUNTS)
    for place in range(shown)
}
"""Where an observation describes the meld in a slot, if it does."""


class MeldKey(NamedTuple):
    """What a side's melds are sorted by, to give them their slots."""

    group: int
    """An index into `GROUPS`."""
    low: Rank
    """The rank of the lowest natural card."""
    cards: Cards


@lru_cache(maxsize=1 << 15)
def key_of(meld: Meld) -> MeldKey:
    lowest = meld.cards[1] if meld.wild_index == 0 else meld.cards[0]
    group = lowest.rank if meld.kind is MeldKind.SET else lowest.suit
    return MeldKey(GROUPS.index(group), lowest.rank, meld.cards)


@lru_cache(maxsize=1 << 10)
def slots_of(melds: tuple[Meld, ...]) -> list[int]:
    """The slot of each of a side's melds."""
    slots = [0] * len(melds)
    next_slot = list(FIRST_SLOT)
    for key, index in sorted((key_of(meld), index) for index, meld in enumerate(melds)):
        slots[index] = next_slot[key.group]
        next_slot[key.group] += 1
    return slots


class BySlot(Numbering[State | View, Move]):
    """Burraco's actions. In `moves`, an attachment's `meld` is a slot.

    Each slot has an action for each card of its group, and for each wild.
    """

    def __init__(self, moves: Iterable[Move]) -> None:
        others = [move for move in moves if not isinstance(move, Attach)]
        attachments = [
            Attach(first + place, card)
            for group, first, count in zip(GROUPS, FIRST_SLOT, _SLOT_COUNTS, strict=True)
            for place in range(count)
            for card in ALL_CARDS
            if card.suit is group or card.rank is group or card in WILDS
        ]
        super().__init__([*others, *attachments])
        self._by_slot = {(move.meld, move.cards): self.actions[move] for move in attachments}

    def action(self, move: Move, view: State | View) -> int | None:
        if not isinstance(move, Attach):
            return self.actions.get(move)
        slots = _movers_slots(view)
        if not 0 <= move.meld < len(slots):
            return None
        return self._by_slot.get((slots[move.meld], move.cards))

    def move(self, action: int, view: State | View) -> Move:
        move = self.moves[action]
        if not isinstance(move, Attach):
            return move
        slots = _movers_slots(view)
        if move.meld not in slots:
            return Attach(len(slots), move.cards)  # which the rules refuse as no such meld
        return Attach(slots.index(move.meld), move.cards)


def _movers_slots(view: State | View) -> list[int]:
    return slots_of(view.melds[view.side_of(view.to_move)])
