"""Burraco's bots: rules of thumb, the network's inputs and weights, the levels and the coach."""

from cardrules.bots._burraco import expert, hints, levels, ratings, reasons, simple
from cardrules.bots._contract import GameBots
from cardrules.burraco import Move, View

BOTS = GameBots[View, Move](
    passive=simple.passive,
    greedy=simple.greedy,
    heuristic=levels.sound_player,
    expert=expert.expert,
    lower_levels=levels.LOWER_LEVELS,
    rate=ratings.rate,
    choices=hints.choices,
    suggest=hints.suggest,
    first_step=hints.first_step,
    reason=reasons.reason,
    point_worth=ratings.point_worth,
    margin=ratings.margin,
    # Higher than in a Briscola, since they count points too, and the network is less sure.
    doubtful=0.1,
    blunder=0.2,
)
