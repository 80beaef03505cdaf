"""Values to plain data and back, field by field. Nothing here knows whether the whole makes sense."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn

from cardrules._core.cards import RANK_LETTERS, Card, Rank
from cardrules._core.contract import spec_of
from cardrules._core.history import History
from cardrules._core.quoting import listing, quote
from cardrules._core.value import Value
from cardrules._core.values import BaseRules
from cardrules._games import SPECS
from cardrules._storage.faults import FieldError, at, check_same, expect, whole, with_keys
from cardrules._storage.keys import (
    EVENT_KINDS,
    MOVE_TYPES,
    PIECES,
    Play,
    as_object,
    keys_of,
    stored_fields,
)
from cardrules._text.notation import as_card
from cardrules.errors import CardRulesError

T = TypeVar("T")

_SPEC_OF_MOVE = {cls: spec for spec in SPECS.values() for cls in spec.move_types}

_converter = cattrs.Converter(detailed_validation=False)


def write(value: Any, rules: BaseRules | None = None) -> Any:
    """`value` as dicts, lists, strings, numbers, booleans and `None`. `rules` are those of its table."""
    if isinstance(value, History):
        return {"past": list(value.past), "current": list(value.current)}
    if isinstance(value, tuple):
        return [write(item, rules) for item in value]
    if isinstance(value, Card | StrEnum):
        return str(value)
    if isinstance(value, Rank):
        return RANK_LETTERS[value]
    if not isinstance(value, Value | Play | CardRulesError):
        return value
    if rules and type(value) in PIECES:
        value = spec_of(rules).pieces[type(value)].as_stored(value, rules)
    rules = getattr(value, "rules", rules)
    return {name: write(key.get(value), rules) for name, key in keys_of(value.__class__).items()}


def read(data: Any, cls: type[T]) -> T:
    """`data` as a `cls`. No type is coerced: "1" is no number, and 1 is not true."""
    return _converter.structure(data, cls)


def check_pieces(data: Any, value: Any, rules: BaseRules | None) -> None:
    """Refuse `data`, which was read as `value`, if it says of a meld what its cards do not give."""
    if type(value) in PIECES:
        found = {**data, "cards": write(value.cards)}
        try:
            check_same(found, write(value))  # older saves ignore the options
        except FieldError:
            check_same(found, write(value, rules))
    elif isinstance(value, tuple) and value and not isinstance(value[0], Card | int):
        for index, item in enumerate(value):
            at(index, check_pieces, data[index], item, rules)


def one_of(data: Any, words: Iterable[T]) -> T:
    """The one of `words` that `data` spells, in any letter case."""
    by_text = {str(word): word for word in words}
    if (text := expect(data, str, "text").lower()) not in by_text:
        raise FieldError(f"{listing(map(quote, by_text), 'or')} is needed, not {quote(data)}.")
    return by_text[text]


def _is_a(origin: object) -> Callable[[Any], bool]:
    return lambda cls: get_origin(cls) is origin


def _read_tuple(data: Any, cls: Any) -> tuple[Any, ...]:
    items, types = expect(data, list | tuple, "a list"), get_args(cls)
    if types[-1] is ...:
        types = types[:1] * len(items)
    elif len(types) != len(items):
        raise FieldError(f"{len(types)} entries are needed, not {len(items)}.")
    return tuple([at(index, read, item, types[index]) for index, item in enumerate(items)])


def _class_reader(cls: Any) -> Callable[[Any, Any], Any]:
    """A field with a default may be missing, so that a format can grow. So may a null, which some stores drop."""
    fields = stored_fields(cls)
    nulls = {name: None for name, field in fields.items() if NoneType in get_args(field.type)}
    needed = [
        name
        for name, field in fields.items()
        if field.default is attrs.NOTHING and name not in nulls
    ]

    def reader(name: str) -> Any:
        return cattrs.override(struct_hook=lambda data, _: at(name, read, data, fields[name].type))

    build = make_dict_structure_fn(cls, _converter, **{name: reader(name) for name in fields})
    return lambda data, _: build({**nulls, **with_keys(data, needed, fields)}, cls)


def _read_rank(data: Any, _: Any) -> Rank:
    by_letters = {letters.lower(): rank for rank, letters in RANK_LETTERS.items()}
    return by_letters[one_of(data, by_letters)]


def _read_piece(data: Any, cls: Any) -> Any:
    return cls(at("cards", read, with_keys(data, ["cards"], data)["cards"], tuple[Card, ...]))


def is_move(cls: Any) -> bool:
    """Whether `cls` is a class of move, or a union of them. A card alone is only a card."""
    kinds = get_args(cls) if isinstance(cls, UnionType) else (cls,)
    return cls is not Card and all(kind in MOVE_TYPES for kind in kinds)


def _read_move(data: Any, cls: Any) -> Any:
    kinds = get_args(cls) or (cls,)
    game = _SPEC_OF_MOVE[next(kind for kind in kinds if kind is not Card)].game
    text = at("text", read, with_keys(data, ["text"], data)["text"], str)
    move = at("text", game.parse_move, game.new_game(seed=0), text)
    if not isinstance(move, kinds):
        raise FieldError(
            f"{listing(dict.fromkeys(map(MOVE_TYPES.get, kinds)), 'or')} is needed, not {quote(text)}."
        )
    check_same(data, write(as_object(move)))
    return move


_converter.register_structure_hook_factory(attrs.has, _class_reader)
_converter.register_structure_hook_func(_is_a(tuple), _read_tuple)
_converter.register_structure_hook_func(
    _is_a(Literal), lambda data, cls: one_of(data, get_args(cls))
)
_converter.register_structure_hook_func(PIECES.__contains__, _read_piece)
_converter.register_structure_hook_func(is_move, _read_move)
_converter.register_structure_hook(
    StrEnum, lambda data, cls: one_of(data, EVENT_KINDS if cls is StrEnum else cls)
)
_converter.register_structure_hook(Rank, _read_rank)
_converter.register_structure_hook(int, lambda data, _: whole(data))
_converter.register_structure_hook(bool, lambda data, _: expect(data, bool, "true or false"))
_converter.register_structure_hook(str, lambda data, _: expect(data, str, "text"))
_converter.register_structure_hook(
    Card, lambda data, _: as_card(expect(data, str, "a card as text"))
)
