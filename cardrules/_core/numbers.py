"""Checking a number that a player typed, with an error in the player's language."""

from cardrules._core.arguments import as_int
from cardrules._core.messages import Message
from cardrules.errors import SetupError

LARGEST = 10**9
"""No score is larger, which keeps every total exact in JavaScript too."""


def number_between(value: object, low: int, high: int, code: str, fault: str) -> int:
    """`value` as an `int`. `fault` is the id of a sentence with `low`, `high` and `value`."""
    number = as_int(value)
    if number is None or not low <= number <= high:
        raise SetupError(code, Message(fault, low=low, high=high, value=value))
    return number
