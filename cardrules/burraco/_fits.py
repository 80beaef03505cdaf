"""The cards that a meld takes, at a glance. This restates the rule; an exhaustive test holds the two equal."""

from collections.abc import Iterable

from cardrules._cards import ALL_CARDS, Card, Cards, Rank, Suit, in_order
from cardrules.burraco._layout import HIGH_ACE, LOW_ACE, WILDS, Layout, MeldKind

# A suit's cards by their place in a run, less one.
LINES = {suit: tuple(Card(Rank(place % 13 + 1), suit) for place in range(HIGH_ACE)) for suit in Suit}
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
    wild = way.wild
    if way.kind is MeldKind.SET:
        naturals = [card for card in _OF_RANK[way.cards[0].rank] if way.cards.count(card) < 2]
        return in_order([*naturals, *(() if wild else WILDS)])

    lowest, highest = way.cards[way.wild_index == 0], way.cards[-2 if way.wild_index == len(way.cards) - 1 else -1]
    assert lowest.suit
    line, low, high = LINES[lowest.suit], lowest.rank, HIGH_ACE if way.ace == HIGH_ACE else highest.rank
    places = [low - 1, high + 1]
    if way.lock:
        places.append(way.lock)
    elif wild:
        places += low - 2, high + 2
    elif low == Rank.TWO:  # the 2 becomes the wild
        places.append(high + 2)
    first, last = (LOW_ACE + 1, HIGH_ACE - 1) if way.ace else (LOW_ACE, HIGH_ACE)
    naturals = [line[place - 1] for place in places if first <= place <= last]
    two_can_go_home = wild is line[1] and not way.lock and low == Rank.FOUR
    return in_order(dict.fromkeys([*naturals, *(WILDS if wild is None or two_can_go_home else ())]))
