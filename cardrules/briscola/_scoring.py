"""Who wins a deal of Briscola."""

from cardrules._base.arguments import own_value
from cardrules._table.sides import outcome
from cardrules._table.values import Score
from cardrules._tricks.tricks import points_in
from cardrules.briscola._state import State


def score(state: State) -> Score:
    """The score, as if the deal ended now. The side with most points wins one match point."""
    own_value(state, State)
    points = tuple(map(points_in, state.taken))
    winner, payoffs = outcome(state.sides, points, state.is_over)
    return Score(state.sides, points, winner, payoffs, tuple(int(side == winner) for side in range(len(points))))
