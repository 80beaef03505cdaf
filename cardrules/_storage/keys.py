"""The keys that each class is written with, and the writing. The schemas go by these keys too."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cache, reduce
from inspect import getmembers
from operator import attrgetter, or_
from types import GenericAlias, NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, get_args, get_origin

import attrs

from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.cards import RANK_LETTERS, Card, Rank
from cardrules._core.json_values import BaseMove, Value
from cardrules._core.tournaments import BaseTournament
from cardrules._core.type_variables import M
from cardrules._games import SPECS
from cardrules._match.history import History
from cardrules._match.match import Match
from cardrules._match.record import Record
from cardrules._match.sheet import Adjustment, Sheet
from cardrules._storage.faults import Json
from cardrules.errors import CardRulesError

T = TypeVar("T")

Annotation: TypeAlias = Any
"""What may follow a field's colon: a class, a union, a `Literal`, a `tuple[Card, ...]`."""

Field: TypeAlias = "attrs.Attribute[Any]"

MOVE_TYPES = {cls: name for spec in SPECS.values() for cls, name in spec.move_types.items()}
"""Every game's classes of move, each with the `type` that it is written with."""

PIECES = {cls: build for spec in SPECS.values() for cls, build in spec.pieces.items()}
"""The classes that are rebuilt from their `cards`, as a meld is.

Each has a function of the cards, which gives every value that some rules would make of them.
"""

EVENT_KINDS = {str(kind): kind for spec in SPECS.values() for kind in spec.game.EventKind}

# Each value of these classes is of a game's own subclass.
_ABSTRACT = (BaseRules, BaseState, BaseView, BaseTournament)
# `write` does not look inside a list or a dict, so a key that gives one has made it plain.
_PLAIN = frozenset([int, bool, str, float, NoneType, list, dict])


class Key(NamedTuple):
    """One key of a written object."""

    type: Annotation
    get: Callable[[Any], object]
    """Takes the key's value from a value of the class."""


@attrs.frozen
class Play:
    """A card as a move. It is written as an object, like any other move, and not as its text."""

    card: Card

    def __str__(self) -> str:
        return str(self.card)


def as_object(move: object) -> object:
    """A card wrapped as a `Play`; anything else as it is."""
    return Play(move) if isinstance(move, Card) else move


def move_union(classes: Iterable[type]) -> Annotation:
    """The union of these classes of move, as they are written."""
    return reduce(or_, [Play if cls is Card else cls for cls in classes])


def is_move(annotation: Annotation) -> bool:
    """Whether it is a class of move, or a union of them. A card alone is only a card."""
    return annotation is not Card and all(cls in MOVE_TYPES for cls in move_classes(annotation))


def move_classes(annotation: Annotation) -> tuple[type, ...]:
    """The classes that a move of this type may have. `BaseMove` and `M` allow every game's."""
    if annotation in (BaseMove, M):
        return tuple(MOVE_TYPES)
    if isinstance(annotation, UnionType):
        return get_args(annotation)
    return (annotation,)


def concrete_classes(cls: type) -> list[type]:
    """The classes that a value of `cls` may have: for a base class, each game's own."""
    classes = [] if cls in _ABSTRACT else [cls]
    for spec in SPECS.values():
        for _, value in getmembers(spec.game):
            if isinstance(value, type) and issubclass(value, cls) and value not in classes:
                classes.append(value)
    return classes


def origin_of(annotation: Annotation) -> Annotation:
    """`tuple` for `tuple[Card, ...]`, and `None` for a plain class.

    This is `typing.get_origin`, with a result that mypy lets callers compare with anything.
    """
    return get_origin(annotation)


def once_for_each_class(function: Callable[[type], T]) -> Callable[[type], T]:
    """`functools.cache`, typed so that mypy accepts a class as the argument."""
    return cache(function)


def write(value: object) -> Json:
    """`value` as plain data."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Card | StrEnum):
        return str(value)
    if isinstance(value, tuple) and type(value) not in _OWN_KEYS:
        return [write(item) for item in value]
    if isinstance(value, Rank):
        return RANK_LETTERS[value]
    if not isinstance(value, Value | Play | History | Adjustment | CardRulesError):
        return value

    return {name: write(key.get(value)) for name, key in keys_of(type(value)).items()}


@once_for_each_class
def stored_fields(cls: type) -> Mapping[str, Field]:
    """The attrs fields of a class that are written, by key, with their types resolved."""
    fields = attrs.fields(attrs.resolve_types(cls))
    if issubclass(cls, BaseTournament):
        return {field.name.removeprefix("_"): field for field in fields}
    return {field.name: field for field in fields if not field.name.startswith("_")}


@once_for_each_class
def keys_of(cls: type) -> Mapping[str, Key]:
    """The keys of a class. In a record or a match, `BaseState` stands for its game's state."""
    if cls is Play or cls in MOVE_TYPES:
        return _move_keys(cls)
    if issubclass(cls, CardRulesError):
        return _ERROR_KEYS
    if cls in _OWN_KEYS:
        return _OWN_KEYS[cls]

    keys = {name: _field_key(field) for name, field in stored_fields(cls).items()}
    if issubclass(cls, BaseView):
        moves = move_classes(get_args(keys["legal_moves"].type)[0])
        keys["legal_moves"] = _moves_key(moves, attrgetter("legal_moves"))
    if cls is Sheet:
        # A long match has many rows, and this spares each score a call.
        keys["rows"] = Key(keys["rows"].type, lambda sheet: list(map(list, sheet.rows)))
        keys |= _attributes(is_over=bool, winner=int | None)
    return keys


def _attributes(**types: Annotation) -> dict[str, Key]:
    """A key for each of these attributes, under its own name."""
    return {name: Key(annotation, attrgetter(name)) for name, annotation in types.items()}


def _field_key(field: Field) -> Key:
    get = attrgetter(field.name)
    annotation: Annotation = field.type
    if annotation is M:  # a move of whichever game
        return Key(move_union(MOVE_TYPES), lambda value: as_object(get(value)))
    return Key(annotation, get)


def _moves_key(classes: Iterable[type], get: Callable[[Any], Iterable[object]]) -> Key:
    moves = GenericAlias(tuple, (move_union(classes), ...))
    return Key(moves, lambda value: tuple(map(as_object, get(value))))


def _move_keys(cls: type) -> dict[str, Key]:
    """Every move has `type`, `cards`, `meld` and `text`, so that a client needs no cases."""
    name = MOVE_TYPES[Card if cls is Play else cls]
    keys = {
        "type": Key(Literal[name], lambda move: name),
        "cards": Key(tuple[Card, ...], lambda move: ()),
        "meld": Key(NoneType, lambda move: None),
    }
    for field in stored_fields(cls).values():
        if field.name == "card":
            keys["cards"] = Key(tuple[Card, ...], lambda move: (move.card,))
        else:
            keys[field.name] = _field_key(field)
    keys["text"] = Key(str, str)
    return keys


# The classes whose keys are not their attrs fields.
_OWN_KEYS: Mapping[type, Mapping[str, Key]] = {
    Record: {
        "start": Key(BaseState, attrgetter("start")),
        "moves": Key(tuple[str, ...], lambda record: list(map(str, record.moves))),
    },
    Match: {
        "sheet": Key(Sheet, attrgetter("sheet")),
        "seed": Key(str, attrgetter("_seed")),
        "shuffles": Key(int, attrgetter("_shuffles")),
        "record": Key(Record, attrgetter("record")),
        "step": Key(int, attrgetter("step")),
        "resigned_by": Key(int | None, attrgetter("resigned_by")),
        "history": Key(History, attrgetter("_history")),
    },
    Adjustment: _attributes(after=int, points=tuple[int, ...]),
    History: {
        "past": Key(tuple[str, ...], lambda history: list(history.past)),
        "current": Key(tuple[str, ...], lambda history: list(history.current)),
    },
}
_ERROR_KEYS = {
    "code": Key(str, attrgetter("code")),
    "message": Key(str, str),
    "cards": Key(tuple[Card, ...], attrgetter("cards")),
    "details": Key(dict, lambda error: dict(error.details)),
    "candidates": _moves_key(MOVE_TYPES, attrgetter("candidates")),
}
