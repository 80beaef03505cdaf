"""Holding a batch to the plain rules. The long runs use this too."""

from random import Random

import numpy as np

from cardrules import bots, dumps, game_of, loads
from cardrules._core.contract import unseen_by
from cardrules.envs._options import rewards

FIRST_LAY = 55  # of Burraco's actions; in chiamata the pass and the bids come after it too


def legal_actions(masks, rng, greed=0.0):
    """Random actions. With `greed`, melds come before discards, so that deals get closed."""
    logits = 1 + rng.random(masks.shape)
    logits[:, FIRST_LAY:] += greed
    return (masks * logits).argmax(axis=1)


def states_of(batch):
    return [batch.state(index) for index in range(batch.size)]


def check_in_step(batch, steps, rng, greed, reward="margin"):
    """Every array, every state and the greedy player's choice, at every step.

    The higher `greed` is, from 0 to 1, the more often that choice is the one played.
    """
    encoding = batch.encoding
    game = game_of(encoding.rules)
    states = states_of(batch)
    for _ in range(steps):
        greedy = batch._engine.greedy_actions(np.ones(batch.size, bool))
        for index, state in enumerate(states):
            view = game.observe(state, state.to_move)
            assert batch.to_move[index] == state.to_move
            assert np.array_equal(batch.observations[index], encoding.observation(view)), dumps(
                state
            )
            assert np.array_equal(batch.masks[index], encoding.mask(view)), dumps(state)
            move = encoding.move(greedy[index], view)
            assert move == bots.greedy_bot(view, Random(0)), dumps(state)

        is_greedy = rng.random(batch.size) < greed
        actions = np.where(is_greedy, greedy, legal_actions(batch.masks, rng))
        given, done = batch.step(actions)
        for index, before in enumerate(states):
            due = game.apply_move(before, encoding.move(actions[index], before))
            states[index] = batch.state(index)
            assert done[index] == due.is_over, dumps(before)
            assert given[index].tolist() == rewards(due, reward), dumps(due)
            if due.is_over:
                check_fresh(states[index])
            else:
                assert states[index] == due, dumps(before)


def check_fresh(state):
    """The state is sound, and looks to a spectator like a new deal."""
    game = game_of(state)
    seen = game.observe(loads(dumps(state)), None)
    usual = game.observe(game.new_game(state.rules), None)
    assert seen.hand_sizes == usual.hand_sizes
    assert len(unseen_by(seen)) == len(unseen_by(usual))
