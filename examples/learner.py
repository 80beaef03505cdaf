"""Learn Briscola from rewards alone, with NumPy. It needs the `gymnasium` extra.

A linear policy gives each card a score from the observation, and REINFORCE moves its weights.
"""

import sys
from random import Random

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardrules import bots, briscola
from cardrules.envs.encoding import Encoding

ENCODING = Encoding("briscola")
PARTS = ENCODING.slices
Array = NDArray[np.float64]


def features(observation: NDArray[np.float32]) -> Array:
    """For each of the forty cards, a one-hot row: its rank, whether it is a trump, and what it would answer."""
    suits, ranks = np.divmod(np.arange(40), 10)
    trump = observation[PARTS["trump"]].argmax()
    led = observation[PARTS["trick"]][40:]  # the other seat's card
    kind = ranks + 10 * (suits == trump)
    situation = 1 + 2 * kind[led.argmax()] + (suits == suits[led.argmax()]) if led.any() else 0
    rows = np.zeros((len(ENCODING.moves), 41 * 20))
    rows[np.arange(40), situation * 20 + kind] = 1
    return rows


def train(deals: int) -> Array:
    env = gymnasium.make("cardrules.envs.gymnasium:cardrules/Briscola-v0", opponent=bots.random_bot, reward="margin")
    rng, weights, baseline = np.random.default_rng(0), np.zeros(41 * 20), 0.0
    for deal in range(deals):
        observation, info = env.reset(seed=deal)
        gradient, is_over = np.zeros_like(weights), False
        while not is_over:
            actions = np.flatnonzero(info["action_mask"])
            rows = features(observation)[actions]
            odds = np.exp(rows @ weights)
            odds /= odds.sum()
            choice = rng.choice(len(actions), p=odds)
            gradient += rows[choice] - odds @ rows
            observation, reward, is_over, _, info = env.step(actions[choice])
        weights += 0.002 * (float(reward) - baseline) * gradient
        baseline += 0.01 * (float(reward) - baseline)
    return weights


def score(weights: Array, deals: int) -> float:
    """The share of new deals won against random play."""

    def learner(view: briscola.View, _: Random) -> briscola.Move:
        scores = features(ENCODING.observation(view)) @ weights
        return max(view.legal_moves, key=lambda move: scores[ENCODING.action(move)])

    starts = (briscola.new_game(seed=f"test {deal}", first=deal % 2) for deal in range(deals))
    rng = Random(0)
    ends = (bots.play(start, [learner, bots.random_bot], rng).state for start in starts)
    return sum(briscola.score(end).payoffs[0] + 1 for end in ends) / (2 * deals)


if __name__ == "__main__":
    print(f"{score(train(int(sys.argv[1]) if sys.argv[1:] else 10_000), 2000):.1%} against random play")
