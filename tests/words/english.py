"""Spotting English in what should be Italian."""

import re

from cardrules import french_deck
from tests.words import catalogues


def _words(texts):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"{.*?}", " ", " ".join(map(str, texts))).lower()))


_CATALOGUE = [message for message in catalogues.stored("it") if message.id]
_CARDS = [card.name("en", pack=pack) for card in french_deck(1, 1) for pack in ("french", "italian")]
_IN_BOTH = {"burraco", "pozzetto", "in", "come", "no", "briscola", "cuori"}
ENGLISH = _words([*(message.id for message in _CATALOGUE), *_CARDS, "jk value type"]) - _IN_BOTH


def english_in(text):
    return _words([text]) & ENGLISH
