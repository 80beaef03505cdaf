"""Steps per second with observations and masks, against RLCard."""

from functools import partial
from random import Random

import rlcard

from cardrules import GAMES
from cardrules.envs import pettingzoo
from tests.benchmarks.timing import rates, report

PEER = "RLCard gin-rummy"
rng = Random(0)


def episode(env, seed):
    env.reset(seed=seed)
    steps = 0
    while not env.game_state.is_over:
        mask = env.last()[0]["action_mask"]
        env.step(rng.choice(mask.nonzero()[0].tolist()))
        steps += 1
    return steps


def rlcard_episode(env, _):
    state, _ = env.reset()
    steps = 0
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def main():
    jobs = {PEER: partial(rlcard_episode, rlcard.make("gin-rummy", config={"seed": 0}))}
    for name in GAMES:
        jobs[name] = partial(episode, pettingzoo.env(name))
    found = rates(jobs)
    for name, rate in found.items():
        report(name, rate, "steps/s", rate / found[PEER], "RLCard")
