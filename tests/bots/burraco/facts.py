"""Cards, melds and situations, as the network's inputs are made from them."""

import pytest

from cardrules import burraco
from cardrules.bots._burraco.masks import NOTHING
from cardrules.bots._burraco.situation import NOBODY, Situation, held, meld_facts, rule_facts
from tests.support import cards

USUAL = burraco.Rules()
ANY_SET = rule_facts(USUAL).set_ranks
NO_SET = 0
EMPTY = Situation(
    rules=rule_facts(USUAL),
    hand=NOTHING,
    pile=NOTHING,
    unseen=NOTHING,
    rival=NOBODY,
    other_rival=NOBODY,
    partner=NOBODY,
    has_pozzetto=False,
    rival_has_pozzetto=False,
    draws_left=0,
    turns_to_stall=0,
    will_draw=False,
    has_new_pozzetto=False,
    is_turn_over=False,
    is_deal_over=False,
    must_meld=False,
)


def some(text):
    return held(cards(text), USUAL)


def laid(*melds, rules=USUAL):
    state = burraco.position(hands=[1, 1], melds=[melds, []])
    return tuple(meld_facts(meld, rules) for meld in state.melds[0])


def written(write, units, *facts):
    """By name, the counts that a part writes. `units` has, in order, what each is divided by."""
    start = 3
    inputs = [0.0] * (start + len(units))
    assert write(inputs, start, *facts) == len(inputs) == start + len(units)
    assert not any(inputs[:start])
    return {name: inputs[place] * units[name] for place, name in enumerate(units, start)}


def only(counts, *names):
    """Some of the counts, to compare with a tuple."""
    return pytest.approx(tuple(counts[name] for name in names))


def not_zero(counts):
    return pytest.approx({name: count for name, count in counts.items() if count})
