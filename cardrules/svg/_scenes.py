"""The picture of a table of any game."""

from collections.abc import Callable, Mapping
from typing import Any

from cardrules._core.bases import BaseView
from cardrules._core.contract import spec_of
from cardrules.errors import SetupError
from cardrules.svg import _briscola, _burraco, _chiamata
from cardrules.svg._layout import document
from cardrules.svg._painter import Painter
from cardrules.svg._table import Scene, whole_table

_SCENES: Mapping[str, Callable[[Any, Painter], Scene]] = {
    "briscola": _briscola.scene,
    "chiamata": _chiamata.scene,
    "burraco": _burraco.scene,
}


def table_picture(view: BaseView, paint: Painter, *, are_hands_open: bool = False) -> str:
    """Every card that the view has, as a whole SVG document.

    With `are_hands_open`, the known cards of other hands are not marked as "already seen".
    """
    name = spec_of(view).name
    if name not in _SCENES:
        raise SetupError("unknown_game", f"There is no picture of {name}.")
    scene = _SCENES[name](view, paint)
    if are_hands_open:
        scene = scene._replace(are_hands_open=True)
    return document(whole_table(view, scene, paint), name.title())
