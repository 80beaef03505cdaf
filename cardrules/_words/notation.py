"""Reading cards, and the words of moves, as people type them."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import TypeVar

from cardrules._base.text import LONGEST_TEXT, quote
from cardrules._cards.cards import (
    ALL_CARDS,
    JOKER,
    RANK_LETTERS,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    Cards,
    CardsLike,
    Rank,
    Suit,
    in_order,
)
from cardrules.errors import ParseError, SetupError

T = TypeVar("T")


def _words(tables: Iterable[Mapping[T, str]]) -> dict[str, T]:
    return {word.lower(): meaning for table in tables for meaning, word in table.items()}


def _for_suits(*words: str) -> dict[str, Suit]:
    return {word: suit for suit, some in zip(Suit, words, strict=True) for word in some.split()}


RANKS: dict[str, Rank] = _words([RANK_LETTERS, *RANK_NAMES.values()])
RANKS |= {"t": Rank.TEN, "deuce": Rank.TWO, "knave": Rank.JACK, "horse": Rank.QUEEN, "regina": Rank.QUEEN}
SUITS: dict[str, Suit] = _words(SUIT_NAMES.values()) | _for_suits("♣ club", "♦ diamond ori", "♥ heart", "♠")
_LETTERS = {"en": _for_suits("c", "d", "h", "s"), "it": _for_suits("f b", "q d", "c h", "p s")}
_ITALIAN_WORDS = {"di", "e", "ed", *_words(RANK_NAMES["it", pack] for pack in ("french", "italian"))} - {"jolly"}
_SHORT_RANKS = frozenset(word for word in RANKS if len(word) == 1) | {"10"}
ARTICLES = frozenset(["the", "il", "lo", "la", "l"])
_FILLERS = ARTICLES | {"and", "e", "ed"}

# Symbols stand apart, so that "A♥K♥" is two cards. Invisible marks come with emoji and pasted text.
_TIDY = str.maketrans(
    {form: f" {forms[0]} " for forms in ("♣♧", "♦♢", "♥♡❤", "♠♤") for form in forms}
    | dict.fromkeys(",;'\u2019", " ")
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060", "")
    | {"🃏": " jk ", "?": " ? "}
)
_CANONICAL = {str(card): card for card in ALL_CARDS}


def split_words(text: str, lang: str = "en") -> list[str]:
    """The words of `text`, in lower case."""
    if not isinstance(text, str):
        raise TypeError(f"Expected text, not {quote(text)}.")
    if lang not in ("en", "it"):
        raise SetupError("bad_argument", f"lang must be 'en' or 'it', not {quote(lang)}.")
    if len(text) > LONGEST_TEXT:
        raise ParseError("too_long", f"That text is longer than {LONGEST_TEXT:,} characters.")
    return unicodedata.normalize("NFKC", text).translate(_TIDY).lower().strip().rstrip(".!").split()


def read_cards(words: Sequence[str], lang: str = "en", *, italian: bool = False) -> Cards:
    """The cards that `words` name. `italian` says that an Italian verb came before them."""
    faces = []
    rest = [word for word in reversed(words) if word not in _FILLERS]
    while rest:
        faces.append(_next_face(rest))
    letters = {suit for _, suit in faces}
    # A c is clubs in English and hearts in Italian: never guess when the text points both ways.
    if "c" in letters and ("h" in letters if lang == "it" else italian or not _ITALIAN_WORDS.isdisjoint(words)):
        raise ParseError("ambiguous", "The letter c could be clubs or cuori here: use ♣ or ♥, or set lang.")
    return tuple(JOKER if rank is Rank.JOKER else Card(rank, _suit(suit, lang)) for rank, suit in faces)


def _next_face(rest: list[str]) -> tuple[Rank, str]:
    """Take one card's words off the end of `rest`; give its rank and its word for the suit."""
    word = rest.pop()
    rank = RANKS.get(word)
    if rank is Rank.JOKER:
        return rank, ""
    if rank is None:
        if word[:-1] in _SHORT_RANKS and word[-1] in _LETTERS["it"]:
            return RANKS[word[:-1]], word[-1]
        fault = "is only a suit" if word in SUITS else "is not a card"
        raise ParseError("bad_card", f"{quote(word)} {fault}: write a card like 7h, Q♠ or 'ace of clubs'.")
    if word == "a" and rest and rest[-1] in SUITS and len(rest[-1]) > 1:  # "a spade", "a picche"
        raise ParseError("ambiguous", f"'a {rest[-1]}' could be any card of that suit: name its rank, or write 'ace'.")
    if rest and rest[-1] in ("of", "di"):
        rest.pop()
    if not rest or not (rest[-1] in SUITS or rest[-1] in _LETTERS["it"]):
        # "2 re di cuori" could be two kings, so cards never share a suit.
        found = "" if not rest else " of its own" if rest[-1] in RANKS else f", and {quote(rest[-1])} is none"
        raise ParseError("bad_card", f"{quote(word)} needs a suit{found}.")
    return rank, rest.pop()


def _suit(word: str, lang: str) -> Suit:
    suit = SUITS.get(word) or _LETTERS[lang].get(word)
    if suit is None:
        raise ParseError("bad_card", f"The suit letter {quote(word)} is Italian: use c, d, h or s, or set lang='it'.")
    return suit


def read_card(words: Sequence[str], lang: str = "en", *, italian: bool = False) -> Card:
    """The one card that `words` name."""
    cards = read_cards(words, lang, italian=italian)
    if len(cards) != 1:
        raise ParseError("bad_card", f"One card is needed here, not {len(cards)}.", cards)
    return cards[0]


def read_number(word: str) -> int | None:
    """`word` as a small whole number, if it is one."""
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 6 else None


def split_verb(words: list[str], verbs: Mapping[str, tuple[str, str]]) -> tuple[str | None, list[str], bool]:
    """A move's verb, the words after it, and whether it was Italian.

    `verbs` gives each verb's English and Italian spellings.
    """
    for verb, spellings in verbs.items():
        for italian, some in enumerate(spellings):
            if words and words[0] in some.split():
                return verb, words[1:], bool(italian)
    return None, words, False


def no_move(text: str, examples: str) -> ParseError:
    """The error for text that is no move of the game."""
    return ParseError("bad_move", f"{quote(text)} is not a move: try {examples}.")


def parse_card(text: str, *, lang: str = "en") -> Card:
    """The card that `text` names, in English or Italian. `lang` says what a suit letter means.

    ```pycon
    >>> from cardrules import parse_card
    >>> parse_card("a♥"), parse_card("Tre di denari"), parse_card("3c", lang="it")
    (<Ah>, <3d>, <3h>)

    ```

    Raises:
        ParseError: The text is not exactly one card.
    """
    return read_card(split_words(text, lang), lang)


def parse_cards(text: str, *, lang: str = "en") -> Cards:
    """The cards that `text` names, in its order, separated by spaces or commas.

    ```pycon
    >>> from cardrules import parse_cards
    >>> parse_cards("Th 2♠, jolly, queen of clubs")
    (<10h>, <2s>, <JK>, <Qc>)

    ```

    Raises:
        ParseError: Some of the text is no card.
    """
    return read_cards(split_words(text, lang), lang)


def as_card(card: Card | str) -> Card:
    """A card that a caller gave as itself or as text."""
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        raise TypeError(f"Expected a card or its text, not {quote(card)}.")
    return _CANONICAL.get(card) or parse_card(card)


def as_cards(cards: CardsLike) -> Cards:
    """Cards that a caller gave as text, as one card, or as several."""
    if isinstance(cards, str):
        return parse_cards(cards)
    if not isinstance(cards, Iterable):
        return (as_card(cards),)
    # The order of a set differs between processes, and a seed must not.
    return (in_order if isinstance(cards, Set) else tuple)(map(as_card, cards))


def as_suit(suit: Suit | str, *, beside: object = None) -> Suit | None:
    """The suit that a caller gave as itself, its name, its letter or its symbol; else `None`.

    Text `beside` it may put a letter in doubt, as it would within a card.
    """
    word = " ".join(split_words(suit))
    if word in _LETTERS["en"] and isinstance(beside, str):
        read_cards([*split_words(beside), "a", word])
    return SUITS.get(word) or _LETTERS["en"].get(word)
