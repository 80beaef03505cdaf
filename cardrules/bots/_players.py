"""Which bots play which game."""

from collections.abc import Mapping
from math import floor
from random import Random
from typing import Any

from cardrules._core.arguments import check_type, random_method, whole_number
from cardrules._core.bases import BaseView
from cardrules._core.contract import spec_of
from cardrules._core.quoting import quote
from cardrules._core.turns import hand_to_play
from cardrules._core.type_variables import M
from cardrules.bots import _briscola, _burraco, _chiamata
from cardrules.bots._contract import GameBots
from cardrules.errors import SetupError

_BY_GAME: Mapping[str, GameBots[Any, Any]] = {
    "briscola": _briscola.BOTS,
    "chiamata": _chiamata.BOTS,
    "burraco": _burraco.BOTS,
}


def bots_for(view: BaseView[M]) -> GameBots[BaseView[M], M] | None:
    """The bots of the view's game, if it has any yet. It must be the viewer's turn."""
    check_turn(view)
    return _BY_GAME.get(spec_of(view).name)


def coach_for(view: BaseView[M]) -> GameBots[BaseView[M], M]:
    """The bots of the view's game, for a call that cannot do without them."""
    bots = bots_for(view)
    if bots is None:
        raise SetupError("unknown_game", f"There is no advice for {spec_of(view).name}.")
    return bots


def check_turn(view: BaseView) -> None:
    """Refuse anything but the view of the player to move."""
    if not isinstance(view, BaseView):
        raise TypeError(f"A bot takes a view, from observe(state, seat), not {quote(view)}.")
    hand_to_play(view)


def any_move(view: BaseView[M], rng: Random) -> M:
    """A legal move, each as likely as the next."""
    moves = view.legal_moves
    return moves[floor(random_method(rng)() * len(moves))]


def read_effort(effort: int, rng: Random | None) -> int:
    """The effort, checked. So is `rng`, lest an effort that was passed in its place be ignored."""
    if rng is not None:
        check_type(rng, Random)
    return whole_number(effort, "effort", 1, 1_000_000)
