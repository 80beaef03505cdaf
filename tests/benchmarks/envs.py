"""Steps per second with observations and masks, against RLCard."""

from random import Random

import rlcard

from cardrules import GAMES
from cardrules.envs import pettingzoo
from tests.benchmarks.timing import rates, report

rng = Random(0)


def episode(env, seed):
    env.reset(seed=seed)
    steps = 0
    while not env.game_state.is_over:
        env.step(rng.choice(env.last()[0]["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def rlcard_episode(env):
    (state, _), steps = env.reset(), 0
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def main():
    peer, envs = rlcard.make("gin-rummy", config={"seed": 0}), {name: pettingzoo.env(name) for name in GAMES}
    jobs = {name: lambda seed, env=env: episode(env, seed) for name, env in envs.items()}
    found = rates({"RLCard gin-rummy": lambda _: rlcard_episode(peer), **jobs})
    for name, rate in found.items():
        report(name, rate, "steps/s", rate / found["RLCard gin-rummy"], "RLCard")
