"""Hints, and the figures for each move."""

from collections.abc import Iterable
from random import Random
from typing import Generic, cast

import attrs

from cardrules._core.bases import BaseView
from cardrules._core.contract import spec_of
from cardrules._core.json_values import Value
from cardrules._core.messages import Message
from cardrules._core.quoting import quote
from cardrules._core.type_variables import M
from cardrules._text.vocabulary import check_lang
from cardrules._text.writing.wording import wording_for
from cardrules.bots._judgement import USUAL_EFFORT, Judgement
from cardrules.bots._players import coach_for, read_effort


@attrs.frozen
class Advice(Value, Generic[M]):
    """A move, with the coach's estimate of how the deal will end after it.

    [`analyse`][cardrules.bots.analyse] returns these.
    """

    move: M
    """A legal move."""
    chance: float
    """The chance of winning the deal against good play, from 0 to 1. A draw counts as half.

    In a Burraco match that closing now would decide, it is a rough chance of winning the match.
    """
    points: float = 0.0
    """The expected final lead of the player's side, in the game's points. It may be negative."""
    error: float = 0.0
    """The standard error of `chance`. It is 0 where the chance is exact."""


@attrs.frozen
class Hint(Value, Generic[M]):
    """The move that the coach recommends, and why. [`hint`][cardrules.bots.hint] returns one."""

    move: M
    """A legal move. In Burraco it lays a whole meld at once, where a person would."""
    chance: float
    """The chance of winning the deal after the move, from 0 to 1. A draw counts as half.

    In a Burraco match that closing now would decide, it is a rough chance of winning the match.
    """
    text: str
    """The move and a reason for it, for a player to read."""


def analyse(
    view: BaseView[M],
    rng: Random | None = None,
    *,
    effort: int = USUAL_EFFORT,
    moves: Iterable[M | str] | None = None,
    lang: str = "en",
) -> tuple[Advice[M], ...]:
    """Estimate the chance of winning and the final lead after each legal move.

    The coach deals the unseen cards at random many times, and tries every move in each such deal.
    In the last three tricks of Briscola for two, the figures are exact.

    A move that seems better than the [`hint`][cardrules.bots.hint] by too little to trust is given
    the hint's chance, and is listed after it. Where the hint is a whole meld, the listed move that
    begins that meld stands for it.

    ```pycon
    >>> from cardrules import bots, briscola
    >>> taken = ["Ah 3h Ad Kc Kd Qh Qd 2h", "As 3s 3d Kh Ks Qs Qc Jc Jd Jh Js 2s"]
    >>> state = briscola.position(hands=["Ac 5h", "3c"], trick="4h", trump="clubs", taken=taken)
    >>> for advice in bots.analyse(briscola.observe(state, 0)):
    ...     print(advice)
    Advice(move=<5h>, chance=1.0, points=14.0, error=0.0)
    Advice(move=<Ac>, chance=0.0, points=-6.0, error=0.0)

    ```

    Args:
        view: The view of the player to move.
        rng: Not used. The same view always gives the same figures.
        effort: How much work to do. Four times as much halves the error of the sampling.
        moves: The moves to rate, as values or as text, in place of `view.legal_moves`. Any legal
            move will do, such as a whole meld.
        lang: The language of those texts: `"en"`, `"it"` or `"pt"`.

    Returns:
        An `Advice` for each move, with the highest chance first.

    Raises:
        IllegalMoveError: It is not the viewer's turn, the deal is over, or a move is not legal.
        ParseError: A text is not a move.
        SetupError: `effort` is not from 1 to 1,000,000, or `lang` is unknown (`bad_argument`).
    """
    judgement = Judgement(view)
    effort = read_effort(effort, rng)
    check_lang(lang)
    rated = view.legal_moves if moves is None else _checked(view, moves, lang)
    if not rated:
        return ()
    hinted = judgement.recommended() if len(rated) > 1 else rated[0]
    step = hinted if hinted in rated else coach_for(view).first_step(view, hinted)
    completed = [hinted if move == step else move for move in rated]
    ratings = dict(zip(completed, judgement.rate(completed, effort), strict=True))

    advice = []
    for listed, (move, rating) in zip(rated, ratings.items(), strict=True):
        chance = rating.chance
        could_be_luck = hinted in ratings and rating.error > 0
        if could_be_luck and not judgement.compare(hinted, move, ratings[hinted], rating).is_clear:
            chance = min(chance, ratings[hinted].chance)
        advice.append(Advice(listed, chance, float(rating.points), rating.error))
    advice.sort(key=lambda it: (it.chance, it.move == step, it.points), reverse=True)
    return tuple(advice)


def _checked(view: BaseView[M], moves: Iterable[M | str], lang: str) -> tuple[M, ...]:
    """Each of the moves once, if all are legal."""
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise TypeError(f"moves must be a list of moves, not {quote(moves)}.")
    spec = spec_of(view)
    checked: list[M] = []
    for given in moves:
        move = (
            cast(M, spec.game.parse_move(view, given, lang=lang))
            if isinstance(given, str)
            else given
        )
        spec.check_move(view, move)
        checked.append(move)
    return tuple(dict.fromkeys(checked))


def hint(
    view: BaseView[M],
    rng: Random | None = None,
    *,
    effort: int = USUAL_EFFORT,
    lang: str = "en",
    pack: str | None = None,
) -> Hint[M]:
    """Recommend a move to the player whose turn it is, with a reason.

    The move depends only on the view, and [`review`][cardrules.bots.review] always grades it
    `"best"`. It is not always the move that `expert_bot` would make, since the coach looks further.

    ```pycon
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c")
    >>> bots.hint(briscola.observe(state, 0)).text
    'A♥. It takes the trick, which is worth 15 points.'

    ```

    Args:
        view: The view of the player to move.
        rng: Not used. The same view always gives the same hint.
        effort: How much work goes into `Hint.chance`. It does not change the move.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.
        pack: `"french"` or `"italian"`, for the names of the cards. The default is the pack that
            speakers of `lang` play the game with.

    Returns:
        The move, the chance of winning after it, and a text that gives the reason.

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
        SetupError: `effort` is not from 1 to 1,000,000, or `lang` or `pack` is unknown.
    """
    judgement = Judgement(view)
    effort = read_effort(effort, rng)
    wording = wording_for(view.rules, lang, pack)
    move = judgement.recommended()
    (rating,) = judgement.rate([move], effort)
    label = spec_of(view).game.move_text(move, lang=lang, pack=pack)
    text = Message("{move}. {reason}", move=label, reason=coach_for(view).reason(view, move))
    return Hint(move, rating.chance, wording.say(text))
