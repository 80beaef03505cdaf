"""The positions after the moves of one turn share most of their inputs, so those are kept."""

from collections.abc import Callable, Hashable, MutableSequence
from functools import lru_cache, wraps
from typing import TypeAlias, TypeVar, cast

Inputs: TypeAlias = MutableSequence[float]
Writer = TypeVar("Writer", bound=Callable[..., int])

_LONGEST_PART = 32


def remembered(write_part: Writer) -> Writer:
    """Cache a function that writes some inputs from an index on, and gives the index after them.

    Training compiles the function that is wrapped.
    """

    @lru_cache(maxsize=128)
    def part(*facts: Hashable) -> list[float]:
        numbers = [0.0] * _LONGEST_PART
        return numbers[: write_part(numbers, 0, *facts)]

    @wraps(write_part)
    def write_again(inputs: Inputs, at: int, *facts: Hashable) -> int:
        numbers = part(*facts)
        end = at + len(numbers)
        inputs[at:end] = numbers
        return end

    return cast(Writer, write_again)
