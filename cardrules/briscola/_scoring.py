"""Who wins a deal of Briscola."""

from cardrules._base.arguments import own_value
from cardrules._table.sides import outcome
from cardrules._table.values import Score
from cardrules._tricks.tricks import points_by_pile
from cardrules.briscola._state import State


def side_points(state: State) -> tuple[int, ...]:
    """What each side has won so far."""
    return points_by_pile(state.taken, state.rules.ranking)


def score(state: State) -> Score:
    """The score, as if the deal ended now. The side with most points wins.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.score(briscola.position(hands=[3, 3], trump="7c", taken=["Ah 4h", ""])).points
    (11, 0)

    ```
    """
    own_value(state, State)
    points = side_points(state)
    winner, payoffs = outcome(state.sides, points, state.is_over)
    counts_cards = state.is_over and state.rules.match_points == "cards"
    row = points if counts_cards else tuple(int(side == winner) for side in range(len(points)))
    return Score(state.sides, points, winner, payoffs, row)
