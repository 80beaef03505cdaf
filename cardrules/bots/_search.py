"""A bot that tries its moves in sampled worlds."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt, tanh
from random import Random
from statistics import fmean, stdev
from typing import Any

import attrs

from cardrules import briscola, burraco, chiamata
from cardrules._arguments import whole_number
from cardrules._cards import Card
from cardrules._games import game_of
from cardrules._values import BaseView, find_side
from cardrules.bots import _burraco, _duo
from cardrules.bots._simple import heuristic_bot
from cardrules.bots._tricks import TrickView, quick_card, worths

# What one unit of effort buys: more where a playout is cheap.
_DUO_CARDS, _TRICK_PLAYOUTS, _BURRACO_WORLDS = 100, 0.9, 0.12
_BURRACO_MOVES = 3
_HALF = 60


def _effort(effort: int) -> int:
    return whole_number(effort, "effort", 1, 1_000_000)


@attrs.frozen(kw_only=True)
class SearchBot:
    """Deals the unseen cards many times, and plays each move out in each of those worlds.

    In Briscola for two it plays the end perfectly, once the stock is gone. It bids as `heuristic_bot` does.

    Raises:
        SetupError: `effort` is not from 1 to 1,000,000 (`bad_argument`).
    """

    effort: int = attrs.field(default=100, converter=_effort)
    """How much work a move gets. The worlds sampled grow in step with it; the clock plays no part."""

    def __call__(self, view: BaseView, rng: Random) -> Any:
        usual = heuristic_bot(view, rng)
        if len(view.legal_moves) == 1:
            return usual
        if isinstance(view, burraco.View):
            return _search_burraco(view, rng, ceil(self.effort * _BURRACO_WORLDS))
        if not isinstance(usual, Card):  # a bid, a call or the swap
            return usual
        if isinstance(view, briscola.View) and view.rules.players == 2:
            return _search_duo(view, rng, self.effort)
        assert isinstance(view, briscola.View | chiamata.View)
        return _search_tricks(view, rng, usual, ceil(self.effort * _TRICK_PLAYOUTS))


def _search_duo(view: briscola.View, rng: Random, effort: int) -> Card:
    if not view.stock_size:
        state = briscola.sample_state(view, rng)
        return max(view.hand, key=lambda card: _duo.solve(briscola.apply_move(state, card), view.to_move))
    # Early on, playouts are long, few and noisy, so the rules of thumb count too, and a point is a point.
    worlds, scale = ceil(effort * _DUO_CARDS / (view.stock_size + 14)), 3 + view.stock_size
    trust = view.stock_size**2 / (10 * effort) + 0.02
    totals = {card: worth * trust * worlds for card, worth in worths(view).items()}
    for _ in range(worlds):
        state = briscola.sample_state(view, rng)
        for card in totals:
            totals[card] += scale * tanh((_duo.points_after(state, card) - _HALF) / scale)
    return max(totals, key=totals.__getitem__)


def _search_tricks(view: TrickView, rng: Random, usual: Card, playouts: int) -> Any:
    game, moves = game_of(view), [usual, *(card for card in view.hand if card is not usual)]

    def play_out(state: Any, card: Card) -> float:
        sides = game.score(state).sides
        by_seat = [find_side(sides, seat) for seat in range(view.rules.players)]
        state = game.apply_move(state, card)
        while not state.is_over:
            state = game.apply_move(state, quick_card(state, by_seat))
        score, side = game.score(state), by_seat[view.to_move]
        return score.payoffs[view.to_move] + (score.points[side] - _HALF) / 15

    return _best_of(view, rng, moves, ceil(playouts / len(moves)), play_out)


def _search_burraco(view: burraco.View, rng: Random, worlds: int) -> Any:
    def play_out(state: burraco.State, move: burraco.Move) -> float:
        state = burraco.apply_move(state, move)
        while not state.is_over:
            state = burraco.apply_move(state, heuristic_bot(burraco.observe(state, state.to_move), rng))
        points = list(burraco.score(state).points)
        return points.pop(state.side_of(view.to_move)) - max(points)

    return _best_of(view, rng, _burraco.ranked(view, rng)[:_BURRACO_MOVES], worlds, play_out)


def _best_of(view: BaseView, rng: Random, moves: Sequence[Any], worlds: int, play_out: Callable[..., float]) -> Any:
    """The first move, unless another does better by more than chance explains."""
    if len(moves) == 1 or worlds == 1:
        return moves[0]
    states = [game_of(view).sample_state(view, rng) for _ in range(worlds)]
    usual, *others = [[play_out(state, move) for state in states] for move in moves]
    gains = [[result - base for result, base in zip(results, usual, strict=True)] for results in others]
    edges = [0.0, *(fmean(gain) - stdev(gain) / sqrt(worlds) for gain in gains)]
    return moves[edges.index(max(edges))]
