"""Checks of what callers hand in. Each failure is a `SetupError` that names the argument."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from cardrules._text import plain, quote
from cardrules.errors import SetupError

T = TypeVar("T")


def whole_number(value: Any, name: str, low: int, high: int, code: str = "bad_argument") -> int:
    """`value` as an `int` from `low` to `high`. NumPy's integers will do; `True` will not."""
    number: int | None = value if type(value) is int else as_int(value)
    if number is None or not low <= number <= high:
        raise SetupError(code, f"{name} must be a whole number from {low} to {high}, not {quote(value)}.")
    return number


def as_int(value: Any) -> int | None:
    """`value` as an `int`, if it is any kind of integer but a `bool`."""
    try:
        return None if isinstance(value, bool) else int(value.__index__())
    except (AttributeError, TypeError):
        return None


def seat_number(value: object, players: int, name: str = "seat") -> int:
    """`value` as a seat at a table of `players`."""
    return whole_number(value, name, 0, players - 1, "bad_seat")


def flag(value: object, name: str, code: str = "bad_argument") -> bool:
    """`value`, which must be a `bool`: the text "false" would count as true."""
    if not isinstance(value, bool):
        raise SetupError(code, f"{name} must be True or False, not {quote(value)}.")
    return value


def one_each(values: Sequence[T], number: int, name: str, owner: str, code: str = "bad_position") -> Sequence[T]:
    """`values`, which must have one entry for each seat, side or column."""
    if isinstance(values, str | bytes) or not isinstance(values, Sequence) or len(values) != number:
        raise SetupError(code, f"{name} must be a list of {number} entries, one for each {owner}.")
    return values


def own_value(value: object, *classes: type) -> None:
    """Refuse a view in place of a state, another game's state, and the like."""
    if not isinstance(value, classes):
        due = " or ".join(map(_class_name, classes))
        advice = ": observe(state, seat) gives one" if due.endswith("View") and len(classes) == 1 else ""
        raise TypeError(f"Expected {due}, not {_class_name(type(value))}{advice}.")


def _class_name(cls: type) -> str:
    package = cls.__module__.split(".")[1:-1] if cls.__module__.startswith("cardrules.") else []
    name = plain(".".join([*package, cls.__name__]))
    return f"{'an' if name[:1] in 'aeiouAEIO' else 'a'} {name}"


def draws_of(rng: Random) -> Callable[[], float]:
    """The `random` method of a generator."""
    try:
        return rng.random
    except AttributeError:
        raise TypeError(f"rng must be a generator, such as random.Random(1), not {quote(rng)}.") from None


def own_rules(rules: object, cls: type) -> None:
    """Refuse another game's rules, or a seed given in their place."""
    if not isinstance(rules, cls):
        raise SetupError("bad_rules", f"rules must be {_class_name(cls)}, not {_class_name(type(rules))}.")
