"""The cards that a meld takes, at a glance.

This is a fast path. The rule is `layout.follows`, and a test over every meld holds the two equal.
"""

from collections.abc import Iterable

from cardrules._core.cards import ALL_CARDS, BIT, Card, Cards, Rank, Suit, in_order
from cardrules.burraco._melds.layout import (
    HIGH_ACE,
    LOW_ACE,
    MOST_COPIES,
    WHOLE_SUIT,
    WILDS,
    Layout,
    MeldKind,
)

_RANKS_IN_A_RUN: list[Rank] = [*(rank for rank in Rank if rank is not Rank.JOKER), Rank.ACE]
LINES = {suit: tuple(Card(rank, suit) for rank in _RANKS_IN_A_RUN) for suit in Suit}
"""Each suit's cards from ace to ace. A card's index is its place in a run, less one."""
OF_RANK = {rank: tuple(Card(rank, suit) for suit in Suit) for rank in _RANKS_IN_A_RUN}
"""Each rank's four cards."""

SECOND_COPIES = len(ALL_CARDS)
"""How far above a card's own bit is the bit for its second copy."""
_SECOND_BIT = {card: bit << SECOND_COPIES for card, bit in BIT.items()}


def mask_with_copies(cards: Iterable[Card]) -> int:
    """A bit for each card, and one more for its second copy. The cards must be sorted."""
    mask = 0
    last = None
    for card in cards:
        mask |= _SECOND_BIT[card] if card is last else BIT[card]
        last = card
    return mask


def fitting_cards(way: Layout) -> Cards:
    """Each card that can be attached to the meld that lies this way, sorted; no second ace."""
    if way.is_ace_to_ace:
        return ()
    cards = _for_set(way) if way.kind is MeldKind.SET else _for_run(way)
    return in_order(set(cards))


def second_ace(way: Layout) -> Card | None:
    """The card, if any, that makes the meld a run from ace to ace."""
    if not way.aces or len(way.cards) != WHOLE_SUIT:
        return None
    return way.cards[0] if LOW_ACE in way.aces else way.cards[-1]


def _for_set(way: Layout) -> list[Card]:
    rank = way.cards[0].rank
    cards = [card for card in OF_RANK[rank] if way.cards.count(card) < MOST_COPIES]
    if way.wild is None:
        cards += WILDS
    return cards


def _for_run(way: Layout) -> list[Card]:
    naturals = [card for index, card in enumerate(way.cards) if index != way.wild_index]
    assert naturals[0].suit
    line = LINES[naturals[0].suit]
    low = naturals[0].rank
    high = HIGH_ACE if HIGH_ACE in way.aces else naturals[-1].rank
    has_free_wild = way.wild is not None and way.lock is None

    places = [low - 1, high + 1]
    if way.lock is not None:  # the card that the wild stands for
        places.append(way.lock)
    elif has_free_wild:  # it fills a gap at either end
        places += [low - 2, high + 2]
    elif low == Rank.TWO:  # the natural 2 turns wild, and fills a gap at the top
        places.append(high + 2)
    if way.aces:
        places = [place for place in places if place not in (LOW_ACE, HIGH_ACE)]
    cards = [line[place - 1] for place in places if LOW_ACE <= place <= HIGH_ACE]

    # A free 2 of the suit goes to its own place if another wild stands for the 3.
    two_can_go_home = has_free_wild and way.wild is line[Rank.TWO - 1] and low == Rank.FOUR
    if way.wild is None or two_can_go_home:
        cards += WILDS
    return cards
