"""Quick ways to build frozen attrs values.

A frozen class sets each field through `object.__setattr__`, which costs more than most moves do.
These functions fill a writable subclass instead, then turn the object into the frozen class.
They run no converter or validator, so they serve only values that the library has worked out.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def maker(cls: Callable[P, T]) -> Callable[P, T]:
    """A function that does what the constructor `cls` does. Every field must be given."""
    make: Callable[P, T] = _compile(cls, "", "{0}", "{0}")
    return make


def changer(cls: type[T]) -> Callable[..., T]:
    """A function that does what `attrs.evolve` does, for instances of `cls`."""
    change: Callable[..., T] = _compile(cls, "old, ", "{0}=KEEP", "old.{0} if {0} is KEEP else {0}")
    return change


def _compile(cls: Any, first: str, parameter: str, value: str) -> Any:
    names = [field.name for field in attrs.fields(cls)]
    writable = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope = {"new": object.__new__, "Draft": type("Draft", (cls,), writable), "cls": cls, "KEEP": object()}
    lines = [
        f"def build({first}{', '.join(map(parameter.format, names))}):",
        "self = new(Draft)",
        *(f"self.{name} = {value.format(name)}" for name in names),
        "self.__class__ = cls",
        "return self",
    ]
    exec("\n    ".join(lines), scope)
    return scope["build"]
