"""The bots' play in Briscola chiamata."""

from math import ceil
from random import Random
from typing import Any

from cardrules._core.cards import Card, Rank, Suit
from cardrules._core.tricks import POINTS, STRENGTH, WEAKEST_FIRST
from cardrules.bots import _tricks
from cardrules.bots._worlds import best_of
from cardrules.chiamata import Bid, Call, Move, Pass, Phase, State, View, apply_move, observe, score

# What a trump adds to the points that the caller's side can expect, from the 2 to the ace.
_TRUMP_WORTH = (5.5, 5.5, 6, 6, 6.5, 8, 9, 10.5, 14.5, 18)
_BASE = 24.0
_SIDE_CARD = 0.3
_MARGIN = 5.0
_STRONG_SUIT = 4
_QUICK_EFFORT, _MOST_TRIED = 16, 4
_AUCTIONS = 1.5  # played out, for a unit of effort
_BOLDEST = 65  # the greedy bot's highest target


def passive(view: View, rng: Random) -> Move:
    return (
        _tricks.passive(view)
        if view.called
        else Pass()
        if view.phase is Phase.BID
        else _heuristic_bid(view)
    )


def greedy(view: View, rng: Random) -> Move:
    return _tricks.greedy(view) if view.called else _greedy_bid(view)


def heuristic(view: View, rng: Random) -> Move:
    return _tricks.heuristic(view) if view.called else _heuristic_bid(view)


def expert(view: View, rng: Random) -> Move:
    """There is no network for chiamata, so this is as much search as can answer at once."""
    return search(view, rng, _QUICK_EFFORT) if view.called else _heuristic_bid(view)


def search(view: View, rng: Random, effort: int) -> Any:
    usual = heuristic(view, rng)
    if isinstance(usual, Card):
        return _tricks.search(view, rng, usual, effort)
    if view.phase is Phase.CALL:
        calls = [move for move in view.legal_moves if isinstance(move, Call)]
        others: list[Move] = [
            *sorted(calls, key=lambda call: -_expected_points(view, call.card))[:_MOST_TRIED]
        ]
    else:  # the pass, and the lowest bids
        others = [*view.legal_moves[:_MOST_TRIED]]
    moves = [*dict.fromkeys([usual, *others])]

    def match_points(state: State) -> float:
        return score(_played_out(state)).match_points[view.to_move]

    return best_of(view, rng, moves, ceil(effort * _AUCTIONS / len(moves)), match_points)


def chances(view: View, rng: Random, effort: int) -> tuple[float, ...]:
    return _tricks.chances(view, rng, effort, _played_out)


def _played_out(state: State) -> Any:
    while not state.is_over and not state.called:
        state = apply_move(state, _heuristic_bid(observe(state, state.to_move)))
    return _tricks.played_out(state)


def _greedy_bid(view: View) -> Move:
    """Bid the least that will do, for a suit of four or more with its ace or 3."""
    suit = max(
        Suit, key=lambda suit: sum(10 + STRENGTH[card] for card in view.hand if card.suit is suit)
    )
    held = [card for card in view.hand if card.suit is suit]
    if view.phase is Phase.CALL:
        calls = [
            move for move in view.legal_moves if isinstance(move, Call) and move.card.suit is suit
        ]
        return max(calls, key=lambda call: (call.card not in held, STRENGTH[call.card]))
    if len(held) >= _STRONG_SUIT and any(card.rank in (Rank.ACE, Rank.THREE) for card in held):
        for bid in view.legal_moves:
            if (
                isinstance(bid, Bid)
                and bid.target <= _BOLDEST
                and all(c.rank is not bid.rank for c in held)
            ):
                return bid
    return Pass()


def _heuristic_bid(view: View) -> Move:
    """Bid the least that will do, while the best call for that bid should make its target."""
    if view.phase is Phase.CALL:
        calls = [move for move in view.legal_moves if isinstance(move, Call)]
        return max(calls, key=lambda call: _expected_points(view, call.card))
    bids = [move for move in view.legal_moves if isinstance(move, Bid)]
    for bid in bids[: len(WEAKEST_FIRST)]:
        ranks = (
            (bid.rank,)
            if bid.rank
            else (Rank.TWO,)
            if view.rules.bidding == "two"
            else WEAKEST_FIRST[-4:]
        )
        if (
            max(_expected_points(view, Card(rank, suit)) for rank in ranks for suit in Suit)
            >= bid.target + _MARGIN
        ):
            return bid
        if bid.rank in (None, Rank.TWO):
            break
    return Pass()


def _expected_points(view: View, called: Card) -> float:
    own = sum(
        _TRUMP_WORTH[STRENGTH[card]] if card.suit is called.suit else _SIDE_CARD * POINTS[card]
        for card in view.hand
    )
    return own if called in view.hand else _BASE + own + _TRUMP_WORTH[STRENGTH[called]]
