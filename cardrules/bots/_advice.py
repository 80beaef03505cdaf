"""Hints, and going over a deal."""

from random import Random
from typing import Any

import attrs

from cardrules._core.values import BaseView
from cardrules.bots._players import coach_for
from cardrules.bots._search import read_effort


@attrs.frozen
class Advice:
    """A move, and what it is worth."""

    move: Any
    """A legal move."""
    chance: float
    """The share of the win that the viewer can expect after it, from 0 to 1, against good play. A draw is a half."""


def analyse(view: BaseView, rng: Random, *, effort: int = 100) -> tuple[Advice, ...]:
    """Each of the viewer's legal moves with its chance, the best first.

    It uses the trained networks where there are any, and worlds sampled from the view as `effort` allows. In
    the last three tricks of Briscola for two it is exact.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> taken = ["Ah 3h Ad Kc Kd Qh Qd 2h", "As 3s 3d Kh Ks Qs Qc Jc Jd Jh Js 2s"]
    >>> state = briscola.position(hands=["Ac 5h", "3c"], trick="4h", trump="clubs", taken=taken)
    >>> bots.analyse(briscola.observe(state, 0), Random(1))
    (Advice(move=<5h>, chance=1.0), Advice(move=<Ac>, chance=0.0))

    ```

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
        SetupError: `effort` is not from 1 to 1,000,000 (`bad_argument`).
    """
    ratings = coach_for(view).rate(view, view.legal_moves, rng, read_effort(effort))
    chances = [rating.chance for rating in ratings]
    return tuple(sorted(map(Advice, view.legal_moves, chances), key=lambda advice: -advice.chance))
