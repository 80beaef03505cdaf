"""The keys that each class is written with. Writing and the schemas both go by these."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from operator import attrgetter, or_
from types import GenericAlias, NoneType
from typing import Any, Literal, NamedTuple, get_args

import attrs

from cardrules._core.cards import Card
from cardrules._core.history import History
from cardrules._core.match import Match
from cardrules._core.record import Record
from cardrules._core.sheet import Sheet
from cardrules._core.values import BaseState, BaseView
from cardrules._games import GAMES, SPECS
from cardrules.errors import CardRulesError

MOVE_TYPES = {cls: name for spec in SPECS.values() for cls, name in spec.move_types.items()}
PIECES = frozenset(cls for spec in SPECS.values() for cls in spec.pieces)
EVENT_KINDS = tuple(
    {str(kind): kind for game in GAMES.values() for kind in game.EventKind}.values()
)  # type: ignore[attr-defined]


class Key(NamedTuple):
    type: Any
    get: Callable[[Any], Any]


@attrs.frozen
class Play:
    """Elsewhere a card is its text, but as a move it is an object like any other."""

    card: Card

    def __str__(self) -> str:
        return str(self.card)


def as_object(move: object) -> object:
    return Play(move) if isinstance(move, Card) else move


def move_type(classes: Iterable[type]) -> Any:
    """The union of these classes of move, as they are written."""
    return reduce(or_, (Play if cls is Card else cls for cls in classes))


@cache
def stored_fields(cls: Any) -> Mapping[str, Any]:
    """The attrs fields of a class that are written, with their types resolved."""
    return {
        field.name: field
        for field in attrs.fields(attrs.resolve_types(cls))
        if not field.name.startswith("_")
    }


@cache
def keys_of(cls: Any) -> Mapping[str, Key]:
    """In a record or a match, `BaseState` stands for the state of its game."""
    if cls is Play or cls in MOVE_TYPES:
        return _move_keys(cls)
    if issubclass(cls, CardRulesError):
        return _ERROR
    if cls in _HISTORY:
        return _HISTORY[cls]
    keys = _attributes(**{name: field.type for name, field in stored_fields(cls).items()})
    if issubclass(cls, BaseView):
        moves = get_args(keys["legal_moves"].type)[0]
        listed = GenericAlias(tuple, (move_type(get_args(moves) or [moves]), ...))
        keys["legal_moves"] = Key(listed, lambda view: tuple(map(as_object, view.legal_moves)))
    return keys | _attributes(is_over=bool, winner=int | None) if cls is Sheet else keys


def _attributes(**types: Any) -> dict[str, Key]:
    return {name: Key(type, attrgetter(name)) for name, type in types.items()}


def _move_keys(cls: Any) -> dict[str, Key]:
    """Every kind has `type`, `cards`, `meld` and `text`, so that a client needs no cases."""
    name = MOVE_TYPES[Card if cls is Play else cls]
    own = _attributes(
        **{key: field.type for key, field in stored_fields(cls).items() if key != "card"}
    )
    return {
        "type": Key(Literal[name], lambda _: name),
        "cards": Key(tuple[Card, ...], lambda move: (move.card,) if hasattr(move, "card") else ()),
        "meld": Key(NoneType, lambda _: None),
        **own,
        "text": Key(str, str),
    }


_HISTORY: Mapping[type, dict[str, Key]] = {
    Record: _attributes(start=BaseState)
    | {"moves": Key(tuple[str, ...], lambda record: tuple(map(str, record.moves)))},
    Match: {
        **_attributes(sheet=Sheet),
        "seed": Key(str, attrgetter("_seed")),
        "shuffles": Key(int, attrgetter("_shuffles")),
        **_attributes(record=Record, step=int, resigned_by=int | None),
        "history": Key(History, attrgetter("_history")),
    },
    History: _attributes(past=tuple[str, ...], current=tuple[str, ...]),
}
_ERROR = {
    **_attributes(code=str),
    "message": Key(str, str),
    **_attributes(cards=tuple[Card, ...]),
    "details": Key(dict, lambda error: dict(error.details)),
    "candidates": Key(
        GenericAlias(tuple, (move_type(MOVE_TYPES), ...)),
        lambda error: tuple(map(as_object, getattr(error, "candidates", ()))),
    ),
}
