"""The melds that a hand holds.

This is a fast path. The rule is `layout.layouts`, and a test over every meld holds the two equal.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from cardrules._core.cards import Cards, Rank, Suit, in_order
from cardrules.burraco._melds.fits import LINES, OF_RANK
from cardrules.burraco._melds.layout import MOST_COPIES, SMALLEST_MELD, WILD_RANKS, WILDS

SET_RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank not in WILD_RANKS)


class _Body(NamedTuple):
    """The natural cards of a meld."""

    cards: Cards
    has_gap: bool = False


def openings_in(hand: Cards, most: int, ace_to_ace: bool = False) -> list[Cards]:
    """Each run and each set with up to `most` cards."""
    runs = [cards for suit in Suit for cards in runs_in(hand, suit, most, ace_to_ace)]
    sets = [cards for rank in SET_RANKS for cards in sets_in(hand, rank, most)]
    return runs + sets


def sets_in(hand: Cards, rank: Rank, most: int) -> list[Cards]:
    """Each set of `rank` with up to `most` cards."""
    choices_by_suit = []
    for card in OF_RANK[rank]:
        choices_by_suit.append([(card,) * copies for copies in range(hand.count(card) + 1)])
    bodies = [_Body(tuple(chain(*parts))) for parts in product(*choices_by_suit)]
    return _completed(hand, bodies, most)


def runs_in(hand: Cards, suit: Suit, most: int, ace_to_ace: bool = False) -> list[Cards]:
    """Each run of `suit` with up to `most` cards."""
    line = LINES[suit]
    may_have_both_aces = ace_to_ace and hand.count(line[0]) == MOST_COPIES
    held = [index for index, card in enumerate(line) if card in hand]
    bodies: list[_Body] = []
    for low, high in product(held, held):
        if low < high < low + most and (line[low] is not line[high] or may_have_both_aces):
            bodies += _bodies_along(line[low : high + 1], hand)
    return _completed(hand, bodies, most)


def _bodies_along(stretch: Cards, hand: Cards) -> Iterator[_Body]:
    """The ways to lay a stretch of a suit, whose two ends are held, with one gap at most."""
    gaps = tuple(card for card in stretch if card not in hand)
    if len(gaps) > 1:
        return
    if not gaps:
        yield _Body(stretch)
        gaps = stretch[1:-1]  # a wild may stand for a card that stays in hand
    for gap in gaps:
        yield _Body(tuple(card for card in stretch if card is not gap), has_gap=True)


def _completed(hand: Cards, bodies: Iterable[_Body], most: int) -> list[Cards]:
    """Each body alone, unless it has a gap, and with each wild that is left in hand."""
    wilds = {wild: hand.count(wild) for wild in WILDS if wild in hand}
    melds: list[Cards] = []
    for body, has_gap in bodies:
        if not has_gap and SMALLEST_MELD <= len(body) <= most:
            melds.append(body)
        if SMALLEST_MELD <= len(body) + 1 <= most:
            melds += [(*body, wild) for wild, copies in wilds.items() if copies > body.count(wild)]
    return list(dict.fromkeys(map(in_order, melds)))
