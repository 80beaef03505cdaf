"""Chiamata's expert, and its ratings of moves."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random

from cardrules.bots._chiamata.network import opinion_of
from cardrules.bots._contract import Rating
from cardrules.bots._tricks.guessing import likely_worlds
from cardrules.bots._worlds import Outlook, final_outlook, rate_in
from cardrules.chiamata import Move, State, View, apply_move, legal_moves, observe, sample_state

_WORLDS_PER_EFFORT = 0.6
_MANY_MOVES = 12  # beyond this, each move gets fewer worlds, so that the work stays the same


def expert(view: View, rng: Random) -> Move:
    return opinion_of(view).favourite()


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    count = ceil(effort * _WORLDS_PER_EFFORT * min(1, _MANY_MOVES / len(moves)))
    deal = partial(sample_state, view, rng)
    worlds = likely_worlds(deal, opinion_of(view).guesses(), count, rng)
    return rate_in(worlds, moves, _outlook_after)


def _outlook_after(world: State, move: Move) -> Outlook:
    """The network plays for the others, and judges the position when the mover has a choice."""
    seat = world.to_move
    state = apply_move(world, move)
    while not state.is_over:
        moves = legal_moves(state)
        if len(moves) == 1:
            state = apply_move(state, moves[0])
            continue
        opinion = opinion_of(observe(state, state.to_move))
        if state.to_move == seat:
            return opinion.outlook()
        state = apply_move(state, opinion.favourite())
    return final_outlook(state, seat)
