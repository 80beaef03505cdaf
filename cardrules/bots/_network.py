"""A small network with ReLU between its layers, in plain Python.

It counts in fixed point, and packs a whole row of weights into one long integer, 64 bits to each.
One multiplication then does the work of a loop, which is six times as fast, and gives the same sums
on every machine.
"""

import json
import struct
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, count
from math import tanh
from operator import mul, ne
from typing import NamedTuple, TypeAlias

Row: TypeAlias = Sequence[float]

_FRACTION_BITS = 16
_ONE = 1 << _FRACTION_BITS
_LANE_BITS = 64

_HEADER_START = 8  # a safetensors file begins with the length of its header
_DTYPE = "F16"


class _Layer:
    """A layer, made from a row of weights for each input, and then one of biases."""

    def __init__(self, rows: Sequence[Row]) -> None:
        width = len(rows[0])
        self._lanes = struct.Struct(f"<{width}q")
        self._sign_bits = sum(1 << (_LANE_BITS * (lane + 1) - 1) for lane in range(width))
        self._rows = [self._pack(row) for row in rows[:-1]]
        self._biases = self._pack(rows[-1]) * _ONE

    def _pack(self, row: Row) -> int:
        """The sum of each weight, shifted to its lane."""
        data = self._lanes.pack(*[round(weight * _ONE) for weight in row])
        # A negative weight must borrow from the next lane, as it would in a sum.
        return (int.from_bytes(data, "little") ^ self._sign_bits) - self._sign_bits

    def _unpack(self, total: int) -> tuple[int, ...]:
        lanes = (total + self._sign_bits) ^ self._sign_bits
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        """Each output, in units of `_ONE` squared. Inputs of zero, the most common, are skipped."""
        products = map(mul, compress(self._rows, inputs), filter(None, inputs))
        return self._unpack(sum(products, self._biases))

    def each(self, rows: Sequence[Row]) -> Iterator[tuple[int, ...]]:
        """The outputs for each row. Only the inputs that differ from the last row's are added."""
        total = self._biases
        last: Row = [0.0] * len(self._rows)
        for row in rows:
            for index in compress(count(), map(ne, row, last)):
                total += self._rows[index] * (int(row[index] * _ONE) - int(last[index] * _ONE))
            last = row
            yield self._unpack(total)


class Network:
    """A function from a row of inputs to a row of outputs."""

    def __init__(self, layers: Sequence[Sequence[Row]]) -> None:
        self._first = _Layer(layers[0])
        self._later = [_Layer(rows) for rows in layers[1:]]

    def __call__(self, inputs: Row) -> list[float]:
        return self._finish(self._first([int(value * _ONE) if value else 0 for value in inputs]))

    def each(self, rows: Sequence[Row]) -> list[list[float]]:
        """The outputs for each row of inputs. It is quicker where each is much like the last."""
        return [self._finish(sums) for sums in self._first.each(rows)]

    def _finish(self, sums: Sequence[int]) -> list[float]:
        for layer in self._later:
            sums = layer([value >> _FRACTION_BITS if value > 0 else 0 for value in sums])
        return [value / _ONE**2 for value in sums]


def chance_of(logit: float) -> float:
    """The logistic function."""
    return 0.5 + tanh(logit / 2) / 2


class Weights(NamedTuple):
    """What a file of weights holds."""

    facts: dict[str, str]
    """How the weights were made."""
    layers: list[list[Row]]
    """For each layer, a row for each input, and then one of biases."""
    matrices: dict[str, list[Row]]
    """Whatever else was learned, by its name."""


def shipped_network(package: str, name: str) -> Network:
    """The network in the file `name`.safetensors of a game's package of bots."""
    network, _ = _load(package, name)
    return network


def shipped_matrix(package: str, name: str, matrix: str) -> list[Row]:
    """A matrix that such a file holds besides the network's layers."""
    _, matrices = _load(package, name)
    return matrices[matrix]


@cache
def _load(package: str, name: str) -> tuple[Network, dict[str, list[Row]]]:
    from importlib.resources import files  # slow to import, and only the expert needs it

    weights = read_weights((files(package) / f"{name}.safetensors").read_bytes())
    return Network(weights.layers), weights.matrices


def read_weights(data: bytes) -> Weights:
    """The contents of a safetensors file: a JSON header, and then plain numbers.

    The safetensors library writes these files. It is not used here, since bots need no extra.

    Raises:
        ValueError: The data is not a safetensors file of matrices of 16-bit floats.
    """
    header_end = _HEADER_START + int.from_bytes(data[:_HEADER_START], "little")
    try:
        header = json.loads(data[_HEADER_START:header_end])
    except ValueError:
        header = None
    if not isinstance(header, dict):
        raise ValueError("The weights are not in a safetensors file: it has no header.")
    facts = header.pop("__metadata__", {})
    numbers = data[header_end:]
    layers = []
    matrices = {}
    for name, tensor in sorted(header.items()):
        if tensor["dtype"] != _DTYPE:
            raise ValueError(f"The weights of {name} are {tensor['dtype']}, and must be {_DTYPE}.")
        start, end = tensor["data_offsets"]
        rows = _read_rows(name, tensor["shape"], numbers[start:end])
        if name.startswith("layer"):
            layers.append(rows)
        else:
            matrices[name] = rows
    return Weights(facts, layers, matrices)


def _read_rows(name: str, shape: Sequence[int], numbers: bytes) -> list[Row]:
    if len(shape) != 2:
        raise ValueError(f"The weights of {name} have the shape {shape}, and must be a matrix.")
    height, width = shape
    row = struct.Struct(f"<{width}e")
    if len(numbers) != height * row.size:
        raise ValueError(f"The weights of {name} are cut short.")
    return list(row.iter_unpack(numbers))
