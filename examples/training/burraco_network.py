"""Burraco's network in PyTorch: its file of weights, and a quick way to play by it."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from cardrules.bots._burraco.inputs import INPUTS, LEAD_WEIGHT
from examples.training.compiled import Array, compiled

WIDTH = 128
SIZES = (INPUTS, WIDTH, 48, 2)
CHANCE, LEAD = 0, 1  # the columns of a value


class History(NamedTuple):
    """How some weights were made."""

    commands: tuple[str, ...] = ()
    deals: int = 0
    minutes: int = 0


def new_network() -> torch.nn.Sequential:
    parts: list[torch.nn.Module] = []
    for inputs, outputs in pairwise(SIZES):
        parts += [torch.nn.Linear(inputs, outputs), torch.nn.ReLU()]
    return torch.nn.Sequential(*parts[:-1])


def layers_of(network: torch.nn.Sequential) -> list[torch.nn.Linear]:
    return [part for part in network if isinstance(part, torch.nn.Linear)]


@torch.no_grad()
def load(path: Path) -> tuple[torch.nn.Sequential, History]:
    """The network in a file, and how it was made."""
    network = new_network()
    for layer, (_, rows) in zip(layers_of(network), sorted(load_file(path).items()), strict=True):
        layer.weight[:] = rows[:-1].T
        layer.bias[:] = rows[-1]
    with safe_open(path, "pt") as file:
        facts = file.metadata()
    commands = tuple(facts["command"].split(" && "))
    return network, History(commands, int(facts["deals"]), int(facts["cpu_minutes"]))


@torch.no_grad()
def save(network: torch.nn.Sequential, history: History, path: Path) -> None:
    """A layer is stored as a row for each input, and then one of biases."""
    tensors = {
        f"layer{number}": torch.cat([layer.weight.T, layer.bias[None]]).half()
        for number, layer in enumerate(layers_of(network))
    }
    facts = {
        "command": " && ".join(history.commands),
        "deals": str(history.deals),
        "cpu_minutes": str(history.minutes),
    }
    save_file(tensors, path, facts)


class Judge:
    """The network as it is now, made quick for playing."""

    def __init__(self, network: torch.nn.Sequential) -> None:
        first = layers_of(network)[0]
        self._weights = first.weight.detach().T.contiguous().numpy()
        self._biases = first.bias.detach().numpy()
        self._later = torch.nn.Sequential(*list(network)[2:])

    @torch.no_grad()
    def __call__(self, inputs: Array) -> Array:
        """For each position, the chance to win and the lead to expect."""
        hidden = _first_layer(inputs, self._weights, self._biases)
        outputs = self._later(torch.from_numpy(hidden))
        outputs[:, CHANCE].sigmoid_()
        return outputs.numpy()


@compiled
def _first_layer(inputs: Array, weights: Array, biases: Array) -> Array:
    """The layer's outputs. A position differs little from the last, so only changes are added."""
    outputs = np.empty((len(inputs), WIDTH), np.float32)
    sums = biases.copy()
    last = np.zeros(INPUTS, np.float32)
    changed = np.empty(INPUTS + 1, np.uint32)
    for row in range(len(inputs)):
        count = np.uint32(0)
        for index in range(INPUTS):
            # It is written in any case, since a branch here would often be guessed wrong.
            changed[count] = index
            count += np.uint32(inputs[row, index] != last[index])
        for index in changed[:count]:
            change = inputs[row, index] - last[index]
            last[index] = inputs[row, index]
            for unit in range(WIDTH):
                sums[unit] += change * weights[index, unit]
        for unit in range(WIDTH):
            outputs[row, unit] = max(sums[unit], np.float32(0))
    return outputs


@compiled
def best_moves(values: Array, starts: Array) -> Array:
    """For each table, the row of its best move."""
    worths = values[:, CHANCE] + LEAD_WEIGHT * values[:, LEAD]
    best = starts[:-1].copy()
    for table in range(len(best)):
        best[table] += np.argmax(worths[starts[table] : starts[table + 1]])
    return best
