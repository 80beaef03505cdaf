"""From typed text to words, each with the roles that the vocabularies give it.

Words of every language are always understood. `lang` decides what a single letter means.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from cardrules._core.cards import RANK_LETTERS, Rank, Suit
from cardrules._core.messages import Message
from cardrules._core.quoting import LONGEST_TEXT, quote
from cardrules._text.vocabulary import DEFAULT_LANG, LANGUAGES, Vocabulary, vocabulary
from cardrules.errors import ParseError

_SAME_AS = {
    "♧": "♣",
    "♢": "♦",
    "♡": "♥",
    "❤": "♥",
    "♤": "♠",
    "🃏": " jk ",
    "°": "o",
    "\u2019": "'",
    "–": "-",
    "—": "-",
}
_INVISIBLE = (
    "\ufe0e\ufe0f\ufeff\u200b\u200d\u200e\u200f\u2060\u20e3"  # they come with emoji and pasted text
)
_TIDY = str.maketrans(_SAME_AS | dict.fromkeys(_INVISIBLE, ""))
_NOT_A_MOVE = "?¿/❓❔🤔🚫⛔❌❎👎🙅"  # marks that ask, offer a choice or deny
_SHORT_CARD = r"(10|\w)([a-z])"
_LONGEST_PHRASE = 4


class Word(NamedTuple):
    """A word or a phrase. `roles` maps each of its roles to what it means in that role."""

    text: str
    roles: Mapping[str, Any]
    follows: frozenset[str] = (
        frozenset()
    )  # the roles of what was skipped just before it, and "break"
    is_foreign: bool = False  # whether only another language has it

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    def only(self, *roles: str) -> "Word":
        return self._replace(
            roles={role: meaning for role, meaning in self.roles.items() if role in roles}
        )


CARD_ROLES = ("rank", "ranks", "wild", "wilds", "wild_two", "wild_twos", "card")
SUIT_ROLES = ("suit", "italian_suit", "trump")
END = Word("", {})


def split_words(text: str, lang: str) -> list[Word]:
    """The words of `text`. One that no vocabulary has gets no role."""
    if not isinstance(text, str):
        raise TypeError(f"Expected text, not {quote(text)}.")
    vocabulary(lang)
    if len(text) > LONGEST_TEXT:
        raise ParseError(
            "too_long", Message("That text is longer than {limit} characters.", limit=LONGEST_TEXT)
        )
    lexicon, pieces = _lexicon(lang), _pieces(text)
    words: list[Word] = []
    skipped: set[str] = set()
    while pieces:
        word = _next_word(pieces, lexicon)
        if word.has("rank", "suit", "stock", "pile", "to", "dash") or not word.has(
            "filler", "and", "article", "break"
        ):
            words += _spelled_out(word._replace(follows=frozenset(skipped)), lang)
            skipped = {"plural"} & word.roles.keys()
        else:
            skipped |= {"break", *word.roles, *["foreign"] * (word.is_foreign and word.has("and"))}
    return words


def _pieces(text: str) -> list[str]:
    """Its words and marks in lower case, the last first. Emoji and punctuation become commas."""
    text = unicodedata.normalize("NFKC", text).translate(_TIDY).lower().strip()
    text = re.sub(r"^/(\w+)(@\w+)?", r"\1", text)  # a chat's command
    text = re.sub(r":-?[dp]\b|:-?[()]", " ", text)  # a smiley is no suit letter
    text = re.sub(r"\b(\w|10)'s\b", r"\1s", text).replace("->", " > ").replace("'", " ")
    if text.count("/") > 1:  # 3/4/5 is a list, where 3/4 may be a choice
        text = text.replace("/", ",")
    pieces = []
    for chunk in text.split():
        if any(unicodedata.category(mark)[0] == "C" and not _is_emoji(mark) for mark in chunk):
            pieces.append(chunk)
        else:
            pieces += [
                "," if _is_decoration(piece) else piece for piece in re.findall(r"[^\W_]+|.", chunk)
            ]
    return pieces[::-1]


def _is_emoji(mark: str) -> bool:
    return (
        "\U0001f100" <= mark <= "\U0001faff"
    )  # new ones too; Unicode's playing cards come just before


def _is_decoration(piece: str) -> bool:
    if len(piece) > 1 or piece in _NOT_A_MOVE + "-#&♣♦♥♠" or "\U0001f0a0" <= piece <= "\U0001f0ff":
        return False
    return _is_emoji(piece) or unicodedata.category(piece) in (
        "Pc",
        "Pe",
        "Pf",
        "Pi",
        "Po",
        "Ps",
        "Sk",
        "So",
    )


def _next_word(pieces: list[str], lexicon: Mapping[str, Word]) -> Word:
    """Take the longest phrase that the lexicon has off the end of `pieces`, or else one piece."""
    for length in range(min(_LONGEST_PHRASE, len(pieces)), 0, -1):
        if word := lexicon.get(" ".join(pieces[: -length - 1 : -1])):
            del pieces[-length:]
            return word
    text = pieces.pop()
    return Word(
        text, {"number": int(text)} if text.isascii() and text.isdigit() and len(text) <= 6 else {}
    )


def _spelled_out(word: Word, lang: str) -> list[Word]:
    """The word; or, if it is short for cards, as "7h" and "3h4h" are, a rank and a suit for each."""
    if word.roles or not re.fullmatch(f"(?:{_SHORT_CARD})+", word.text):
        return [word]
    ranks, suits = _rank_letters(lang), _suit_letters(lang)
    words: list[Word] = []
    for rank, suit in re.findall(_SHORT_CARD, word.text):
        if rank not in ranks or suit not in suits:
            return [word]
        words += (
            Word(rank, {"rank": ranks[rank], **_as_number(rank)}),
            Word(suit, suits[suit], frozenset(["joined"])),
        )
    return [words[0]._replace(follows=word.follows), *words[1:]]


def _as_number(text: str) -> dict[str, int]:
    return {"number": int(text)} if text.isdigit() else {}


@cache
def _rank_letters(lang: str) -> dict[str, Rank]:
    own = {letters.lower(): rank for rank, letters in RANK_LETTERS.items()}
    return {**own, "t": Rank.TEN, **vocabulary(lang).rank_letters}


@cache
def _suit_letters(lang: str) -> dict[str, dict[str, Any]]:
    """The roles of each suit letter. The library's own letters serve wherever `lang` has no other use for them."""
    letters: dict[str, dict[str, Any]] = {}
    for language in (*LANGUAGES, DEFAULT_LANG, lang):
        roles: dict[str, dict[str, Any]] = defaultdict(dict)
        for pack, by_suit in vocabulary(language).suit_letters.items():
            for suit, letter in by_suit.items():
                roles[letter] |= {"suit": suit, "letter": language} | (
                    {"italian_suit": suit} if pack == "italian" else {}
                )
        letters |= roles
    return letters


def _entries(words: Vocabulary) -> Iterator[tuple[str, Any, str]]:
    """Each role and meaning of a vocabulary, with its spellings."""
    for pack, role in (("french", "suit"), ("italian", "italian_suit")):
        yield from (("rank", rank, name) for rank, name in words.rank_names[pack].items())
        yield from ((role, suit, name) for suit, name in words.suit_names[pack].items())
    yield "either_court", True, words.either_court
    for role, entry in words.words.items():
        by_meaning: Mapping[Any, str] = {True: entry} if isinstance(entry, str) else entry
        yield from ((role, meaning, spellings) for meaning, spellings in by_meaning.items())


@cache
def _lexicon(lang: str) -> dict[str, Word]:
    roles: dict[str, dict[str, Any]] = defaultdict(dict)
    native = set()
    for language in LANGUAGES:
        for role, meaning, spellings in _entries(vocabulary(language)):
            for text in (spelling.replace("_", " ") for spelling in spellings.split()):
                roles[text][role] = (
                    roles[text].get(role, frozenset()) | {meaning} if role == "verb" else meaning
                )
                native |= {text} if language == lang else set()
    notation: dict[str, Any] = {",": {"break": True}, "-": {"dash": True}} | {
        suit.symbol: {"suit": suit} for suit in Suit
    }
    letters = _suit_letters(lang)
    ranks = {
        text: rank
        for text, rank in _rank_letters(lang).items()
        if text not in letters or text == "q"
    }
    notation |= {text: {"rank": rank, **_as_number(text)} for text, rank in ranks.items()} | {
        "1": {"number": 1}
    }
    for text, more in [*notation.items(), *letters.items()]:
        if more.get("letter", lang) in (lang, DEFAULT_LANG) or text not in roles:
            roles[text] |= more
            native.add(text)
    return {
        text: Word(text, meanings, is_foreign=text not in native)
        for text, meanings in roles.items()
    }
