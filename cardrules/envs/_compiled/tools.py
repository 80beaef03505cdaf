"""Small kernels that every game uses. A set of cards is a mask: one bit for each card."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload

from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Array, BaseTable, Int8s, Int32s, Int64s

NONE = -1  # no card, no seat, no meld
STRIDE = np.uint64(0x9E3779B97F4A7C15)  # from one state to the next of a generator, SplitMix64


def lowest(mask: int) -> int:
    """The index of the lowest bit that is set."""
    return int(mask & -mask).bit_length() - 1


@overload(lowest)
def _compile_lowest(mask):  # type: ignore[no-untyped-def]  # Numba compares the two signatures
    count_zeros: Callable[[Any], int] = trailing_zeros  # type: ignore[assignment]
    return lambda mask: count_zeros(mask)


@kernel
def has_bit(mask: int, index: int) -> bool:
    return mask >> index & 1 != 0


@kernel
def number_below(rng: np.uint64, limit: int) -> int:
    """The whole number below `limit` that this state of a generator gives."""
    bits = (rng ^ (rng >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    fraction = np.int64(bits >> np.uint64(32))  # of 2**32
    return int(fraction * limit >> 32)


@kernel
def below(table: BaseTable, limit: int) -> int:
    """A random whole number below `limit`, from the table's generator."""
    table.rng += STRIDE
    return number_below(table.rng, limit)


@kernel
def shuffle_into(table: BaseTable, deck: Int8s, pack: Int8s) -> None:
    """Fill `deck` with the first cards of `pack`, in a random order."""
    rng = table.rng
    for place in range(len(deck)):
        rng += STRIDE
        other = np.uint64(number_below(rng, place + 1))  # unsigned, to spare a test for -1
        deck[place] = deck[other]
        deck[other] = pack[place]
    table.rng = rng


@kernel
def take_at_random(table: BaseTable, pool: Int64s, count: int) -> int:
    """One of the first `count` cards of `pool`. The others are then its first `count - 1`."""
    place = below(table, count)
    card = pool[place]
    pool[place] = pool[count - 1]
    return int(card)


@kernel
def first_seat(table: BaseTable, players: int, first: int) -> int:
    """The seat that starts a deal: `first`, or a random one if that is `NONE`."""
    drawn = below(table, players)
    return drawn if first == NONE else first


@kernel
def clear(numbers: Array) -> None:
    for place in range(len(numbers)):
        numbers[place] = 0


@kernel
def lead_of(points: Int32s, sides: int, side: int) -> int:
    """The side's lead over the best of the other sides."""
    best = points[1 if side == 0 else 0]
    for other in range(sides):
        if other != side:
            best = max(best, points[other])
    return int(points[side] - best)
