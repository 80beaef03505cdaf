"""The pack, the points and the tricks that Briscola and Briscola chiamata share."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, filterfalse

import attrs

from cardrules._base.frozen import maker
from cardrules._base.text import quote
from cardrules._base.value import Value
from cardrules._cards.cards import Card, Cards, CardsLike, Rank, Suit
from cardrules._cards.decks import italian_deck, rest_of_pack
from cardrules._words.messages import Message
from cardrules._words.notation import as_card, as_cards, as_suit
from cardrules.errors import SetupError

PACK = italian_deck()
WEAKEST_FIRST = (
    *(Rank.TWO, Rank.FOUR, Rank.FIVE, Rank.SIX, Rank.SEVEN),
    *(Rank.JACK, Rank.QUEEN, Rank.KING, Rank.THREE, Rank.ACE),
)
_WORTH = {Rank.ACE: 11, Rank.THREE: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}

STRENGTH = {card: WEAKEST_FIRST.index(card.rank) for card in PACK}
POINTS = {card: _WORTH.get(card.rank, 0) for card in PACK}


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


def points_in(cards: Iterable[Card]) -> int:
    """What the cards are worth together."""
    return sum(map(POINTS.__getitem__, cards))


@lru_cache(maxsize=1 << 14)  # holds every two-player trick
def finish_trick(last_seat: int, cards: Cards, trump: Suit | None) -> Trick:
    """The trick that `last_seat` has just completed."""
    leader = (last_seat + 1) % len(cards)
    winner = (leader + cards.index(best_card(cards, trump))) % len(cards)
    return _make_trick(leader, cards, winner, points_in(cards))


@cache
def beaten_by(trump: Suit) -> dict[Card, frozenset[Card]]:
    """For each card, those that would take the trick from it."""
    return {led: frozenset(card for card in PACK if beats(card, led, trump)) for led in PACK}


def rest_of(pack: Cards, *seen: Iterable[Card]) -> list[Card]:
    """The cards of an Italian pack that are not among those `seen`. It has no copies to count."""
    return [*filterfalse(set(chain(*seen)).__contains__, pack)]


def _of_the_pack(card: Card) -> Card:
    if card not in POINTS:
        raise SetupError("bad_card", Message("{card} is not in the Italian pack.", card=card), [card])
    return card


def card_points(card: Card | str) -> int:
    """What a card is worth: ace 11, three 10, king 4, queen 3, jack 2, the rest nothing.

    Raises:
        SetupError: The card is not in the Italian pack (`bad_card`).
    """
    return POINTS[_of_the_pack(as_card(card))]


def trick_winner(cards: CardsLike, trump: Suit | str) -> int:
    """The index of the card that wins among `cards`, which are in the order played.

    ```pycon
    >>> from cardrules import Suit, briscola
    >>> briscola.trick_winner("Ah 2s", Suit.SPADES), briscola.trick_winner("4h Ad", Suit.SPADES)
    (1, 0)

    ```

    Raises:
        SetupError: There is no card, one is doubled or not in the Italian pack, or `trump` is no suit.
        ParseError: Some text is no card, or could be two.
    """
    played = tuple(map(_of_the_pack, as_cards(cards)))
    rest_of_pack(played, PACK, "The trick", "bad_card")
    suit = as_suit(trump, beside=cards) if isinstance(trump, str) else None
    if suit is None:
        raise SetupError("bad_argument", f"trump must be a Suit, not {quote(trump)}.")
    if not played:
        raise SetupError("bad_argument", "A trick needs at least one card.")
    return played.index(best_card(played, suit))
