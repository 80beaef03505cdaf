"""Rules and positions for the tests of Burraco's bots."""

from functools import cache
from math import log
from random import Random
from types import SimpleNamespace

import attrs

from cardrules import bots, burraco
from cardrules.bots._burraco import forecasts
from cardrules.bots._burraco.inputs import LEAD_SCALE
from cardrules.burraco import Rules, Scoring
from tests.bots.burraco.seated import seen

HOUSE = Scoring(joker=50, two=25, ace=20, dirty=200, clean=400, closing=50, no_pozzetto=150)
USUAL_SCORES = attrs.asdict(Scoring(), filter=lambda field, points: points is not None)
DOUBLED = Rules(scoring=Scoring(**{name: 2 * points for name, points in USUAL_SCORES.items()}))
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


BURRACO = "4h 5h 6h 7h 8h 9h 10h"
# The first side lacks nothing for closing but an empty hand.
READY = {"melds": [[BURRACO], []], "pozzetto_taken": [True, True]}


def view_of(rules=None, standing=None, **table):
    """What the player to move sees in this position."""
    return seen(burraco.position(rules or Rules(), **table), standing)


def make_up_forecasts(monkeypatch, figures, otherwise=(0.5, 0)):
    """Let the network give these figures: by the text of a move, the chance and the lead."""

    def outputs(view, state, moves):
        found = [figures.get(str(move), otherwise) for move in moves]
        return [(log(chance / (1 - chance)), lead / LEAD_SCALE) for chance, lead in found]

    monkeypatch.setattr(forecasts, "inputs_after", outputs)
    monkeypatch.setattr(forecasts, "_network_for", lambda rules: SimpleNamespace(each=list))


@cache
def states_at(table, seed=0):
    """The positions of a deal between sound players, but for the last."""
    rules = RULE_SETS[table]
    start = burraco.new_game(rules, seed=seed)
    return bots.play(start, [bots.heuristic_bot] * rules.players, Random(seed)).states()[:-1]
