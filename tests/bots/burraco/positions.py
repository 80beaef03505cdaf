"""Rules and positions for the tests of Burraco's bots."""

from functools import cache
from random import Random

import attrs

from cardrules import bots, burraco
from cardrules.burraco import Rules, Scoring

HOUSE = Scoring(joker=50, two=25, ace=20, dirty=200, clean=400, closing=50, no_pozzetto=150)
RULE_SETS = {
    "usual": Rules(),
    "soloist": Rules(players=3),
    "international": burraco.INTERNATIONAL_RULES,
    "house": Rules(scoring=HOUSE),
    "reale": burraco.REALE_RULES,
    "aberto": burraco.ABERTO_RULES,
    "stbl": burraco.STBL_RULES,
    "fechado for four": attrs.evolve(burraco.FECHADO_RULES, players=4),
}


def view_of(rules=None, **table):
    return burraco.observe(burraco.position(rules or Rules(), **table), 0)


@cache
def states_at(table, seed=0):
    """The positions of a deal between sound players, but for the last."""
    rules = RULE_SETS[table]
    start = burraco.new_game(rules, seed=seed)
    return bots.play(start, [bots.heuristic_bot] * rules.players, Random(seed)).states()[:-1]
