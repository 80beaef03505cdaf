"""The rule of melds: how cards can lie as a set or a run, and how one more may change that."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank
from cardrules._core.tuples import without

SMALLEST_MELD = 3
SMALLEST_BURRACO = 7
LARGEST_MELD = 14
MOST_COPIES = 2  # of a natural card
WHOLE_SET = 8  # every natural card of a rank
WHOLE_SUIT = 13

# A card's place in a run is its rank, but an ace has two.
LOW_ACE = 1
HIGH_ACE = 14

WILD_RANKS = (Rank.TWO, Rank.JOKER)
WILDS = tuple(card for card in ALL_CARDS if card.rank in WILD_RANKS)


class MeldKind(StrEnum):
    """The two kinds of meld."""

    RUN = "run"
    """Cards of one suit in sequence."""
    SET = "set"
    """Cards of one rank."""


class Grade(StrEnum):
    """The grades of a burraco, which is a meld of seven cards or more."""

    DIRTY = "dirty"
    """It has a wild card (*sporco*)."""
    SEMI_CLEAN = "semi_clean"
    """It has a wild card, and seven natural cards, which in a run are in a row (*semipulito*)."""
    CLEAN = "clean"
    """It has no wild card (*pulito*)."""


class Layout(NamedTuple):
    """One way to lay cards on the table."""

    kind: MeldKind
    cards: Cards
    wild_index: int | None
    aces: tuple[int, ...] = ()
    """The places of a run's aces."""
    lock: int | None = None
    """The place of a wild that lies between two cards."""

    @property
    def grade(self) -> Grade | None:
        if len(self.cards) < SMALLEST_BURRACO:
            return None
        if self.wild_index is None:
            return Grade.CLEAN
        below_the_wild = self.wild_index
        above_the_wild = len(self.cards) - 1 - self.wild_index
        if max(below_the_wild, above_the_wild) >= SMALLEST_BURRACO:
            return Grade.SEMI_CLEAN
        return Grade.DIRTY

    @property
    def wild(self) -> Card | None:
        return None if self.wild_index is None else self.cards[self.wild_index]

    @property
    def is_ace_to_ace(self) -> bool:
        return len(self.aces) == 2


def has_too_many_wilds(cards: Cards) -> bool:
    """Whether there are two or more wilds, not counting one 2 of the suit that the rest share."""
    wilds = [card for card in cards if card in WILDS]
    suits = {card.suit for card in cards if card not in WILDS}
    has_own_two = any(suits == {card.suit} for card in wilds)
    allowed = 2 if has_own_two else 1
    return len(wilds) > allowed


def layouts(cards: Cards) -> Iterator[Layout]:
    """Every reading of three or more sorted cards as a meld: no wild first, and a low ace first.

    A run from ace to ace is among them, though only some rules allow it.
    """
    yield from _layouts_with(cards, None)
    for wild in WILDS:
        if wild in cards:
            yield from _layouts_with(without(cards, (wild,)), wild)


def _layouts_with(naturals: Cards, wild: Card | None) -> Iterator[Layout]:
    if _is_set(naturals):
        if wild is None:
            yield Layout(MeldKind.SET, naturals, None)
        else:
            yield Layout(MeldKind.SET, (*naturals, wild), len(naturals))
        return
    first = naturals[0]
    # The cards are sorted by suit, so the two ends speak for all.
    if first.suit is None or naturals[-1].suit is not first.suit:
        return
    aces = naturals.count(first) if first.rank is Rank.ACE else 0
    others = naturals[aces:]
    if len(set(others)) < len(others):
        return
    places: list[int] = [card.rank for card in others]
    if aces == 0:
        yield from _run(others, places, wild)
    elif aces == 1:
        yield from _run((first, *others), [LOW_ACE, *places], wild)
        yield from _run((*others, first), [*places, HIGH_ACE], wild)
    elif aces == 2:
        runs = _run((first, *others, first), [LOW_ACE, *places, HIGH_ACE], wild)
        yield from (run for run in runs if len(run.cards) == LARGEST_MELD)


def _is_set(naturals: Cards) -> bool:
    first = naturals[0]
    if first in WILDS:
        return False
    return all(card.rank is first.rank and naturals.count(card) <= MOST_COPIES for card in naturals)


def _run(naturals: Cards, places: list[int], wild: Card | None) -> Iterator[Layout]:
    """The run, if any, that has these natural cards of one suit in these rising places."""
    low = places[0]
    gaps = places[-1] - low + 1 - len(places)
    if gaps > 1 or (gaps and wild is None):
        return
    aces = tuple(place for place in (LOW_ACE, HIGH_ACE) if place in places)
    if wild is None:
        yield Layout(MeldKind.RUN, naturals, None, aces)
        return
    lock = None
    if gaps:
        lock = next(place for place in range(low, HIGH_ACE) if place not in places)
        index = lock - low
    elif low == LOW_ACE:  # a free wild lies at the low end, unless the ace is there
        index = len(naturals)
    else:
        index = 0
    cards = (*naturals[:index], wild, *naturals[index:])
    yield Layout(MeldKind.RUN, cards, index, aces, lock)


def best_layout(cards: Cards) -> Layout | None:
    """The reading that goes on the table: with no wild, then the best grade, then the ace low."""
    return min(
        layouts(cards),
        key=lambda way: (way.wild is not None, way.grade is Grade.DIRTY),
        default=None,
    )


def follows(old: Layout, card: Card, new: Layout) -> bool:
    """Whether attaching `card` can turn `old` into `new`.

    An ace stays where it is. So does a locked wild, unless `card` is the one that it stands for.
    """
    if any(place not in new.aces for place in old.aces):
        return False
    if old.lock is None or (new.wild, new.lock) == (old.wild, old.lock):
        return True
    return card.rank == old.lock and card.suit is old.cards[0].suit
