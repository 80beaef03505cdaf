"""Finding a language's words, which load on first use."""

from __future__ import annotations

import re
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from cardrules._core.quoting import listing, quote
from cardrules.errors import SetupError

if TYPE_CHECKING:
    from cardrules._text.languages import Vocabulary

DEFAULT_LANG = "en"
_TAG = r"([A-Za-z]{2,3})(?:[-_][A-Za-z0-9]{2,8}){0,3}(?:\.[\w-]{1,20})?"  # as in "it_IT.UTF-8"
_PACKAGE = "cardrules._text.languages"


@cache
def languages() -> tuple[str, ...]:
    """Every `lang`."""
    from pkgutil import iter_modules

    return tuple(sorted(module.name for module in iter_modules(import_module(_PACKAGE).__path__)))


def check_lang(lang: str) -> str:
    """The language of a caller's `lang`, which may have a region, as "pt-BR" and "it_IT" do."""
    if lang == DEFAULT_LANG:
        return lang
    tag = re.fullmatch(_TAG, lang) if isinstance(lang, str) else None
    if tag is None or tag[1].lower() not in languages():
        known = listing(map(quote, languages()), "or")
        raise SetupError("bad_argument", f"lang must be {known}, not {quote(lang)}.")
    return tag[1].lower()


def vocabulary(lang: str) -> Vocabulary:
    """The vocabulary of a caller's `lang`."""
    return _load(check_lang(lang))


@cache
def _load(lang: str) -> Vocabulary:
    found: Vocabulary = import_module(f"{_PACKAGE}.{lang}").VOCABULARY
    return found
