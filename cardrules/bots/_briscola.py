"""The bots' play in Briscola."""

from math import ceil, tanh
from random import Random

from cardrules import briscola
from cardrules._cards.cards import Card
from cardrules.bots import _duo, _tricks
from cardrules.bots._renaming import under_any_ranking
from cardrules.bots._tricks import worths
from cardrules.briscola import Move, SwapTrump, View

_DUO_CARDS = 100  # what one unit of effort buys
_HALF = 60


@under_any_ranking
def passive(view: View, rng: Random) -> Move:
    return _tricks.passive(view)


@under_any_ranking
def greedy(view: View, rng: Random) -> Move:
    return _tricks.greedy(view)


@under_any_ranking
def heuristic(view: View, rng: Random) -> Move:
    return SwapTrump() if SwapTrump() in view.legal_moves else _tricks.heuristic(view)


@under_any_ranking
def search(view: View, rng: Random, effort: int) -> Move:
    if not isinstance(usual := heuristic(view, rng), Card):
        return usual
    return _search_duo(view, rng, effort) if view.rules.players == 2 else _tricks.search(view, rng, usual, effort)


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
