"""Stored values as JSON text."""

import json
from typing import Any, TypeAlias, TypeVar, overload

from cardrules._core.messages import Message
from cardrules._core.quoting import quote
from cardrules._storage.documents import Storable, from_dict, write_document
from cardrules._storage.faults import Json
from cardrules._storage.keys import Annotation
from cardrules._storage.matches import MOST_BYTES
from cardrules.errors import FormatError

T = TypeVar("T")

Text: TypeAlias = str | bytes | bytearray | memoryview


def dumps(value: Storable) -> str:
    """Write a value as JSON text, which `loads` reads back.

    A state, a record and a match hold every hidden card, so do not send their text to a player.

    ```pycon
    >>> from cardrules import Sheet, dumps
    >>> dumps(Sheet(deals=3))[:58]
    '{"format": 1, "kind": "sheet", "game": null, "columns": 2,'

    ```

    Args:
        value: A game's `Rules`, `State` or `View`, or a `Record`, `Sheet`, `Match` or `Tournament`.

    Returns:
        One line of ASCII text, of 1 MiB at most. A match that would be larger is written without
        the moves of its oldest deals.

    Raises:
        FormatError: The text would be over 1 MiB even so (`too_large`).
        SetupError: The rules are of your own subclass of `Rules` (`bad_rules`).
        TypeError: The value is of another kind.
    """
    text = json.dumps(write_document(value))
    _check_size(text)
    return text


@overload
def loads(text: str | bytes | bytearray | memoryview, expect: type[T]) -> T: ...
@overload
def loads(text: str | bytes | bytearray | memoryview, expect: None = None) -> Any: ...
def loads(text: str | bytes | bytearray | memoryview, expect: Annotation = None) -> Any:
    """Read a value that `dumps` wrote, in this release or an earlier one.

    Everything is checked: a state must be one that the rules allow, and a record's moves are
    replayed. So the text may come from somebody whom you do not trust.

    ```pycon
    >>> from cardrules import burraco, dumps, loads
    >>> state = burraco.new_game(seed=7)
    >>> loads(dumps(state), burraco.State) == state
    True

    ```

    Args:
        text: The JSON, as text or as bytes in UTF-8, UTF-16 or UTF-32.
        expect: The class that the value must have, such as `burraco.State`, `Match`, or
            `Match[burraco.State, burraco.Move]`. It also tells a type checker the result's type.

    Returns:
        The value that was stored.

    Raises:
        FormatError: The text is not JSON (`not_json`), is too large (`too_large`, `too_deep`),
            comes from a later release (`newer_format`), is damaged (`bad_field`), or is not what
            `expect` asks for (`wrong_kind`).
        TypeError: `text` is neither text nor bytes, or `expect` is not a class.
    """
    return from_dict(parse_json(text), expect)


def parse_json(text: Text) -> Json:
    """The data in a text, in which no object may have a key twice."""
    try:
        return json.loads(decoded(text, errors="surrogatepass"), object_pairs_hook=_unique_keys)
    except FormatError:
        raise
    except UnicodeDecodeError:
        raise FormatError("not_json", "The data is not text in UTF-8, UTF-16 or UTF-32.") from None
    except RecursionError:
        fault = "The data is nested too deeply to be a stored value."
        raise FormatError("too_deep", fault) from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        fault = f"The data is cut short or is not JSON: see {where}."
        raise FormatError("not_json", fault) from None
    except ValueError:
        raise FormatError("too_large", "The data holds a number with too many digits.") from None


def decoded(text: Text, *, errors: str) -> str:
    """Stored text, however it was saved: as bytes, in UTF-16, with a byte order mark."""
    if not isinstance(text, Text):
        raise TypeError(f"Expected text or bytes, not {quote(text)}.")
    _check_size(text)
    if not isinstance(text, str):
        raw = bytes(text)
        text = raw.decode(json.detect_encoding(raw), errors)
    return text.removeprefix("\ufeff")


def _check_size(text: Text) -> None:
    size = len(text)
    if size <= MOST_BYTES and isinstance(text, str) and not text.isascii():
        size = len(text.encode(errors="replace"))
    if size > MOST_BYTES:
        raise FormatError("too_large", Message("The data is larger than 1 MiB."))


def _unique_keys(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    fields: dict[str, Json] = {}
    for key, value in pairs:
        if key in fields:
            raise FormatError("bad_field", f"The field {quote(key)} is there twice.")
        fields[key] = value
    return fields
