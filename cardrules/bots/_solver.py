"""Perfect play to the end of a deal of Briscola between two sides, with every card in sight."""

from math import factorial, prod

from cardrules._core.tricks import PACK, points_in
from cardrules.briscola import State, View, apply_move, legal_moves

_MOST_LINES = 1500


def is_within_reach(view: View) -> bool:
    """Whether nothing is hidden that matters, and few enough ways are left to play."""
    hands_unseen = sum(
        size > len(known) for size, known in zip(view.hand_sizes, view.known, strict=True)
    )
    is_open = not view.stock_size and hands_unseen <= 1 and len(view.sides) == 2
    return is_open and prod(map(factorial, view.hand_sizes)) <= _MOST_LINES


def solve(state: State, side: int, least: int = -1, most: int = 121) -> int:
    """The final points of `side` when both play perfectly. Results outside `least` and `most` are not sought."""
    if state.is_over:
        return points_in(state.taken[side])
    is_own = state.side_of(state.to_move) == side
    for move in legal_moves(state):
        points = solve(apply_move(state, move), side, least, most)
        least, most = (max(least, points), most) if is_own else (least, min(most, points))
        if least >= most:
            break
    return least if is_own else most


def solved_share(state: State, side: int) -> float:
    """The side's share of the win when both play perfectly: 1, a half or 0."""
    half = points_in(PACK) // 2
    points = solve(state, side, half - 1, half + 1)
    return (points > half) / 2 + (points >= half) / 2
