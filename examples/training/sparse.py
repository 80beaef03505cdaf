"""A network of three layers for Numba and PyTorch at once.

Nine inputs in ten are zero, as are most hidden units. Skipping them makes a move several times
as quick as PyTorch would. A layer is a row of weights for each input, and then one of biases.
"""

from typing import NamedTuple

import numpy as np
import torch

from examples.training.compiled import Array, kernel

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
def compress(row: Array, floor: float, indices: Array, values: Array) -> int:
    """List the numbers of `row` that are not zero, once raised to `floor`, and count them."""
    count = 0
    for index in range(len(row)):
        value = max(row[index], np.float32(floor))
        indices[np.uint64(count)] = index
        values[np.uint64(count)] = value
        count += value != 0  # a branch here would be mispredicted
    return count


@kernel
def _add_rows(layer: Array, indices: Array, values: Array, count: int, sums: Array) -> None:
    for unit in range(len(sums)):
        sums[unit] = layer[len(layer) - 1, unit]
    # Four rows at a time, to read and write the sums less often.
    in_fours = count - count % 4
    for at in range(0, in_fours, 4):
        a, b, c, d = indices[at], indices[at + 1], indices[at + 2], indices[at + 3]
        w, x, y, z = values[at], values[at + 1], values[at + 2], values[at + 3]
        for unit in range(len(sums)):
            pair = w * layer[a, unit] + x * layer[b, unit]
            sums[unit] += pair + y * layer[c, unit] + z * layer[d, unit]
    for at in range(in_fours, count):
        a, w = indices[at], values[at]
        for unit in range(len(sums)):
            sums[unit] += w * layer[a, unit]


@kernel
def run(layers: Layers, inputs: Array, scratch: Scratch) -> None:
    """Write the network's answer into `scratch.outputs`."""
    indices, values = scratch.indices, scratch.values
    count = compress(inputs, -np.inf, indices, values)
    _add_rows(layers[0], indices, values, count, scratch.first)
    count = compress(scratch.first, 0, indices, values)
    _add_rows(layers[1], indices, values, count, scratch.second)
    count = compress(scratch.second, 0, indices, values)
    _add_rows(layers[2], indices, values, count, scratch.outputs)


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
