"""Who wins a deal of Burraco."""

from cardrules._base.arguments import own_value
from cardrules._table.sides import outcome
from cardrules.burraco._state import Ending, State
from cardrules.burraco._tally import Score, tally


def closer(state: State) -> int | None:
    """The seat that closed, if any."""
    return (state.to_move - 1) % state.rules.players if state.ending is Ending.CLOSED else None


def score(state: State) -> Score:
    """The score, as if the deal ended now.

    With three players the match points are by seat, and two who play together get half each, rounded up.

    ```pycon
    >>> from cardrules import burraco
    >>> melds = [["4h 5h 6h 7h 8h 9h 10h"], []]
    >>> state = burraco.position(hands=["4c", "Kc Kd"], melds=melds, pozzetto_taken=[True, False], has_drawn=True)
    >>> burraco.score(burraco.apply_move(state, "discard 4c")).points
    (350, -120)

    ```
    """
    own_value(state, State)
    rules, sides = state.rules, state.sides
    penalty = rules.penalty_if_none_taken or any(state.pozzetto_taken)
    tallies = tuple(
        tally(
            rules,
            melds=melds,
            in_hand=[card for seat in seats for card in state.hands[seat]],
            closed=closer(state) in seats,
            pozzetto_penalty=penalty and not taken,
        )
        for seats, melds, taken in zip(sides, state.melds, state.pozzetto_taken, strict=True)
    )
    points = standing = row = tuple(items.total for items in tallies)
    if rules.players == 3:
        standing = tuple(-(-total // len(seats)) for total, seats in zip(points, sides, strict=True))
        row = tuple(standing[state.side_of(seat)] for seat in range(rules.players))
    winner, payoffs = outcome(sides, standing, state.is_over)
    return Score(sides, points, winner, payoffs, row if state.is_over else (0,) * len(row), tallies)
