"""The bots' play in Briscola."""

from functools import partial
from math import ceil, inf
from random import Random

from cardrules._core.cards import Card
from cardrules.bots import _tricks
from cardrules.bots._renaming import under_any_ranking
from cardrules.bots._solver import is_within_reach, solve, solved_share
from cardrules.bots._trained.briscola import judge
from cardrules.bots._worlds import best_of, mean_results, share_of
from cardrules.briscola import Move, State, SwapTrump, View, apply_move, observe, sample_state

_WORLDS = 0.3  # for a unit of effort, where the network judges them
_QUICK_EFFORT, _LATE_EFFORT = 20, 40
_LATE_STOCK = 4  # from here on, two players' deals are played out, since the network counts cards only roughly
_SETTLED = 0.03  # a chance this near to 0 or 1 is not worth a search
_WORTH_A_LOOK = 3.0  # how far below the favourite the network's liking of a card may be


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
def expert(view: View, rng: Random) -> Move:
    if is_within_reach(view) or not _has_network(view):
        return search(view, rng, _QUICK_EFFORT)
    if _is_late(view) and _SETTLED < judge(view)[1] < 1 - _SETTLED:
        return _searched(view, rng, _LATE_EFFORT)
    return _favourites(view)[0]


@under_any_ranking
def search(view: View, rng: Random, effort: int) -> Move:
    if is_within_reach(view):
        world, side = sample_state(view, rng), view.side_of(view.to_move)
        return max(view.hand, key=lambda card: solve(apply_move(world, card), side))
    if _has_network(view):
        return _searched(view, rng, effort)
    usual = heuristic(view, rng)
    return _tricks.search(view, rng, usual, effort) if isinstance(usual, Card) else usual


@under_any_ranking
def chances(view: View, rng: Random, effort: int) -> tuple[float, ...]:
    if is_within_reach(view):
        return mean_results(view, rng, 1, partial(solved_share, side=view.side_of(view.to_move)))
    if _has_network(view):
        return mean_results(view, rng, ceil(effort * _WORLDS), partial(_chance, view))
    return _tricks.chances(view, rng, effort)


def _has_network(view: View) -> bool:
    """The networks know two sides, and never saw an open hand. Between two players that matters too much."""
    return len(view.sides) == 2 and not (view.rules.open_hands and view.rules.players == 2)


def _is_late(view: View) -> bool:
    return view.rules.players == 2 and view.stock_size <= _LATE_STOCK


def _searched(view: View, rng: Random, effort: int) -> Move:
    if not _is_late(view) or view.stock_size > 2:
        return best_of(view, rng, _favourites(view), ceil(effort * _WORLDS), partial(_chance, view))  # type: ignore[no-any-return]
    # The last face-down card settles everything, so there are four worlds at most, and luck plays no part.
    worlds = {
        world.stock: world for world in (sample_state(view, rng) for _ in range(_LATE_EFFORT))
    }.values()
    return max(
        _favourites(view, inf),
        key=lambda move: sum(_chance(view, apply_move(it, move)) for it in worlds),
    )


def _favourites(view: View, width: float = _WORTH_A_LOOK) -> list[Move]:
    """The moves that the network would think of, the best first. A swap only ever gives a better card."""
    if SwapTrump() in view.legal_moves or len(view.legal_moves) == 1:
        return [view.legal_moves[-1]]
    liking, _ = judge(view)
    ranked = sorted(liking, key=liking.__getitem__, reverse=True)
    return [card for card in ranked if liking[card] > liking[ranked[0]] - width]


def _chance(start: View, state: State) -> float:
    """The viewer's chance in a world. All play as the network does, until it can judge or the solver can tell."""
    while not state.is_over:
        if not state.stock and state.rules.players == 2:
            return solved_share(state, start.to_move)
        view = observe(state, state.to_move)
        if state.to_move == start.to_move and len(view.hand) > 1 and not _is_late(start):
            return judge(view)[1]
        state = apply_move(state, _favourites(view)[0])
    return share_of(state, start.to_move)
