"""Training gives the network the very inputs that the bots do."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from cardrules import burraco
from cardrules.bots._burraco.forecasts import inputs_after
from cardrules.envs.batch import Batch
from examples.training.burraco_inputs import Tables
from tests.support import played


@pytest.mark.parametrize(
    "rules",
    [burraco.Rules(), burraco.Rules(players=3), burraco.INTERNATIONAL_RULES, burraco.ABERTO_RULES],
)
def test_the_compiled_inputs_are_the_bots(rules):
    states = played(burraco.new_game(rules, seed=2), greed=0.95).states()[:-1]
    tables = Tables(Batch.from_states(states))
    inputs, actions, starts = tables.choices()
    for state, (start, stop) in zip(states, pairwise(starts), strict=True):
        view = burraco.observe(state, state.to_move)
        moves = [tables.batch.encoding.move(action, view) for action in actions[start:stop]]
        expected = inputs_after(view, burraco.sample_state(view, Random(0)), moves)
        assert np.allclose(inputs[start:stop], expected, atol=1e-6)
