"""Saying which field of stored data is wrong."""

from collections.abc import Callable, Container, Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeAlias, TypeVar

from cardrules._core.cards import Cards
from cardrules._core.quoting import quote, safe_text
from cardrules.errors import CardRulesError, FormatError

T = TypeVar("T")

Json: TypeAlias = Any
"""Plain data: dicts, lists, strings, numbers, booleans and `None`."""

_LARGEST = 2**53  # JavaScript is exact up to here
_MISSING = (
    "this field is missing. If your store drops empty values, keep the text from dumps instead."
)


class FieldError(Exception):
    """A fault, the keys and indices that lead to it, and the cards concerned."""

    def __init__(self, fault: str, *path: str | int, cards: Cards = ()) -> None:
        self.fault, self.path, self.cards = fault, path, cards

    def sentence(self) -> str:
        where = "".join(
            f"[{step}]" if isinstance(step, int) else f".{safe_text(step)}" for step in self.path
        )
        return f"In {where.lstrip('.') or 'the stored data'}: {self.fault}"

    def as_format_error(self) -> FormatError:
        return FormatError("bad_field", self.sentence())


def at(step: str | int, read: Callable[..., T], *arguments: Any) -> T:
    """What `read` gives. A refusal is blamed on the field `step`."""
    try:
        return read(*arguments)
    except FieldError as error:
        raise FieldError(error.fault, step, *error.path, cards=error.cards) from None
    except CardRulesError as error:
        raise FieldError(str(error), step, cards=error.cards) from None


def expect(value: Any, cls: Any, what: str) -> Any:
    """`value`, which must be a `cls`."""
    if not isinstance(value, cls):
        raise FieldError(f"{what} is needed, not {quote(value)}.")
    return value


def whole(value: Any) -> int:
    """`value` as a whole number. Databases give 1 back as 1.0 or as `Decimal(1)`; "1" and true are no numbers."""
    is_number = isinstance(value, int) or (
        isinstance(value, float | Decimal) and Decimal(value).is_finite()
    )
    if is_number and not -_LARGEST <= value <= _LARGEST:
        raise FieldError("the number is too large.")
    if not is_number or isinstance(value, bool) or value != int(value):
        raise FieldError(f"a whole number is needed, not {quote(value)}.")
    return int(value)


def with_keys(
    data: Any, needed: Iterable[str], allowed: Container[str] = (), missing: str = _MISSING
) -> Mapping[str, Any]:
    """`data`, which must be an object with the keys `needed`, and no others but those `allowed`."""
    fields: Mapping[str, Any] = expect(data, Mapping, "an object")
    for key in fields:
        if key not in needed and key not in allowed:
            raise FieldError("there is no such field.", key if isinstance(key, str) else quote(key))
    for key in needed:
        if key not in fields:
            raise FieldError(missing, key)
    return fields


def check_same(found: Any, due: Any) -> None:
    """Refuse data that follows from other data, unless it is what it should be.

    Letter case is free, and a null may be left out.
    """
    if isinstance(due, dict):
        fields = with_keys(found, [key for key, value in due.items() if value is not None], due)
        for key, value in fields.items():
            at(key, check_same, value, due[key])
    elif isinstance(due, list):
        if len(expect(found, list | tuple, "a list")) != len(due):
            raise FieldError(
                f"the rest of the data gives a list of {len(due)}, not of {len(found)}."
            )
        for index, value in enumerate(found):
            at(index, check_same, value, due[index])
    elif not _is_same(found, due):
        raise FieldError(f"the rest of the data gives {quote(due)}, not {quote(found)}.")


def _is_same(found: Any, due: object) -> bool:
    if isinstance(due, str):
        return isinstance(found, str) and found.lower() == due.lower()
    return whole(found) == due if type(due) is int else found is due
