"""Finding a language's words, which load on first use."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from cardrules._core.quoting import listing, quote
from cardrules.errors import SetupError

if TYPE_CHECKING:
    from cardrules._text.languages import Vocabulary

DEFAULT_LANG = "en"
_PACKAGE = "cardrules._text.languages"


@cache
def languages() -> tuple[str, ...]:
    """Every `lang`."""
    from pkgutil import iter_modules

    return tuple(sorted(module.name for module in iter_modules(import_module(_PACKAGE).__path__)))


def check_lang(lang: str) -> None:
    """Refuse a caller's `lang` if there is no such language."""
    if not isinstance(lang, str) or (lang != DEFAULT_LANG and lang not in languages()):
        known = listing(map(quote, languages()), "or")
        raise SetupError("bad_argument", f"lang must be {known}, not {quote(lang)}.")


def vocabulary(lang: str) -> Vocabulary:
    """The vocabulary of a caller's `lang`."""
    check_lang(lang)
    return _load(lang)


@cache
def _load(lang: str) -> Vocabulary:
    found: Vocabulary = import_module(f"{_PACKAGE}.{lang}").VOCABULARY
    return found
