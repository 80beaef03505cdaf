"""The one step at which a public call turns a typed move into a value."""

from typing import cast

from cardrules._core.bases import BaseState, BaseView
from cardrules._core.contract import spec_of
from cardrules._core.turns import Mover, hand_to_play
from cardrules._core.type_variables import M
from cardrules._text.vocabulary import check_lang


def read_move(state: BaseState | BaseView, move: M | str, seat: Mover, lang: str) -> M:
    """A caller's `move` as a value, if `seat` may move now. The move need not be legal."""
    hand_to_play(state, seat)
    check_lang(lang)
    if not isinstance(move, str):
        return move
    return cast(M, spec_of(state).reader().read_for_mover(state, move, seat, lang))
