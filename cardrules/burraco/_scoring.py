"""Counting points in Burraco."""

from math import ceil

from cardrules._core.arguments import check_type
from cardrules._core.sides import outcome
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._rules import (
    Rules,
    bonus_of,
    points_in,
)
from cardrules.burraco._state import Ending, Score, State, Tally, View


def closer(state: State | View) -> int | None:
    """The seat that closed, if any."""
    if state.ending is not Ending.CLOSED:
        return None
    return (state.to_move - 1) % state.rules.players


def score(state: State) -> Score:
    """Count the score of a deal. If it is not over, it is counted as if it ended now.

    With three players, `match_points` has an entry for each seat. Two who play together then get
    half of their side's points each, rounded up.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(
    ...     hands=["4c", "Kc Kd"],
    ...     melds=[["4h 5h 6h 7h 8h 9h 10h"], []],
    ...     pozzetto_taken=[True, False],
    ...     has_drawn=True,
    ... )
    >>> burraco.score(burraco.apply_move(state, "discard 4c")).points
    (350, -120)

    ```

    Args:
        state: The deal. Until it is over, its score gives away what the hands are worth.

    Returns:
        Each side's points and the items that make them up, and the winner if the deal is over.

    Raises:
        TypeError: `state` is not a Burraco `State`.
    """
    check_type(state, State)
    sides = state.sides
    tallies = tuple(_tally_of(state, side) for side in range(len(sides)))
    points = tuple(items.total for items in tallies)
    if state.rules.players == 3:
        standing = tuple(ceil(points[side] / len(seats)) for side, seats in enumerate(sides))
        row = tuple(standing[state.side_of(seat)] for seat in range(state.rules.players))
    else:
        standing = points
        row = points
    if not state.is_over:
        row = (0,) * len(row)
    winner, payoffs = outcome(sides, standing, state.is_over)
    return Score(sides, points, winner, payoffs, row, tallies)


def _tally_of(state: State, side: int) -> Tally:
    rules = state.rules
    seats = state.sides[side]
    counted = [state.hands[seat] for seat in seats if seat not in state.unplayed]
    if state.pozzetto_taken[side]:
        pays = any(seat in state.unplayed for seat in seats)
    else:
        pays = rules.penalty_if_none_taken or any(state.pozzetto_taken)
    in_hand = sum(points_in(hand, rules) for hand in counted)
    return count(rules, state.melds[side], in_hand, closed=closer(state) in seats, pays=pays)


def count(
    rules: Rules, melds: Melds, in_hand: int, *, closed: bool, pays: bool, melded: int | None = None
) -> Tally:
    """A side's score, given what its hands are worth and whether it pays for its pozzetto.

    A scorecard gives the points that are `melded`, and then only the grades of `melds` count.
    """
    if melded is None:
        melded = sum(meld.points for meld in melds)
    burracos = sum(bonus_of(rules, meld) for meld in melds)
    closing = rules.scoring.closing if closed else 0
    penalty = rules.scoring.no_pozzetto if pays else 0
    total = melded + burracos + closing - in_hand - penalty
    return Tally(melded, burracos, closing, -in_hand, -penalty, total)
