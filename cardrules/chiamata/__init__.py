"""Briscola chiamata: five players, an auction, and a secret partner.

```pycon
>>> from cardrules import chiamata
>>> state = chiamata.apply_move(chiamata.new_game(seed=7), "bid 5")
>>> [str(move) for move in chiamata.legal_moves(state)]
['pass', 'bid 4', 'bid 2']

```
"""

from cardrules._core.contract import register as _register
from cardrules._core.tricks import Trick
from cardrules._shared.tricks import card_points, trick_winner
from cardrules.chiamata._calls import (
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
from cardrules.chiamata._interface import explain, menu, moves_for, points_so_far, sorted_hand
from cardrules.chiamata._play import legal_moves, playout, score
from cardrules.chiamata._rules import Bidding, Rules
from cardrules.chiamata._setup import new_game, position
from cardrules.chiamata._spec import SPEC as _SPEC
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, State, View
from cardrules.chiamata._text import render
from cardrules.chiamata._view import EventKind, observe, sample_state

__all__ = [
    "Bid",
    "Bidding",
    "Call",
    "EventKind",
    "Move",
    "Pass",
    "Phase",
    "Rules",
    "State",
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
