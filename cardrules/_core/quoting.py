"""Other people's text, made safe to show."""

import re
from collections.abc import Iterable

LONGEST_TEXT = 1000
_LONGEST_QUOTE = 40
# Control characters, line breaks, direction overrides, and halves of surrogate pairs.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def safe_text(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Somebody's text, shortened, and with nothing left in it that a terminal would act on."""
    shown = re.sub(_UNSAFE, _escaped, text[:longest])
    return shown + "…" if len(text) > longest else shown


def _escaped(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()


def quote(value: object) -> str:
    """A caller's value as an error may show it, however large or deep it is."""
    if isinstance(value, str):
        return f"'{safe_text(value)}'"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return str(value)
    if getattr(value, "shape", None) == () and hasattr(value, "item"):  # one of NumPy's numbers
        return safe_text(str(value))
    return f"a value of type {safe_text(type(value).__name__)}"


def listing(words: Iterable[object], last: str = "and") -> str:
    """Such as "a, b and c"."""
    *most, final = map(str, words)
    if not most:
        return final
    return f"{', '.join(most)} {last} {final}"
