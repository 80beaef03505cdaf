"""A number of points as a scorekeeper says it: "45 punti", "-45", "niente"."""

import re
import unicodedata
from functools import cache

from cardrules._core.quoting import LONGEST_TEXT
from cardrules._text.vocabulary import vocabulary


def read_points(text: str, lang: str) -> int | None:
    """The number that the text gives, with its sign; `None` if it is not a number of points."""
    if len(text) > LONGEST_TEXT:
        return None
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    found = _pattern(lang).fullmatch(plain)
    if found is None:
        return None
    if found["number"] is None:
        return 0
    return -int(found["number"]) if found["minus"] else int(found["number"])


@cache
def _pattern(lang: str) -> re.Pattern[str]:
    languages = [vocabulary(name) for name in (lang, *vocabulary(lang).also_reads)]
    minus = _any_of("- − – —", *(language.minus for language in languages))
    points = _any_of(*(language.points for language in languages))
    no_points = _any_of(*(language.no_points for language in languages))
    return re.compile(rf"(?:(?P<minus>{minus})? ?(?P<number>\d+) ?(?:{points})?|{no_points})[.!]?")


def _any_of(*spellings: str) -> str:
    words = " ".join(spellings).split()
    return "|".join(re.escape(word.replace("_", " ")) for word in words)
