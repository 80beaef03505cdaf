"""What the kernels are made with."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])

# A record of a structured array, which compiled code reads and writes by attribute.
Row: TypeAlias = Any
Array: TypeAlias = NDArray[Any]

# Besides an action, a table can be told to do nothing, to be observed, to make one random move, to finish at
# random, or to be dealt afresh.
WAIT, LOOK, RANDOM, FINISH, DEAL = -1, -2, -3, -4, -5
NONE = -1  # no card, no seat, no meld


class Outputs(NamedTuple):
    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    to_move: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


def kernel(function: F) -> F:
    """Compile on first use, and keep the result on disk if there is anywhere to write it."""
    # Without the reference counts of arrays, and without checks for division by zero, calls cost next to nothing.
    options: dict[str, Any] = {
        "nogil": True,
        "error_model": "numpy",
        "_nrt": False,
        "forceinline": True,
    }
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:
        return cast(F, numba.njit(**options)(function))


def row_type(**fields: Any) -> np.dtype[Any]:
    """A record's type. A field is a NumPy type, or a type and a shape."""
    return np.dtype(
        [(name, *(it if isinstance(it, tuple) else (it,))) for name, it in fields.items()],
        align=True,
    )


@kernel
def lowest(mask: int) -> int:
    """The index of the lowest bit that is set."""
    return int(trailing_zeros(mask))  # type: ignore[call-arg]  # Numba supplies its first argument


@kernel
def below(table: Row, limit: int) -> int:
    """A random whole number below `limit`. Each table has its own generator (SplitMix64), so threads play no part."""
    table.rng += np.uint64(0x9E3779B97F4A7C15)
    bits = table.rng
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(bits >> np.uint64(32)) * limit >> 32  # type: ignore[return-value]


@kernel
def shuffle_into(table: Row, deck: Array, pack: Array, size: int) -> None:
    for place in range(size):
        other = below(table, place + 1)
        deck[place] = deck[other]
        deck[other] = pack[place]


@kernel
def clear(numbers: Array) -> None:
    for place in range(len(numbers)):
        numbers[place] = 0


@kernel
def scale(counts: Array, most: Array) -> None:
    for place in range(len(counts)):
        counts[place] /= most[place]


@kernel
def reward_for(points: Array, sides: int, side: int, pays_margin: bool) -> int:
    """The side's lead over the best other side, or the sign of that lead."""
    best = -(1 << 30)
    for other in range(sides):
        if other != side:
            best = max(best, points[other])
    lead = int(points[side] - best)
    return lead if pays_margin else (lead > 0) - (lead < 0)


@kernel
def first_illegal(actions: Array, masks: Array) -> int:
    for index in range(len(actions)):
        if not (0 <= actions[index] < masks.shape[1] and masks[index, actions[index]]):
            return index
    return NONE
