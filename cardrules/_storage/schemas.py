"""JSON Schemas of what `to_dict` writes, made from the keys that it writes by."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from inspect import getmembers
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args

from cardrules._core.bases import BaseRules, BaseState, BaseView, Score
from cardrules._core.cards import ALL_CARDS, Card
from cardrules._core.contract import AnySpec
from cardrules._core.options import choices_of
from cardrules._core.quoting import safe_text
from cardrules._core.type_variables import V
from cardrules._games import SPECS
from cardrules._match.match import Match
from cardrules._match.record import Record
from cardrules._storage.documents import DOCUMENTS, PARTS, class_of, header_of
from cardrules._storage.faults import Json
from cardrules._storage.keys import (
    EVENT_KINDS,
    Annotation,
    concrete_classes,
    is_move,
    keys_of,
    move_classes,
    move_union,
    origin_of,
    stored_fields,
    write,
)

Schema: TypeAlias = dict[str, Json]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_PLAIN: Mapping[type, str] = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    NoneType: "null",
    dict: "object",
}


def json_schema(cls: Any) -> dict[str, Any]:
    """Describe what `to_dict` writes for a class, as a JSON Schema.

    ```pycon
    >>> from cardrules import burraco, json_schema
    >>> json_schema(burraco.Meld)["required"]
    ['cards', 'kind', 'wild_index', 'grade']

    ```

    Args:
        cls: A class whose values `to_dict` takes, or a game's `Move`. `Match` and a base class
            such as `BaseView` stand for those of any game, and
            `Match[burraco.State, burraco.Move]` for those of one.

    Returns:
        The schema, in the dialect of 2020-12.

    Raises:
        TypeError: `to_dict` does not take values of that class.
    """
    definitions: dict[str, Schema] = {}
    body = _Builder(definitions).standalone(cls)
    schema = {"$schema": _DIALECT, "title": title_of(cls), **body}
    if definitions:
        schema["$defs"] = definitions
    return schema


def schema_in_one_piece(cls: Annotation, *, is_input: bool = False) -> Schema:
    """The schema of a field, with no references, for a document that has its own.

    As input, rules may leave out any option.
    """
    builder = _Builder(definitions=None, is_input=is_input)
    return builder.nested(Card, None) if cls is Card else builder.standalone(cls)


def title_of(cls: Annotation, game: AnySpec | None = None) -> str:
    """A name for the class that no other has, such as `BurracoView`.

    `game` is that of a `Record` or a `Match` which does not say its own.
    """
    if isinstance(cls, UnionType):
        own_move = next(member for member in get_args(cls) if member is not Card)
        return _titled("Move", _game_of_class(own_move))
    if cls not in (Record, Match):
        game = _game_of_class(cls)
    return _titled(class_of(cls).__name__, game)


def _titled(name: str, game: AnySpec | None) -> str:
    return name if game is None else game.name.title() + name


def _game_of_class(cls: Annotation) -> AnySpec | None:
    """The one game that a class belongs to, or that a `Record[State, Move]` is of."""
    if origin_of(cls) in (Record, Match):
        cls = get_args(cls)[0]
    owners = []
    for spec in SPECS.values():
        if any(cls is value for _, value in getmembers(spec.game)):
            owners.append(spec)
    return owners[0] if len(owners) == 1 else None


def _holds_options(cls: type) -> bool:
    """Whether it is a game's rules, or a group of options within them."""
    if issubclass(cls, BaseRules):
        return True
    options = [
        field for spec in SPECS.values() for field in stored_fields(spec.game.Rules).values()
    ]
    return any(field.type is cls for field in options)


def _any_of(schemas: list[Schema]) -> Schema:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


class _Builder:
    """Makes schemas. With `definitions`, each class that is a part goes there, once."""

    def __init__(self, definitions: dict[str, Schema] | None, *, is_input: bool = False) -> None:
        self._definitions = definitions
        self._is_input = is_input

    def standalone(self, annotation: Annotation) -> Schema:
        """The schema of a value that is written by itself, with its header if it has one."""
        if is_move(annotation) or annotation is Card:
            moves = move_union(move_classes(annotation))
            if isinstance(moves, UnionType):
                return self.nested(moves, None)
            return self._object(moves, None, {})

        cls = class_of(annotation)
        if not isinstance(cls, type) or not issubclass(cls, (*DOCUMENTS, *PARTS)):
            expected = "a class that to_dict takes, such as burraco.View"
            raise TypeError(f"Expected {expected}, not {safe_text(repr(annotation))}.")
        if cls not in (Record, Match):
            members = concrete_classes(cls)
            return _any_of([self._document(member, _game_of_class(member)) for member in members])
        game = _game_of_class(annotation)
        if game is not None:
            return self._document(cls, game)
        return _any_of([self._document(cls, spec) for spec in SPECS.values()])

    def nested(self, annotation: Annotation, game: AnySpec | None) -> Schema:
        """The schema of a value of that type that lies within a value of that game."""
        origin = origin_of(annotation)
        inner = get_args(annotation)
        if annotation in _PLAIN:
            return {"type": _PLAIN[annotation]}
        if origin is Literal:
            return {"enum": list(inner)}
        if origin in (UnionType, Union):
            return _any_of([self.nested(member, game) for member in inner])
        if origin is tuple and inner[-1] is ...:
            return {"type": "array", "items": self.nested(inner[0], game)}
        if origin is tuple:
            items = [self.nested(member, game) for member in inner]
            size = len(items)
            return {"type": "array", "prefixItems": items, "minItems": size, "maxItems": size}
        if annotation is Score:  # a game's own may have more keys
            return _any_of([self._named(member, game) for member in concrete_classes(Score)])
        if annotation is V:  # a view of whichever game, which a coach's older remarks lack
            members = [*concrete_classes(BaseView), NoneType]
            return _any_of([self.nested(member, game) for member in members])
        if annotation is BaseState and game is not None:
            return self._named(game.game.State, game)
        return self._named(annotation, game)

    def _named(self, cls: type, game: AnySpec | None) -> Schema:
        """The schema of a class, or a reference to it if there are definitions."""
        title = title_of(cls, game)
        if cls is StrEnum:
            title = "EventKind"
            schema = {"type": "string", "enum": list(EVENT_KINDS)}
        elif cls is Card:
            schema = {"type": "string", "enum": write(ALL_CARDS)}
        elif issubclass(cls, Enum):
            schema = {"type": "string", "enum": write(tuple(cls))}
        else:
            schema = self._object(cls, game, {})

        if self._definitions is None:
            return schema
        if issubclass(cls, DOCUMENTS):
            title += "Fields"  # a document has a header, which the same value lacks inside another
        self._definitions[title] = schema
        return {"$ref": f"#/$defs/{title}"}

    def _document(self, cls: type, game: AnySpec | None) -> Schema:
        name = None if game is None else game.name
        return self._object(cls, game, header_of(cls, name))

    def _object(self, cls: type, game: AnySpec | None, header: Mapping[str, Json]) -> Schema:
        properties: dict[str, Schema] = {name: {"const": value} for name, value in header.items()}
        for name, key in keys_of(cls).items():
            properties[name] = self.nested(key.type, game)
        if issubclass(cls, BaseRules):
            for name, field in stored_fields(cls).items():
                if field.type is int:
                    properties[name]["enum"] = list(choices_of(field))
        return {
            "type": "object",
            "properties": properties,
            "required": [] if self._is_input and _holds_options(cls) else list(properties),
            "additionalProperties": False,
        }
