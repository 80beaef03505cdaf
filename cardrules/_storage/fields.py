"""Plain data to values, field by field. Nothing here knows whether the whole makes sense."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, get_args

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn

from cardrules._core.cards import RANK_LETTERS, Card, Rank
from cardrules._core.contract import spec_of
from cardrules._core.quoting import listing, quote
from cardrules._core.value import AnyMove
from cardrules._core.values import BaseRules, BaseState, Score
from cardrules._games import SPECS
from cardrules._storage.faults import (
    FieldError,
    Json,
    at,
    check_same,
    expect,
    fraction,
    needed_field,
    one_of,
    whole,
    with_keys,
)
from cardrules._storage.keys import (
    EVENT_KINDS,
    MOVE_TYPES,
    PIECES,
    Annotation,
    Field,
    as_object,
    kinds_of,
    members_of,
    once_for_each_class,
    origin_of,
    stored_fields,
    write,
)
from cardrules._text.notation import as_card
from cardrules.errors import CardRulesError

T = TypeVar("T")

Hook: TypeAlias = Callable[[Json, Annotation], object]

_RANKS = {letters.lower(): rank for rank, letters in RANK_LETTERS.items()}

_converter = cattrs.Converter(detailed_validation=False)


def read(data: Json, cls: type[T]) -> T:
    """`data` as a `cls`. No type is coerced: "1" is no number, and 1 is not true."""
    return _converter.structure(data, cls)


def read_field(data: Json, field: Field) -> Any:
    """`data` as a value of that field, which is blamed if it is none."""
    annotation: Annotation = field.type
    return at(field.name, read, data, annotation)


def check_pieces(data: Json, value: object, rules: BaseRules | None) -> None:
    """Refuse `data`, which was read as `value`, if it says of a meld what its cards do not give."""
    if type(value) in PIECES:
        due = write(value)
        found = {**data, "cards": due["cards"]}  # which may be stored in any order
        try:
            check_same(found, due)  # older saves ignore the options
        except FieldError:
            check_same(found, write(value, rules))
    elif isinstance(value, tuple) and value and not isinstance(value[0], Card | int):
        for index, item in enumerate(value):
            at(index, check_pieces, data[index], item, rules)


def is_move(annotation: Annotation) -> bool:
    """Whether it is a class of move, or a union of them. A card alone is only a card."""
    if isinstance(annotation, UnionType):
        return all(cls in MOVE_TYPES for cls in get_args(annotation))
    return annotation is not Card and annotation in MOVE_TYPES


def _read_piece(data: Json, cls: type) -> object:
    cards = at("cards", read, needed_field(data, "cards"), tuple[Card, ...])
    return PIECES[cls].from_cards(cards)


def _read_tuple(data: Json, annotation: Annotation) -> tuple[object, ...]:
    expect(data, list | tuple, "a list")
    types = get_args(annotation)
    if types[-1] is ...:
        types = types[:1] * len(data)
    elif len(types) != len(data):
        raise FieldError(f"{len(types)} entries are needed, not {len(data)}.")
    return tuple([at(index, read, item, types[index]) for index, item in enumerate(data)])


@once_for_each_class
def _class_reader(cls: type) -> Hook:
    """A field with a default may be missing, so that a format can grow.

    So may a null, which some stores drop.
    """
    fields = stored_fields(cls)
    nulls: dict[str, None] = {}
    needed = []
    for name, field in fields.items():
        if NoneType in get_args(field.type):
            nulls[name] = None
        elif field.default is attrs.NOTHING:
            needed.append(name)

    overrides: dict[str, Any] = {
        name: cattrs.override(struct_hook=_field_reader(field)) for name, field in fields.items()
    }
    build: Hook = make_dict_structure_fn(cls, _converter, **overrides)
    return lambda data, _: build({**nulls, **with_keys(data, needed, fields)}, cls)


def _read_score(data: Json, _: type) -> object:
    """A score of whichever game: of the class that has the keys of the data."""
    keys = expect(data, Mapping, "an object").keys()
    cls = next((kind for kind in kinds_of(Score) if keys <= stored_fields(kind).keys()), Score)
    return _class_reader(cls)(data, cls)


def _field_reader(field: Field) -> Hook:
    return lambda data, _: read_field(data, field)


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
            arguments[name] = read_field(data.get(name), field)
    return cls(**arguments)


def _one_card(data: Json) -> Card:
    return at("cards", read, needed_field(data, "cards"), tuple[Card])[0]


def _move_from_text(text: str, classes: Sequence[type]) -> object:
    """Only a move's own text will do: any other might mean something else at the real table."""
    words = sorted(text.lower().split())
    for table in _tables(tuple(classes)):
        try:
            move = spec_of(table).game.parse_move(table, text)
        except CardRulesError:
            continue
        if type(move) in classes and sorted(str(move).lower().split()) == words:
            return move
    types = listing([quote(MOVE_TYPES[cls]) for cls in classes], "or")
    raise FieldError(f"the exact text of a move of the type {types} is needed, not {quote(text)}.")


@cache
def _tables(classes: tuple[type, ...]) -> list[BaseState]:
    """A fresh deal under each preset of the games that have these moves: some need an option."""
    tables = []
    for spec in SPECS.values():
        if any(cls in spec.move_types for cls in classes):
            presets = [it for it in vars(spec.game).values() if isinstance(it, BaseRules)]
            tables.append(spec.game.new_game(seed=0))
            tables += [spec.game.new_game(rules, seed=0) for rules in presets]
    return tables


def _read_word(data: Json, cls: type[StrEnum]) -> StrEnum:
    if cls is StrEnum:  # the kind of an event, of whichever game
        return one_of(data, EVENT_KINDS.values())
    return one_of(data, cls)


# Of the hooks that take a test, the last one that applies is used.
_converter.register_structure_hook_factory(attrs.has, _class_reader)
_converter.register_structure_hook_func(lambda cls: origin_of(cls) is tuple, _read_tuple)
_converter.register_structure_hook_func(
    lambda cls: origin_of(cls) is Literal, lambda data, cls: one_of(data, get_args(cls))
)
_converter.register_structure_hook_func(lambda cls: cls is Score, _read_score)
_converter.register_structure_hook_func(lambda cls: cls in PIECES, _read_piece)
_converter.register_structure_hook_func(
    is_move, lambda data, cls: _read_move(data, members_of(cls))
)
_converter.register_structure_hook_func(
    lambda cls: cls == AnyMove, lambda data, _: _read_move(data, tuple(MOVE_TYPES))
)
_converter.register_structure_hook(StrEnum, _read_word)
_converter.register_structure_hook(Rank, lambda data, _: _RANKS[one_of(data, _RANKS)])
_converter.register_structure_hook(int, lambda data, _: whole(data))
_converter.register_structure_hook(float, lambda data, _: fraction(data))
_converter.register_structure_hook(bool, lambda data, _: expect(data, bool, "true or false"))
_converter.register_structure_hook(str, lambda data, _: expect(data, str, "text"))
_converter.register_structure_hook(
    Card, lambda data, _: as_card(expect(data, str, "a card as text"))
)
