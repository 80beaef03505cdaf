"""Checks of what callers hand in. Each failure is a `SetupError` that names the argument."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, TypeVar

from cardrules._core.quoting import quote, safe_text
from cardrules.errors import SetupError

T = TypeVar("T")


def whole_number(value: Any, name: str, low: int, high: int, code: str = "bad_argument") -> int:
    """`value` as an `int` from `low` to `high`. NumPy's integers will do; `True` will not."""
    number: int | None = value if type(value) is int else as_int(value)
    if number is None or not low <= number <= high:
        raise SetupError(
            code, f"{name} must be a whole number from {low} to {high}, not {quote(value)}."
        )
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


def from_numpy(value: Any) -> Any:
    """A NumPy number, boolean or array as Python's own; anything else as it is."""
    return value.tolist() if hasattr(value, "dtype") and hasattr(value, "tolist") else value


def flag(value: object, name: str, code: str = "bad_argument") -> bool:
    """`value` as a `bool`, which it must be: the text "false" would count as true."""
    if not isinstance(given := from_numpy(value), bool):
        raise SetupError(code, f"{name} must be True or False, not {quote(value)}.")
    return given


def as_list(values: Iterable[T], number: int) -> Sequence[T] | None:
    """`values`, if they are a list, a tuple or an array of that many entries."""
    given = from_numpy(values)
    return (
        given
        if isinstance(given, Sequence)
        and not isinstance(given, str | bytes)
        and len(given) == number
        else None
    )


def one_each(
    values: Sequence[T], number: int, name: str, owner: str, code: str = "bad_position"
) -> Sequence[T]:
    """`values`, which must have one entry for each seat, side or column."""
    if (given := as_list(values, number)) is None:
        raise SetupError(code, f"{name} must be a list of {number} entries, one for each {owner}.")
    return given


def check_type(value: object, *classes: type) -> None:
    """Refuse a view in place of a state, another game's state, and the like."""
    if not isinstance(value, classes):
        due = " or ".join(map(_class_name, classes))
        advice = (
            ": observe(state, seat) gives one" if due.endswith("View") and len(classes) == 1 else ""
        )
        raise TypeError(f"Expected {due}, not {_class_name(type(value))}{advice}.")


def _class_name(cls: type) -> str:
    path = cls.__module__.split(".")
    package = [part for part in path[1:2] if path[0] == "cardrules" and not part.startswith("_")]
    name = safe_text(".".join([*package, cls.__name__]))
    return f"{'an' if name[:1] in 'aeiouAEIO' else 'a'} {name}"


def random_method(rng: Random) -> Callable[[], float]:
    """The `random` method of a generator."""
    try:
        return rng.random
    except AttributeError:
        raise TypeError(
            f"rng must be a generator, such as random.Random(1), not {quote(rng)}."
        ) from None


def check_rules(rules: object, cls: type) -> None:
    """Refuse another game's rules, or a seed given in their place."""
    if not isinstance(rules, cls):
        raise SetupError(
            "bad_rules", f"rules must be {_class_name(cls)}, not {_class_name(type(rules))}."
        )
