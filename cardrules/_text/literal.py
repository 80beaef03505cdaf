"""Text that must name its cards in full, since there is no table to settle them."""

from itertools import chain, pairwise

from cardrules._core.cards import Cards, Rank, Suit
from cardrules._core.messages import Message, sentence
from cardrules._text.homonyms import drop_stray_dashes, ways_to_read
from cardrules._text.phrases import Named, Setting, check_letters, needs_more, read_phrase
from cardrules._text.vocabulary import DEFAULT_LANG
from cardrules._text.words import SUIT_ROLES, split_words
from cardrules.errors import ParseError


def read_in_full(text: str, lang: str) -> Cards:
    """What `parse_cards` does."""
    words = drop_stray_dashes(split_words(text, lang))
    for word, after in pairwise(words):
        if (
            word.has("rank")
            and word.has("article")
            and after.has(*SUIT_ROLES)
            and len(after.text) > 1
        ):
            fault = sentence("{word:quoted} could be any card of that suit: name its rank.")
            raise ParseError("ambiguous", Message(fault, word=word.text + " " + after.text))
    reading, *others = read_phrase(next(ways_to_read(words, lang)), Setting(lang))
    check_letters(words, lang)
    for named in reading:
        if not named.is_complete:
            raise needs_more(named)
    if others and not any(
        named.is_in_range for named in chain(reading, *others)
    ):  # "2 re di cuori" may be two kings
        raise needs_more(
            Named((Rank.TWO,), None, next(word.text for word in words if word.has("number")))
        )
    if others:
        raise ParseError(
            "ambiguous",
            Message("That can be read in more than one way: name each card with its suit."),
        )
    return tuple(named.options[0] for named in reading)


def read_suit(text: str, beside: object) -> Suit | None:
    """What `as_suit` does."""
    words = split_words(text, DEFAULT_LANG)
    if len(words) != 1 or words[0].roles.get("letter", DEFAULT_LANG) != DEFAULT_LANG:
        return None
    if isinstance(beside, str):
        check_letters([*split_words(beside, DEFAULT_LANG), *words], DEFAULT_LANG)
    return words[0].roles.get("suit") or words[0].roles.get("italian_suit")


def read_rank(text: str) -> Rank | None:
    """What `as_rank` does."""
    words = split_words(text, DEFAULT_LANG)
    return words[0].roles.get("rank") if len(words) == 1 else None
