"""A quick way to build frozen attrs values.

A frozen class sets each field through `object.__setattr__`, which costs more than most moves do.
So the library fills in a draft, which is of a writable subclass, and then changes its class.
Against the constructor and `attrs.evolve`, that makes random Briscola 1.5 times as fast.
No converter or validator runs, so a draft serves only for values that the library has worked out.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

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
