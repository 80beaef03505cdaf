"""Stored values as dicts that say their format, kind and game."""

from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, Union, get_args, get_origin, overload

from cardrules._core.contract import spec_for, spec_of
from cardrules._core.match import Match, is_sound_match
from cardrules._core.quoting import listing, quote, safe_text
from cardrules._core.record import Record, is_sound_record
from cardrules._core.sheet import Sheet
from cardrules._core.value import Value
from cardrules._core.values import BaseRules, BaseState, BaseView
from cardrules._games import GAMES, rules_of
from cardrules._storage import kinds
from cardrules._storage.faults import FieldError, at, expect, with_keys
from cardrules._storage.fields import one_of, read, write
from cardrules._storage.keys import as_object
from cardrules._storage.matches import fit_history, read_match, read_sheet
from cardrules.errors import CardRulesError, FormatError, SetupError

T = TypeVar("T")

FORMAT = 1
_NOT_FIELDS = ("format", "kind", "game", "_id")  # the header, and the key that MongoDB adds

Storable = BaseRules | BaseState | BaseView | Record[Any, Any] | Sheet | Match[Any, Any]


class _Kind(NamedTuple):
    cls: type
    read: Callable[[Any, Any], Any]


_KINDS = {
    "rules": _Kind(BaseRules, kinds.read_rules),
    "state": _Kind(BaseState, kinds.read_state),
    "view": _Kind(BaseView, kinds.read_view),
    "record": _Kind(Record, lambda data, game: kinds.read_record(data, spec_for(game.Rules))),
    "sheet": _Kind(Sheet, lambda data, _: read_sheet(data)),
    "match": _Kind(Match, lambda data, game: read_match(data, spec_for(game.Rules))),
}
DOCUMENTS = tuple(kind.cls for kind in _KINDS.values())
PARTS = (Value, CardRulesError)  # the rest of what `to_dict` takes


def header_of(cls: type, game: str | None) -> dict[str, Any]:
    """The keys that a document starts with; none for a class that is only a part of one."""
    names = [name for name, kind in _KINDS.items() if issubclass(cls, kind.cls)]
    return {"format": FORMAT, "kind": names[0], "game": game} if names else {}


def name_of_game(rules: BaseRules) -> str:
    """What stored data calls the game. A user's subclass of `Rules` would not come back, so it is refused."""
    if type(rules) is not spec_of(rules).game.Rules:
        fault = (
            f"{safe_text(type(rules).__name__)} is a subclass of Rules, which could not be loaded"
        )
        raise SetupError(
            "bad_rules", f"{fault}: use {spec_of(rules).name}.Rules itself for what you store."
        )
    return spec_of(rules).name


def document(value: object) -> dict[str, Any]:
    """The value's fields, after a header."""
    if not isinstance(value, DOCUMENTS):
        raise TypeError(f"Expected one {listing(_KINDS, 'or')}, not {quote(value)}.")
    game = None if isinstance(value, Sheet) else name_of_game(rules_of(value))
    data = {**header_of(type(value), game), **write(value)}
    if isinstance(value, Match | Record):
        _check_that_it_loads(value, data)
    if isinstance(value, Match):
        fit_history(data)
    return data


def _check_that_it_loads(value: Match[Any, Any] | Record[Any, Any], data: dict[str, Any]) -> None:
    """Refuse a match or a record that was put together by hand, and whose parts disagree."""
    try:
        if isinstance(value, Record) and is_sound_record(value):
            at("start", spec_of(value.start).check_state, value.start)
        elif isinstance(value, Match) and is_sound_match(value):
            return
        elif _read_document(data).state != value.state:
            raise FieldError("they do not lead to the record's state.", "moves")
    except FieldError as error:
        fault = (
            f"This {data['kind']} would not load again, so it is not written. {error.sentence()}"
        )
        if error.path[:1] == ("sheet",):
            fault += " To change the score, use Match.adjust."
        raise FormatError("bad_field", fault) from None


def to_dict(value: object) -> dict[str, Any]:
    """What `dumps` writes, as a dict for a web framework.

    It also takes a move, a `Score`, an `Event`, a `Meld`, a `Tally` or an error, to send to a client. Those
    have no header, and `from_dict` does not read them.

    ```pycon
    >>> from cardrules import burraco, to_dict
    >>> to_dict(burraco.Discard("Kc"))
    {'type': 'discard', 'cards': ['Kc'], 'meld': None, 'text': 'discard Kc'}

    ```

    Raises:
        TypeError: The value is of another kind.
    """
    if isinstance(value, DOCUMENTS):
        return document(value)
    if not isinstance(value, PARTS):
        raise TypeError(
            f"Expected one of the library's values, such as a view or a move, not {quote(value)}."
        )
    return dict(write(as_object(value)))


@overload
def from_dict(data: Mapping[str, Any], expect: type[T]) -> T: ...
@overload
def from_dict(data: Mapping[str, Any], expect: None = None) -> Any: ...
def from_dict(data: Mapping[str, Any], expect: Any = None) -> Any:
    """The value that `to_dict` wrote, checked as by `loads`.

    ```pycon
    >>> from cardrules import briscola, from_dict
    >>> from_dict({"format": 1, "kind": "rules", "game": "briscola", "players": 4}) == briscola.Rules(players=4)
    True

    ```

    Raises:
        FormatError: The data is damaged, of a newer format, or not what `expect` asks for.
    """
    cls = get_origin(expect) or expect or object
    if not isinstance(cls, type) or cls in (UnionType, Union):
        raise TypeError(f"expect must be one class, such as burraco.State, not {quote(expect)}.")
    try:
        return as_expected(_read_document(data), expect or object)
    except FieldError as error:
        raise error.as_format_error() from None


def as_expected(value: T, expect: Any) -> T:
    """`value`, which must be of the class `expect`."""
    arguments = get_args(expect)
    state_class = arguments[0] if arguments and arguments[0] is not Any else object
    if not isinstance(value, get_origin(expect) or expect) or not isinstance(
        getattr(value, "state", None), state_class
    ):
        data = document(value)
        found = f"{data['game'] or ''} {data['kind']}".strip()
        raise FormatError(
            "wrong_kind", f"The data is of the kind '{found}', and another was expected."
        )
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
        return kind.read(
            {key: value for key, value in data.items() if key not in _NOT_FIELDS}, game
        )
    except CardRulesError as error:
        raise FieldError(str(error)) from None
