"""Briscola, for two, three, four or six players.

```pycon
>>> from cardrules import briscola
>>> state = briscola.new_game(seed=7)
>>> while not state.is_over:
...     state = briscola.apply_move(state, briscola.legal_moves(state)[0])
>>> sum(briscola.score(state).points)
120

```
"""

from cardrules._core.contract import register as _register
from cardrules._core.tricks import Trick
from cardrules._shared.tricks import card_points, trick_winner
from cardrules.briscola._calls import (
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
from cardrules.briscola._interface import explain, menu, moves_for, points_so_far, sorted_hand
from cardrules.briscola._play import legal_moves, score
from cardrules.briscola._playout import playout
from cardrules.briscola._rules import BISCA_RULES, BRISCA_RULES, Rules
from cardrules.briscola._setup import new_game, position
from cardrules.briscola._spec import SPEC as _SPEC
from cardrules.briscola._state import Move, State, SwapTrump, View
from cardrules.briscola._text import render
from cardrules.briscola._view import EventKind, observe, sample_state

__all__ = [
    "BISCA_RULES",
    "BRISCA_RULES",
    "EventKind",
    "Move",
    "Rules",
    "State",
    "SwapTrump",
    "Trick",
    "View",
    "apply_move",
    "card_points",
    "describe",
    "events",
    "explain",
    "explain_result",
    "follow",
    "is_legal",
    "legal_moves",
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
    "trick_winner",
    "unseen",
    "why_not",
]

_register(_SPEC)
