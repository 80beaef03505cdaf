"""Opponents. A bot is any callable `(view, rng) -> move`, and each of these plays every game.

The same view and generator give the same move. Asked out of turn, a bot raises `IllegalMoveError`.
"""

from cardrules.bots._advice import Advice, Hint, analyse, hint
from cardrules.bots._play import Bot, BotError, advance, play, take_turn
from cardrules.bots._review import Remark, review
from cardrules.bots._simple import (
    expert_bot,
    greedy_bot,
    heuristic_bot,
    level,
    passive_bot,
    random_bot,
)

__all__ = [
    "Advice",
    "Bot",
    "BotError",
    "Hint",
    "Remark",
    "advance",
    "analyse",
    "expert_bot",
    "greedy_bot",
    "heuristic_bot",
    "hint",
    "level",
    "passive_bot",
    "play",
    "random_bot",
    "review",
    "take_turn",
]
