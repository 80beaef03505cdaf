"""Training a network on what the self-play of a Briscola gathers."""

import argparse
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from time import process_time
from typing import NamedTuple, Protocol, TypeAlias

import torch
from safetensors.torch import save_file
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from examples.training.compiled import Array
from examples.training.self_play import DEALS_IN_A_ROUND, NO_GUESS, Samples, Shape, seed_self_play
from examples.training.simd import padded
from examples.training.sparse_network import Layers, outputs_for

MINIBATCH = 1024
WEIGHT_DECAY = 0.03
WARM_UP = 10  # rounds
REPORT_EVERY = 500  # rounds
TRIAL_DEALS = 20_000
NO_LOGIT = -60  # for a move that was not tried; minus infinity would make the entropy NaN

Emphasis: TypeAlias = tuple[float, float, float, float]
"""What the losses count for: of the policy, the chance, the other values, and the guesses."""


class Stage(NamedTuple):
    """How boldly to learn in one round."""

    rate: float
    heat: float  # the worth of entropy


class SelfPlay(Protocol):
    samples: Samples

    def gather(self, layers: Layers, stage: Stage) -> int:
        """Play a round, write `samples`, and count its rows."""

    def duel(self, layers: Layers, rival: Layers, deals: int) -> float:
        """The share of its deals that a seat wins, with `layers` in every other seat."""

    def other_weights(self) -> dict[str, torch.Tensor]:
        """What the bots need besides the network."""


class Plan(NamedTuple):
    """How one game is learned."""

    name: str
    shape: Shape
    self_play: Callable[[int], SelfPlay]  # for so many players
    players: list[int]
    emphasis: Emphasis


class Learner:
    """A new network, and its optimiser."""

    def __init__(self, shape: Shape, emphasis: Emphasis) -> None:
        sizes = (shape.inputs, *shape.hidden, shape.moves + shape.values + shape.guesses)
        self.layers = [torch.zeros(height + 1, width) for height, width in pairwise(sizes)]
        for layer in self.layers[:-1]:
            layer[:-1].normal_(std=0.1)
        for layer in self.layers:
            layer.requires_grad_()
        self._shape = shape
        self._emphasis = emphasis
        self._optimiser = torch.optim.AdamW(self.layers, weight_decay=WEIGHT_DECAY, fused=True)

    def arrays(self) -> Layers:
        first, second, third = (padded(layer.detach().numpy()) for layer in self.layers)
        return first, second, third

    def learn(self, samples: Samples, count: int, stage: Stage) -> None:
        """Go once through the first `count` samples."""
        self._optimiser.param_groups[0]["lr"] = stage.rate
        for chosen in torch.randperm(count).tensor_split(count // MINIBATCH):
            self._optimiser.zero_grad()
            torch.autograd.backward(self._loss(samples, chosen.numpy(), stage.heat))
            self._optimiser.step()

    def _loss(self, samples: Samples, chosen: Array, heat: float) -> torch.Tensor:
        shape = self._shape
        outputs = outputs_for(self.layers, samples.rows, chosen)
        sizes = [shape.moves, 1, shape.values - 1, shape.guesses]
        logits, chance, others, guesses = torch.split(outputs, sizes, dim=1)
        for_policy, for_chance, for_others, for_guesses = self._emphasis

        values = torch.from_numpy(samples.values[chosen])
        loss = for_chance * binary_cross_entropy_with_logits(chance, values[:, :1].clamp(0, 1))
        loss += for_others * mse_loss(others, values[:, 1:])
        if shape.moves:
            loss += for_policy * _regret(logits, torch.from_numpy(samples.worths[chosen]), heat)
        if shape.guesses:
            truth = torch.from_numpy(samples.guesses[chosen])
            is_hidden = (truth != NO_GUESS).float()
            loss += for_guesses * binary_cross_entropy_with_logits(guesses, truth, is_hidden)
        return loss


def _regret(logits: torch.Tensor, worths: torch.Tensor, heat: float) -> torch.Tensor:
    """The policy's loss. It falls as better moves are liked more, and as the choice stays open."""
    gains = (worths - worths.nanmean(1, keepdim=True)).nan_to_num()
    log_odds = logits.masked_fill(worths.isnan(), NO_LOGIT).log_softmax(1)
    return -(log_odds.exp() * (gains - heat * log_odds)).sum(1).mean()


def read_arguments(plan: Plan) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=f"Train the network of {plan.name}.")
    parser.add_argument("--players", type=int, default=plan.players[0], choices=plan.players)
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {DEALS_IN_A_ROUND} deals")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.002, help="of learning, at first")
    parser.add_argument("--heat", type=float, default=0.02, help="the worth of entropy, at first")
    parser.add_argument("--out", type=Path, required=True, help="where to write the weights")
    return parser.parse_args()


def save(tensors: dict[str, torch.Tensor], name: str, given: argparse.Namespace, done: int) -> None:
    """Write the weights, with how they were made in the rounds that are done."""
    facts = {
        "command": (
            f"python -m examples.training.{name} --players {given.players} "
            f"--rounds {given.rounds} --seed {given.seed} --rate {given.rate} --heat {given.heat}"
        ),
        "deals": str(done * DEALS_IN_A_ROUND),
        "cpu_minutes": str(round(process_time() / 60)),
    }
    save_file({key: tensor.detach().half() for key, tensor in tensors.items()}, given.out, facts)


def train(plan: Plan) -> None:
    given = read_arguments(plan)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(given.seed)
    seed_self_play(given.seed)

    learner = Learner(plan.shape, plan.emphasis)
    self_play = plan.self_play(given.players)
    at_last_report = learner.arrays()
    for number in range(1, given.rounds + 1):
        left = 1 - (number - 1) / given.rounds
        stage = Stage(given.rate * min(left, number / WARM_UP), given.heat * (0.2 + 0.8 * left))
        count = self_play.gather(learner.arrays(), stage)
        learner.learn(self_play.samples, count, stage)
        if number % REPORT_EVERY == 0 or number == given.rounds:
            layers = {f"layer{place}": layer for place, layer in enumerate(learner.layers)}
            save(layers | self_play.other_weights(), plan.name, given, number)
            share = self_play.duel(learner.arrays(), at_last_report, TRIAL_DEALS)
            print(f"Round {number}: {share:.1%} against the last report's weights", flush=True)
            at_last_report = learner.arrays()
