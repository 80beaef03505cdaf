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

from cardrules._tricks.judging import card_points, trick_winner
from cardrules._tricks.tricks import Trick
from cardrules.briscola._events import EventKind, events
from cardrules.briscola._fast.playout import playout
from cardrules.briscola._following import follow
from cardrules.briscola._moves import Move, SwapTrump
from cardrules.briscola._play import apply_move, is_legal, legal_moves
from cardrules.briscola._rules import BISCA_RULES, BRISCA_RULES, Rules
from cardrules.briscola._scoring import score
from cardrules.briscola._setup import new_game, new_match, new_record, position
from cardrules.briscola._spec import SPEC as _SPEC  # noqa: F401 (it ties the rules to this module)
from cardrules.briscola._state import State, View
from cardrules.briscola._text import describe, move_text, parse_move, render
from cardrules.briscola._view import observe, sample_state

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
    "follow",
    "is_legal",
    "legal_moves",
    "move_text",
    "new_game",
    "new_match",
    "new_record",
    "observe",
    "parse_move",
    "playout",
    "position",
    "render",
    "sample_state",
    "score",
    "trick_winner",
]
