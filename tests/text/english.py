"""Spotting English in what should be another language."""

import re
from functools import cache

from cardrules import french_deck
from tests.text import catalogues


def _words(texts):
    text = re.sub(r"{.*?}", " ", " ".join(map(str, texts)))
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def _card_names(lang):
    packs = ("french", "italian")
    return [card.name(lang, pack=pack) for card in french_deck(1, 1) for pack in packs]


@cache
def _only_english(lang):
    """The words of the English sentences and cards that the language does not use itself."""
    messages = [message for message in catalogues.stored(lang) if message.id]
    english = _words([*(message.id for message in messages), *_card_names("en"), "jk value type"])
    return english - _words([*(message.string for message in messages), *_card_names(lang)])


def english_in(text, lang="it"):
    return _words([text]) & _only_english(lang)
