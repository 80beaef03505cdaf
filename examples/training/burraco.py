"""Train Burraco's network by TD(λ) against itself.

The network learns what the position after a move is worth to its maker.
"""

import argparse
from collections import deque
from pathlib import Path
from time import process_time
from typing import NamedTuple

import attrs
import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss
from torch.nn.utils import parametrize

from cardrules import burraco
from cardrules.bots._burraco.inputs import LEAD_SCALE
from cardrules.envs.batch import Batch
from examples.training.burraco_inputs import Tables
from examples.training.burraco_network import (
    CHANCE,
    LEAD,
    History,
    Judge,
    best_moves,
    layers_of,
    load,
    new_network,
    save,
)
from examples.training.compiled import Array

STEPS = 96  # the moves at each table in a round
MINIBATCH = 2048
LAMBDA = 0.75
RATE = 0.0008
LEAST_RATE = 0.00001
MOST_EXPLORATION = 0.02
LEAST_EXPLORATION = 0.005
REMEMBERED = 10  # rounds, of which one is learned from again in each new round
FLOOR = 0.02  # the least spread that whitening makes up for
WARM_UP = 3  # rounds
SAVE_EVERY = 10  # rounds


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


class Lessons(NamedTuple):
    positions: Array
    targets: Array
    """The values that the network should have given them."""


def brazilian_tables(players: int) -> list[tuple[burraco.Rules, int]]:
    """Mostly aberto. A batch has no closed pile, so the other two stand in for STBL and fechado."""
    aberto = attrs.evolve(burraco.ABERTO_RULES, players=players)
    with_sets = attrs.evolve(burraco.FECHADO_RULES, players=players, pile="free")
    bound_pile = attrs.evolve(aberto, flow="italian", pile="must_meld")
    return [(aberto, 480), (with_sets, 96), (bound_pile, 96)]


def italian_tables(players: int) -> list[tuple[burraco.Rules, int]]:
    """Mostly the usual game, and enough tables of others for the weights to carry over to them."""
    usual = burraco.Rules(players=players)
    international = attrs.evolve(burraco.INTERNATIONAL_RULES, players=players)
    if players == 3:
        return [(usual, 384), (attrs.evolve(usual, soloist=False), 224), (international, 64)]
    home = attrs.evolve(burraco.HOME_RULES, players=players)
    clean_runs = attrs.evolve(home, sets="none", clean_to_close=True)
    bound_pile = attrs.evolve(clean_runs, pile="must_meld")
    return [(usual, 544), (international, 32), (home, 16), (clean_runs, 40), (bound_pile, 40)]


def play(tables: Tables, judge: Judge, exploration: float, rng: np.random.Generator) -> Step:
    """Make the best move at each table; or, with the chance `exploration`, any."""
    batch = tables.batch
    inputs, actions, starts = tables.choices()
    values = judge(inputs)
    best = best_moves(values, starts)
    any_move = rng.integers(starts[:-1], starts[1:])
    made = np.where(rng.random(batch.size) < exploration, any_move, best)
    seats = batch.to_move.copy()
    leads, done = batch.step(actions[made])
    return Step(inputs[made], seats, values[best], made == best, leads * tables.scale, done.copy())


def lessons(steps: list[Step]) -> Lessons:
    """What these steps teach.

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

        # What came of an exploring move says nothing of good play.
        blended = LAMBDA * due + (1 - LAMBDA) * step.best_values
        is_telling = is_known & step.was_best
        later[every_table, step.seats] = np.where(is_telling[:, None], blended, step.best_values)
    return Lessons(np.concatenate(positions), np.concatenate(targets))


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


class Whitened(torch.nn.Module):
    """The first layer's weights, as a change from what they were, along uncorrelated inputs.

    Many inputs rise and fall together, and the choice of a move hangs on their small differences.
    Adam alone would learn those last.
    """

    def __init__(self, start: torch.Tensor, positions: Array) -> None:
        super().__init__()
        inputs = torch.from_numpy(positions).double()
        spreads, directions = torch.linalg.eigh(inputs.T @ inputs / len(inputs))
        self.start = start.detach().clone()
        self.axes = (directions * (FLOOR / (spreads + FLOOR)).sqrt()).T.float()

    def forward(self, change: torch.Tensor) -> torch.Tensor:
        return torch.addmm(self.start, change, self.axes)

    def right_inverse(self, weights: torch.Tensor) -> torch.Tensor:
        return torch.zeros_like(weights)


def play_round(
    batches: list[Tables], judge: Judge, exploration: float, rng: np.random.Generator
) -> tuple[Lessons, int]:
    """The lessons of some moves at every table, and how many deals those moves ended."""
    found = []
    deals = 0
    for tables in batches:
        steps = [play(tables, judge, exploration, rng) for _ in range(STEPS)]
        deals += sum(int(step.done.sum()) for step in steps)
        found.append(lessons(steps))
    positions, targets = zip(*found, strict=True)
    return Lessons(np.concatenate(positions), np.concatenate(targets)), deals


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2, choices=[2, 3, 4])
    parser.add_argument("--flow", default="italian", choices=["italian", "brazilian"])
    parser.add_argument("--rounds", type=int, default=200, help="batches of play to learn from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True, help="where to write the weights")
    parser.add_argument("--start", type=Path, help="weights to start from, in place of new ones")
    return parser.parse_args()


def history_after(earlier: History, given: argparse.Namespace, deals: int) -> History:
    command = (
        f"python -m examples.training.burraco --players {given.players} --flow {given.flow} "
        f"--rounds {given.rounds} --seed {given.seed}"
    )
    if given.start:
        command += f" --start {given.start.name}"
    minutes = round(process_time() / 60)
    return History((*earlier.commands, command), earlier.deals + deals, earlier.minutes + minutes)


def main() -> None:
    given = read_arguments()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(given.seed)
    network, earlier = load(given.start) if given.start else (new_network(), History())
    tables_for = brazilian_tables if given.flow == "brazilian" else italian_tables
    batches = []
    for number, (rules, size) in enumerate(tables_for(given.players)):
        seed = f"training {given.seed} {number}"
        batches.append(Tables(Batch("burraco", size, rules, seed=seed, reward="margin")))
    rng = np.random.default_rng(given.seed)
    sample, deals = play_round(batches, Judge(network), MOST_EXPLORATION, rng)
    first = layers_of(network)[0]
    parametrize.register_parametrization(first, "weight", Whitened(first.weight, sample.positions))
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    recent = deque([sample], maxlen=REMEMBERED)
    for number in range(1, given.rounds + 1):
        share_left = 1 - (number - 1) / given.rounds
        warm_up = min(number / WARM_UP, 1)  # Adam's first steps would undo what is known
        optimiser.param_groups[0]["lr"] = LEAST_RATE + RATE * share_left * warm_up
        exploration = LEAST_EXPLORATION + (MOST_EXPLORATION - LEAST_EXPLORATION) * share_left
        newest, ended = play_round(batches, Judge(network), exploration, rng)
        deals += ended
        recent.append(newest)

        error = learn(network, optimiser, *newest)
        learn(network, optimiser, *recent[rng.integers(len(recent))])
        if number % SAVE_EVERY == 0 or number == given.rounds:
            print(f"{deals:,} deals: error {error:.3f}", flush=True)
            save(network, history_after(earlier, given, deals), given.out)


if __name__ == "__main__":
    main()
