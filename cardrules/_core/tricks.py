"""The pack, the points and the tricks that Briscola and Briscola chiamata share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, filterfalse

import attrs

from cardrules._core.cards import Card, Cards, Rank, Suit, in_order
from cardrules._core.frozen import drafts_of, freeze
from cardrules._core.json_values import Value
from cardrules._core.packs import italian_deck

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

# Another ranking is the usual game with its cards renamed: each rank here plays as that usual one.
_JACK_HIGH = {Rank.JACK: Rank.QUEEN, Rank.QUEEN: Rank.JACK}
_BISCA = _JACK_HIGH | {
    Rank.SEVEN: Rank.THREE,
    Rank.SIX: Rank.SEVEN,
    Rank.FIVE: Rank.SIX,
    Rank.FOUR: Rank.FIVE,
    Rank.THREE: Rank.FOUR,
}


def _renamed(ranks: Mapping[Rank, Rank]) -> dict[Card, Card]:
    return {card: Card(ranks.get(card.rank, card.rank), card.suit) for card in PACK}


PLAYS_AS = {"briscola": _renamed({}), "jack_high": _renamed(_JACK_HIGH), "bisca": _renamed(_BISCA)}
"""By ranking, the card of the usual game that each card plays as."""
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


_new_trick = drafts_of(Trick)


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
    worth = _POINTS_UNDER[ranking]
    totals = []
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
    trick = _new_trick()
    trick.leader = (last_seat + 1) % len(cards)
    trick.cards = cards
    trick.winner = (trick.leader + winning_place(cards, trump, ranking)) % len(cards)
    trick.points = points_in(cards, ranking)
    return freeze(trick, Trick)


def tricks_in_piles(
    piles: Sequence[Cards], leader: int, players: int, trump: Suit | None, ranking: str
) -> tuple[Trick, ...]:
    """The finished tricks, oldest first, for an older save or a kernel, which keep only the piles.

    Whoever leads has won the trick before, so that lies on top of their pile. The place of its
    winning card says who led it, and so on backwards, as far as the piles allow.
    """
    heights = [len(pile) for pile in piles]
    tricks = []
    while piles:
        pile = leader % len(piles)
        cards = piles[pile][: heights[pile]][-players:]
        if len(cards) < players or not all(card in POINTS for card in cards):
            break
        heights[pile] -= players
        leader = (leader - winning_place(cards, trump, ranking)) % players
        tricks.append(finish_trick((leader - 1) % players, cards, trump, ranking))
    return tuple(reversed(tricks))


def rest_of(pack: Cards, *seen: Iterable[Card]) -> list[Card]:
    """The cards of an Italian pack, which has no two alike, that are not among those `seen`."""
    placed = set(chain(*seen))
    return list(filterfalse(placed.__contains__, pack))


def strongest_first(cards: Iterable[Card], ranking: str = "briscola") -> Cards:
    """The cards by strength. Those of equal strength keep their order."""
    usual = PLAYS_AS[ranking]
    return tuple(sorted(cards, key=lambda card: -STRENGTH[usual[card]]))


def as_held(hand: Cards, trump: Suit | None, ranking: str, by: str) -> Cards:
    """A hand as a player holds it: the trumps first, and then the rest by suit or by rank."""
    cards = strongest_first(in_order(hand), ranking)
    trumps = [card for card in cards if card.suit is trump]
    others = [card for card in cards if card.suit is not trump]
    if by == "suit":
        others = [card for suit in Suit for card in others if card.suit is suit]
    return (*trumps, *others)


def _drawing_order(players: int, winner: int) -> tuple[tuple[int, int], ...]:
    """Each place at the top of the stock, and the seat that draws it: the winner first."""
    return tuple((place, (winner + place) % players) for place in range(players))


DRAWING_ORDER = {
    players: [_drawing_order(players, winner) for winner in range(players)]
    for players in (2, 3, 4, 6)
}
"""Who draws which card after a trick, by the number of players and the trick's winner."""
