"""A card's mates: the natural cards that could share a meld of three with it."""

from functools import lru_cache

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank
from cardrules.burraco import Rules, is_wild
from cardrules.burraco._spec import allows_set

_NATURALS = [card for card in ALL_CARDS if not is_wild(card)]


def count_mates(card: Card, cards: Cards, rules: Rules) -> int:
    """How many of `cards` are mates of this natural card."""
    mates = mates_under(rules)[card]
    return len([other for other in cards if other in mates])


@lru_cache(maxsize=16)
def mates_under(rules: Rules) -> dict[Card, dict[Card, int]]:
    """For each natural card, its mates and how many ranks away each is."""
    return {card: _mates_of(card, rules) for card in _NATURALS}


def _mates_of(card: Card, rules: Rules) -> dict[Card, int]:
    mates = {}
    for other in _NATURALS:
        if other.rank is card.rank:
            if allows_set(rules, card.rank):
                mates[other] = 0
        elif other.suit is card.suit and _distance(card, other) <= 2:
            mates[other] = _distance(card, other)
    return mates


def _distance(one: Card, other: Card) -> int:
    """How far apart two ranks lie. The ace is next to the king as well as to the 2."""
    low, high = sorted((one.rank, other.rank))
    if low is Rank.ACE:
        return min(high - low, Rank.KING + 1 - high)
    return high - low
