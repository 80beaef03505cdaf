"""Italian cards as numbers, for the networks of both Briscolas.

A card is its index in the pack, and a set of cards is a mask of bits. The training scripts
compile the functions of numbers, so they keep to what Numba can do.
"""

from collections.abc import Iterable, MutableSequence
from typing import TypeAlias

from cardrules._core.cards import Card, mask_of
from cardrules._core.tricks import PACK, PACK_BIT, POINTS, STRENGTH

Inputs: TypeAlias = MutableSequence[float]

SUITS = 4
RANKS = 10
CARDS = SUITS * RANKS
NO_CARD = -1
WHOLE_SUIT = (1 << RANKS) - 1
WHOLE_PACK = (1 << CARDS) - 1

ALL_POINTS = sum(POINTS.values())
HALF = ALL_POINTS // 2
LOAD = 10  # the points of a 3, which with the ace makes a trick worth fighting for

SUIT_NUMBERS = {card.suit: number for number, card in enumerate(PACK[::RANKS])}
RANK_POINTS = tuple(POINTS[card] for card in PACK[:RANKS])
RANK_STRENGTH = tuple(STRENGTH[card] for card in PACK[:RANKS])
_SCORING_RANKS = tuple(rank for rank in range(RANKS) if RANK_POINTS[rank])
_ONE_OF_EACH_SUIT = sum(1 << RANKS * suit for suit in range(SUITS))
LOADS = mask_of([card for card in PACK if POINTS[card] >= LOAD], PACK_BIT)
# By rank, the ranks that are stronger.
_STRONGER = tuple(
    sum(1 << rank for rank in range(RANKS) if RANK_STRENGTH[rank] > strength)
    for strength in RANK_STRENGTH
)


def as_mask(cards: Iterable[Card]) -> int:
    return mask_of(cards, PACK_BIT)


def suit_of(card: int) -> int:
    return card // RANKS


def points_of(card: int) -> int:
    return RANK_POINTS[card % RANKS]


def strength_of(card: int) -> int:
    return RANK_STRENGTH[card % RANKS]


def takes(card: int, best: int, trump: int) -> bool:
    """Whether `card` takes the trick from `best`."""
    if suit_of(card) == suit_of(best):
        return strength_of(card) > strength_of(best)
    return suit_of(card) == trump


def cards_over(best: int, trump: int) -> int:
    """Every card that takes the trick from `best`."""
    if best == NO_CARD:
        return 0
    in_suit = _STRONGER[best % RANKS] << RANKS * suit_of(best)
    return in_suit if suit_of(best) == trump else in_suit | all_of(trump)


def lowest(cards: int) -> int:
    """The first card of a mask. Loops peel a mask with it, since a kernel can run no generator."""
    return ((cards & -cards) - 1).bit_count()


def has(cards: int, card: int) -> bool:
    return cards >> card & 1 == 1


def ranks_in(cards: int, suit: int) -> int:
    """The cards of one suit, as a mask of their ranks."""
    return cards >> RANKS * suit & WHOLE_SUIT


def all_of(suit: int) -> int:
    """Every card of a suit."""
    return WHOLE_SUIT << RANKS * suit


def total_points(cards: int) -> int:
    total = 0
    for rank in _SCORING_RANKS:
        total += RANK_POINTS[rank] * (cards >> rank & _ONE_OF_EACH_SUIT).bit_count()
    return total


def mark_ranks(inputs: Inputs, start: int, ranks: int) -> None:
    """Write a 1 for each of the ranks, in the ten inputs from `start`."""
    while ranks:
        rank = lowest(ranks)
        ranks ^= 1 << rank
        inputs[start + rank] = 1


def mark_cards(inputs: Inputs, start: int, cards: int, places: MutableSequence[int]) -> None:
    """Write a 1 for each of the cards, in the forty inputs from `start`."""
    for suit in range(SUITS):
        mark_ranks(inputs, start + RANKS * places[suit], ranks_in(cards, suit))


def place_of(card: int, places: MutableSequence[int]) -> int:
    """Where a card comes among forty inputs or outputs, given the place of each suit."""
    return RANKS * places[suit_of(card)] + card % RANKS


def order_suits(weights: tuple[int, int, int, int], places: MutableSequence[int]) -> None:
    """Write each suit's place, the heaviest first, so that equal positions look alike."""
    for suit in range(SUITS):
        places[suit] = 0
        for other in range(SUITS):
            if (weights[other], other) > (weights[suit], suit):
                places[suit] += 1
