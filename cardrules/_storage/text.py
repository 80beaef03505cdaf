"""Stored values as JSON text."""

import json
from typing import Any, TypeAlias, TypeVar, overload

from cardrules._core.quoting import quote
from cardrules._storage.documents import Storable, document, from_dict
from cardrules.errors import FormatError

T = TypeVar("T")

Text: TypeAlias = str | bytes | bytearray | memoryview

_MOST_BYTES = 1 << 20


def dumps(value: Storable) -> str:
    """A `State`, `View`, `Record`, `Sheet`, `Match` or `Rules` as JSON.

    ```pycon
    >>> from cardrules import Sheet, dumps
    >>> dumps(Sheet(deals=3))[:58]
    '{"format": 1, "kind": "sheet", "game": null, "columns": 2,'

    ```

    Raises:
        FormatError: The text would pass 1 MiB, so that `loads` would refuse it (`too_large`).
        TypeError: The value is of another kind.
    """
    text = json.dumps(document(value))
    _check_size(text)
    return text


@overload
def loads(text: Text, expect: type[T]) -> T: ...
@overload
def loads(text: Text, expect: None = None) -> Any: ...
def loads(text: Text, expect: Any = None) -> Any:
    """The value that `dumps` wrote. It trusts nothing: states are checked, and records are replayed.

    `expect` is the class that the value must have, such as `burraco.State`, `Match`, or
    `Match[burraco.State, burraco.Move]`. It gives the result its type.

    ```pycon
    >>> from cardrules import burraco, dumps, loads
    >>> state = burraco.new_game(seed=7)
    >>> loads(dumps(state), burraco.State) == state
    True

    ```

    Raises:
        FormatError: The text is damaged, over 1 MiB, of a newer format, or not what `expect` asks for.
    """
    text = decoded(text)
    try:
        data = json.loads(text, object_pairs_hook=_object)
    except FormatError:
        raise
    except RecursionError:
        raise FormatError(
            "too_deep", "The data is nested too deeply to be a stored value."
        ) from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FormatError(
            "not_json", f"The data is cut short or is not JSON: see {where}."
        ) from None
    except ValueError:
        raise FormatError("too_large", "The data holds a number with too many digits.") from None
    return from_dict(data, expect)


def decoded(text: Text) -> str:
    """Stored text, however it was saved: as bytes, in UTF-16, with a byte order mark."""
    if not isinstance(text, Text):
        raise TypeError(f"Expected text or bytes, not {quote(text)}.")
    _check_size(text)
    if not isinstance(text, str):
        try:
            text = bytes(text).decode(json.detect_encoding(bytes(text)), "surrogatepass")
        except UnicodeDecodeError:
            raise FormatError(
                "not_json", "The data is not text in UTF-8, UTF-16 or UTF-32."
            ) from None
    return text.removeprefix("\ufeff")


def _check_size(text: Text) -> None:
    if len(text) > _MOST_BYTES or (
        isinstance(text, str) and len(text.encode(errors="replace")) > _MOST_BYTES
    ):
        raise FormatError("too_large", "The data is larger than 1 MiB.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise FormatError("bad_field", f"The field {quote(key)} is there twice.")
        fields[key] = value
    return fields
