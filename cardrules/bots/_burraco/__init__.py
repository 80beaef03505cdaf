"""Burraco's bots: rules of thumb, the network's inputs and weights, the levels and the coach."""

from cardrules.bots._burraco import coach, expert, levels, reasons, simple
from cardrules.bots._contract import GameBots
from cardrules.burraco import Move, View

BOTS = GameBots[View, Move](
    passive=simple.passive,
    greedy=simple.greedy,
    heuristic=levels.sound_player,
    expert=expert.expert,
    lower_levels=levels.LOWER_LEVELS,
    rate=coach.rate,
    choices=coach.choices,
    suggest=coach.suggest,
    reason=reasons.reason,
    point_worth=coach.point_worth,
    # Higher than in a Briscola, since they count points too, and the network is less sure.
    doubtful=0.1,
    blunder=0.2,
)
