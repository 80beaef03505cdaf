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
    """A fault, the keys and indices that lead to it, and the library's own refusal behind it."""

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
    """What `read` gives. A refusal is blamed on the field `step`."""
    try:
        return read(*arguments)
    except FieldError as error:
        raise FieldError(error.fault, step, *error.path, cause=error.cause) from None
    except CardRulesError as error:
        raise FieldError(str(error), step, cause=error) from None


def expect(data: Json, cls: type | UnionType, what: str) -> Json:
    """`data`, which must be a `cls`."""
    if not isinstance(data, cls):
        raise FieldError(f"{what} is needed, not {quote(data)}.")
    return data


def whole(data: Json) -> int:
    """`data` as a whole number. Databases give 1 back as 1.0 or `Decimal(1)`; "1" is no number."""
    if type(data) is not int and not _is_number(data):
        raise FieldError(f"a whole number is needed, not {quote(data)}.")
    if not -LARGEST_EXACT <= data <= LARGEST_EXACT:
        raise FieldError("the number is too large.")
    if data != int(data):
        raise FieldError(f"a whole number is needed, not {quote(data)}.")
    return int(data)


def fraction(data: Json) -> float:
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
    text = expect(data, str, "text").lower()
    if text not in by_text:
        raise FieldError(f"{listing(map(quote, by_text), 'or')} is needed, not {quote(data)}.")
    return by_text[text]


def needed_field(data: Json, key: str) -> Json:
    """One field of an object, whatever others it has."""
    if key not in expect(data, Mapping, "an object"):
        raise FieldError(_MISSING, key)
    return data[key]


def with_keys(
    data: Json, needed: Collection[str], allowed: Container[str] = ()
) -> Mapping[str, Json]:
    """`data`, which must be an object with the keys `needed`, and no others but those `allowed`."""
    fields: Mapping[str, Json] = expect(data, Mapping, "an object")
    for key in fields:
        if key not in allowed and key not in needed:
            raise FieldError("there is no such field.", key if isinstance(key, str) else quote(key))
    for key in needed:
        if key not in fields:
            raise FieldError(_MISSING, key)
    return fields


def check_same(found: Json, due: Json) -> None:
    """Refuse data that follows from other data, unless it is what it should be.

    Letter case is free, and a null may be left out.
    """
    if isinstance(due, dict):
        needed = [key for key, value in due.items() if value is not None]
        for key, value in with_keys(found, needed, due).items():
            at(key, check_same, value, due[key])
    elif isinstance(due, list):
        expect(found, list | tuple, "a list")
        if len(found) != len(due):
            fault = f"the rest of the data gives a list of {len(due)}, not of {len(found)}."
            raise FieldError(fault)
        for index, value in enumerate(found):
            at(index, check_same, value, due[index])
    elif not _is_same(found, due):
        raise FieldError(f"the rest of the data gives {quote(due)}, not {quote(found)}.")


def _is_same(found: Json, due: object) -> bool:
    if isinstance(due, str):
        return isinstance(found, str) and found.lower() == due.lower()
    if type(due) is int:
        return whole(found) == due
    return found is due
