"""The worth of each move, and hints."""

from collections.abc import Iterable
from random import Random
from typing import Generic, cast

import attrs

from cardrules._core.arguments import check_type
from cardrules._core.bases import BaseView
from cardrules._core.contract import spec_of
from cardrules._core.json_values import Value
from cardrules._core.messages import Message
from cardrules._core.quoting import quote
from cardrules._core.type_variables import M
from cardrules._text.writing.wording import wording_for
from cardrules.bots._players import coach_for, read_effort


@attrs.frozen
class Advice(Value, Generic[M]):
    """A move, and what it is worth."""

    move: M
    """A legal move."""
    chance: float
    """The share of the win to expect after it, against good play: 0 to 1. A draw is a half."""
    points: float
    """The final lead to expect for the viewer's side, in the game's points."""
    error: float
    """The standard error of `chance`. It is 0 where the chance is exact."""


@attrs.frozen
class Hint(Value, Generic[M]):
    """A good move, and why."""

    move: M
    """A legal move: in Burraco, a whole meld where a person would lay one."""
    chance: float
    """The share of the win to expect after it, as in `Advice`."""
    text: str
    """The move and a reason for it, for a player to read."""


def analyse(
    view: BaseView[M], rng: Random, *, effort: int = 100, moves: Iterable[M | str] | None = None
) -> tuple[Advice[M], ...]:
    """Each of the viewer's legal moves with its chance, the best first.

    It tries the moves in worlds sampled from the view, and lets a trained network judge them where
    there is one. In the last three tricks of Briscola for two it is exact.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> taken = ["Ah 3h Ad Kc Kd Qh Qd 2h", "As 3s 3d Kh Ks Qs Qc Jc Jd Jh Js 2s"]
    >>> state = briscola.position(hands=["Ac 5h", "3c"], trick="4h", trump="clubs", taken=taken)
    >>> for advice in bots.analyse(briscola.observe(state, 0), Random(1)):
    ...     print(advice)
    Advice(move=<5h>, chance=1.0, points=14.0, error=0.0)
    Advice(move=<Ac>, chance=0.0, points=-6.0, error=0.0)

    ```

    Args:
        view: The table, as the player to move sees it.
        rng: Deals the worlds.
        effort: How much work to do. Four times as much halves the noise of the sampling.
        moves: The moves to rate, or their text, in place of `view.legal_moves`. Any legal move
            will do, such as a whole meld.

    Raises:
        IllegalMoveError: It is not the viewer's turn, the deal is over, or a move is not legal.
        ParseError: A text is no move.
        SetupError: `effort` is not from 1 to 1,000,000 (`bad_argument`).
    """
    bots = coach_for(view)
    check_type(rng, Random)
    effort = read_effort(effort)
    rated = view.legal_moves if moves is None else _checked(view, moves)
    if not rated:
        return ()
    advice = [
        Advice(move, rating.chance, float(rating.points), rating.error)
        for move, rating in zip(rated, bots.rate(view, rated, rng, effort), strict=True)
    ]
    return tuple(sorted(advice, key=lambda it: (it.chance, it.points), reverse=True))


def _checked(view: BaseView[M], moves: Iterable[M | str]) -> tuple[M, ...]:
    """Each of the moves once, if all are legal."""
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise TypeError(f"moves must be a list of moves, not {quote(moves)}.")
    spec = spec_of(view)
    checked: list[M] = []
    for given in moves:
        move = cast(M, spec.game.parse_move(view, given)) if isinstance(given, str) else given
        spec.check_move(view, move)
        checked.append(move)
    return tuple(dict.fromkeys(checked))


def hint(
    view: BaseView[M], rng: Random, *, effort: int = 100, lang: str = "en", pack: str | None = None
) -> Hint[M]:
    """A good move for the viewer, with a reason whose every fact is true of the position.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c")
    >>> bots.hint(briscola.observe(state, 0), Random(1)).text
    'A♥. It takes the trick, which is worth 15 points.'

    ```

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
        SetupError: `effort`, `lang` or `pack` is bad.
    """
    bots = coach_for(view)
    check_type(rng, Random)
    effort = read_effort(effort)
    wording = wording_for(view.rules, lang, pack)
    move = bots.suggest(view, rng, effort)
    (rating,) = bots.rate(view, [move], rng, effort)
    label = spec_of(view).game.move_text(move, lang=lang, pack=pack)
    text = Message("{move}. {reason}", move=label, reason=bots.reason(view, move))
    return Hint(move, rating.chance, wording.say(text))
