"""Plain data to values, field by field. Nothing here knows whether the whole makes sense."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import cache, partial
from types import NoneType
from typing import Any, Literal, TypeAlias, TypeVar, get_args

import attrs

from cardrules._core.bases import BaseState, Score
from cardrules._core.cards import RANK_LETTERS, Card, Cards, Rank
from cardrules._core.contract import spec_of
from cardrules._core.quoting import listing, quote
from cardrules._core.type_variables import V
from cardrules._games import PRESETS, SPECS
from cardrules._storage.faults import (
    FieldError,
    Json,
    at,
    check_same,
    finite_number,
    needed_field,
    of_type,
    one_of,
    whole_number,
    with_keys,
)
from cardrules._storage.keys import (
    EVENT_KINDS,
    MOVE_TYPES,
    PIECES,
    Annotation,
    Field,
    as_object,
    concrete_classes,
    is_move,
    move_classes,
    once_for_each_class,
    origin_of,
    stored_fields,
    write,
)
from cardrules._text.reading.notation import as_card
from cardrules.errors import CardRulesError

T = TypeVar("T")

Reader: TypeAlias = Callable[[Json], Any]

_RANKS = {letters.lower(): rank for rank, letters in RANK_LETTERS.items()}

_PLAIN_READERS: Mapping[object, Reader] = {
    int: whole_number,
    float: finite_number,
    bool: lambda data: of_type(data, bool, "true or false"),
    str: lambda data: of_type(data, str, "text"),
    Card: lambda data: as_card(of_type(data, str, "a card as text")),
    Rank: lambda data: _RANKS[one_of(data, _RANKS)],
    StrEnum: lambda data: one_of(data, EVENT_KINDS.values()),  # of whichever game
    V: lambda data: None if data is None else _read_view(data),
}


def read(data: Json, cls: type[T]) -> T:
    """`data` as a `cls`. No type is coerced: "1" is no number, and 1 is not true."""
    value: T = _reader(cls)(data)
    return value


@once_for_each_class
def _reader(annotation: Annotation) -> Reader:
    """The function that reads a value of this type."""
    members = get_args(annotation)
    if annotation in _PLAIN_READERS:
        return _PLAIN_READERS[annotation]
    if annotation in PIECES:
        return partial(_read_piece, annotation)
    if annotation is Score:
        return _read_score
    if is_move(annotation):
        return lambda data: _read_move(data, move_classes(annotation))
    if origin_of(annotation) is tuple:
        return partial(_read_tuple, members)
    if origin_of(annotation) is Literal:
        return lambda data: one_of(data, members)
    if NoneType in members:
        read_value = _reader(members[0])
        return lambda data: None if data is None else read_value(data)
    if issubclass(annotation, StrEnum):
        return lambda data: one_of(data, annotation)
    return _class_reader(annotation)


def _read_field(data: Json, field: Field) -> Any:
    annotation: Annotation = field.type
    return at(field.name, read, data, annotation)


def check_pieces(data: Json, value: object) -> None:
    """Refuse `data` if it describes a meld otherwise than `value`, which was read from it, does.

    A state gives each meld the grade of its own rules, whatever the data says. The first saves
    have the grade of the default rules instead, so that is allowed too.
    """
    if type(value) in PIECES:
        by_default_rules = PIECES[type(value)](_cards_of(data))[0]
        _first_written_as(data, [value, by_default_rules])
    elif isinstance(value, tuple) and value and not isinstance(value[0], Card | int):
        for index, item in enumerate(value):
            at(index, check_pieces, data[index], item)


def _read_piece(cls: type, data: Json) -> object:
    return _first_written_as(data, PIECES[cls](_cards_of(data)))


def _cards_of(data: Json) -> Cards:
    return at("cards", read, needed_field(data, "cards"), tuple[Card, ...])


def _first_written_as(data: Json, pieces: Sequence[object]) -> object:
    """The first of the pieces that `data` describes, with its cards in any order."""
    faults = []
    for piece in pieces:
        expected = write(piece)
        try:
            check_same({**data, "cards": expected["cards"]}, expected)
        except FieldError as fault:
            faults.append(fault)
        else:
            return piece
    raise faults[0]


def _read_tuple(types: Sequence[Annotation], data: Json) -> tuple[object, ...]:
    of_type(data, list | tuple, "a list")
    if types[-1] is ...:
        types = [types[0]] * len(data)
    elif len(types) != len(data):
        raise FieldError(f"{len(types)} entries are needed, not {len(data)}.")
    return tuple([at(index, read, item, types[index]) for index, item in enumerate(data)])


@once_for_each_class
def _class_reader(cls: type) -> Reader:
    """The function that reads an attrs class, field by field.

    A field with a default may be missing, so that a format can grow. So may a null, which some
    stores drop.
    """
    fields = stored_fields(cls)
    nulls: dict[str, None] = {}
    needed = []
    for name, field in fields.items():
        if NoneType in get_args(field.type):
            nulls[name] = None
        elif field.default is attrs.NOTHING:
            needed.append(name)

    def read_object(data: Json) -> object:
        given = {**nulls, **with_keys(data, needed, fields)}
        names = [name for name in fields if name in given]
        return cls(**{name: _read_field(given[name], fields[name]) for name in names})

    return read_object


def _read_score(data: Json) -> object:
    """A score of whichever game: of the class that has the keys of the data."""
    keys = of_type(data, Mapping, "an object").keys()
    fitting = [cls for cls in concrete_classes(Score) if keys <= stored_fields(cls).keys()]
    return _class_reader(fitting[0] if fitting else Score)(data)


def _read_view(data: Json) -> object:
    """A view of whichever game: of the one whose views have the most keys of the data."""
    from cardrules._storage.states import read_view  # that module imports this one

    keys = of_type(data, Mapping, "an object").keys()
    spec = max(SPECS.values(), key=lambda spec: len(keys & stored_fields(spec.game.View).keys()))
    return read_view(data, spec)


def _read_move(data: Json, classes: Sequence[type]) -> object:
    """A move of one of these classes, from the object that it is written as or from its text."""
    if isinstance(data, str):
        return _move_from_text(data, classes)
    by_type = {MOVE_TYPES[cls]: cls for cls in classes}
    cls = by_type[at("type", one_of, needed_field(data, "type"), by_type)]
    move = _one_card(data) if cls is Card else _built_move(data, cls)
    check_same(data, write(as_object(move)))
    return move


def _built_move(data: Json, cls: type) -> object:
    arguments = {}
    for name, field in stored_fields(cls).items():
        if name == "card":
            arguments[name] = _one_card(data)
        else:
            arguments[name] = _read_field(data.get(name), field)
    return cls(**arguments)


def _one_card(data: Json) -> Card:
    return at("cards", read, needed_field(data, "cards"), tuple[Card])[0]


def _move_from_text(text: str, classes: Sequence[type]) -> object:
    """The move whose notation this is. Other words could mean another move in another position."""
    words = sorted(text.lower().split())
    for state in _new_deals(tuple(classes)):
        try:
            move = spec_of(state).game.parse_move(state, text)
        except CardRulesError:
            continue
        if type(move) in classes and sorted(str(move).lower().split()) == words:
            return move
    types = listing([quote(MOVE_TYPES[cls]) for cls in classes], "or")
    raise FieldError(f"the exact text of a move of the type {types} is needed, not {quote(text)}.")


@cache
def _new_deals(classes: tuple[type, ...]) -> list[BaseState]:
    """A fresh deal under each preset of the games that have these moves: some need an option."""
    return [
        spec_of(rules).game.new_game(rules, seed=0)
        for rules in PRESETS.values()
        if any(cls in spec_of(rules).move_types for cls in classes)
    ]
