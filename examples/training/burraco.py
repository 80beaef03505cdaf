"""Train Burraco's network by TD(λ) against itself. It learns what the position after a move is worth to its maker."""

import attrs
import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from cardrules import burraco
from cardrules.bots._trained.burraco_inputs import INPUTS, LEAD_SCALE, LEAD_WEIGHT
from cardrules.envs.batch import Batch
from cardrules.envs.batch._tools import Array
from examples.training.burraco_tables import Tables
from examples.training.common import arguments, layers, resume, save, set_rate
from examples.training.compiled import compiled

STEPS, MINIBATCH, LAMBDA = 96, 1024, 0.9


def tables_for(players: int) -> list[tuple[burraco.Rules, int]]:
    """Mostly the usual game, and enough of the others for the weights to carry over to them."""
    usual, international = (
        burraco.Rules(players=players),
        attrs.evolve(burraco.INTERNATIONAL_RULES, players=players),
    )
    if players == 3:
        return [(usual, 384), (attrs.evolve(usual, soloist=False), 224), (international, 64)]
    home, no_sets = (
        attrs.evolve(burraco.HOME_RULES, players=players),
        attrs.evolve(usual, sets="none"),
    )
    return [(usual, 512), (international, 96), (home, 32), (no_sets, 32)]


@compiled
def choose(values: Array, starts: Array, dice: Array, daring: float) -> tuple[Array, Array]:
    """For each table, the row of its best move, and of the one that it makes: now and then, any."""
    best, made = starts[:-1].copy(), starts[:-1].copy()
    for index in range(len(best)):
        rows = values[starts[index] : starts[index + 1]]
        best[index] += np.argmax(rows[:, 0] + LEAD_WEIGHT * rows[:, 1])
        made[index] = (
            made[index] + int(dice[index] / daring * len(rows))
            if dice[index] < daring
            else best[index]
        )
    return best, made


@torch.no_grad()
def play(
    tables: Tables, network: torch.nn.Module, daring: float, rng: np.random.Generator
) -> tuple[Array, Array, int]:
    """Some moves at each table: the inputs after each, what they should have given, and how many deals ended."""
    batch, steps = tables.batch, []
    for _ in range(STEPS):
        inputs, actions, starts = tables.gather()
        outputs = network(torch.from_numpy(inputs))
        outputs[:, 0].sigmoid_()
        values, seats = outputs.numpy(), batch.to_move.copy()
        best, made = choose(values, starts, rng.random(batch.size), daring)
        leads, done = batch.step(actions[made])
        steps.append((inputs[made], seats, values[best], best == made, leads.copy(), done.copy()))

    # A position is worth what the same seat's next one is, blended with what came of that. A daring move tells nothing.
    later, every = (
        np.full((batch.size, batch.encoding.rules.players, 2), np.nan, np.float32),
        np.arange(batch.size),
    )
    samples = []
    for inputs, seats, value, was_best, leads, done in reversed(steps):
        later[done] = np.stack([(np.sign(leads[done]) + 1) / 2, leads[done] / LEAD_SCALE], axis=2)
        due = later[every, seats]
        is_known = ~np.isnan(due[:, 0])
        samples.append((inputs[is_known], due[is_known]))
        later[every, seats] = np.where(
            (is_known & was_best)[:, None], LAMBDA * due + (1 - LAMBDA) * value, value
        )
    inputs, due = map(np.concatenate, zip(*samples, strict=True))
    return inputs, due, sum(int(step[-1].sum()) for step in steps)


def main() -> None:
    given = arguments("burraco", __doc__, rounds=900, tables=[2, 3, 4])
    batches = [
        Batch("burraco", size, rules, seed=f"training {given.seed} {rules}", reward="margin")
        for rules, size in tables_for(given.players)
    ]
    tables, network = [*map(Tables, batches)], layers(INPUTS, 96, 32, 2)
    if given.resume:
        resume(network, given)
    optimiser, rng, deals = (
        torch.optim.Adam(network.parameters(), fused=True),
        np.random.default_rng(given.seed),
        0,
    )
    for number in range(1, given.rounds + 1):
        left = 1 - (number - 1) / given.rounds
        set_rate(optimiser, 0.00002 + 0.002 * left**2)
        *samples, ended = zip(
            *(play(each, network, 0.005 + 0.035 * left, rng) for each in tables), strict=True
        )
        inputs, due = (torch.from_numpy(np.concatenate(parts)) for parts in samples)
        deals += sum(ended)
        for part in torch.split(torch.randperm(len(inputs)), MINIBATCH):
            outputs = network(inputs[part])
            error = binary_cross_entropy_with_logits(outputs[:, 0], due[part, 0]) + mse_loss(
                outputs[:, 1], due[part, 1]
            )
            optimiser.zero_grad()
            torch.autograd.backward(error)
            optimiser.step()
        if number % 50 == 0 or number == given.rounds:
            print(
                f"{deals:,} deals: error {error:.3f}, {len(inputs) / max(sum(ended), 1):.0f} moves a deal",
                flush=True,
            )
            save(network, given, deals)


if __name__ == "__main__":
    main()
