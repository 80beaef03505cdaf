"""Trying moves in worlds sampled from a view.

All the moves meet the same worlds, so that luck mostly cancels between them.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from cardrules._core.bases import BaseState
from cardrules._core.contract import spec_of
from cardrules._core.sides import find_side
from cardrules._core.type_variables import M, S
from cardrules.bots._contract import Rating

_LEAST_ERROR = 0.005  # worlds that happen to agree do not make a chance exact
_SPREAD_OF_A_TOSS = 0.5
_BATCH = 16  # after each so many worlds, a move that is a standard error behind is given up


class Outlook(NamedTuple):
    """What a seat can expect in one world."""

    chance: float
    points: float
    """Its final lead."""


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
    worlds: Sequence[S], moves: Sequence[M], judge: Callable[[S, M], Outlook]
) -> list[Rating]:
    """Each move's mean outlook."""
    ratings = []
    for move in moves:
        outlooks = [judge(world, move) for world in worlds]
        chances = tuple(outlook.chance for outlook in outlooks)
        points = fmean(outlook.points for outlook in outlooks)
        error = max(standard_error(chances), _LEAST_ERROR)
        ratings.append(Rating(fmean(chances), points, error, chances))
    return ratings


def best_in(worlds: Sequence[S], moves: Sequence[M], judge: Callable[[S, M], float]) -> M:
    """The first move, unless another does better by more than chance explains.

    The worlds must be in no particular order, since a poor move is not tried in them all.
    """
    best = moves[0]
    if len(worlds) < 2:
        return best
    usual: list[float] = []
    widest_edge = 0.0
    for move in moves[1:]:
        gains: list[float] = []
        for number, world in enumerate(worlds):
            if number == len(usual):
                usual.append(judge(world, moves[0]))
            gains.append(judge(world, move) - usual[number])
            if len(gains) % _BATCH == 0 and fmean(gains) + standard_error(gains) < 0:
                break
        edge = fmean(gains) - standard_error(gains)
        if edge > widest_edge:
            best = move
            widest_edge = edge
    return best
