"""What lets the library's values be fields of a pydantic model."""

from collections.abc import Sequence
from typing import Any


class Value:
    """The base of the values that have a JSON form. Pydantic is imported only when it asks."""

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from cardrules._storage.models import as_field

        return handler.generate_schema(as_field(source))


class BaseMove(Value):
    """The base class of every game's moves, a `Card` among them."""

    __slots__ = ()


class Option:
    """Marks an argument that takes one of some numbers, so that pydantic checks it."""

    def __init__(self, name: str, values: Sequence[object]) -> None:
        self._name = name
        self._values = values

    def __repr__(self) -> str:
        return f"{self._values[0]} to {self._values[-1]}"

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from cardrules._storage.models import as_option

        return handler.generate_schema(as_option(self._name, self._values))
