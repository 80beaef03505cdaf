"""Learn Briscola from rewards alone, with NumPy. It needs the `batch` extra.

The policy is an array with a logit for each kind of card in each situation. It plays against itself
at many tables at once, and learns by REINFORCE: a move becomes more likely in proportion to the
reward that its player got.
"""

import argparse
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardrules import bots, briscola
from cardrules.envs.batch import Batch
from cardrules.envs.encoding import Encoding

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]

ENCODING = Encoding("briscola")
TABLES = 500
LEARNING_RATE = 0.0004

# An action is a card, and trumps are always the first suit.
CARDS = 40
RANKS = 10
SUIT_OF, RANK_OF = np.divmod(np.arange(CARDS), RANKS)

# A card's kind is its rank, and whether it is a trump.
KINDS = 2 * RANKS
KIND_OF = np.where(SUIT_OF == 0, RANKS + RANK_OF, RANK_OF)

# The situations: a card leads, or it answers some kind of card, in the same suit or in another.
SITUATIONS = 1 + 2 * KINDS


class Turn(NamedTuple):
    """One move at every table."""

    seats: Ints
    """Who moved."""
    entries: Ints
    """For each card in hand, the index of its logit in the policy."""
    gradient: Floats
    """The gradient of the chosen card's log-probability, by each of those logits."""


def entries_for(observations: Floats, hands: Ints) -> Ints:
    """For each table and each card in its hand, the index of its logit in the policy."""
    # The slice has a row of cards for each seat, and the opponent's is the second.
    others_card = observations[:, ENCODING.slices["trick"]][:, CARDS:]
    is_answer = others_card.any(axis=1, keepdims=True)
    led = others_card.argmax(axis=1, keepdims=True)
    follows_suit = np.where(SUIT_OF[hands] == SUIT_OF[led], 1, 0)
    situations = np.where(is_answer, 1 + 2 * KIND_OF[led] + follows_suit, 0)
    entries: Ints = situations * KINDS + KIND_OF[hands]
    return entries


def play_a_deal(
    batch: Batch, policy: Floats, rng: np.random.Generator
) -> tuple[list[Turn], Floats]:
    """The turns of one deal at every table, and the rewards by table and seat."""
    turns = []
    for _ in range(CARDS):  # so every table ends its deal on the same step
        hands = batch.masks.nonzero()[1].reshape(TABLES, -1)
        entries = entries_for(batch.observations, hands)
        chances = np.exp(policy[entries])
        chances /= chances.sum(axis=1, keepdims=True)

        # Draw a card from each hand, with those chances.
        thresholds = chances.cumsum(axis=1)[:, :-1]
        chosen = np.count_nonzero(thresholds < rng.random((TABLES, 1)), axis=1)
        gradient = np.eye(hands.shape[1])[chosen] - chances
        turns.append(Turn(batch.to_move.copy(), entries, gradient))
        rewards, _ = batch.step(hands[np.arange(TABLES), chosen])
    return turns, rewards


def train(deals: int) -> Floats:
    batch = Batch("briscola", TABLES, seed=0, reward="margin")
    rng = np.random.default_rng(0)
    policy = np.zeros(SITUATIONS * KINDS)
    for _ in range(deals // TABLES):
        turns, rewards = play_a_deal(batch, policy, rng)
        for turn in turns:
            movers_rewards = rewards[np.arange(TABLES), turn.seats, None]
            np.add.at(policy, turn.entries, LEARNING_RATE * movers_rewards * turn.gradient)
    return policy


def score(policy: Floats, deals: int) -> float:
    """The share of new deals won against random play. A draw counts as half."""

    def best_card(observation: Floats, mask: Ints) -> int:
        hand = mask.nonzero()[0]
        entries = entries_for(observation[None], hand[None])
        return int(hand[policy[entries].argmax()])

    players = [ENCODING.bot(best_card), bots.random_bot]
    rng = Random(0)
    won = 0.0
    for deal in range(deals):
        start = briscola.new_game(seed=f"test {deal}", first=deal % 2)
        payoff = briscola.score(bots.play(start, players, rng).state).payoffs[0]
        won += (payoff + 1) / 2
    return won / deals


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn Briscola, and play 2,000 deals.")
    parser.add_argument("deals", type=int, nargs="?", default=100_000, help="to learn from")
    learned = train(parser.parse_args().deals)
    print(f"{score(learned, 2000):.1%} against random play")
