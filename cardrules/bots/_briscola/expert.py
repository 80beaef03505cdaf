"""Briscola's expert, and its ratings of moves. The view's ranking must be the usual one."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random

from cardrules._core.cards import Card
from cardrules.bots import _playouts, _tricks
from cardrules.bots._briscola.network import has_network, opinion_of
from cardrules.bots._briscola.solver import is_within_reach, solve, solved_outlook
from cardrules.bots._contract import Rating
from cardrules.bots._history import likely_worlds
from cardrules.bots._worlds import Outlook, best_in, final_outlook, rate_in
from cardrules.briscola import Move, State, SwapTrump, View, apply_move, observe, sample_state

_WORLDS = 0.3  # for a unit of effort, where the network judges them
_QUICK_EFFORT = 20
_LATE_EFFORT = 40
_LATE_STOCK = 4  # from here two players' deals are played out: the network counts only roughly
_SETTLED = 0.03  # a chance this near to 0 or 1 is not worth a search
_WORTH_A_LOOK = 3.0  # how far below the favourite the network's liking of a card may be


def heuristic(view: View, rng: Random) -> Move:
    if SwapTrump() in view.legal_moves:  # it only ever gives a better card
        return SwapTrump()
    return _tricks.heuristic(view)


def expert(view: View, rng: Random) -> Move:
    if is_within_reach(view) or not has_network(view):
        return search(view, rng, _QUICK_EFFORT)
    if _is_late(view) and _SETTLED < opinion_of(view).outlook().chance < 1 - _SETTLED:
        return _searched(view, rng, _LATE_EFFORT)
    return _favourites(view)[0]


def search(view: View, rng: Random, effort: int) -> Move:
    if is_within_reach(view):
        world = sample_state(view, rng)
        side = view.side_of(view.to_move)
        return max(view.legal_moves, key=lambda card: solve(apply_move(world, card), side))
    if has_network(view):
        return _searched(view, rng, effort)
    usual = heuristic(view, rng)
    if isinstance(usual, Card):
        return _playouts.search(view, rng, usual, effort)
    return usual


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    deal = partial(sample_state, view, rng)
    if is_within_reach(view):
        world = deal()
        side = view.side_of(view.to_move)
        return [Rating(*solved_outlook(apply_move(world, move), side), 0.0) for move in moves]
    if has_network(view):
        worlds = likely_worlds(deal, opinion_of(view).guesses(), ceil(effort * _WORLDS), rng)
        return rate_in(worlds, moves, partial(_outlook, view))
    worlds = [deal() for _ in range(ceil(effort * _playouts.PLAYOUTS))]
    return rate_in(
        worlds,
        moves,
        lambda world, move: final_outlook(
            _playouts.played_out(apply_move(world, move)), view.to_move
        ),
    )


def _is_late(view: View) -> bool:
    return view.rules.players == 2 and view.stock_size <= _LATE_STOCK


def _searched(view: View, rng: Random, effort: int) -> Move:
    def chance(world: State, move: Move) -> float:
        return _outlook(view, world, move).chance

    if not _is_late(view) or view.stock_size > 2:
        moves = _favourites(view)
        if len(moves) == 1:
            return moves[0]
        worlds = [sample_state(view, rng) for _ in range(ceil(effort * _WORLDS))]
        return best_in(worlds, moves, chance)
    each = {it.stock: it for it in (sample_state(view, rng) for _ in range(_LATE_EFFORT))}
    return max(
        _favourites(view, 999), key=lambda move: sum(chance(it, move) for it in each.values())
    )


def _favourites(view: View, width: float = _WORTH_A_LOOK) -> list[Move]:
    """The moves that the network would think of, the best first."""
    if SwapTrump() in view.legal_moves or len(view.legal_moves) == 1:
        return [view.legal_moves[-1]]
    opinion = opinion_of(view)
    ranked = opinion.favourites()
    return [card for card in ranked if opinion.liking(card) > opinion.liking(ranked[0]) - width]


def _outlook(start: View, world: State, move: Move) -> Outlook:
    """After the move, all play as the network does, until it can judge or the solver can tell."""
    state = apply_move(world, move)
    while not state.is_over:
        if not state.stock and state.rules.players == 2:
            return solved_outlook(state, start.to_move)
        view = observe(state, state.to_move)
        if state.to_move == start.to_move and len(view.hand) > 1 and not _is_late(start):
            return opinion_of(view).outlook()
        state = apply_move(state, _favourites(view)[0])
    return final_outlook(state, start.to_move)
