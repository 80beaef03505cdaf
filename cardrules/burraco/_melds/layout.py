"""How cards can be read as a set or a run, and how good a burraco they make."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank
from cardrules._core.tuples import without

SMALLEST_MELD = 3
SMALLEST_BURRACO = 7
MOST_COPIES = 2
LOW_ACE, HIGH_ACE = 1, 14

WILDS = tuple(card for card in ALL_CARDS if card.rank in (Rank.TWO, Rank.JOKER))


class MeldKind(StrEnum):
    """The two kinds of meld."""

    RUN = "run"
    SET = "set"


class Grade(StrEnum):
    """The grades of a burraco: sporco, semipulito and pulito."""

    DIRTY = "dirty"
    SEMI_CLEAN = "semi_clean"
    CLEAN = "clean"


class Layout(NamedTuple):
    """One way to lay cards on the table."""

    kind: MeldKind
    cards: Cards
    wild_index: int | None
    ace: int | None = None  # the place of a run's ace
    lock: int | None = None  # the place of a wild between two cards

    @property
    def grade(self) -> Grade | None:
        if len(self.cards) < SMALLEST_BURRACO:
            return None
        if self.wild_index is None:
            return Grade.CLEAN
        in_a_row = max(self.wild_index, len(self.cards) - 1 - self.wild_index)
        return Grade.SEMI_CLEAN if in_a_row >= SMALLEST_BURRACO else Grade.DIRTY

    @property
    def wild(self) -> Card | None:
        return None if self.wild_index is None else self.cards[self.wild_index]


def has_too_many_wilds(cards: Cards) -> bool:
    """Whether there are two or more wilds, not counting one 2 of the suit that the other cards share."""
    wilds = [card for card in cards if card in WILDS]
    suits = {card.suit for card in cards if card not in WILDS}
    own_two = any(suits == {card.suit} for card in wilds)
    return len(wilds) - own_two > 1


def layouts(cards: Cards) -> Iterator[Layout]:
    """Every reading of three or more sorted cards as a meld: with no wild first, and a low ace first."""
    for wild in (None, *(card for card in WILDS if card in cards)):
        naturals = without(cards, (wild,)) if wild else cards
        first = naturals[0]
        if first not in WILDS and all(
            it.rank is first.rank and naturals.count(it) <= MOST_COPIES for it in naturals
        ):
            yield (
                Layout(MeldKind.SET, (*naturals, wild), len(naturals))
                if wild
                else Layout(MeldKind.SET, cards, None)
            )
        elif first.suit and naturals[-1].suit is first.suit and len(set(naturals)) == len(naturals):
            if first.rank is Rank.ACE:
                yield from _run(naturals, wild, LOW_ACE)
                yield from _run((*naturals[1:], first), wild, HIGH_ACE)
            else:
                yield from _run(naturals, wild, None)


def _run(naturals: Cards, wild: Card | None, ace: int | None) -> Iterator[Layout]:
    """The run, if any, that has these natural cards of one suit in this order."""
    places = [ace if ace and card.rank is Rank.ACE else card.rank for card in naturals]
    gaps = places[-1] - places[0] + 1 - len(places)
    if wild is None:
        if not gaps:
            yield Layout(MeldKind.RUN, naturals, None, ace)
    elif gaps <= 1:
        if gaps:
            index = next(index for index, place in enumerate(places) if place != places[0] + index)
        else:  # a free wild lies at the low end, or above a low ace
            index = len(naturals) if ace == LOW_ACE else 0
        cards = (*naturals[:index], wild, *naturals[index:])
        yield Layout(MeldKind.RUN, cards, index, ace, places[0] + index if gaps else None)


def best_layout(cards: Cards) -> Layout | None:
    """The reading that goes on the table: with no wild if there is one, then the best grade, then the ace low."""
    return min(
        layouts(cards),
        key=lambda way: (way.wild is not None, way.grade is Grade.DIRTY),
        default=None,
    )


def follows(old: Layout, card: Card, new: Layout) -> bool:
    """Whether attaching `card` can turn `old` into `new`: the ace stays put, and so does a locked wild."""
    if old.ace is not None and new.ace != old.ace:
        return False
    if old.lock is None or (new.wild, new.lock) == (old.wild, old.lock):
        return True
    return card.rank == old.lock and card.suit is old.cards[0].suit
