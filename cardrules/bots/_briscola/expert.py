"""Briscola's expert, and its ratings of moves. The view's ranking must be the usual one."""

from collections.abc import Sequence
from functools import cache, partial
from math import ceil, inf
from random import Random

from cardrules._core.cards import Card
from cardrules.bots._briscola import playouts
from cardrules.bots._briscola.inference import inferred_samples
from cardrules.bots._briscola.network import Opinion, has_network, opinion_of
from cardrules.bots._briscola.rollouts import Rollouts, is_late
from cardrules.bots._briscola.solver import is_within_reach, possible_states, solved_outlook
from cardrules.bots._contract import Rating
from cardrules.bots._samples import best_in, rate_in
from cardrules.bots._tricks import thumb
from cardrules.bots._tricks.decided import certain_chance
from cardrules.bots._tricks.guessing import likely_samples
from cardrules.briscola import Move, State, SwapTrump, View, apply_move, sample_state

_SWAP = SwapTrump()
_QUICK_EFFORT = 20  # of the playouts, where there is no network
_OPEN_EFFORT = 70  # with open hands only the stock is unknown, and more playouts pay
_SAMPLES_PER_EFFORT = 0.3  # where the network judges them

# The search of two players' last draws. Begun earlier, it gains nothing on the network.
_LATE_SAMPLES = 48
_LATE_QUESTIONS = 60  # to the network, about the other player's past plays
_SETTLED = 0.03  # a chance this near to 0 or 1 is not worth playing out
_WORTH_A_LOOK = 8.0  # nor is a card whose logit is this much lower than the best card's

# Two players' gaps before the last draws. Playing on finds next to nothing of lesser ones.
_CONFIRMING_LOGIT = 4.0
_PLAYOUTS_MARGIN = 0.2


def heuristic(view: View, rng: Random) -> Move:
    if _SWAP in view.legal_moves:  # it only ever gives a better card
        return _SWAP
    return thumb.heuristic(view)


def expert(view: View, rng: Random) -> Move:
    return search(view, rng, _OPEN_EFFORT if view.rules.open_hands else _QUICK_EFFORT)


def search(view: View, rng: Random, effort: int) -> Move:
    """The best card by the solver or a network, or else by playouts, which `effort` counts."""
    if _SWAP in view.legal_moves:
        return _SWAP
    if is_within_reach(view):
        ratings = dict(zip(view.legal_moves, _solved(view, view.legal_moves, rng), strict=True))
        return max(ratings, key=lambda card: (ratings[card].chance, ratings[card].points))
    if not has_network(view):
        return playouts.search(view, rng, effort)
    opinion = opinion_of(view)
    if is_late(view) and _SETTLED < opinion.outlook().chance < 1 - _SETTLED:
        return _late_card(opinion, rng)
    return opinion.favourites()[0]


def _solved(view: View, moves: Sequence[Move], rng: Random) -> list[Rating]:
    side = view.side_of(view.to_move)
    states = possible_states(view, rng)
    ratings = rate_in(states, moves, lambda it, move: solved_outlook(apply_move(it, move), side))
    return [Rating(rating.chance, rating.points, error=0.0) for rating in ratings]


def _late_card(opinion: Opinion, rng: Random) -> Card:
    """The card that wins most often when the last draws are played out and the rest is solved."""
    view = opinion.view
    cards = opinion.favourites()
    if view.stock_size > 2:  # the last draw has so few samples that every card can be tried
        least = opinion.logit(cards[0]) - _WORTH_A_LOOK
        cards = [card for card in cards if opinion.logit(card) > least]
    if len(cards) == 1:
        return cards[0]
    if view.known[1 - view.to_move]:  # after a swap
        samples = _guessed_samples(opinion, _LATE_SAMPLES, rng)
    else:
        samples = inferred_samples(view, _LATE_SAMPLES, _LATE_QUESTIONS, rng)
    return best_in(samples, cards, cache(Rollouts().late_share))


def _guessed_samples(opinion: Opinion, count: int, rng: Random) -> list[State]:
    """Samples by the network's own guesses, which are rougher than inference but suit any rules."""
    return likely_samples(partial(sample_state, opinion.view, rng), opinion.guesses(), count, rng)


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    if is_within_reach(view):
        return _solved(view, moves, rng)
    if not has_network(view):
        return playouts.rate(view, moves, rng, effort)
    samples = _guessed_samples(opinion_of(view), ceil(effort * _SAMPLES_PER_EFFORT), rng)
    return rate_in(samples, moves, Rollouts().outlook)


def margin(view: View, move: Move, rival: Move) -> float:
    """A gap in the network's chances counts only if its choice of card confirms it.

    With open hands there is no network, and the playouts repeat the same poor cards in each sample.
    """
    if view.rules.players > 2 or is_late(view) or certain_chance(view) is not None:
        return 0.0
    if not isinstance(move, Card) or not isinstance(rival, Card):
        return 0.0
    if not has_network(view):
        return _PLAYOUTS_MARGIN
    opinion = opinion_of(view)
    return 0.0 if opinion.logit(rival) > opinion.logit(move) + _CONFIRMING_LOGIT else inf
