"""Trying moves in samples: states that agree with a view, with its unseen cards dealt at random.

All the moves are tried in the same samples, so that luck mostly cancels between them.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev

from cardrules._core.bases import BaseState
from cardrules._core.contract import spec_of
from cardrules._core.sides import find_side
from cardrules._core.type_variables import M, S
from cardrules.bots._contract import Outlook, Rating

_LEAST_ERROR = 0.005  # samples that happen to agree do not make a chance exact
_SPREAD_OF_A_TOSS = 0.5
_BATCH = 16  # after each so many samples, a move that is a standard error behind is given up


def final_outlook(state: BaseState, seat: int) -> Outlook:
    """A seat's share of the win in a finished deal, and its lead over the best other side."""
    score = spec_of(state).game.score(state)
    others = list(score.points)
    own = others.pop(find_side(score.sides, seat))
    return Outlook((score.payoffs[seat] + 1) / 2, own - max(others))


def standard_error(results: Sequence[float]) -> float:
    """How far the mean of these results is likely to be from that of many more."""
    if len(results) < 2:
        return _SPREAD_OF_A_TOSS
    return stdev(results) / sqrt(len(results))


def rate_in(
    samples: Sequence[S], moves: Sequence[M], outlook_after: Callable[[S, M], Outlook]
) -> list[Rating]:
    """Rate each move by its mean outlook over the samples."""
    ratings = []
    for move in moves:
        outlooks = tuple(outlook_after(sample, move) for sample in samples)
        chances = [outlook.chance for outlook in outlooks]
        points = fmean(outlook.points for outlook in outlooks)
        error = max(standard_error(chances), _LEAST_ERROR)
        ratings.append(Rating(fmean(chances), points, error, outlooks))
    return ratings


def best_in(samples: Sequence[S], moves: Sequence[M], result: Callable[[S, M], float]) -> M:
    """The first move, unless another does better by more than chance explains.

    The samples must be in no particular order, since a poor move is not tried in them all.
    """
    best = moves[0]
    if len(samples) < 2:
        return best
    usual: list[float] = []
    widest_edge = 0.0
    for move in moves[1:]:
        gains: list[float] = []
        for number, sample in enumerate(samples):
            if number == len(usual):
                usual.append(result(sample, moves[0]))
            gains.append(result(sample, move) - usual[number])
            if len(gains) % _BATCH == 0 and fmean(gains) + standard_error(gains) < 0:
                break
        edge = fmean(gains) - standard_error(gains)
        if edge > widest_edge:
            best = move
            widest_edge = edge
    return best
