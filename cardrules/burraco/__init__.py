"""Burraco, for two, three or four players, and Brazil's Buraco.

```pycon
>>> from cardrules import burraco
>>> state = burraco.new_game(seed=7)
>>> burraco.legal_moves(state)
(Draw(), TakePile())
>>> len(burraco.apply_move(state, "draw").hands[0])
12

```
"""

from typing import TYPE_CHECKING

from cardrules._core.contract import register as _register
from cardrules.burraco._calls import (
    apply_move,
    describe,
    events,
    explain_result,
    follow,
    is_legal,
    move_text,
    new_match,
    new_record,
    parse_move,
    unseen,
    why_not,
)
from cardrules.burraco._interface import (
    explain,
    melds_in,
    menu,
    moves_for,
    points_so_far,
    sorted_hand,
)
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._melds.layout import Grade, MeldKind
from cardrules.burraco._melds.meld import Meld, card_points, is_wild
from cardrules.burraco._play import playout
from cardrules.burraco._rules import (
    ABERTO_RULES,
    FECHADO_RULES,
    HOME_RULES,
    INTERNATIONAL_RULES,
    REALE_RULES,
    STBL_RULES,
    Rules,
    Scoring,
)
from cardrules.burraco._scoring import score
from cardrules.burraco._setup import new_game, position
from cardrules.burraco._spec import SPEC as _SPEC
from cardrules.burraco._state import (
    Attach,
    Discard,
    Draw,
    Ending,
    Move,
    OpenMeld,
    Score,
    State,
    TakePile,
    Tally,
    View,
)
from cardrules.burraco._tally import check_tallies, tally
from cardrules.burraco._text import render
from cardrules.burraco._tournament.points import victory_points
from cardrules.burraco._view import EventKind, observe, sample_state

__all__ = [
    "ABERTO_RULES",
    "FECHADO_RULES",
    "HOME_RULES",
    "INTERNATIONAL_RULES",
    "REALE_RULES",
    "STBL_RULES",
    "Attach",
    "Discard",
    "Draw",
    "Ending",
    "EventKind",
    "Grade",
    "Meld",
    "MeldKind",
    "Move",
    "OpenMeld",
    "Place",
    "Rules",
    "Score",
    "Scoring",
    "State",
    "TakePile",
    "Tally",
    "Tournament",
    "View",
    "apply_move",
    "card_points",
    "check_tallies",
    "describe",
    "events",
    "explain",
    "explain_result",
    "follow",
    "is_legal",
    "is_wild",
    "legal_moves",
    "melds_in",
    "menu",
    "move_text",
    "moves_for",
    "new_game",
    "new_match",
    "new_record",
    "observe",
    "parse_move",
    "playout",
    "points_so_far",
    "position",
    "render",
    "sample_state",
    "score",
    "sorted_hand",
    "tally",
    "unseen",
    "victory_points",
    "why_not",
]

_register(_SPEC)

if TYPE_CHECKING:
    from cardrules.burraco._tournament.ranking import Place
    from cardrules.burraco._tournament.tournament import Tournament
else:
    # These two load on first use, so that a program that only plays does not wait for them.
    def __getattr__(name: str) -> object:
        if name not in ("Place", "Tournament"):
            raise AttributeError(f"module 'cardrules.burraco' has no attribute {name!r}")
        from cardrules.burraco._tournament.tournament import Place, Tournament

        globals().update(Place=Place, Tournament=Tournament)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
