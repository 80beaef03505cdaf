"""Stored values as dicts that say their format, kind and game."""

from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, Union, get_args, get_origin, overload

from cardrules._base.text import listing, plain, quote
from cardrules._games import GAMES, rules_of
from cardrules._history.match import Match
from cardrules._history.record import Record
from cardrules._history.sheet import Sheet
from cardrules._storage import kinds
from cardrules._storage.faults import FieldError, at, expect, with_keys
from cardrules._storage.fields import one_of, read, write
from cardrules._table.values import BaseRules, BaseState, BaseView, Event, Score
from cardrules.errors import CardRulesError, FormatError, SetupError

T = TypeVar("T")

FORMAT = 1
_NOT_FIELDS = ("format", "kind", "game", "_id")  # the header, and the key that MongoDB adds

Storable = BaseRules | BaseState | BaseView | Record[Any, Any] | Sheet | Match[Any, Any]


class _Kind(NamedTuple):
    cls: type
    write: Callable[[Any], dict[str, Any]]
    read: Callable[[Any, Any], Any]


_KINDS = {
    "rules": _Kind(BaseRules, write, kinds.read_rules),
    "state": _Kind(BaseState, write, kinds.read_state),
    "view": _Kind(BaseView, write, kinds.read_view),
    "record": _Kind(Record, kinds.write_record, kinds.read_record),
    "sheet": _Kind(Sheet, kinds.write_sheet, kinds.read_sheet),
    "match": _Kind(Match, kinds.write_match, kinds.read_match),
}


def name_of_game(rules: BaseRules) -> str:
    """What stored data calls the game. A user's subclass of `Rules` would not come back, so it is refused."""
    if type(rules) is not rules._spec.game.Rules:
        fault = f"{plain(type(rules).__name__)} is a subclass of Rules, which could not be loaded"
        raise SetupError("bad_rules", f"{fault}: use {rules._spec.name}.Rules itself for what you store.")
    return rules._spec.name


def document(value: Storable) -> dict[str, Any]:
    """The value's fields, after a header."""
    for name, kind in _KINDS.items():
        if isinstance(value, kind.cls):
            game = None if kind.cls is Sheet else name_of_game(rules_of(value))
            return {"format": FORMAT, "kind": name, "game": game, **kind.write(value)}
    storable = f"one {listing(_KINDS, 'or')} (or, for to_dict, one score or event)"
    raise TypeError(f"Expected {storable}, not {quote(value)}.")


def to_dict(value: Storable | Score | Event) -> dict[str, Any]:
    """What `dumps` writes, as a dict for a web framework.

    It also takes a `Score` or an `Event`, to send to a client. Those have no header, and cannot be loaded.

    Raises:
        TypeError: The value is of another kind.
    """
    return dict(write(value)) if isinstance(value, Score | Event) else document(value)


@overload
def from_dict(data: Mapping[str, Any], expect: type[T]) -> T: ...
@overload
def from_dict(data: Mapping[str, Any], expect: None = None) -> Any: ...
def from_dict(data: Mapping[str, Any], expect: Any = None) -> Any:
    """The value that `to_dict` wrote, checked as by `loads`.

    Raises:
        FormatError: The data is damaged, of a newer format, or not what `expect` asks for.
    """
    cls, arguments = get_origin(expect) or expect or object, get_args(expect)
    if not isinstance(cls, type) or cls in (UnionType, Union):
        raise TypeError(f"expect must be one class, such as burraco.State, not {quote(expect)}.")
    try:
        value = _read_document(data)
    except FieldError as error:
        raise error.as_format_error() from None
    state_class = arguments[0] if arguments and arguments[0] is not Any else object
    if not isinstance(value, cls) or not isinstance(getattr(value, "state", None), state_class):
        found = f"{data.get('game') or ''} {data['kind']}".lower().strip()
        raise FormatError("wrong_kind", f"The data is of the kind '{found}', and another was expected.")
    return value


def _read_document(data: Any) -> Any:
    version = at("format", read, with_keys(data, ["format"], data)["format"], int)
    if version > FORMAT:
        fault = f"The data is of format {version}, and this cardrules reads up to format {FORMAT}: upgrade it."
        raise FormatError("newer_format", fault)
    if version < 1:
        raise FieldError(f"there is no format {version}.", "format")
    kind = _KINDS[at("kind", one_of, with_keys(data, ["kind"], data)["kind"], _KINDS)]
    if kind.cls is Sheet:
        game = at("game", expect, data.get("game"), NoneType, "null")
    else:
        game = GAMES[at("game", one_of, with_keys(data, ["game"], data)["game"], GAMES)]
    try:
        return kind.read({key: value for key, value in data.items() if key not in _NOT_FIELDS}, game)
    except CardRulesError as error:
        raise FieldError(str(error)) from None
