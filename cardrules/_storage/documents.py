"""Documents: stored values as dicts, under a header that gives their format, kind and game."""

from collections.abc import Callable, Mapping
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, get_args, overload

from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.contract import AnySpec, spec_of
from cardrules._core.json_values import Value
from cardrules._core.quoting import listing, quote, safe_text
from cardrules._core.tournaments import BaseTournament
from cardrules._games import SPECS, rules_of
from cardrules._match.match import Match
from cardrules._match.record import Record
from cardrules._match.sheet import Sheet
from cardrules._storage.faults import (
    FieldError,
    Json,
    at,
    needed_field,
    of_type,
    one_of,
    whole_number,
)
from cardrules._storage.fields import read
from cardrules._storage.keys import Annotation, as_object, origin_of, write
from cardrules._storage.matches import read_match, read_sheet, trim_history
from cardrules._storage.states import read_record, read_state, read_view
from cardrules._storage.tournaments import game_of_tournament, read_tournament
from cardrules._text.vocabulary import check_lang
from cardrules.errors import CardRulesError, FormatError, SetupError

T = TypeVar("T")

FORMAT = 1
_NOT_FIELDS = ("format", "kind", "game", "_id")  # the header, and the key that MongoDB adds

Storable: TypeAlias = BaseRules | BaseState | BaseView | Sheet | Record | Match | BaseTournament
"""What `dumps` stores: rules, a state, a view, a sheet, a record, a match or a tournament."""

_CLASSES: Mapping[str, type] = {
    "rules": BaseRules,
    "state": BaseState,
    "view": BaseView,
    "record": Record,
    "sheet": Sheet,
    "match": Match,
    "tournament": BaseTournament,
}
_READERS: Mapping[str, Callable[[Json, AnySpec], Storable]] = {
    "rules": lambda data, spec: read(data, spec.game.Rules),
    "state": read_state,
    "view": read_view,
    "record": read_record,
    "match": read_match,
    "tournament": read_tournament,
}
DOCUMENTS = tuple(_CLASSES.values())
PARTS = (Value, CardRulesError)  # the rest of what `to_dict` takes


def header_of(cls: type, game: str | None) -> dict[str, Json]:
    """The keys that a document starts with; none for a class that is only a part of one."""
    for kind, base in _CLASSES.items():
        if issubclass(cls, base):
            return {"format": FORMAT, "kind": kind, "game": game}
    return {}


def name_of_game(rules: BaseRules) -> str:
    """What stored data calls the game. A user's subclass of `Rules` is refused."""
    spec = spec_of(rules)
    if type(rules) is not spec.game.Rules:
        fault = (
            f"{safe_text(type(rules).__name__)} is a subclass of Rules, which could not be "
            f"loaded: use {spec.name}.Rules itself for what you store."
        )
        raise SetupError("bad_rules", fault)
    return spec.name


def _header_for(value: object) -> dict[str, Json]:
    if isinstance(value, Sheet):
        game = None
    elif isinstance(value, BaseTournament):
        game = game_of_tournament(value)
    else:
        game = name_of_game(rules_of(value))
    return header_of(type(value), game)


def write_document(value: object) -> dict[str, Json]:
    """The value's fields, after a header."""
    if not isinstance(value, DOCUMENTS):
        raise TypeError(f"Expected one {listing(_CLASSES, 'or')}, not {quote(value)}.")
    data: dict[str, Json] = _header_for(value) | write(value)
    if isinstance(value, Match):
        trim_history(data)
    return data


def to_dict(value: object, *, lang: str = "en") -> dict[str, Any]:
    """Turn a value into a dict that holds only JSON's types, for a web framework or a database.

    ```pycon
    >>> from cardrules import burraco, to_dict
    >>> to_dict(burraco.Discard("Kc"))
    {'type': 'discard', 'cards': ['Kc'], 'meld': None, 'text': 'discard Kc'}

    ```

    Args:
        value: Anything that `dumps` takes. Or any other value of the library that a server might
            send to a client, such as a move, `News`, a `Score`, a `Hint` or an error. `from_dict`
            does not read those others back.
        lang: The language of an error's `message`: `"en"`, `"it"` or `"pt"`. It changes nothing
            else.

    Returns:
        A new dict. For a value that `dumps` takes, it has the data that `dumps` writes.

    Raises:
        SetupError: There is no such language (`bad_argument`), or the rules are of your own
            subclass of `Rules` (`bad_rules`).
        TypeError: The value is of another kind.
    """
    lang = check_lang(lang)
    if isinstance(value, DOCUMENTS):
        return write_document(value)
    if not isinstance(value, PARTS):
        expected = "one of the library's values, such as a view or a move"
        raise TypeError(f"Expected {expected}, not {quote(value)}.")
    data = dict(write(as_object(value)))
    if isinstance(value, CardRulesError):
        data["message"] = value.message(lang)
    return data


@overload
def from_dict(data: Mapping[str, Any], expect: type[T]) -> T: ...
@overload
def from_dict(data: Mapping[str, Any], expect: None = None) -> Any: ...
def from_dict(data: Mapping[str, Any], expect: Annotation = None) -> Any:
    """Read a value from the dict that `to_dict` made of it, with all the checks of `loads`.

    If `expect` is a game's `Rules`, a dict of options is enough:

    ```pycon
    >>> from cardrules import burraco, from_dict
    >>> from_dict({"players": 4}, burraco.Rules).players
    4

    ```

    Args:
        data: The dict of a value that `dumps` takes.
        expect: The class that the value must have, such as `burraco.State`, `Match`, or
            `Match[burraco.State, burraco.Move]`. It also tells a type checker the result's type.

    Returns:
        The value that was stored.

    Raises:
        FormatError: The data comes from a later release (`newer_format`), is damaged
            (`bad_field`), or is not what `expect` asks for (`wrong_kind`).
        TypeError: `expect` is not a class.
    """
    if expect is None:
        expect = object
    cls = class_of(expect)
    if not isinstance(cls, type) or cls in (UnionType, Union):
        raise TypeError(f"expect must be one class, such as burraco.State, not {quote(expect)}.")
    for spec in SPECS.values():
        if cls is spec.game.Rules and isinstance(data, Mapping):
            data = {**header_of(cls, spec.name), **data}
    try:
        value = _read_document(data)
    except FieldError as error:
        raise error.as_format_error() from None
    check_kind(value, expect)
    return value


def class_of(annotation: Annotation) -> Annotation:
    """`Match` for `Match[State, Move]`, and a plain class for itself."""
    origin = origin_of(annotation)
    return annotation if origin is None else origin


def is_a(value: object, annotation: Annotation) -> bool:
    """Whether the value has that type. `Match[State, Move]` takes only a match of that game."""
    if not isinstance(value, class_of(annotation)):
        return False
    arguments = get_args(annotation)
    if not arguments or arguments[0] is Any:
        return True
    return isinstance(value, Match | Record) and isinstance(value.state, arguments[0])


def check_kind(value: object, expected: Annotation) -> None:
    """Refuse a stored value that is not of the expected kind and game."""
    if is_a(value, expected):
        return
    header = _header_for(value)
    found = header["kind"]
    if header["game"] is not None:
        found = f"{header['game']} {found}"
    fault = f"The data is of the kind '{found}', and another was expected."
    raise FormatError("wrong_kind", fault)


def _read_document(data: Json) -> Storable:
    _check_format(at("format", whole_number, needed_field(data, "format")))
    kind = at("kind", one_of, needed_field(data, "kind"), _CLASSES)
    fields = {key: value for key, value in data.items() if key not in _NOT_FIELDS}
    try:
        if kind == "sheet":
            at("game", of_type, data.get("game"), NoneType, "null")
            return read_sheet(fields)
        game = at("game", one_of, needed_field(data, "game"), SPECS)
        return _READERS[kind](fields, SPECS[game])
    except FormatError:
        raise  # it names its own place
    except CardRulesError as error:
        raise FieldError(str(error)) from None


def _check_format(version: int) -> None:
    if version > FORMAT:
        fault = (
            f"The data is of format {version}, and this cardrules reads up to format {FORMAT}: "
            "upgrade it."
        )
        raise FormatError("newer_format", fault)
    if version < 1:
        raise FieldError(f"there is no format {version}.", "format")
