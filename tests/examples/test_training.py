"""The training scripts give the networks the very inputs that the bots do."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from cardrules import briscola, burraco
from cardrules.bots._solver import solve
from cardrules.bots._trained.briscola import seen_in
from cardrules.bots._trained.briscola_inputs import INPUTS, describe
from cardrules.bots._trained.burraco import inputs_after
from cardrules.envs.batch import Batch
from examples.training import briscola_tables, burraco_tables
from tests.support import played


@pytest.mark.parametrize("players", [2, 4])
def test_briscolas_inputs_are_the_bots(players):
    states = [*played(briscola.new_game(briscola.Rules(players=players), seed=1)).states()[:-1]]
    batch = Batch.from_states(states)
    for state, row, actions in zip(states, *briscola_tables.gather(batch), strict=True):
        view, inputs = briscola.observe(state, state.to_move), [0.0] * INPUTS
        describe(seen_in(view), inputs, [0] * 4)
        assert np.allclose(row[:INPUTS], inputs)
        assert {batch.encoding.move(action, view) for action in actions[row[:40] > 0]} == set(view.hand)


def test_the_end_game_is_solved_in_training_as_in_play():
    states = [played(briscola.new_game(seed=seed)).states()[34] for seed in range(20)]
    assert briscola_tables.solved_margins(Batch.from_states(states)).tolist() == [
        2 * solve(it, 0) - 120 for it in states
    ]


@pytest.mark.parametrize("rules", [burraco.Rules(), burraco.Rules(players=3), burraco.INTERNATIONAL_RULES])
def test_burracos_inputs_are_the_bots(rules):
    states = [*played(burraco.new_game(rules, seed=2), greed=0.95).states()[:-1]]
    tables = burraco_tables.Tables(Batch.from_states(states))
    inputs, actions, starts = tables.gather()
    for state, (start, stop) in zip(states, pairwise(starts), strict=True):
        view = burraco.observe(state, state.to_move)
        moves = [tables.batch.encoding.move(action, view) for action in actions[start:stop]]
        assert np.allclose(inputs[start:stop], [*inputs_after(view, burraco.sample_state(view, Random(0)), moves)])
