"""Small positions, described from the seat of the player to move."""

from random import Random

import attrs

from cardrules import bots, burraco
from cardrules.burraco import Rules, Scoring

TWO = Rules()
FOUR = Rules(players=4)
BURRACO = "7s 8s 9s 10s Js Qs Ks"
LOOSE = "4c 8c Qc 3d 7d Jd"
"""Cards of which no two could share a meld."""


def every_score(times, **changes):
    """The usual rules with these changes to the scores, and then every score multiplied."""
    scores = attrs.asdict(Scoring(**changes)).items()
    return Rules(scoring=Scoring(**{name: times * n for name, n in scores if n is not None}))


def seated(hand, own=(), theirs=(), *, rules=TWO, taken=(False, False), other=11, **more):
    """Seat 0 holds `hand`, and each other seat `other`. `taken` is by side, for the pozzetti."""
    hands = [hand] + [other] * (rules.players - 1)
    return burraco.position(rules, hands=hands, melds=[own, theirs], pozzetto_taken=taken, **more)


def drawn(hand, own=(), theirs=(), **more):
    """The same, after the draw."""
    return seated(hand, own, theirs, has_drawn=True, **more)


def seen(state, standing=None):
    """What the player to move sees, in a match that stands so."""
    return attrs.evolve(burraco.observe(state, state.to_move), standing=standing)


def move_in(state, bot=bots.heuristic_bot, seed=0):
    return str(bot(seen(state), Random(seed)))


def turn_in(state, bot=bots.heuristic_bot, seed=0):
    return bots.take_turn(burraco.new_record(state), bot, Random(seed))
