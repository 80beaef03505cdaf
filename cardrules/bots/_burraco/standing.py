"""What the end of a deal would mean for the match."""

from enum import Enum, auto

from cardrules._core.tuples import sole_top
from cardrules.bots._burraco.points import scaled
from cardrules.burraco import State, View, score

# About the most that playing on can make up for, in usual points: three burracos.
_WITHIN_REACH = 600


class Result(Enum):
    """How a match stands for one player, after a deal."""

    WON = auto()
    LOST = auto()
    OPEN = auto()
    """Neither: the match goes on or is drawn, or only its margin was still at stake."""


def plays_for_margin(view: View) -> bool:
    """Whether the match has a fixed number of deals, so that only the points of this one count."""
    return view.standing is not None and view.standing.target is None


def result_of(view: View, end: State) -> Result:
    """What this end of the deal does to the match of the player who is to move in `view`."""
    standing = view.standing
    if standing is None:
        return Result.OPEN
    row = score(end).match_points
    totals = [total + points for total, points in zip(standing.totals, row, strict=True)]
    column = view.to_move % len(totals)
    winner = sole_top(totals)
    is_over = (
        standing.deals_left == 1 if standing.target is None else max(totals) >= standing.target
    )
    if winner is None or not is_over:
        return Result.OPEN
    if winner == column:
        return Result.WON
    is_out_of_reach = scaled(totals[winner] - totals[column], view.rules) > _WITHIN_REACH
    return Result.OPEN if plays_for_margin(view) and is_out_of_reach else Result.LOST


def lead_in_match(view: View) -> int:
    """The lead of the player to move over the best other total, before this deal."""
    assert view.standing is not None, "Only a match has totals."
    totals = list(view.standing.totals)
    own = totals.pop(view.to_move % len(totals))
    return own - max(totals)
