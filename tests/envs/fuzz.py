"""Public calls at random, good and bad: python -m tests.envs.fuzz ROUNDS

Run it where indices are checked: under `NUMBA_BOUNDSCHECK=1` or `NUMBA_DISABLE_JIT=1`. It prints
a digest of all that it saw, which is the same however the kernels run.
"""

import copy
import hashlib
import pickle
import sys
from contextlib import suppress
from random import Random

import attrs
import gymnasium
import numpy as np

import cardrules.envs.gymnasium  # noqa: F401 (it registers the games)
from cardrules import GAMES, CardRulesError, burraco, dumps, game_of, loads
from cardrules.envs.batch import Batch
from tests.envs.checks import legal_actions
from tests.envs.rule_sets import drawn_rules
from tests.support import played

TABLES = 3
CALLS = 12  # on each batch
ODD_NUMBERS = [-(2**63), -5, -3, -2, -1, 0, 1, 2, 3, 5, 40, 41, 63, 64, 127, 210, 2635, 2**63 - 1]


def read_only_copy(batch):
    buffers = []
    stream = pickle.dumps(batch, protocol=5, buffer_callback=buffers.append)
    return pickle.loads(stream, buffers=[bytes(buffer) for buffer in buffers])


def damaged(state, other, rng):
    """The state with one field changed, which seldom leaves it sound."""
    name = rng.choice([field.name for field in attrs.fields(type(state)) if field.name != "rules"])
    value = getattr(state, name)
    changes = [getattr(other, name)]
    if type(value) is int:
        changes += rng.sample(ODD_NUMBERS, 3)
    elif isinstance(value, tuple):
        changes += [value[1:], value[::-1], value * 2]
    return attrs.evolve(state, **{name: rng.choice(changes)})


def huge_hand(rules, rng):
    hands = [rng.randint(20, 55)] + [1] * (rules.players - 1)
    return burraco.position(
        rules, hands=hands, has_drawn=rng.random() < 0.5, seed=rng.random().hex()
    )


def new_batch(game, rng):
    rules = drawn_rules(game, rng)
    options = {"seed": rng.randrange(1000), "threads": rng.choice([1, 2, 7])}
    if rng.random() < 0.2:
        return Batch(game, TABLES, rules, **options)
    deal = played(game.new_game(rules, seed=rng.randrange(1000)), greed=rng.random()).states()[:-1]
    states = [rng.choice(deal), deal[-1], rng.choice(deal[-10:])]
    if game is burraco:
        states[2] = huge_hand(rules, rng)
    for _ in range(5):
        with suppress(CardRulesError):
            state = damaged(rng.choice(deal), rng.choice(deal), rng)
            Batch.from_states([state])
            states[0] = state
    return Batch.from_states(states, **options)


def scribble(batch):
    """What a caller can do to the arrays, as a tensor that shares their memory would."""
    for array in (batch.masks, batch.observations, batch.to_move):
        array.setflags(write=True)
        array[:] = 1


def odd_actions(masks, rng, numpy_rng):
    actions = legal_actions(masks, numpy_rng, rng.choice([0, 2]))
    actions[rng.randrange(len(actions))] = rng.choice([*ODD_NUMBERS, rng.randrange(masks.shape[1])])
    return actions.astype(rng.choice([np.int64, np.uint64, np.int8, ">i2", np.float32]))


def fuzz_batch(game, rng, numpy_rng):
    batch = new_batch(game, rng)
    for _ in range(CALLS):
        luck = rng.random()
        if luck < 0.1:
            yield batch.playout()
        elif luck < 0.25:
            batch = rng.choice([copy.copy, copy.deepcopy, read_only_copy])(batch)
        elif luck < 0.45:
            actions = odd_actions(batch.masks, rng, numpy_rng)
            scribble(batch)
            with suppress(CardRulesError):
                batch.step(actions)
            batch = copy.copy(batch)  # which writes its arrays afresh
        else:
            for _ in range(rng.randrange(8)):
                yield batch.step(legal_actions(batch.masks, numpy_rng, rng.choice([0, 2])))[0]
        with suppress(CardRulesError):
            batch.state(rng.choice(ODD_NUMBERS))
        state = batch.state(rng.randrange(TABLES))
        assert loads(dumps(state)) == state
        yield batch.observations
        yield batch.masks


def fuzz_vector(name, rng, numpy_rng):
    rules = drawn_rules(GAMES[name], rng)
    envs = gymnasium.make_vec(
        f"cardrules/{name.title()}-v1",
        TABLES,
        rules=rules,
        seat=rng.randrange(rules.players),
        max_episode_steps=rng.choice([None, 5]),
    )
    envs.set_attr("opponent", ["random", "greedy", "greedy"])
    envs.reset(seed=rng.randrange(1000))
    for _ in range(CALLS):
        luck = rng.random()
        masks = envs.action_masks()
        with suppress(CardRulesError):
            if luck < 0.1:
                options = {
                    "first": rng.choice(ODD_NUMBERS),
                    "reset_mask": numpy_rng.random(3) < 0.5,
                }
                yield envs.reset(options=options)[0]
            elif luck < 0.2:
                envs = read_only_copy(envs)
            elif luck < 0.3:
                yield envs.step(odd_actions(masks, rng, numpy_rng))[0]
            else:
                yield envs.step(legal_actions(masks, numpy_rng, 2))[0]
    for state in envs.get_attr("game_state"):
        assert game_of(loads(dumps(state))) is GAMES[name]


def fuzz(rounds):
    digest = hashlib.sha256()
    for seed in range(rounds):
        rng = Random(seed)
        numpy_rng = np.random.default_rng(seed)
        for name, game in GAMES.items():
            for array in fuzz_batch(game, rng, numpy_rng):
                digest.update((array + 0).tobytes())  # adding makes -0.0 into 0.0
            for array in fuzz_vector(name, rng, numpy_rng):
                digest.update(array.tobytes())
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    print(fuzz(int(sys.argv[1])))
