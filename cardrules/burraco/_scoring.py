"""Counting points in Burraco."""

from bisect import bisect_left
from math import ceil

from cardrules._core.arguments import check_type, whole_number
from cardrules._core.sides import outcome
from cardrules._match.sheet import LARGEST
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._rules import (
    Rules,
    bonus_of,
    points_in,
)
from cardrules.burraco._state import Ending, Score, State, Tally

# By the number of deals, the largest difference for 10-10, 11-9, and so on up to 19-1.
_VICTORY_STEPS = {
    2: (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000),
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}
_LEVEL = 10  # each side's victory points in a level round


def closer(state: State) -> int | None:
    """The seat that closed, if any."""
    if state.ending is not Ending.CLOSED:
        return None
    return (state.to_move - 1) % state.rules.players


def score(state: State) -> Score:
    """The score, as if the deal ended now.

    With three players the match points are by seat, and two who play together get half each,
    rounded up.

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


def count(rules: Rules, melds: Melds, in_hand: int, *, closed: bool, pays: bool) -> Tally:
    """A side's score, given what its hands are worth and whether it pays for its pozzetto."""
    melded = sum(meld.points for meld in melds)
    burracos = sum(bonus_of(rules, meld) for meld in melds)
    closing = rules.scoring.closing if closed else 0
    penalty = rules.scoring.no_pozzetto if pays else 0
    total = melded + burracos + closing - in_hand - penalty
    return Tally(melded, burracos, closing, -in_hand, -penalty, total)


def victory_points(difference: int, deals: int) -> tuple[int, int]:
    """A tournament round's twenty victory points, from the difference after 2, 3 or 4 deals.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.victory_points(900, deals=3), burraco.victory_points(-900, deals=3)
    ((17, 3), (3, 17))

    ```

    Raises:
        SetupError: `difference` is no whole number, or `deals` is not 2, 3 or 4 (`bad_argument`).
    """
    steps = _VICTORY_STEPS[whole_number(deals, "deals", 2, 4)]
    difference = whole_number(difference, "difference", -LARGEST, LARGEST)
    lead = bisect_left(steps, abs(difference))
    if difference < 0:
        lead = -lead
    return _LEVEL + lead, _LEVEL - lead
