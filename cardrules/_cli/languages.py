"""Which language to speak."""

import locale
import os
import re

LANGUAGES = ("en", "it", "pt")


def language_of(name: str) -> str | None:
    """The language of a name such as "pt-BR", "it_IT.UTF-8" or "Italian_Italy", if it is spoken."""
    language = re.split(r"[-_.@]", name.strip().lower())[0]
    code = locale.normalize(language).partition("_")[0]  # "italian" becomes "it"
    return code if code in LANGUAGES else None


def users_language() -> str:
    """The locale's language, found as GNU gettext finds it; English, if it is not spoken."""
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None)
    if name is None:  # as on Windows
        name = locale.setlocale(locale.LC_CTYPE)
    if name in ("C", "POSIX"):
        return "en"
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), name]
    return next(filter(None, map(language_of, wanted)), "en")
