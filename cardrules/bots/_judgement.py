"""The coach's one judgement of a view, which hints, analyses and reviews all go by.

The recommended move depends on the view alone: not on a generator, and not on a caller's effort.
So a review recommends what the hint did, and never blames it.
"""

from collections.abc import Sequence
from math import hypot, inf
from random import Random
from typing import Generic, Literal, NamedTuple

from cardrules._core.bases import BaseView
from cardrules._core.type_variables import M
from cardrules.bots._contract import Rating
from cardrules.bots._players import coach_for
from cardrules.bots._samples import standard_error

USUAL_EFFORT = 100
_QUICK_EFFORT = 25  # of the first look, at every choice
_NOISE = 2.0  # standard errors: a smaller gap never counts
_NEARLY_CERTAIN = 0.1  # a chance this near to 0 or 1 leaves little but the points to play for
_NEGLIGIBLE = 0.005  # of chance


class Gap(NamedTuple):
    """By how much a move is worse than a rival move."""

    loss: float
    """The chance that it gives up."""
    points: float
    """The points of the final lead that it gives up."""
    cost: float
    """The two together, as a chance."""
    is_clear: bool
    """Whether the rival is better beyond the errors, and by enough to matter."""
    grade: Literal["fine", "doubtful", "blunder"]


class Judgement(Generic[M]):
    """What the coach thinks of the moves of one view."""

    def __init__(self, view: BaseView[M]) -> None:
        self._view = view
        self._bots = coach_for(view)
        self._first_look: dict[M, Rating] = {}

    def recommended(self) -> M:
        """The move that a good player would make, unless another proves clearly better."""
        usual = self._bots.suggest(self._view, self._generator("usual"), USUAL_EFFORT)
        choices = self._bots.choices(self._view)
        rivals = [move for move in choices if move != usual and self._can_count(usual, move)]
        if not rivals:
            return usual
        self._take_first_look([usual, *rivals])
        rival = max(rivals, key=lambda move: self._first_gap(usual, move).cost)
        return rival if self.gap(usual, rival, USUAL_EFFORT).is_clear else usual

    def gap(self, move: M, rival: M, effort: int) -> Gap:
        """The gap between two moves. Where a first look shows next to none, that will do."""
        if move not in self._first_look or rival not in self._first_look:
            self._take_first_look([move, rival])
        gap = self._first_gap(move, rival)
        is_slight = gap.cost < self._bots.doubtful / 2 and not gap.is_clear
        if is_slight or not self._can_count(move, rival):
            return gap
        # The first look may have favoured the rival by luck, so the samples are new.
        return self.compare(move, rival, *self.rate([move, rival], effort))

    def rate(self, moves: Sequence[M], effort: int) -> Sequence[Rating]:
        """The ratings of these moves. With the same effort, the samples are always the same."""
        return self._bots.rate(self._view, moves, self._generator("second"), effort)

    def compare(self, move: M, rival: M, rating: Rating, rivals_rating: Rating) -> Gap:
        """The gap between two moves that were rated together."""
        bots = self._bots
        loss = rivals_rating.chance - rating.chance
        points = rivals_rating.points - rating.points
        are_points_free = points > 0 and loss > -_NEGLIGIBLE
        do_points_decide = are_points_free and _is_decided(rating, rivals_rating)
        point_worth = bots.point_worth(self._view)
        if are_points_free:
            point_worth = max(point_worth, bots.free_point_worth)
        if do_points_decide:
            point_worth = max(point_worth, bots.decided_point_worth)
        cost = loss + point_worth * points

        noise = _NOISE * _error_of_gap(rating, rivals_rating, point_worth)
        if cost <= max(noise, bots.margin(self._view, move, rival)):
            return Gap(loss, points, cost, is_clear=False, grade="fine")
        if cost < bots.doubtful:
            return Gap(loss, points, cost, is_clear=do_points_decide, grade="fine")
        grade: Literal["doubtful", "blunder"] = "doubtful" if cost < bots.blunder else "blunder"
        return Gap(loss, points, cost, is_clear=True, grade=grade)

    def _can_count(self, move: M, rival: M) -> bool:
        return self._bots.margin(self._view, move, rival) < inf

    def _take_first_look(self, moves: Sequence[M]) -> None:
        ratings = self._bots.rate(self._view, moves, self._generator("first"), _QUICK_EFFORT)
        self._first_look = dict(zip(moves, ratings, strict=True))

    def _first_gap(self, move: M, rival: M) -> Gap:
        return self.compare(move, rival, self._first_look[move], self._first_look[rival])

    def _generator(self, purpose: str) -> Random:
        """The hand is in the seed, so that the luck of one sampling is not that of every view."""
        return Random(" ".join([purpose, *sorted(map(str, self._view.hand))]))


def _is_decided(first: Rating, second: Rating) -> bool:
    """Whether the same side is as good as certain to win after either move."""
    low, high = sorted([first.chance, second.chance])
    return high <= _NEARLY_CERTAIN or low >= 1 - _NEARLY_CERTAIN


def _error_of_gap(rating: Rating, rivals_rating: Rating, point_worth: float) -> float:
    if rating.gap_error is not None:
        return rating.gap_error
    if not rating.by_sample or not rivals_rating.by_sample:
        return hypot(rating.error, rivals_rating.error)
    costs = [
        rivals.chance - own.chance + point_worth * (rivals.points - own.points)
        for own, rivals in zip(rating.by_sample, rivals_rating.by_sample, strict=True)
    ]
    return standard_error(costs)
