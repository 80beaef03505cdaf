"""Changing and comparing tuples."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """`values`, with `value` at `index`."""
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def without(cards: tuple[T, ...], gone: Iterable[T]) -> tuple[T, ...]:
    """`cards`, less one copy of each card of `gone` that is there."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def tops(totals: Sequence[int], left_out: int | None = None) -> tuple[int, ...]:
    """Each index that has the highest total. The index `left_out` does not count."""
    counted = [index for index in range(len(totals)) if index != left_out]
    best = max(totals[index] for index in counted)
    return tuple(index for index in counted if totals[index] == best)


def sole_top(totals: Sequence[int]) -> int | None:
    """The index of the highest total, unless it is shared."""
    best = max(totals)
    return totals.index(best) if totals.count(best) == 1 else None


def shared(cards: tuple[T, ...], others: Iterable[T]) -> tuple[T, ...]:
    """Those of `cards` that are among `others` too, copy for copy."""
    return without(cards, without(cards, others))
