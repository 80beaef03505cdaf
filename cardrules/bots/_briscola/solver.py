"""Perfect play to the end of a deal of Briscola between two sides, with every card in sight."""

from math import factorial, prod
from random import Random

import attrs

from cardrules._core.tricks import points_in
from cardrules.bots._contract import Outlook
from cardrules.bots._tricks.masks import ALL_POINTS, HALF
from cardrules.briscola import State, View, apply_move, legal_moves, sample_state

_MOST_LINES = 1500
_LONGEST_OPEN_STOCK = 4  # its top and bottom cards are shown, so only the order of two is hidden


def is_within_reach(view: View) -> bool:
    """Whether nothing is hidden that matters, and few enough ways are left to play."""
    if view.rules.players == 2 and view.rules.open_hands:
        return view.stock_size <= _LONGEST_OPEN_STOCK
    if view.stock_size or len(view.sides) != 2:
        return False
    hidden_hands = [
        known for known, size in zip(view.known, view.hand_sizes, strict=True) if len(known) < size
    ]
    return len(hidden_hands) <= 1 and prod(map(factorial, view.hand_sizes)) <= _MOST_LINES


def possible_states(view: View, rng: Random) -> list[State]:
    """Each way in which the cards of a view within reach may lie. All are as likely."""
    state = sample_state(view, rng)
    if view.stock_size < _LONGEST_OPEN_STOCK:
        return [state]
    top, second, third, turned = state.stock
    return [state, attrs.evolve(state, stock=(top, third, second, turned))]


def solve(state: State, side: int, least: int = -1, most: int = ALL_POINTS + 1) -> int:
    """The final points of `side` when both play perfectly, by alpha-beta search.

    Results outside `least` and `most` are not sought.
    """
    if state.is_over:
        return points_in(state.taken[side])
    is_own_turn = state.side_of(state.to_move) == side
    for move in legal_moves(state):
        points = solve(apply_move(state, move), side, least, most)
        if is_own_turn:
            least = max(least, points)
        else:
            most = min(most, points)
        if least >= most:
            break
    return least if is_own_turn else most


def solved_share(state: State, side: int) -> float:
    """The side's share of the win when both play perfectly. It is quicker than the points."""
    return _share(solve(state, side, HALF - 1, HALF + 1))


def solved_outlook(state: State, side: int) -> Outlook:
    points = solve(state, side)
    return Outlook(_share(points), 2 * points - ALL_POINTS)


def _share(points: int) -> float:
    if points == HALF:
        return 0.5
    return 1.0 if points > HALF else 0.0
