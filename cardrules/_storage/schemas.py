"""JSON Schemas of what `to_dict` writes, made from the keys that it writes by."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin

import attrs

from cardrules._core.cards import ALL_CARDS, Card
from cardrules._core.contract import AnySpec
from cardrules._core.match import Match
from cardrules._core.options import choices_of
from cardrules._core.quoting import safe_text
from cardrules._core.record import Record
from cardrules._core.values import BaseRules, BaseState, BaseView, Score
from cardrules._games import GAMES, SPECS
from cardrules._storage.documents import DOCUMENTS, PARTS, header_of
from cardrules._storage.fields import is_move, write
from cardrules._storage.keys import EVENT_KINDS, MOVE_TYPES, Play, keys_of, move_type

Schema: TypeAlias = dict[str, Any]

_PLAIN = {bool: "boolean", int: "integer", str: "string", NoneType: "null", dict: "object"}
_OF_A_GAME = ("Rules", "State", "View", "Score", "Tally")


def json_schema(cls: Any) -> dict[str, Any]:
    """The JSON Schema (2020-12) of what `to_dict` writes for that class.

    `cls` may also be a game's `Move`, a base class such as `BaseView` for any game's, or
    `Match[burraco.State, burraco.Move]` for one game's.

    ```pycon
    >>> from cardrules import burraco, json_schema
    >>> json_schema(burraco.Meld)["required"]
    ['cards', 'kind', 'wild_index', 'grade']

    ```

    Raises:
        TypeError: `to_dict` does not take values of that class.
    """
    shared: dict[str, Schema] = {}
    schema = _whole(
        move_type(get_args(cls) or [cls]) if is_move(cls) or cls is Card else cls, shared
    )
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title_of(cls)}
    return {**head, **schema, **head} | ({"$defs": shared} if shared else {})


def schema_in_one_piece(cls: Any) -> Schema:
    """The schema with no references, for a document that has its own."""
    return _schema(cls, None, None) if cls is Card else _whole(cls, None)


def kinds_of(cls: type) -> list[type]:
    """The classes that a value of `cls` may have: each game's own, for a base class."""
    of_games = [
        getattr(game, name) for game in GAMES.values() for name in _OF_A_GAME if hasattr(game, name)
    ]
    found = [kind for kind in of_games if issubclass(kind, cls)]
    return found if cls in (BaseRules, BaseState, BaseView) else [*dict.fromkeys([cls, *found])]


def title_of(cls: Any, game: AnySpec | None = None) -> str:
    """A name for the class that no other has, such as `BurracoView`."""
    origin = get_origin(cls) or cls
    if origin is UnionType:
        return (
            _game_of(next(kind for kind in get_args(cls) if kind is not Card)).name.title() + "Move"
        )  # type: ignore[union-attr]
    game = (game or _game_of(cls)) if origin in (Record, Match) else _game_of(cls)
    return str((game.name.title() if game else "") + origin.__name__)


def _game_of(cls: Any) -> AnySpec | None:
    """The game that a class belongs to, or that a `Record[State, Move]` is of."""
    cls = get_args(cls)[0] if get_origin(cls) in (Record, Match) else cls
    owners = [
        spec for spec in SPECS.values() if any(cls is value for value in vars(spec.game).values())
    ]
    return owners[0] if len(owners) == 1 else None


def _whole(cls: Any, shared: dict[str, Schema] | None) -> Schema:
    origin = get_origin(cls) or cls
    if origin is UnionType and all(kind is Play or kind in MOVE_TYPES for kind in get_args(cls)):
        return _schema(cls, None, shared)
    if not isinstance(origin, type) or not issubclass(origin, (*DOCUMENTS, *PARTS, Play)):
        raise TypeError(
            f"Expected a class that to_dict takes, such as burraco.View, not {safe_text(repr(cls))}."
        )
    kinds: list[tuple[Any, AnySpec | None]]
    if origin in (Record, Match):
        kinds = [(origin, game) for game in filter(None, [_game_of(cls)])] or [
            (origin, it) for it in SPECS.values()
        ]
    else:
        kinds = [(kind, _game_of(kind)) for kind in kinds_of(origin)]
    schemas = [
        _object(kind, game, shared, header_of(kind, game and game.name)) for kind, game in kinds
    ]
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}


def _object(
    cls: type, game: AnySpec | None, shared: dict[str, Schema] | None, header: Mapping[str, Any]
) -> Schema:
    properties = {name: {"const": value} for name, value in header.items()}
    properties |= {name: _schema(key.type, game, shared) for name, key in keys_of(cls).items()}
    for field in attrs.fields(cls) if issubclass(cls, BaseRules) else ():
        if field.type is int:
            properties[field.name]["enum"] = list(choices_of(field))
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _schema(cls: Any, game: AnySpec | None, shared: dict[str, Schema] | None) -> Schema:
    """The schema of a key of that type. Classes go into `shared`, if there is one, and are referred to."""
    origin, inner = get_origin(cls), get_args(cls)
    if cls in _PLAIN:
        return {"type": _PLAIN[cls]}
    if origin is Literal:
        return {"enum": list(inner)}
    if origin in (UnionType, Union):
        return {"anyOf": [_schema(kind, game, shared) for kind in inner]}
    if origin is tuple and inner[-1] is ...:
        return {"type": "array", "items": _schema(inner[0], game, shared)}
    if origin is tuple:
        items = [_schema(kind, game, shared) for kind in inner]
        return {
            "type": "array",
            "prefixItems": items,
            "minItems": len(items),
            "maxItems": len(items),
        }
    if cls is Score:  # a game's own score has more keys
        return {"anyOf": [_object(kind, game, shared, {}) for kind in kinds_of(Score)]}
    cls = game.game.State if cls is BaseState and game else cls
    if cls is Card or issubclass(cls, Enum):
        values = ALL_CARDS if cls is Card else EVENT_KINDS if cls is StrEnum else tuple(cls)
        schema = {"type": "string", "enum": write(values)}
    else:
        schema = _object(cls, game, shared, {})
    if shared is None:
        return schema
    # A document has a header, which the same value lacks inside another.
    title = (
        "EventKind"
        if cls is StrEnum
        else title_of(cls, game) + "Fields" * issubclass(cls, DOCUMENTS)
    )
    shared[title] = schema
    return {"$ref": f"#/$defs/{title}"}
