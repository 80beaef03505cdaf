"""A network of three layers for Numba and PyTorch at once.

Nine inputs in ten are zero, as are most hidden units. Skipping them makes a move several times
as quick as PyTorch would. A layer is a row of weights for each input, and then one of biases.
"""

from typing import NamedTuple

import numpy as np
import torch

from cardrules.bots._tricks import masks
from cardrules.bots._tricks.masks import lowest
from examples.training.compiled import Array, allow_compiling, kernel
from examples.training.simd import BLOCK, add_block, nonzero_mask

allow_compiling(masks)  # for both Briscolas too, whose scripts all import this module

MOST_ACTIVE = 160  # inputs that are not zero

Layers = tuple[Array, Array, Array]


class Scratch(NamedTuple):
    """The arrays that `run` writes."""

    indices: Array
    values: Array
    first: Array
    second: Array
    outputs: Array


def scratch_for(layers: Layers) -> Scratch:
    longest = max(len(layer) for layer in layers)
    sums = [np.zeros(layer.shape[1], np.float32) for layer in layers]
    return Scratch(np.zeros(longest, np.uint16), np.zeros(longest, np.float32), *sums)


@kernel
def compress(row: Array, indices: Array, values: Array) -> int:
    """List the numbers of a padded row that are not zero, and count them."""
    count = 0
    for start in range(0, len(row), BLOCK):
        nonzero: int = nonzero_mask(row, start)  # type: ignore[call-arg]
        while nonzero:
            index = np.uint64(start + lowest(nonzero))  # unsigned, so Numba does not wrap it round
            indices[np.uint64(count)] = index
            values[np.uint64(count)] = row[index]
            count += 1
            nonzero &= nonzero - 1
    return count


@kernel
def _add_rows(layer: Array, indices: Array, values: Array, count: int, sums: Array) -> None:
    for unit in range(len(sums)):
        sums[unit] = layer[len(layer) - 1, unit]
    for start in range(0, len(sums), BLOCK):
        add_block(layer, indices, values, count, sums, start)  # type: ignore[call-arg]


@kernel
def _pass_on(layer: Array, row: Array, scratch: Scratch, sums: Array) -> None:
    count = compress(row, scratch.indices, scratch.values)
    _add_rows(layer, scratch.indices, scratch.values, count, sums)


@kernel
def _rectify(sums: Array) -> None:
    for unit in range(len(sums)):
        sums[unit] = max(sums[unit], np.float32(0))


@kernel
def run(layers: Layers, inputs: Array, scratch: Scratch) -> None:
    """Write the network's answer into `scratch.outputs`. The layers and inputs are padded."""
    _pass_on(layers[0], inputs, scratch, scratch.first)
    _rectify(scratch.first)
    _pass_on(layers[1], scratch.first, scratch, scratch.second)
    _rectify(scratch.second)
    _pass_on(layers[2], scratch.second, scratch, scratch.outputs)


class Rows(NamedTuple):
    """Many rows of inputs, each as `compress` lists it."""

    indices: Array
    values: Array
    counts: Array


@kernel
def _first_sums(layer: Array, rows: Rows, chosen: Array, sums: Array) -> None:
    for place, row in enumerate(chosen):
        _add_rows(layer, rows.indices[row], rows.values[row], rows.counts[row], sums[place])


@kernel
def _first_gradient(rows: Rows, chosen: Array, slopes: Array, gradient: Array) -> None:
    for place, row in enumerate(chosen):
        for at in range(rows.counts[row]):
            index, value = rows.indices[row, at], rows.values[row, at]
            for unit in range(slopes.shape[1]):
                gradient[index, unit] += value * slopes[place, unit]
        for unit in range(slopes.shape[1]):
            gradient[len(gradient) - 1, unit] += slopes[place, unit]


def outputs_for(layers: list[torch.Tensor], rows: Rows, chosen: Array) -> torch.Tensor:
    """The answers to the chosen rows. Going backward from them sets each layer's gradient."""
    first = layers[0]
    sums = torch.empty(len(chosen), first.shape[1])
    _first_sums(first.detach().numpy(), rows, chosen, sums.numpy())

    def set_first_gradient(slopes: torch.Tensor) -> None:
        first.grad = torch.zeros_like(first)
        _first_gradient(rows, chosen, slopes.numpy(), first.grad.numpy())

    sums.requires_grad_().register_hook(set_first_gradient)  # type: ignore[no-untyped-call]
    for layer in layers[1:]:
        sums = torch.addmm(layer[-1], sums.relu(), layer[:-1])
    return sums
