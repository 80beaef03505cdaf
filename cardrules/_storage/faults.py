"""Saying which field of stored data is wrong."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cardrules._text import plain, quote
from cardrules.errors import CardRulesError, FormatError

T = TypeVar("T")


class FieldError(Exception):
    """A fault, and the keys and indices that lead to it."""

    def __init__(self, fault: str, *path: str | int) -> None:
        self.fault, self.path = fault, path

    def as_format_error(self) -> FormatError:
        where = "".join(f"[{step}]" if isinstance(step, int) else f".{plain(step)}" for step in self.path)
        return FormatError("bad_field", f"In {where.lstrip('.') or 'the stored data'}: {self.fault}")


def at(step: str | int, read: Callable[..., T], *arguments: Any) -> T:
    """What `read` gives. A refusal is blamed on the field `step`."""
    try:
        return read(*arguments)
    except FieldError as error:
        raise FieldError(error.fault, step, *error.path) from None
    except CardRulesError as error:
        raise FieldError(str(error), step) from None


def expect(value: Any, cls: Any, what: str) -> Any:
    """`value`, which must be a `cls`."""
    if not isinstance(value, cls) or (cls is int and isinstance(value, bool)):
        raise FieldError(f"{what} is needed, not {quote(value)}.")
    return value


def with_keys(data: Any, needed: Any, allowed: Any = ()) -> Mapping[str, Any]:
    """`data`, which must be an object with the keys `needed`, and no others but those `allowed`."""
    fields: Mapping[str, Any] = expect(data, Mapping, "an object")
    for key in needed:
        if key not in fields:
            raise FieldError("this field is missing.", key)
    for key in fields:
        if key not in needed and key not in allowed:
            raise FieldError("there is no such field.", key if isinstance(key, str) else quote(key))
    return fields


def check_same(found: Any, due: Any) -> None:
    """Refuse data that follows from other data, unless it is what it should be. Letter case is free."""
    if isinstance(due, dict):
        for key, value in with_keys(found, due).items():
            at(key, check_same, value, due[key])
    elif isinstance(due, list):
        if len(expect(found, list | tuple, "a list")) != len(due):
            raise FieldError(f"the rest of the data gives {len(due)} entries, not {len(found)}.")
        for index, value in enumerate(found):
            at(index, check_same, value, due[index])
    elif type(found) is not type(due) or (found.lower() != due.lower() if isinstance(due, str) else found != due):
        raise FieldError(f"the rest of the data gives {quote(due)}, not {quote(found)}.")
