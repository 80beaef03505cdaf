"""The cards that a meld takes, at a glance. This restates the rule; an exhaustive test holds the two equal."""

from collections.abc import Iterable

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank, Suit, in_order
from cardrules.burraco._melds.layout import HIGH_ACE, LOW_ACE, MOST_COPIES, WILDS, Layout, MeldKind

# A suit's cards by their place in a run, less one.
LINES = {
    suit: tuple(Card(Rank(place % 13 + 1), suit) for place in range(HIGH_ACE)) for suit in Suit
}
_OF_RANK = {card.rank: tuple(Card(card.rank, suit) for suit in Suit) for card in LINES[Suit.CLUBS]}

FIRST_COPY = {card: 1 << index for index, card in enumerate(ALL_CARDS)}
_SECOND_COPY = {card: bit << len(ALL_CARDS) for card, bit in FIRST_COPY.items()}


def mask_of(cards: Iterable[Card]) -> int:
    """A bit for each card, and one more for its second copy. The cards must be sorted."""
    mask, last = 0, None
    for card in cards:
        mask |= _SECOND_COPY[card] if card is last else FIRST_COPY[card]
        last = card
    return mask


def fitting_cards(way: Layout) -> Cards:
    """Each card that can be attached to the meld that lies this way, sorted."""
    return in_order(dict.fromkeys(_for_set(way) if way.kind is MeldKind.SET else _for_run(way)))


def _for_set(way: Layout) -> list[Card]:
    naturals = [card for card in _OF_RANK[way.cards[0].rank] if way.cards.count(card) < MOST_COPIES]
    return naturals if way.wild else [*naturals, *WILDS]


def _for_run(way: Layout) -> list[Card]:
    naturals = [card for index, card in enumerate(way.cards) if index != way.wild_index]
    assert naturals[0].suit
    line = LINES[naturals[0].suit]
    low, high = naturals[0].rank, HIGH_ACE if way.ace == HIGH_ACE else naturals[-1].rank
    has_free_wild = way.wild is not None and not way.lock

    places = [low - 1, high + 1]
    if way.lock:  # the card that the wild stands for
        places.append(way.lock)
    elif has_free_wild:  # it fills a gap at either end
        places += low - 2, high + 2
    elif low == Rank.TWO:  # the natural 2 turns wild, and fills a gap at the top
        places.append(high + 2)
    first, last = (
        (LOW_ACE + 1, HIGH_ACE - 1) if way.ace else (LOW_ACE, HIGH_ACE)
    )  # a run has one ace at most
    cards = [line[place - 1] for place in places if first <= place <= last]

    two_can_go_home = has_free_wild and way.wild is line[Rank.TWO - 1] and low == Rank.FOUR
    return [*cards, *WILDS] if way.wild is None or two_can_go_home else cards
