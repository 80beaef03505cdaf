"""Checks of what callers hand in. Each failure is a `SetupError` that names the argument."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from cardrules._core.quoting import quote, safe_text
from cardrules.errors import SetupError

T = TypeVar("T")

LARGEST_EXACT = 2**53
"""JavaScript, and so many a reader of JSON, is exact for whole numbers up to here."""


def whole_number(value: object, name: str, low: int, high: int, code: str = "bad_argument") -> int:
    """`value` as an `int` from `low` to `high`. NumPy's integers will do; `True` will not."""
    number = value if type(value) is int else as_int(value)
    if number is None or not low <= number <= high:
        fault = f"{name} must be a whole number from {low} to {high}, not {quote(value)}."
        raise SetupError(code, fault)
    return number


def as_int(value: object) -> int | None:
    """`value` as an `int`, if it is any kind of integer but a `bool`."""
    to_index = getattr(value, "__index__", None)
    if to_index is None or isinstance(value, bool):
        return None
    try:
        return int(to_index())
    except TypeError:  # an array has the method too
        return None


def seat_number(value: object, players: int, name: str = "seat") -> int:
    """`value` as a seat at a table of `players`."""
    return whole_number(value, name, 0, players - 1, "bad_seat")


def from_numpy(value: object) -> object:
    """A NumPy number, boolean or array as Python's own; anything else as it is."""
    if hasattr(value, "dtype") and hasattr(value, "tolist"):
        return value.tolist()
    return value


def flag(value: object, name: str, code: str = "bad_argument") -> bool:
    """`value` as a `bool`, which it must be: the text "false" would count as true."""
    given = from_numpy(value)
    if not isinstance(given, bool):
        raise SetupError(code, f"{name} must be True or False, not {quote(value)}.")
    return given


def as_list(values: Iterable[T], number: int) -> Sequence[T] | None:
    """`values`, if they are a list, a tuple or an array of that many entries."""
    given = from_numpy(values)
    if not isinstance(given, Sequence) or isinstance(given, str | bytes):
        return None
    return given if len(given) == number else None


def one_each(
    values: Sequence[T], number: int, name: str, owner: str, code: str = "bad_position"
) -> Sequence[T]:
    """`values`, which must have one entry for each seat, side or column."""
    given = as_list(values, number)
    if given is None:
        raise SetupError(code, f"{name} must be a list of {number} entries, one for each {owner}.")
    return given


def check_type(value: object, *classes: type) -> None:
    """Refuse a view in place of a state, another game's state, and the like."""
    if isinstance(value, classes):
        return
    expected = " or ".join(map(_class_name, classes))
    fault = f"Expected {expected}, not {_class_name(type(value))}"
    if len(classes) == 1 and expected.endswith("View"):
        raise TypeError(f"{fault}: observe(state, seat) gives one.")
    raise TypeError(f"{fault}.")


def _class_name(cls: type) -> str:
    """Such as "a briscola.State" or "an int"."""
    name = cls.__name__
    package, _, within = cls.__module__.partition(".")
    module = within.partition(".")[0]
    if package == "cardrules" and module and not module.startswith("_"):
        name = f"{module}.{name}"
    article = "an" if name[:1] in "aeiouAEIO" else "a"
    return f"{article} {safe_text(name)}"


def random_method(rng: Random) -> Callable[[], float]:
    """The `random` method of a generator."""
    try:
        return rng.random
    except AttributeError:
        fault = f"rng must be a generator, such as random.Random(1), not {quote(rng)}."
        raise TypeError(fault) from None


def check_rules(rules: object, cls: type) -> None:
    """Refuse another game's rules, or a seed given in their place."""
    if not isinstance(rules, cls):
        fault = f"rules must be {_class_name(cls)}, not {_class_name(type(rules))}."
        raise SetupError("bad_rules", fault)
