"""Who wins a deal of Briscola chiamata, and how much."""

from bisect import bisect_left

from cardrules._base.arguments import own_value
from cardrules._table.sides import outcome, usual_sides
from cardrules._table.values import Score
from cardrules._tricks.tricks import points_by_pile
from cardrules.chiamata._rules import PLAYERS
from cardrules.chiamata._state import State

_MULTIPLIER_STEPS = (70, 80, 90, 100)  # the highest target that counts once, twice, and so on


def score(state: State) -> Score:
    """The score, as if the deal ended now. Side 0 is the caller's; before the call each seat is a side.

    The match points are by seat, and add to zero.

    ```pycon
    >>> from random import Random
    >>> from cardrules import chiamata
    >>> score = chiamata.score(chiamata.playout(chiamata.new_game(seed=7), Random(1)))
    >>> sum(score.points), sum(score.match_points)
    (120, 0)

    ```
    """
    own_value(state, State)
    nothing = (0,) * PLAYERS
    if state.called is None:
        return Score(usual_sides(PLAYERS), nothing, None, nothing, nothing)
    callers = tuple(seat for seat in range(PLAYERS) if seat in (state.caller, state.partner))
    sides = callers, tuple(seat for seat in range(PLAYERS) if seat not in callers)
    piles = [[card for seat in seats for card in state.taken[seat]] for seats in sides]
    points = points_by_pile(piles)
    made = points[0] >= state.target
    winner, payoffs = outcome(sides, (made, not made), state.is_over)
    stake = (1 + bisect_left(_MULTIPLIER_STEPS, state.target)) * (1 if all(piles) else 2)
    callers_share = 4 if state.partner == state.caller else 2
    row = tuple(payoff * stake * (callers_share if seat == state.caller else 1) for seat, payoff in enumerate(payoffs))
    return Score(sides, points, winner, payoffs, row)
