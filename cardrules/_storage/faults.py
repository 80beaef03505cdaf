"""Checks of plain data, which say which field is wrong."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from decimal import Decimal
from types import UnionType
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

from cardrules._core.arguments import LARGEST_EXACT
from cardrules._core.quoting import listing, quote, safe_text
from cardrules.errors import CardRulesError, FormatError

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

Json: TypeAlias = Any
"""Plain data: dicts, lists, strings, numbers, booleans and `None`."""

_MISSING = (
    "this field is missing. If your store drops empty values, keep the text from dumps instead."
)


class FieldError(Exception):
    """A fault in stored data. The public calls turn it into a `FormatError`.

    `path` is the keys and indices that lead to the fault. `cause` is the rules' own refusal, if
    there was one.
    """

    def __init__(self, fault: str, *path: str | int, cause: CardRulesError | None = None) -> None:
        self.fault = fault
        self.path = path
        self.cause = cause

    def sentence(self) -> str:
        """Such as "In hands[0]: a list is needed, not 3."."""
        where = ""
        for step in self.path:
            where += f"[{step}]" if isinstance(step, int) else f".{safe_text(step)}"
        if not where:
            return f"In the stored data: {self.fault}"
        return f"In {where.lstrip('.')}: {self.fault}"

    def as_format_error(self) -> FormatError:
        return FormatError("bad_field", self.sentence())


def at(step: str | int, read: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """Call `read`, and put the key or index `step` at the front of the path of any refusal."""
    try:
        return read(*arguments)
    except FieldError as error:
        raise FieldError(error.fault, step, *error.path, cause=error.cause) from None
    except CardRulesError as error:
        raise FieldError(str(error), step, cause=error) from None


def of_type(data: Json, cls: type | UnionType, what: str) -> Json:
    """`data`, which must be a `cls`."""
    if not isinstance(data, cls):
        raise FieldError(f"{what} is needed, not {quote(data)}.")
    return data


def whole_number(data: Json) -> int:
    """`data` as a whole number. Databases give 1 back as 1.0 or `Decimal(1)`; "1" is no number."""
    is_number = type(data) is int or _is_number(data)  # the first test is only quicker
    if is_number and not -LARGEST_EXACT <= data <= LARGEST_EXACT:
        raise FieldError("the number is too large.")
    if not is_number or data != int(data):
        raise FieldError(f"a whole number is needed, not {quote(data)}.")
    return int(data)


def finite_number(data: Json) -> float:
    """`data` as a finite number, whole or not."""
    if not _is_number(data) or not -LARGEST_EXACT <= data <= LARGEST_EXACT:
        raise FieldError(f"a number is needed, not {quote(data)}.")
    return float(data)


def _is_number(data: Json) -> bool:
    if isinstance(data, int):
        return not isinstance(data, bool)
    return isinstance(data, float | Decimal) and Decimal(data).is_finite()


def one_of(data: Json, words: Iterable[T]) -> T:
    """The one of `words` that `data` spells, in any letter case."""
    by_text = {str(word): word for word in words}
    text = of_type(data, str, "text").lower()
    if text not in by_text:
        raise FieldError(f"{listing(map(quote, by_text), 'or')} is needed, not {quote(data)}.")
    return by_text[text]


def needed_field(data: Json, key: str) -> Json:
    """One field of an object, whatever others it has."""
    if key not in of_type(data, Mapping, "an object"):
        raise FieldError(_MISSING, key)
    return data[key]


def with_keys(
    data: Json, needed: Collection[str], allowed: Container[str] = ()
) -> Mapping[str, Json]:
    """`data`, which must be an object with the keys `needed`, and no others but those `allowed`."""
    fields: Mapping[str, Json] = of_type(data, Mapping, "an object")
    for key in fields:
        if key not in allowed and key not in needed:
            raise FieldError("there is no such field.", key if isinstance(key, str) else quote(key))
    for key in needed:
        if key not in fields:
            raise FieldError(_MISSING, key)
    return fields


def check_same(found: Json, expected: Json) -> None:
    """Refuse `found` unless it is `expected`, which was worked out from the rest of the data.

    Letter case is free, and a null may be left out.
    """
    if isinstance(expected, dict):
        needed = [key for key, value in expected.items() if value is not None]
        for key, value in with_keys(found, needed, expected).items():
            at(key, check_same, value, expected[key])
    elif isinstance(expected, list):
        of_type(found, list | tuple, "a list")
        if len(found) != len(expected):
            fault = f"the rest of the data gives a list of {len(expected)}, not of {len(found)}."
            raise FieldError(fault)
        for index, value in enumerate(found):
            at(index, check_same, value, expected[index])
    elif not _is_same(found, expected):
        raise FieldError(f"the rest of the data gives {quote(expected)}, not {quote(found)}.")


def _is_same(found: Json, expected: object) -> bool:
    if isinstance(expected, str):
        return isinstance(found, str) and found.lower() == expected.lower()
    if type(expected) is int:
        return whole_number(found) == expected
    return found is expected
