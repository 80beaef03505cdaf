"""Training a network on what `lookahead` gathers."""

import argparse
from itertools import pairwise
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from examples.training.compiled import Array
from examples.training.lookahead import NO_GUESS, Game, Samples, SelfPlay, seed_tables
from examples.training.sparse import Layers, outputs_for
from examples.training.vectors import padded

DEALS_IN_A_ROUND = 500
MINIBATCH = 1024
WARM_UP = 10  # rounds
REPORT_EVERY = 100  # rounds
TRIAL_DEALS = 10_000
NO_LIKING = -60  # for a move that was not tried; minus infinity would make the entropy NaN


class Plan(NamedTuple):
    """How one game is learned."""

    name: str
    game: Game
    tables: list[int]  # the numbers of players
    hidden: tuple[int, int]  # the widths of the hidden layers, in multiples of `vectors.BLOCK`
    emphasis: tuple[float, float, float, float]  # what each of the `losses` counts for


def read_arguments(plan: Plan) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=f"Train the network of {plan.name}.")
    parser.add_argument("--players", type=int, default=plan.tables[0], choices=plan.tables)
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {DEALS_IN_A_ROUND} deals")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.001, help="of learning, at first")
    parser.add_argument("--heat", type=float, default=0.01, help="the worth of entropy, at first")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, required=True, help="where to write the weights")
    return parser.parse_args()


def new_layers(plan: Plan, start: Path | None) -> list[torch.Tensor]:
    """Random layers, or those of a file. Inputs and outputs that the file lacks start at zero."""
    game = plan.game
    sizes = (game.inputs, *plan.hidden, game.moves + game.values + game.guesses)
    layers = [torch.zeros(height + 1, width) for height, width in pairwise(sizes)]
    if start is None:
        for layer in layers[:-1]:
            layer[:-1].normal_(std=0.1)
    else:
        for layer, (_, stored) in zip(layers, sorted(load_file(start).items()), strict=True):
            height, width = stored.shape
            layer[: height - 1, :width] = stored[:-1]
            layer[-1, :width] = stored[-1]
    return [layer.requires_grad_() for layer in layers]


def as_arrays(layers: list[torch.Tensor]) -> Layers:
    first, second, third = (padded(layer.detach().numpy()) for layer in layers)
    return first, second, third


def losses(
    game: Game, outputs: torch.Tensor, samples: Samples, chosen: Array, heat: float
) -> torch.Tensor:
    """The four losses: of the policy, the chance, the other values, and the guesses."""
    likings, chance, others, guesses = torch.split(
        outputs, [game.moves, 1, game.values - 1, game.guesses], dim=1
    )
    worths = torch.from_numpy(samples.worths[chosen])
    is_illegal = worths.isnan()
    gains = (worths - worths.nanmean(1, keepdim=True)).nan_to_num()
    log_odds = likings.masked_fill(is_illegal, NO_LIKING).log_softmax(1)
    policy = -(log_odds.exp() * (gains - heat * log_odds)).sum(1).mean()

    values = torch.from_numpy(samples.values[chosen])
    truth = torch.from_numpy(samples.guesses[chosen])
    is_hidden = (truth != NO_GUESS).float()
    return torch.stack(
        [
            policy,
            binary_cross_entropy_with_logits(chance, values[:, :1].clamp(0, 1)),
            mse_loss(others, values[:, 1:]),
            binary_cross_entropy_with_logits(guesses, truth, weight=is_hidden),
        ]
    )


def save(
    layers: list[torch.Tensor],
    plan: Plan,
    given: argparse.Namespace,
    rounds: int,
    earlier: dict[str, str],
) -> None:
    """Write the weights, with how they were made, after the `earlier` facts of their start."""
    command = (
        f"python -m examples.training.{plan.name} --players {given.players} "
        f"--rounds {given.rounds} --seed {given.seed} --rate {given.rate} --heat {given.heat}"
    )
    deals = rounds * DEALS_IN_A_ROUND
    minutes = round(process_time() / 60)
    if earlier:
        command = f"{earlier['command']} && {command} --start"
        deals += int(earlier["deals"])
        minutes += int(earlier["cpu_minutes"])
    tensors = {f"layer{number}": layer.detach().half() for number, layer in enumerate(layers)}
    facts = {"command": command, "deals": str(deals), "cpu_minutes": str(minutes)}
    save_file(tensors, given.out, facts)


def train(plan: Plan) -> None:
    given = read_arguments(plan)
    earlier: dict[str, str] = {}
    if given.start:
        with safe_open(given.start, "pt") as file:
            earlier = file.metadata()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(given.seed)
    seed_tables(given.seed)
    shuffler = np.random.default_rng(given.seed)

    layers = new_layers(plan, given.start)
    at_first = as_arrays(layers)
    self_play = SelfPlay(plan.game, given.players, DEALS_IN_A_ROUND)
    optimiser = torch.optim.Adam(layers, fused=True)
    weights = torch.tensor(plan.emphasis)
    for number in range(1, given.rounds + 1):
        left = 1 - (number - 1) / given.rounds
        optimiser.param_groups[0]["lr"] = given.rate * min(left, number / WARM_UP)
        heat = given.heat * (0.2 + 0.8 * left)
        count = self_play.gather(as_arrays(layers))
        for chosen in np.array_split(shuffler.permutation(count), count // MINIBATCH):
            optimiser.zero_grad()
            outputs = outputs_for(layers, self_play.samples.rows, chosen)
            parts = losses(plan.game, outputs, self_play.samples, chosen, heat)
            torch.autograd.backward(parts @ weights)
            optimiser.step()
        if number % REPORT_EVERY == 0 or number == given.rounds:
            save(layers, plan, given, number, earlier)
            share = self_play.duel(as_arrays(layers), at_first, TRIAL_DEALS)
            print(
                f"Round {number}, {process_time():.0f} s: {share:.1%} against the first weights;",
                f"losses {parts.detach().numpy().round(4)}",
                flush=True,
            )
