"""Trying moves in worlds sampled from a view."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, TypeAlias

from cardrules._core.contract import spec_of
from cardrules._core.values import BaseState, BaseView

Judge: TypeAlias = Callable[[Any], float]  # what a state just after the move is worth to the viewer


def results(
    view: BaseView, rng: Random, moves: Sequence[Any], worlds: int, judge: Judge
) -> list[list[float]]:
    """For each move, its result in each world. All the moves meet the same worlds, so that luck mostly cancels."""
    game = spec_of(view).game
    states = [game.sample_state(view, rng) for _ in range(worlds)]
    return [[judge(game.apply_move(state, move)) for state in states] for move in moves]


def best_of(view: BaseView, rng: Random, moves: Sequence[Any], worlds: int, judge: Judge) -> Any:
    """The first move, unless another does better by more than chance explains."""
    if len(moves) == 1 or worlds < 2:
        return moves[0]
    usual, *others = results(view, rng, moves, worlds, judge)
    gains = [[result - base for result, base in zip(found, usual, strict=True)] for found in others]
    edges = [0.0, *(fmean(gain) - stdev(gain) / sqrt(worlds) for gain in gains)]
    return moves[edges.index(max(edges))]


def mean_results(view: BaseView, rng: Random, worlds: int, judge: Judge) -> tuple[float, ...]:
    """For each legal move, its mean result."""
    return tuple(map(fmean, results(view, rng, view.legal_moves, worlds, judge)))


def share_of(state: BaseState, seat: int) -> float:
    """A seat's share of the win in a finished deal: 1, a half or 0."""
    return float(spec_of(state).game.score(state).payoffs[seat] + 1) / 2
