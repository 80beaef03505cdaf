"""Values to plain data and back, field by field. Nothing here knows whether the whole makes sense."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar, get_args

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn

from cardrules import briscola, burraco, chiamata
from cardrules._cards import RANK_LETTERS, Card, Rank
from cardrules._parsing import as_card
from cardrules._storage.faults import FieldError, at, check_same, expect, with_keys
from cardrules._text import listing, quote
from cardrules._values import BaseRules

T = TypeVar("T")

_LARGEST = 2**53  # JavaScript is exact up to here
_MOVES = frozenset([*get_args(burraco.Move), *get_args(chiamata.Move), *get_args(briscola.Move)]) - {Card}

_converter = cattrs.Converter(detailed_validation=False)


def write(value: Any) -> Any:
    """`value` as dicts, lists, strings, numbers, booleans and `None`."""
    if isinstance(value, tuple):
        return [write(item) for item in value]
    if isinstance(value, Card | StrEnum):
        return str(value)
    if isinstance(value, Rank):
        return RANK_LETTERS[value]
    if type(value) in _MOVES:
        return _write_move(value)
    if not attrs.has(type(value)):
        return value
    return {
        name: [_write_move(move) for move in field] if name == "legal_moves" else write(field)
        for name, field in attrs.asdict(value, recurse=False).items()
        if not name.startswith("_")
    }


def _write_move(move: Any) -> dict[str, Any]:
    text, fields = str(move), {"card": move} if isinstance(move, Card) else attrs.asdict(move, recurse=False)
    cards = (fields.pop("card"),) if "card" in fields else fields.pop("cards", ())
    kind = "play" if isinstance(move, Card) else text.split()[0]
    others = {name: write(field) for name, field in fields.items()}
    return {"type": kind, "cards": write(cards), "meld": None, **others, "text": text}


def read(data: Any, cls: type[T]) -> T:
    """`data` as a `cls`. No type is coerced: "1" is no number, and 1 is not true."""
    return _converter.structure(data, cls)


def _read_int(data: Any, _: Any) -> Any:
    if abs(expect(data, int, "a whole number")) > _LARGEST:
        raise FieldError("the number is too large.")
    return int(data)


def _read_word(data: Any, cls: type[StrEnum]) -> StrEnum:
    if (word := expect(data, str, "text").lower()) not in list(cls):
        raise FieldError(f"{listing(map(quote, cls), 'or')} is needed, not {quote(data)}.")
    return cls(word)


def _read_tuple(data: Any, cls: Any) -> tuple[Any, ...]:
    items, types = expect(data, list | tuple, "a list"), get_args(cls)
    if types[-1] is ...:
        types = types[:1] * len(items)
    elif len(types) != len(items):
        raise FieldError(f"{len(types)} entries are needed, not {len(items)}.")
    return tuple([at(index, read, item, types[index]) for index, item in enumerate(items)])


def _class_reader(cls: Any) -> Callable[[Any, Any], Any]:
    fields = attrs.fields_dict(attrs.resolve_types(cls))
    needed = () if issubclass(cls, BaseRules) else fields  # an option added later has its default

    def reader(name: str) -> Any:
        return cattrs.override(struct_hook=lambda data, _: at(name, read, data, fields[name].type))

    build = make_dict_structure_fn(cls, _converter, **{name: reader(name) for name in fields})
    return lambda data, _: build(with_keys(data, needed, fields), cls)


def _read_meld(data: Any, _: Any) -> burraco.Meld:
    fields = with_keys(data, ["cards"], data)
    cards = at("cards", read, fields["cards"], tuple[Card, ...])
    meld = burraco.Meld(cards)
    check_same({**fields, "cards": write(cards)}, write(meld))
    return meld


def _read_bid(data: Any, _: Any) -> Any:
    text = at("text", read, with_keys(data, ["text"], data)["text"], str)
    move = at("text", chiamata.parse_move, chiamata.new_game(seed=0), text)
    if not isinstance(move, chiamata.Bid | chiamata.Pass):
        raise FieldError(f"a bid or a pass is needed, not {quote(text)}.")
    check_same(data, write(move))
    return move


_converter.register_structure_hook_factory(attrs.has, _class_reader)
_converter.register_structure_hook_func(lambda cls: getattr(cls, "__origin__", None) is tuple, _read_tuple)
_converter.register_structure_hook(StrEnum, _read_word)
_converter.register_structure_hook(int, _read_int)
_converter.register_structure_hook(bool, lambda data, _: expect(data, bool, "true or false"))
_converter.register_structure_hook(str, lambda data, _: expect(data, str, "text"))
_converter.register_structure_hook(Card, lambda data, _: as_card(expect(data, str, "a card as text")))
_converter.register_structure_hook(burraco.Meld, _read_meld)
_converter.register_structure_hook(chiamata.Bid | chiamata.Pass, _read_bid)
