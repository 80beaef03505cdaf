"""Version 1 places Burraco's melds by suit and rank, so that equal tables look alike in whatever order they grew."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Any

from cardrules._core.cards import ALL_CARDS, Cards, Rank, Suit
from cardrules.burraco import Attach, Meld, MeldKind
from cardrules.burraco._spec import WILDS
from cardrules.envs._slices import Numbering

# A meld's group is its suit, or else its rank. A side cannot have more runs of a suit, or more sets of a rank.
GROUPS: tuple[Suit | Rank, ...] = (
    *Suit,
    *(rank for rank in Rank if rank not in (Rank.TWO, Rank.JOKER)),
)
_ROOM = [12 if isinstance(group, Suit) else 4 for group in GROUPS]
_SHOWN = [
    4 if isinstance(group, Suit) else 2 for group in GROUPS
]  # how many an observation describes one by one

*FIRST_SLOT, SLOTS = accumulate(_ROOM, initial=0)
*_FIRST_SHOWN, SHOWN_SLOTS = accumulate(_SHOWN, initial=0)
SHOWN_RUNS = _FIRST_SHOWN[len(Suit)]
# Where an observation describes the meld in a slot.
SHOWN_AT = {
    FIRST_SLOT[group] + place: _FIRST_SHOWN[group] + place
    for group, room in enumerate(_SHOWN)
    for place in range(room)
}


@lru_cache(maxsize=1 << 15)
def place_of(meld: Meld) -> tuple[int, int, Cards]:
    """What melds are sorted by: the index of the group, the rank of the lowest natural card, and then the cards."""
    lowest = meld.cards[meld.wild_index == 0]
    return (
        GROUPS.index(lowest.rank if meld.kind is MeldKind.SET else lowest.suit),
        lowest.rank,
        meld.cards,
    )


@lru_cache(maxsize=1 << 10)
def slots_of(melds: tuple[Meld, ...]) -> list[int]:
    """The slot of each of a side's melds."""
    slots, taken = [0] * len(melds), [0] * len(GROUPS)
    for index in sorted(range(len(melds)), key=lambda index: place_of(melds[index])):
        group = place_of(melds[index])[0]
        slots[index] = FIRST_SLOT[group] + taken[group]
        taken[group] += 1
    return slots


class BySlot(Numbering):
    """In `moves`, an attachment's `meld` is a slot. Each slot has an action for its group's cards and for the wilds."""

    def __init__(self, moves: Iterable[Any]) -> None:
        attachments = [
            Attach(first + place, card)
            for group, first, room in zip(GROUPS, FIRST_SLOT, _ROOM, strict=True)
            for place in range(room)
            for card in ALL_CARDS
            if card.suit is group or card.rank is group or card in WILDS
        ]
        super().__init__([*(move for move in moves if not isinstance(move, Attach)), *attachments])
        self._by_slot = {(move.meld, move.cards): self.actions[move] for move in attachments}

    def action(self, move: Any, table: Any) -> int | None:
        if not isinstance(move, Attach):
            return self.actions.get(move)
        slots = slots_of(table.melds[table.side_of(table.to_move)])
        return (
            self._by_slot.get((slots[move.meld], move.cards))
            if 0 <= move.meld < len(slots)
            else None
        )

    def move(self, action: int, table: Any) -> Any:
        if not isinstance(move := self.moves[action], Attach):
            return move
        slots = slots_of(table.melds[table.side_of(table.to_move)])
        return Attach(
            slots.index(move.meld) if move.meld in slots else len(slots), move.cards
        )  # or no such meld
