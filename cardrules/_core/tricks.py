"""The pack, the points and the tricks that Briscola and Briscola chiamata share."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, filterfalse

import attrs

from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.frozen import maker
from cardrules._core.packs import italian_deck
from cardrules._core.value import Value

PACK = italian_deck()
# As `INDEX` and `BIT` of `cards`, but among these forty alone.
PACK_INDEX = {card: index for index, card in enumerate(PACK)}
PACK_BIT = {card: 1 << index for card, index in PACK_INDEX.items()}

WEAKEST_FIRST = (
    Rank.TWO,
    Rank.FOUR,
    Rank.FIVE,
    Rank.SIX,
    Rank.SEVEN,
    Rank.JACK,
    Rank.QUEEN,
    Rank.KING,
    Rank.THREE,
    Rank.ACE,
)
_WORTH = {Rank.ACE: 11, Rank.THREE: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}

STRENGTH = {card: WEAKEST_FIRST.index(card.rank) for card in PACK}
POINTS = {card: _WORTH.get(card.rank, 0) for card in PACK}

# Another ranking is the usual game with its cards renamed: each of these ranks plays as that usual one.
_JACK_HIGH = {Rank.JACK: Rank.QUEEN, Rank.QUEEN: Rank.JACK}
_BISCA = {
    Rank.SEVEN: Rank.THREE,
    Rank.SIX: Rank.SEVEN,
    Rank.FIVE: Rank.SIX,
    Rank.FOUR: Rank.FIVE,
    Rank.THREE: Rank.FOUR,
}
PLAYS_AS = {
    ranking: {card: Card(ranks.get(card.rank, card.rank), card.suit) for card in PACK}
    for ranking, ranks in {
        "briscola": {},
        "jack_high": _JACK_HIGH,
        "bisca": _JACK_HIGH | _BISCA,
    }.items()
}
_POINTS_UNDER = {
    ranking: {card: POINTS[usual[card]] for card in PACK} for ranking, usual in PLAYS_AS.items()
}


@attrs.frozen
class Trick(Value):
    """A finished trick."""

    leader: int
    """The seat that led."""
    cards: tuple[Card, ...]
    """Its cards, in the order played."""
    winner: int
    """The seat that took it."""
    points: int
    """What its cards are worth."""


_make_trick = maker(Trick)


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes the trick from `best`, the card that is winning it so far."""
    if card.suit is best.suit:
        return STRENGTH[card] > STRENGTH[best]
    return card.suit is trump


def best_card(cards: Cards, trump: Suit | None) -> Card:
    """The card that is winning among `cards`, which are in the order played."""
    best = cards[0]
    for card in cards[1:]:
        if beats(card, best, trump):
            best = card
    return best


def points_in(cards: Iterable[Card], ranking: str = "briscola") -> int:
    """What the cards are worth together."""
    return sum(map(_POINTS_UNDER[ranking].__getitem__, cards))


def points_by_pile(piles: Iterable[Iterable[Card]], ranking: str = "briscola") -> tuple[int, ...]:
    """What each pile is worth. Every view asks, so this spares a call for each."""
    worth, totals = _POINTS_UNDER[ranking], []
    for pile in piles:
        total = 0
        for card in pile:
            total += worth[card]
        totals.append(total)
    return tuple(totals)


def winning_place(cards: Cards, trump: Suit | None, ranking: str = "briscola") -> int:
    """The index of the card that is winning among `cards`."""
    usual = tuple(map(PLAYS_AS[ranking].__getitem__, cards))
    return usual.index(best_card(usual, trump))


@lru_cache(maxsize=1 << 14)  # holds every two-player trick
def finish_trick(
    last_seat: int, cards: Cards, trump: Suit | None, ranking: str = "briscola"
) -> Trick:
    """The trick that `last_seat` has just completed."""
    leader = (last_seat + 1) % len(cards)
    winner = (leader + winning_place(cards, trump, ranking)) % len(cards)
    return _make_trick(leader, cards, winner, points_in(cards, ranking))


def rest_of(pack: Cards, *seen: Iterable[Card]) -> list[Card]:
    """The cards of an Italian pack that are not among those `seen`. It has no copies to count."""
    return [*filterfalse(set(chain(*seen)).__contains__, pack)]


# By the number of players and the trick's winner: each place at the top of the stock, and the seat that draws it.
# The winner draws first, and then the others in playing order.
DRAWING_ORDER = {
    players: [
        tuple((place, (winner + place) % players) for place in range(players))
        for winner in range(players)
    ]
    for players in range(2, 7)
}
