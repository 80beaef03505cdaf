"""Trying moves in worlds sampled from a view."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from cardrules._games import game_of
from cardrules._table.values import BaseView


def best_of(view: BaseView, rng: Random, moves: Sequence[Any], worlds: int, play_out: Callable[..., float]) -> Any:
    """The first move, unless another does better by more than chance explains."""
    if len(moves) == 1 or worlds == 1:
        return moves[0]
    states = [game_of(view).sample_state(view, rng) for _ in range(worlds)]
    usual, *others = [[play_out(state, move) for state in states] for move in moves]
    gains = [[result - base for result, base in zip(results, usual, strict=True)] for results in others]
    edges = [0.0, *(fmean(gain) - stdev(gain) / sqrt(worlds) for gain in gains)]
    return moves[edges.index(max(edges))]
