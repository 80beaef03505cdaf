"""Playing a deal out quickly, to judge a move where there is no network.

That is with three players, or with two and open hands, so nobody has a partner.
"""

from collections.abc import Sequence
from math import ceil
from random import Random

from cardrules._core.cards import Card
from cardrules._core.tricks import POINTS, beats, best_card, points_in
from cardrules.bots._contract import Outlook, Rating
from cardrules.bots._samples import best_in, final_outlook, rate_in
from cardrules.bots._tricks.masks import HALF
from cardrules.bots._tricks.thumb import costs, heuristic, playable
from cardrules.briscola import Move, State, View, apply_move, legal_moves, sample_state, score

_PLAYOUTS_PER_EFFORT = 0.9
_POINTS_TO_A_WIN = 15  # a search also counts the points, which vary less than the wins do

# The share of a trick's points that its taker can count on, from -1 to 1, with one yet to play.
_TAKEN_BY_A_TRUMP = 0.6
_TAKEN_IN_SUIT = -0.3


def _quick_card(state: State) -> Card:
    """A fair card at a glance."""
    cards = [move for move in legal_moves(state) if isinstance(move, Card)]
    trick = state.trick
    cost = costs(state.trump)
    if not trick:
        return min(cards, key=cost.lead.__getitem__)
    if state.rules.players == 2:
        return max(cards, key=cost.answer[trick[0]].__getitem__)

    best = best_card(trick, state.trump)
    pot = points_in(trick)
    is_last = len(trick) == state.rules.players - 1

    def share(card: Card) -> float:
        if not beats(card, best, state.trump):
            return -1
        if is_last:
            return 1
        return _TAKEN_BY_A_TRUMP if card.suit is state.trump else _TAKEN_IN_SUIT

    return max(cards, key=lambda card: share(card) * (pot + POINTS[card]) - cost.keep[card])


def _played_out(sample: State, move: Move) -> State:
    """The end of the deal, after the move and then a quick card from every seat."""
    state = apply_move(sample, move)
    while not state.is_over:
        state = apply_move(state, _quick_card(state))
    return state


def search(view: View, rng: Random, effort: int) -> Card:
    """The heuristic's card, unless playouts show that another is better."""

    def result(sample: State, card: Card) -> float:
        final = score(_played_out(sample, card))
        return final.payoffs[view.to_move] + (final.points[view.to_move] - HALF) / _POINTS_TO_A_WIN

    usual = heuristic(view)
    cards = [usual, *(card for card in playable(view) if card is not usual)]
    count = ceil(effort * _PLAYOUTS_PER_EFFORT / len(cards))
    if len(cards) == 1 or count < 2:
        return usual
    return best_in([sample_state(view, rng) for _ in range(count)], cards, result)


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    def outlook(sample: State, move: Move) -> Outlook:
        return final_outlook(_played_out(sample, move), view.to_move)

    samples = [sample_state(view, rng) for _ in range(ceil(effort * _PLAYOUTS_PER_EFFORT))]
    return rate_in(samples, moves, outlook)
