"""Going over the moves of a deal."""

from random import Random
from typing import Generic, Literal, cast

import attrs

from cardrules._core.arguments import check_type, seat_number
from cardrules._core.bases import BaseState, Standing
from cardrules._core.contract import spec_of
from cardrules._core.json_values import Value
from cardrules._core.messages import Message, Plural, sentence
from cardrules._core.type_variables import M, S, V
from cardrules._games import SPECS
from cardrules._match.record import Record
from cardrules._text.writing.narration import n_points
from cardrules._text.writing.wording import Wording
from cardrules.bots._judgement import USUAL_EFFORT, Judgement
from cardrules.bots._players import coach_for, read_effort
from cardrules.errors import SetupError

_VERDICTS = {
    "best": sentence("{move}: the best move."),
    "fine": sentence("{move}: a fine move. About as good: {best}."),
    "doubtful": sentence("{move}: doubtful. {cost} Better: {best}. {reason}"),
    "blunder": sentence("{move}: a blunder. {cost} Better: {best}. {reason}"),
}
_UNSURE = sentence("{move}: a reasonable move. {best} may be better, but the coach cannot be sure.")


@attrs.frozen
class Remark(Value, Generic[V, M]):
    """The coach's opinion of one move. [`review`][cardrules.bots.review] returns these."""

    number: int
    """The move's index in `record.moves`."""
    move: M
    """The move that was made."""
    best: M
    """The move that a hint would have given, or `move` itself if that seems better still."""
    loss: float
    """The chance of winning that `move` gave up against `best`, from 0 to 1.

    In a Burraco match that closing now would decide, it is a rough chance of winning the match.
    """
    grade: Literal["best", "fine", "doubtful", "blunder"]
    """How good the move was. A loss that is small, or within the coach's error, is `"fine"`."""
    points: float = 0.0
    """The points of the final lead that `move` gave up against `best`. It may be negative."""
    view: V = attrs.field(default=None, repr=False)
    """What the player saw before the move. A remark that release 0.3 wrote as JSON has `None`."""

    def text(self, *, lang: str = "en", pack: str | None = None) -> str:
        """Put the remark into words. For a mistake, they say what it cost and why `best` is better.

        Args:
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.
            pack: `"french"` or `"italian"`, for the names of the cards. The default is the pack
                that speakers of `lang` play the game with.

        Returns:
            One or more sentences, for the player to read.

        Raises:
            SetupError: `lang` or `pack` is unknown.
        """
        spec = next(spec for spec in SPECS.values() if type(self.move) in spec.move_types)
        game = spec.game
        facts: dict[str, object] = {
            "move": game.move_text(self.move, lang=lang, pack=pack),
            "best": game.move_text(self.best, lang=lang, pack=pack),
        }
        verdict = _VERDICTS[self.grade]
        if self.view is None:  # with no position, it can give no reason
            facts |= {"cost": "", "reason": ""}
        elif self.grade in ("doubtful", "blunder"):
            facts["cost"] = self._cost()
            facts["reason"] = coach_for(self.view).reason(self.view, self.best)
        elif self.loss >= coach_for(self.view).doubtful:  # a large loss, but within the error
            verdict = _UNSURE
        text = Wording(lang, pack, spec.home_pack).say(Message(verdict, **facts))
        return " ".join(text.split())

    def _cost(self) -> Message:
        """The figure that earned the grade: the chance, the points, or the two together."""
        bots = coach_for(self.view)
        percent = round(100 * self.loss)
        chance = Plural("{count} percentage point", "{count} percentage points", count=percent)
        points = n_points(round(self.points))
        if self.loss >= (bots.blunder if self.grade == "blunder" else bots.doubtful):
            return Message("It lowers your chance of winning by {chance}.", chance=chance)
        if self.loss < bots.doubtful / 2:
            return Message("It costs about {points} of the final margin.", points=points)
        return Message(
            "It lowers your chance of winning by {chance}, "
            "and costs about {points} of the final margin.",
            chance=chance,
            points=points,
        )


def review(
    record: Record[BaseState[S, V, M], M],
    seat: int,
    rng: Random | None = None,
    *,
    effort: int = USUAL_EFFORT,
    standing: Standing | None = None,
) -> tuple[Remark[V, M], ...]:
    """Grade one player's moves in a deal, by comparing each with the move of a hint.

    A move is judged by what the player could see at the time, so bad luck is never a mistake. The
    chance of winning counts most, and then the points, which decide once the winner is certain.

    ```pycon
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["Ah 4s 5d", 2], trick="2c", trump="7c")
    >>> record = briscola.new_record(state).play("Ah")
    >>> [(remark.move, remark.grade) for remark in bots.review(record, 0)]
    [(<Ah>, 'blunder')]

    ```

    Args:
        record: The deal. It need not be over.
        seat: The player whose moves are graded.
        rng: Not used. The same deal always gives the same remarks.
        effort: How much work goes into measuring a loss. With less, fewer mistakes are found.
        standing: The score of the match before this deal, from `Match.standing_before`. Burraco's
            hints take it into account, so pass it for a deal of a match.

    Returns:
        A `Remark` on each move for which the player had a choice, in the order of play.

    Raises:
        SetupError: There is no such seat (`bad_seat`); or `effort` is not from 1 to 1,000,000, or
            `standing` has the wrong number of totals (`bad_argument`).
    """
    check_type(record, Record)
    seat = seat_number(seat, record.start.rules.players)
    effort = read_effort(effort, rng)
    game = spec_of(record.start).game
    if standing is not None:
        _check_standing(standing, len(game.score(record.start).match_points))
    remarks: list[Remark[V, M]] = []
    for number, (state, move) in enumerate(zip(record.states(), record.moves, strict=False)):
        if state.to_move != seat:
            continue
        view = cast(V, attrs.evolve(game.observe(state, seat), standing=standing))
        if any(choice != move for choice in coach_for(view).choices(view)):
            remarks.append(_remark(view, number, move, effort))
    return tuple(remarks)


def _check_standing(standing: Standing, columns: int) -> None:
    check_type(standing, Standing)
    if len(standing.totals) != columns:
        fault = (
            f"The standing must have {columns} totals for this deal, not {len(standing.totals)}."
        )
        raise SetupError("bad_argument", fault)


def _remark(view: V, number: int, move: M, effort: int) -> Remark[V, M]:
    judgement = Judgement(view)
    hinted = judgement.recommended()
    if move != hinted:
        gap = judgement.gap(move, hinted, effort)
        if gap.cost >= 0:
            return Remark(number, move, hinted, max(gap.loss, 0.0), gap.grade, gap.points, view)
    return Remark(number, move, move, 0.0, "best", 0.0, view)
