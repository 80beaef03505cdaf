"""Bidding and calling by rules of thumb."""

from collections.abc import Sequence
from math import fsum

from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.tricks import POINTS, STRENGTH, WEAKEST_FIRST, strongest_first
from cardrules.chiamata import Bid, Bidding, Call, Move, Pass, Phase, View
from cardrules.chiamata._spec import LOWEST_TARGET

# What a trump adds to the points that the caller's side can expect, from the 2 to the ace.
_TRUMP_WORTH = (5.5, 5.5, 6, 6, 6.5, 8, 9, 10.5, 14.5, 18)
_WITH_A_PARTNER = 24.0
_SIDE_CARD = 0.3  # of its points
_MARGIN = 5.0  # the points that the heuristic wants in hand over its target
_WORTH_CALLING = WEAKEST_FIRST[-4:]
# A hopeful bidder raises only to round numbers.
_FIRST_RAISE = 65
_RAISE_STEP = 5

_STRONG_SUIT = 4  # cards
_BOLDEST = 65  # the greedy bot's highest target


def bids_of(view: View) -> list[Bid]:
    """The legal bids, from the lowest."""
    return [move for move in view.legal_moves if isinstance(move, Bid)]


def calls_of(view: View) -> list[Call]:
    return [move for move in view.legal_moves if isinstance(move, Call)]


def held_in(suit: Suit | None, view: View) -> Cards:
    return strongest_first(card for card in view.hand if card.suit is suit)


def best_suit(view: View) -> Suit:
    """The best suit for trumps. Each card counts, and a strong one for up to twice as much."""

    def worth(suit: Suit) -> int:
        return sum(len(WEAKEST_FIRST) + STRENGTH[card] for card in held_in(suit, view))

    return max(Suit, key=worth)


def greedy(view: View) -> Move:
    """Bid the least that will do, for a suit of four or more with its ace or 3."""
    suit = best_suit(view)
    held = held_in(suit, view)
    if view.phase is Phase.CALL:
        calls = [call for call in calls_of(view) if call.card.suit is suit]
        return max(calls, key=lambda call: (call.card not in held, STRENGTH[call.card]))
    ranks = [card.rank for card in held]
    if len(held) >= _STRONG_SUIT and ranks[0] in (Rank.ACE, Rank.THREE):
        for bid in bids_of(view):
            if bid.target <= _BOLDEST and bid.rank not in ranks:
                return bid
    return Pass()


def heuristic(view: View) -> Move:
    """Bid the least that will do, while the best call for that bid should make its target."""
    if view.phase is Phase.CALL:
        return max(calls_of(view), key=lambda call: expected_points(view, call.card))
    return _lowest_within_reach(view, bids_of(view), _MARGIN)


def hopeful(view: View, overrating: float, boldest: int) -> Move:
    """Bid as somebody who overrates a hand by so many points, and raises by fives."""
    if view.phase is Phase.CALL:
        return heuristic(view)
    targets = (LOWEST_TARGET, *range(_FIRST_RAISE, boldest + 1, _RAISE_STEP))
    bids = [bid for bid in bids_of(view) if bid.target in targets]
    return _lowest_within_reach(view, bids, _MARGIN - overrating)


def _lowest_within_reach(view: View, bids: Sequence[Bid], margin: float) -> Bid | Pass:
    for bid in bids:
        callable_cards = [Card(rank, suit) for rank in _ranks_for(bid, view) for suit in Suit]
        if max(expected_points(view, card) for card in callable_cards) >= bid.target + margin:
            return bid
        if bid.rank in (None, Rank.TWO):  # the later bids only ask for more points
            break
    return Pass()


def _ranks_for(bid: Bid, view: View) -> Sequence[Rank]:
    if bid.rank is not None:
        return [bid.rank]
    if view.rules.bidding is Bidding.TWO:
        return [Rank.TWO]
    return _WORTH_CALLING


def expected_points(view: View, called: Card) -> float:
    """The points that the caller's side can expect after this call."""

    def worth(card: Card) -> float:
        if card.suit is called.suit:
            return _TRUMP_WORTH[STRENGTH[card]]
        return _SIDE_CARD * POINTS[card]

    own = fsum(map(worth, view.hand))
    if called in view.hand:
        return own
    return _WITH_A_PARTNER + own + worth(called)
