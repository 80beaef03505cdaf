"""Which code plays which game."""

from collections.abc import Callable
from math import floor
from random import Random
from typing import Any

from cardrules._core.arguments import random_method
from cardrules._core.contract import spec_of
from cardrules._core.quoting import quote
from cardrules._core.turns import hand_to_play
from cardrules._core.values import BaseView
from cardrules.bots import _briscola, _burraco, _chiamata
from cardrules.errors import SetupError

_BY_GAME = {"briscola": _briscola, "chiamata": _chiamata, "burraco": _burraco}


def player_for(view: BaseView, skill: str) -> Callable[..., Any]:
    """The function `skill` of the module for the view's game. A game with no module yet is played at random."""
    moves_of(view)
    module = _BY_GAME.get(spec_of(view).name)
    if module is None and skill == "chances":
        raise SetupError("unknown_game", f"There is no advice for {spec_of(view).name}.")
    return getattr(module, skill) if module else lambda view, rng, *_: any_move(view, rng)


def moves_of(view: BaseView) -> tuple[Any, ...]:
    """The viewer's moves, of which there must be one."""
    if not isinstance(view, BaseView):
        raise TypeError(f"A bot takes a view, from observe(state, seat), not {quote(view)}.")
    hand_to_play(view, None)
    return view.legal_moves


def any_move(view: BaseView, rng: Random) -> Any:
    """A legal move, each as likely as the next."""
    moves = moves_of(view)
    return moves[floor(random_method(rng)() * len(moves))]
