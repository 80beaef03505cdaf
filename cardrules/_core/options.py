"""The values that a field of `Rules` may have."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

import attrs

from cardrules._core.arguments import as_int, from_numpy
from cardrules._core.quoting import listing, quote
from cardrules.errors import SetupError

T = TypeVar("T")

_MOST_LISTED = 5


def choices(values: Iterable[object]) -> dict[str, Any]:
    """The `metadata` of an option that has one of these values. A `bool` or a `Literal` needs none."""
    return {"choices": tuple(values)}


def choices_of(field: "attrs.Attribute[Any]") -> Sequence[Any]:
    """The values of an option. A field that a user's subclass has added may have none."""
    if get_origin(field.type) is cast(Any, Literal):
        return get_args(field.type)
    return tuple(field.metadata.get("choices", (False, True) if field.type is bool else ()))


def check_choice(value: object, name: str, values: Sequence[T], code: str = "bad_rules") -> T:
    """The one of `values` that a caller's `value` stands for. NumPy's numbers will do; 1 for `True` will not."""
    given = from_numpy(value) if (number := as_int(value)) is None else number
    for choice in values:
        if (isinstance(given, str) or type(given) is type(choice)) and given == choice:
            return choice
    is_range = len(values) > _MOST_LISTED and isinstance(values[0], int)
    due = (
        f"a whole number from {values[0]} to {values[-1]}"
        if is_range
        else listing(map(quote, values), "or")
    )
    raise SetupError(code, f"{name} must be {due}, not {quote(value)}.")
