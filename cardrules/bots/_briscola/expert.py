"""Briscola's expert, its search, and its ratings of moves. The ranking must be the usual one."""

from collections.abc import Sequence
from functools import cache, partial
from math import ceil
from random import Random
from typing import NamedTuple

from cardrules._core.cards import Card
from cardrules.bots import _tricks
from cardrules.bots._briscola import playouts
from cardrules.bots._briscola.inference import inferred_worlds
from cardrules.bots._briscola.network import Opinion, has_network, opinion_of
from cardrules.bots._briscola.rollouts import LATE_STOCK, Rollouts
from cardrules.bots._briscola.solver import is_within_reach, solve, solved_outlook
from cardrules.bots._contract import Rating
from cardrules.bots._history import likely_worlds
from cardrules.bots._worlds import best_in, rate_in
from cardrules.briscola import Move, State, SwapTrump, View, apply_move, sample_state

_SWAP = SwapTrump()
_WORLDS_PER_EFFORT = 0.3  # of a rating
_SETTLED = 0.03  # a chance this near to 0 or 1 is not worth a search
_WORTH_A_LOOK = 8.0  # nor is a card that the network likes this much less than its favourite


class _Budget(NamedTuple):
    """How much to search."""

    playouts_effort: int  # where there is no network
    # And with the network for two players:
    largest_stock: int
    worlds: int
    questions: int  # about the other player's past plays


_QUICK = _Budget(playouts_effort=20, largest_stock=LATE_STOCK, worlds=48, questions=60)


def heuristic(view: View, rng: Random) -> Move:
    if _SWAP in view.legal_moves:  # it only ever gives a better card
        return _SWAP
    return _tricks.heuristic(view)


def expert(view: View, rng: Random) -> Move:
    return _best_move(view, rng, _QUICK)


def search(view: View, rng: Random, effort: int) -> Move:
    """Early in a deal, the other player's hand changes too much for a search to gain."""
    budget = _Budget(effort, largest_stock=18, worlds=ceil(0.64 * effort), questions=3 * effort)
    return _best_move(view, rng, budget)


def _best_move(view: View, rng: Random, budget: _Budget) -> Move:
    if _SWAP in view.legal_moves:
        return _SWAP
    if is_within_reach(view):
        world = sample_state(view, rng)
        side = view.side_of(view.to_move)
        return max(view.legal_moves, key=lambda card: solve(apply_move(world, card), side))
    if not has_network(view):
        return playouts.search(view, rng, budget.playouts_effort)
    opinion = opinion_of(view)
    is_open = _SETTLED < opinion.outlook().chance < 1 - _SETTLED
    if view.rules.players == 2 and view.stock_size <= budget.largest_stock and is_open:
        return _searched_card(opinion, rng, budget)
    return opinion.favourites()[0]


def _searched_card(opinion: Opinion, rng: Random, budget: _Budget) -> Card:
    view = opinion.view
    cards = opinion.favourites()
    if view.stock_size > 2:  # the last draw has so few worlds that every card can be tried
        least = opinion.liking(cards[0]) - _WORTH_A_LOOK
        cards = [card for card in cards if opinion.liking(card) > least]
    if len(cards) == 1:
        return cards[0]
    if view.known[1 - view.to_move]:  # after a swap
        worlds = _guessed_worlds(opinion, budget.worlds, rng)
    else:
        worlds = inferred_worlds(view, budget.worlds, budget.questions, rng)
    return best_in(worlds, cards, cache(Rollouts(worlds[0], tricks=2).chance))


def _guessed_worlds(opinion: Opinion, count: int, rng: Random) -> list[State]:
    """Worlds by the network's own guesses, which are rougher than inference but suit any table."""
    return likely_worlds(partial(sample_state, opinion.view, rng), opinion.guesses(), count, rng)


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    if is_within_reach(view):
        world = sample_state(view, rng)
        side = view.side_of(view.to_move)
        outlooks = [solved_outlook(apply_move(world, move), side) for move in moves]
        return [Rating(outlook.chance, outlook.points, error=0.0) for outlook in outlooks]
    if not has_network(view):
        return playouts.rate(view, moves, rng, effort)
    worlds = _guessed_worlds(opinion_of(view), ceil(effort * _WORLDS_PER_EFFORT), rng)
    return rate_in(worlds, moves, Rollouts(worlds[0], tricks=1).outlook)
