"""Chiamata's expert, and its ratings of moves."""

from collections.abc import Sequence
from math import ceil
from random import Random

from cardrules.bots import _playouts, _tricks
from cardrules.bots._chiamata import auction
from cardrules.bots._contract import Rating
from cardrules.bots._worlds import best_in, final_outlook, rate_in
from cardrules.chiamata import Move, Phase, State, View, apply_move, observe, sample_state, score


def expert(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        return search(view, rng, 16)
    return auction.heuristic(view)


def search(view: View, rng: Random, effort: int) -> Move:
    if view.phase is Phase.PLAY:
        return _playouts.search(view, rng, _tricks.heuristic(view), effort)
    others: Sequence[Move] = view.legal_moves
    if view.phase is Phase.CALL:
        calls = auction.calls_of(view)
        others = sorted(calls, key=lambda call: -auction.expected_points(view, call.card))
    moves = list(dict.fromkeys([auction.heuristic(view), *others[:4]]))
    worlds = [sample_state(view, rng) for _ in range(ceil(effort * 1.5 / len(moves)))]
    return best_in(
        worlds, moves, lambda world, move: score(_end(world, move)).match_points[view.to_move]
    )


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    worlds = [sample_state(view, rng) for _ in range(ceil(effort * 3.6 / max(len(moves), 4)))]
    return rate_in(
        worlds, moves, lambda world, move: final_outlook(_end(world, move), view.to_move)
    )


def _end(world: State, move: Move) -> State:
    state = apply_move(world, move)
    while not state.is_over and not state.called:
        state = apply_move(state, auction.heuristic(observe(state, state.to_move)))
    end: State = _playouts.played_out(state)
    return end
