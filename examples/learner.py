"""Learn Briscola from rewards alone, with NumPy. It needs the `batch` extra.

The policy is a table: a score for each kind of card, in each situation. It learns by REINFORCE, against itself.
"""

import sys
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardrules import bots, briscola
from cardrules.envs.batch import Batch
from cardrules.envs.encoding import Encoding

ENCODING = Encoding("briscola", version=1)
TABLES, RATE = 500, 0.0004
SUITS, RANKS = np.divmod(np.arange(40), 10)
KINDS = RANKS + 10 * (SUITS == 0)  # trumps are always the first suit
Array = NDArray[Any]


def entries(observations: Array, cards: Array) -> Array:
    """For each table and each of its `cards`, the entry of the policy: the card's kind, and what it would answer."""
    trick = observations[:, ENCODING.slices["trick"]][:, 40:]  # the other seat's card
    led = trick.argmax(axis=1, keepdims=True)
    situation = np.where(
        trick.any(axis=1, keepdims=True), 1 + 2 * KINDS[led] + (SUITS[cards] == SUITS[led]), 0
    )
    return np.asarray(situation * 20 + KINDS[cards])


def train(deals: int) -> Array:
    batch = Batch("briscola", TABLES, reward="margin")
    rng, scores, every = np.random.default_rng(0), np.zeros(41 * 20), np.arange(TABLES)
    for _ in range(deals // TABLES):
        moves = []
        for _ in range(40):  # every table ends its deal on the fortieth step
            cards = batch.masks.nonzero()[1].reshape(TABLES, -1)
            places = entries(batch.observations, cards)
            odds = np.exp(scores[places])
            odds /= odds.sum(axis=1, keepdims=True)
            choice = (odds.cumsum(axis=1)[:, :-1] < rng.random((TABLES, 1))).sum(axis=1)
            moves.append((places, np.eye(cards.shape[1])[choice] - odds, batch.to_move.copy()))
            rewards, _ = batch.step(cards[every, choice])
        for places, gradient, seats in moves:
            np.add.at(scores, places, RATE * rewards[every, seats, None] * gradient)
    return scores


def score(scores: Array, deals: int) -> float:
    """The share of new deals won against random play."""

    def policy(observation: Array, mask: Array) -> int:
        cards = mask.nonzero()[0]
        return int(cards[scores[entries(observation[None], cards[None])].argmax()])

    players, rng = [ENCODING.bot(policy), bots.random_bot], Random(0)
    starts = (briscola.new_game(seed=f"test {deal}", first=deal % 2) for deal in range(deals))
    return sum(
        briscola.score(bots.play(start, players, rng).state).payoffs[0] + 1 for start in starts
    ) / (2 * deals)


if __name__ == "__main__":
    print(
        f"{score(train(int(sys.argv[1]) if sys.argv[1:] else 100_000), 2000):.1%} against random play"
    )
