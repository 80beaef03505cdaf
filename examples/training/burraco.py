"""Train Burraco's network by TD(λ) against itself.

The network learns what the position after a move is worth to its maker.
"""

from collections import deque
from typing import NamedTuple

import attrs
import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from cardrules import burraco
from cardrules.bots._burraco.inputs import INPUTS, LEAD_SCALE, LEAD_WEIGHT
from cardrules.envs._compiled.records import Array
from cardrules.envs.batch import Batch
from examples.training.burraco_tables import Tables
from examples.training.common import arguments, layers, resume, save, set_rate
from examples.training.compiled import compiled

LAYERS = (INPUTS, 96, 32, 2)
STEPS = 96  # the moves at each table in a round
MINIBATCH = 2048
LAMBDA = 0.75
REMEMBERED = 10  # rounds, of which one is learned from again in each new round
CHANCE, LEAD = 0, 1  # the columns of a value


class Step(NamedTuple):
    """One move at each table."""

    inputs: Array
    """The position after the move."""
    seats: Array
    best_values: Array
    """The value of the best move, which may not be the one made."""
    was_best: Array
    leads: Array
    """By table and seat, the final lead, where the move ended the deal."""
    done: Array


def tables_for(players: int) -> list[tuple[burraco.Rules, int]]:
    """Mostly the usual game, and enough tables of others for the weights to carry over to them."""
    usual = burraco.Rules(players=players)
    international = attrs.evolve(burraco.INTERNATIONAL_RULES, players=players)
    if players == 3:
        return [(usual, 384), (attrs.evolve(usual, soloist=False), 224), (international, 64)]
    home = attrs.evolve(burraco.HOME_RULES, players=players)
    # A batch does not play Brazil's flow. These come nearest to aberto and to the closed pile.
    clean_runs = attrs.evolve(home, sets="none", clean_to_close=True)
    bound_pile = attrs.evolve(clean_runs, pile="must_meld")
    return [(usual, 544), (international, 32), (home, 16), (clean_runs, 40), (bound_pile, 40)]


@torch.no_grad()
def values_of(network: torch.nn.Module, inputs: Array) -> Array:
    """For each position, the chance to win and the lead to expect."""
    outputs = network(torch.from_numpy(inputs))
    outputs[:, CHANCE].sigmoid_()
    values: Array = outputs.numpy()
    return values


@compiled
def best_moves(values: Array, starts: Array) -> Array:
    """For each table, the row of its best move."""
    worths = values[:, CHANCE] + LEAD_WEIGHT * values[:, LEAD]
    best = starts[:-1].copy()
    for table in range(len(best)):
        best[table] += np.argmax(worths[starts[table] : starts[table + 1]])
    return best


def play(tables: Tables, network: torch.nn.Module, daring: float, rng: np.random.Generator) -> Step:
    """Make the best move at each table; or, with the chance `daring`, any."""
    batch = tables.batch
    inputs, actions, starts = tables.choices()
    values = values_of(network, inputs)
    best = best_moves(values, starts)
    any_move = rng.integers(starts[:-1], starts[1:])
    made = np.where(rng.random(batch.size) < daring, any_move, best)
    seats = batch.to_move.copy()
    leads, done = batch.step(actions[made])
    return Step(inputs[made], seats, values[best], made == best, leads.copy(), done.copy())


def lessons(steps: list[Step]) -> tuple[Array, Array]:
    """The positions of these steps, and the values that the network should have given them.

    A position is worth what the same seat's next one is, blended with what came of that.
    """
    size, players = steps[0].leads.shape
    every_table = np.arange(size)
    later = np.full((size, players, 2), np.nan, np.float32)  # unknown past the last step
    positions, targets = [], []
    for step in reversed(steps):
        leads = step.leads[step.done]
        later[step.done, :, CHANCE] = (np.sign(leads) + 1) / 2
        later[step.done, :, LEAD] = leads / LEAD_SCALE
        due = later[every_table, step.seats]
        is_known = ~np.isnan(due[:, CHANCE])
        positions.append(step.inputs[is_known])
        targets.append(due[is_known])

        # What came of a daring move says nothing of good play.
        blended = LAMBDA * due + (1 - LAMBDA) * step.best_values
        counts = is_known & step.was_best
        later[every_table, step.seats] = np.where(counts[:, None], blended, step.best_values)
    return np.concatenate(positions), np.concatenate(targets)


def learn(
    network: torch.nn.Module, optimiser: torch.optim.Optimizer, positions: Array, targets: Array
) -> float:
    """Go once through the lessons, and give the mean error."""
    inputs = torch.from_numpy(positions)
    due = torch.from_numpy(targets)
    errors = []
    for part in torch.randperm(len(inputs)).chunk(len(inputs) // MINIBATCH):
        outputs = network(inputs[part])
        error = binary_cross_entropy_with_logits(outputs[:, CHANCE], due[part, CHANCE])
        error += mse_loss(outputs[:, LEAD], due[part, LEAD])
        optimiser.zero_grad()
        torch.autograd.backward(error)
        optimiser.step()
        errors.append(error.item())
    return float(np.mean(errors))


def main() -> None:
    given = arguments("burraco", __doc__, rounds=200, tables=[2, 3, 4])
    network = layers(*LAYERS)
    if given.resume:
        resume(network, given)
    batches = []
    for number, (rules, size) in enumerate(tables_for(given.players)):
        seed = f"training {given.seed} {number}"
        batches.append(Tables(Batch("burraco", size, rules, seed=seed, reward="margin")))
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    rng = np.random.default_rng(given.seed)
    recent: deque[tuple[Array, Array]] = deque(maxlen=REMEMBERED)
    deals = 0
    for number in range(1, given.rounds + 1):
        left = 1 - (number - 1) / given.rounds
        warmth = min(number / 3, 1)  # Adam's first steps would undo what is known
        set_rate(optimiser, 0.00001 + 0.001 * left * warmth)
        daring = 0.005 + 0.02 * left

        found = []
        for tables in batches:
            steps = [play(tables, network, daring, rng) for _ in range(STEPS)]
            deals += sum(int(step.done.sum()) for step in steps)
            found.append(lessons(steps))
        positions, targets = zip(*found, strict=True)
        recent.append((np.concatenate(positions), np.concatenate(targets)))

        error = learn(network, optimiser, *recent[-1])
        learn(network, optimiser, *recent[rng.integers(len(recent))])
        if number % 10 == 0 or number == given.rounds:
            print(f"{deals:,} deals: error {error:.3f}", flush=True)
            save(network, given, deals)


if __name__ == "__main__":
    main()
