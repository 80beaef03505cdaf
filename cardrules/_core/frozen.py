"""Quick ways to build frozen attrs values.

A frozen class sets each field through `object.__setattr__`, which costs more than most moves do.
These functions fill a writable subclass instead, then turn the object into the frozen class.
Against the constructor and `attrs.evolve`, random play is 1.5 times as fast in Briscola.
They run no converter or validator, so they serve only values that the library has worked out.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, ParamSpec, TypeAlias, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")

_FIRST_CALL = compile("lambda *placed, **named: finish()(*placed, **named)", __name__, "eval")


def maker(cls: Callable[P, T]) -> Callable[P, T]:
    """A function that does what the constructor `cls` does. Every field must be given."""
    names = _fields(cls)
    make: Callable[P, T] = _compile(cls, names, {name: name for name in names})
    return make


def copier(cls: type[T], copied: Collection[str]) -> Callable[..., T]:
    """A function `(source, **fields)` that takes the fields `copied` from `source`."""
    values = {name: f"source.{name}" if name in copied else name for name in _fields(cls)}
    copy: Callable[..., T] = _compile(
        cls, ["source", *(name for name in values if name not in copied)], values
    )
    return copy


def changer(cls: type[T]) -> Callable[..., T]:
    """A function that does what `attrs.evolve` does, for instances of `cls`."""
    values = {name: f"old.{name} if {name} is KEEP else {name}" for name in _fields(cls)}
    change: Callable[..., T] = _compile(cls, ["old", *(f"{name}=KEEP" for name in values)], values)
    return change


def _fields(cls: Any) -> list[str]:
    return [field.name for field in attrs.fields(cls)]


def _compile(cls: Any, parameters: list[str], values: dict[str, str]) -> Any:
    """Each function gets its code on its first call, to keep the import quick."""

    def finish() -> Any:
        writable = {
            "__slots__": (),
            "__setattr__": object.__setattr__,
            "__delattr__": object.__delattr__,
        }
        scope.setdefault("Draft", type("Draft", (cls,), writable))
        lines = [
            f"def build({', '.join(parameters)}):",
            "self = new(Draft)",
            *(f"self.{name} = {value}" for name, value in values.items()),
            "self.__class__ = cls",
            "return self",
        ]
        exec("\n    ".join(lines), scope)
        build.__defaults__, build.__code__ = scope["build"].__defaults__, scope["build"].__code__
        return build

    scope: dict[str, Any] = {"new": object.__new__, "cls": cls, "KEEP": object(), "finish": finish}
    build = eval(_FIRST_CALL, scope)
    return build


Draft: TypeAlias = Any
"""A value that is being built. No type can say "these fields, but writable"."""


def drafts_of(cls: type) -> Callable[[], Draft]:
    """A function that gives a draft of `cls`: an instance with no field set, which can be written.

    Set every field, and then `freeze` it.
    """
    writable = {
        "__slots__": (),
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    draft_class = type(f"{cls.__name__}Draft", (cls,), writable)
    return partial(object.__new__, draft_class)


def freeze(draft: Draft, cls: type[T]) -> T:
    """The finished draft itself, which from now on is a frozen `cls`."""
    draft.__class__ = cls
    value: T = draft
    return value
