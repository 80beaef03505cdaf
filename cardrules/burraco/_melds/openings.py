"""The melds that a hand holds. This restates what a meld is; an exhaustive test holds the two equal."""

from collections.abc import Iterator
from itertools import product

from cardrules._core.cards import Card, Cards, Rank, Suit, in_order
from cardrules.burraco._melds.fits import LINES
from cardrules.burraco._melds.layout import SMALLEST_MELD, WILDS

SET_RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank not in (Rank.TWO, Rank.JOKER))


def melds_in(hand: Cards, most: int) -> list[Cards]:
    """Each run and each set with up to `most` cards."""
    runs = [cards for suit in Suit for cards in runs_in(hand, suit, most)]
    return runs + [cards for rank in SET_RANKS for cards in sets_in(hand, rank, most)]


def sets_in(hand: Cards, rank: Rank, most: int) -> list[Cards]:
    """Each set of `rank` with up to `most` cards."""
    cards = [Card(rank, suit) for suit in Suit]
    choices = [[(card,) * copies for copies in range(hand.count(card) + 1)] for card in cards]
    return _completed(hand, ((sum(parts, ()), False) for parts in product(*choices)), most)


def runs_in(hand: Cards, suit: Suit, most: int) -> list[Cards]:
    """Each run of `suit` with up to `most` cards."""
    return _completed(hand, _stretches(hand, LINES[suit], most), most)


def _stretches(hand: Cards, line: Cards, most: int) -> Iterator[tuple[Cards, bool]]:
    """The natural cards of each run, and whether they have a gap."""
    for low, lowest in enumerate(line):
        for high in range(low + 1, min(low + most, len(line))):
            if lowest in hand and line[high] in hand and line[high] is not lowest:
                stretch = line[low : high + 1]
                missing = [card for card in stretch if card not in hand]
                if not missing:
                    yield stretch, False
                if len(missing) <= 1:
                    for gap in missing or stretch[1:-1]:
                        yield tuple(card for card in stretch if card is not gap), True


def _completed(hand: Cards, bodies: Iterator[tuple[Cards, bool]], most: int) -> list[Cards]:
    """The natural cards alone, unless they have a gap, and with each wild that is left in hand."""
    wilds = [(wild, hand.count(wild)) for wild in WILDS if wild in hand]
    melds: list[Cards] = []
    for body, has_gap in bodies:
        if not has_gap and SMALLEST_MELD <= len(body) <= most:
            melds.append(body)
        if SMALLEST_MELD <= len(body) + 1 <= most:
            melds += [(*body, wild) for wild, copies in wilds if copies > body.count(wild)]
    return list(dict.fromkeys(map(in_order, melds)))
