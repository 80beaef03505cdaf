"""Going over a deal."""

from collections.abc import Sequence
from math import asin, ceil, hypot, sqrt
from random import Random
from typing import Generic, Literal, NamedTuple, TypeAlias

import attrs

from cardrules._core.arguments import check_type, seat_number
from cardrules._core.bases import BaseView
from cardrules._core.contract import spec_for, spec_of
from cardrules._core.json_values import BaseMove, Value
from cardrules._core.messages import Message, sentence
from cardrules._core.type_variables import M, S
from cardrules._games import GAMES
from cardrules._match.record import Record
from cardrules._shared.game import AnyGame
from cardrules._text.writing.wording import Wording
from cardrules.bots._contract import GameBots, Rating
from cardrules.bots._players import coach_for, read_effort
from cardrules.bots._worlds import standard_error

Grade: TypeAlias = Literal["best", "fine", "doubtful", "blunder"]

_FIRST_LOOK = 0.25  # of the effort
_LAST_LOOK = 3  # times the effort, for a move that may or may not be a blunder
_NOISE = 2.0  # standard errors: a smaller loss is never blamed

_VERDICTS = {
    "best": sentence("{move}: the best move."),
    "fine": sentence("{move}: a fine move. About as good: {best}."),
    "doubtful": sentence(
        "{move}: doubtful. The chance to win falls by {loss} in 100. Better: {best}."
    ),
    "blunder": sentence(
        "{move}: a blunder. The chance to win falls by {loss} in 100. Better: {best}."
    ),
}
_FOR_POINTS = sentence("{move}: it gives points away. Better: {best}.")


@attrs.frozen
class Remark(Value, Generic[M]):
    """What a coach thinks of one move."""

    number: int
    """The move's index in `record.moves`."""
    move: M
    """The move that was made."""
    best: M
    """The best move that was found; `move` itself, if none was better."""
    loss: float
    """The share of the win that `move` gave up against `best`, from 0 to 1."""
    grade: Grade
    """`"best"`, `"fine"`, `"doubtful"` or `"blunder"`. A loss within the noise is `"fine"`."""

    def text(self, *, lang: str = "en", pack: str | None = None) -> str:
        """The remark, for a player to read.

        Raises:
            SetupError: `lang` or `pack` is bad.
        """
        game = _game_with(self.move)
        percent = round(100 * self.loss)
        is_blamed = self.grade in ("doubtful", "blunder")
        verdict = Message(
            _FOR_POINTS if is_blamed and not percent else _VERDICTS[self.grade],
            move=game.move_text(self.move, lang=lang, pack=pack),
            best=game.move_text(self.best, lang=lang, pack=pack),
            loss=percent,
        )
        return Wording(lang).say(verdict)


def review(
    record: Record[S, M], seat: int, rng: Random, *, effort: int = 100
) -> tuple[Remark[M], ...]:
    """A remark on each move of `seat` that had a choice, judged by what that seat could see.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["Ah 4s 5d", 2], trick="2c", trump="7c")
    >>> record = briscola.new_record(state).play("Ah")
    >>> [(remark.move, remark.grade) for remark in bots.review(record, 0, Random(1))]
    [(<Ah>, 'blunder')]

    ```

    Raises:
        SetupError: There is no such seat (`bad_seat`), or `effort` is not from 1 to 1,000,000.
    """
    check_type(record, Record)
    check_type(rng, Random)
    seat = seat_number(seat, record.start.rules.players)
    effort = read_effort(effort)
    game = spec_of(record.start).game
    remarks: list[Remark] = []
    for number, (state, move) in enumerate(zip(record.states(), record.moves, strict=False)):
        if state.to_move != seat:
            continue
        view = game.observe(state, seat)
        bots = coach_for(view)
        others = [choice for choice in bots.choices(view) if choice != move]
        if others:
            remarks.append(_remark(bots, view, number, [move, *others], rng, effort))
    return tuple(remarks)


def _remark(
    bots: GameBots[BaseView, BaseMove],
    view: BaseView,
    number: int,
    moves: Sequence[BaseMove],
    rng: Random,
    effort: int,
) -> Remark:
    """The remark on `moves[0]`, which was made. The other moves are its alternatives."""
    move = moves[0]
    point_worth = bots.point_worth(view)
    ratings = bots.rate(view, moves, rng, ceil(effort * _FIRST_LOOK))
    worths = [rating.chance + point_worth * rating.points for rating in ratings]
    top = worths.index(max(worths))
    gap = _gap(ratings[0], ratings[top], point_worth)
    if gap.cost >= bots.doubtful / 2:
        # The best of many was partly lucky, so it has to prove itself in new worlds.
        made, better = bots.rate(view, [move, moves[top]], rng, effort)
        gap = _gap(made, better, point_worth)
    if gap.cost >= bots.doubtful and gap.is_close_to(bots.blunder):
        made, better = bots.rate(view, [move, moves[top]], rng, effort * _LAST_LOOK)
        gap = _gap(made, better, point_worth)

    if gap.cost <= 0:
        return Remark(number, move, move, 0.0, "best")
    grade: Grade
    if gap.is_noise or gap.cost < bots.doubtful:
        grade = "fine"
    elif gap.cost < bots.blunder:
        grade = "doubtful"
    else:
        grade = "blunder"
    return Remark(number, move, moves[top], max(gap.loss, 0.0), grade)


class _Gap(NamedTuple):
    """By how much one move is worse than another."""

    loss: float  # of chance
    cost: float  # as a loss in an even deal, with the points counted in
    is_noise: bool
    error: float  # of the cost, roughly

    def is_close_to(self, cost: float) -> bool:
        return abs(self.cost - cost) < _NOISE * self.error


def _gap(made: Rating, better: Rating, point_worth: float) -> _Gap:
    loss = better.chance - made.chance
    for_points = point_worth * (better.points - made.points)
    # On this scale, falling from 10% to 4% is as bad as from 56% to 44%.
    as_if_even = asin(sqrt(better.chance)) - asin(sqrt(made.chance))
    error = _error_of_gap(made, better)
    is_noise = loss + for_points <= _NOISE * error
    stretch = as_if_even / loss if loss else 1.0
    return _Gap(loss, as_if_even + for_points, is_noise, error * stretch)


def _error_of_gap(made: Rating, better: Rating) -> float:
    if made.gap_error is not None:
        return made.gap_error
    if not made.by_world:
        return hypot(made.error, better.error)
    gaps = [high - low for high, low in zip(better.by_world, made.by_world, strict=True)]
    return standard_error(gaps)


def _game_with(move: BaseMove) -> AnyGame:
    """A game that has this move. Both Briscolas have the cards, and name them alike."""
    return next(game for game in GAMES.values() if type(move) in spec_for(game.Rules).move_types)
