"""Chiamata's expert, and its ratings of moves."""

from collections.abc import Sequence
from functools import partial
from math import ceil, inf
from random import Random

from cardrules.bots._chiamata.network import opinion_of
from cardrules.bots._contract import Outlook, Rating
from cardrules.bots._samples import final_outlook, rate_in
from cardrules.bots._tricks.decided import certain_chance, with_certainty
from cardrules.bots._tricks.guessing import likely_samples
from cardrules.chiamata import Move, State, View, apply_move, legal_moves, observe, sample_state

_SAMPLES_PER_EFFORT = 0.6
_CHOICES = 3
_CONFIRMING_LOGIT = 5.0
_PLAYED_TO_THE_END = 2  # cards in hand, so that a rating needs no estimate of the network's
_MANY_MOVES = 12  # beyond this, each move gets fewer samples, so that the work stays the same


def expert(view: View, rng: Random) -> Move:
    return opinion_of(view).favourites()[0]


def choices(view: View) -> list[Move]:
    """The network's first few moves. Trying a whole hand would make a hint too slow."""
    return opinion_of(view).favourites()[:_CHOICES]


def margin(view: View, move: Move, rival: Move) -> float:
    """A gap in the network's chances counts only if its choice of move confirms it.

    Playing on finds next to nothing of the other gaps, however large they seem.
    """
    if len(view.hand) <= _PLAYED_TO_THE_END or certain_chance(view) is not None:
        return 0.0
    opinion = opinion_of(view)
    return 0.0 if opinion.logit(rival) > opinion.logit(move) + _CONFIRMING_LOGIT else inf


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    count = ceil(effort * _SAMPLES_PER_EFFORT * min(1, _MANY_MOVES / len(moves)))
    deal = partial(sample_state, view, rng)
    samples = likely_samples(deal, opinion_of(view).guesses(), count, rng)
    return with_certainty(view, rate_in(samples, moves, _outlook_after))


def _outlook_after(sample: State, move: Move) -> Outlook:
    """The network plays for the others, and judges the position when the mover has a choice."""
    seat = sample.to_move
    state = apply_move(sample, move)
    while not state.is_over:
        moves = legal_moves(state)
        if len(moves) == 1:
            state = apply_move(state, moves[0])
            continue
        opinion = opinion_of(observe(state, state.to_move))
        if state.to_move == seat:
            return opinion.outlook()
        state = apply_move(state, opinion.favourites()[0])
    return final_outlook(state, seat)
