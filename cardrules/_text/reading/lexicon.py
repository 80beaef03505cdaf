"""Every word that is read under one `lang`, with its roles and its meaning."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from cardrules._core.cards import RANK_LETTERS, Rank, Suit
from cardrules._text.languages import Vocabulary
from cardrules._text.roles import Role
from cardrules._text.vocabulary import DEFAULT_LANG, vocabulary

_LARGEST_COUNT = 12  # "12 figure"
_PACKS = {"french": Role.FRENCH_SUIT, "italian": Role.ITALIAN_SUIT}
_OWN_RANKS = {letters.lower(): rank for rank, letters in RANK_LETTERS.items()} | {"t": Rank.TEN}
_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)

# A word that has one of these roles has the listed ones too.
_IMPLIED = {
    Role.DRAW: [Role.FETCH],
    Role.TAKE: [Role.FETCH],
    Role.MELD: [Role.LAY],
    Role.ATTACH: [Role.LAY],
    Role.BID: [Role.DECLARE],
    Role.CALL: [Role.DECLARE],
    Role.WILD: [Role.RANK],
    Role.WILD_TWO: [Role.RANK],
    Role.COURT: [Role.RANK],
    Role.WILDS: [Role.RANKS, Role.WILD],
    Role.WILD_TWOS: [Role.RANKS, Role.WILD_TWO],
    Role.COURTS: [Role.RANKS],
    Role.TO_PLURAL: [Role.TO],
    Role.NEXT_TO: [Role.TO],
    Role.ANOTHER: [Role.THIS],
    Role.COURTESY: [Role.OPENING, Role.ENDING],
    Role.REMARK: [Role.OPENING, Role.ENDING],
    Role.PRAISE: [Role.OPENING, Role.ENDING],
}
CALLED_WILD = (Rank.TWO, Rank.JOKER)
"""The ranks that a word such as "matta" may name."""
_RANKS_OF = {
    Role.WILD: CALLED_WILD,
    Role.WILDS: CALLED_WILD,
    Role.WILD_TWO: (Rank.TWO,),
    Role.WILD_TWOS: (Rank.TWO,),
    Role.COURT: _COURTS,
    Role.COURTS: _COURTS,
}


class Word(NamedTuple):
    """A word or a phrase. One that the lexicon lacks has no role."""

    text: str
    roles: frozenset[Role] = frozenset()
    ranks: tuple[Rank, ...] = ()
    suit: Suit | None = None
    number: int = 0
    languages: frozenset[str] = frozenset()
    """Those that have the word; none for digits, symbols and letters."""
    letter: str = ""
    """The letter that gives its suit."""
    letter_lang: str = ""

    # How it was typed
    follows_break: bool = False
    """Whether punctuation or an emoji comes before it."""
    is_in_brackets: bool = False
    is_capitalised: bool = False

    # The next two copy the fields by position, since `_replace` is several times as slow.

    def as_typed(self, follows_break: bool, is_in_brackets: bool, is_capitalised: bool) -> "Word":
        """The word, with how it was typed."""
        return Word._make((*self[:-3], follows_break, is_in_brackets, is_capitalised))

    def without(self, *roles: Role) -> "Word":
        """The word, less these roles."""
        return Word._make((self.text, self.roles.difference(roles), *self[2:]))

    def is_foreign_to(self, lang: str) -> bool:
        """Whether it is a word of other languages only."""
        return bool(self.languages) and lang not in self.languages and not self.text.isdigit()

    @property
    def could_be_wild(self) -> bool:
        """Of a word that names cards: whether they are 2s or jokers."""
        return self.ranks[0] in CALLED_WILD

    @property
    def is_spelled(self) -> bool:
        """Whether it is a word of a language, as "king" is and "K" is not."""
        return bool(self.languages) and len(self.text) > 1 and not self.letter


class Lexicon(NamedTuple):
    words: Mapping[str, Word]
    longest_phrase: Mapping[str, int]
    """By first word, the number of words in its longest phrase."""


@cache
def lexicon(lang: str) -> Lexicon:
    """What is read under `lang`."""
    words: dict[str, Word] = {}
    for language in (*vocabulary(lang).also_reads, lang):
        for spellings, meaning in _entries(vocabulary(language)):
            meaning = meaning._replace(languages=frozenset([language]))
            for text in _each_spelling(spellings):
                _add(words, text, meaning)
    for word in _notation(lang):
        is_lone_letter = word.text == word.letter
        is_a_word = word.text in words and Role.RANK not in words[word.text].roles
        if not (is_lone_letter and is_a_word):  # in "7 e 8", e is no suit
            _add(words, word.text, word)

    longest: dict[str, int] = {}
    for text in words:
        if " " in text:
            first, *others = text.split()
            longest[first] = max(longest.get(first, 0), 1 + len(others))
    return Lexicon(words, longest)


def number_word(text: str, number: int) -> Word:
    """A number, with the roles that one of its size can have."""
    roles = {Role.NUMBER}
    if 1 <= number <= _LARGEST_COUNT:
        roles.add(Role.COUNT)
    if number > Rank.TEN:
        roles.add(Role.SCORE)
    return Word(text, frozenset(roles), number=number)


def _roles(*roles: Role) -> frozenset[Role]:
    return frozenset(roles)


def _add(words: dict[str, Word], text: str, meaning: Word) -> None:
    """Give a word one more meaning. Its roles add up, and it keeps its first rank and suit."""
    old = words.get(text)
    if old is None:
        words[text] = Word(text, *meaning[1:])
        return
    words[text] = Word(
        text,
        roles=old.roles | meaning.roles,
        ranks=old.ranks or meaning.ranks,
        suit=old.suit or meaning.suit,
        number=old.number or meaning.number,
        languages=old.languages | meaning.languages,
        letter=meaning.letter,
        letter_lang=meaning.letter_lang,
    )


def _each_spelling(spellings: str) -> Iterator[str]:
    """Each spelling, with and without its accents."""
    for spelling in spellings.split():
        text = spelling.replace("_", " ")
        yield text
        if not text.isascii():
            yield unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


def _entries(language: Vocabulary) -> Iterator[tuple[str, Word]]:
    """The spellings of each meaning."""
    for by_rank in (*language.rank_names.values(), language.ranks):
        for rank, spellings in by_rank.items():
            yield spellings, Word("", _roles(Role.RANK), (rank,))
    for rank, spellings in language.plurals.items():
        yield spellings, Word("", _roles(Role.RANKS), (rank,))
    for pack, by_suit in (*language.suit_names.items(), *language.suits.items()):
        for suit, spellings in by_suit.items():
            # Where both packs have one name for a suit, it says nothing of the pack.
            is_french = spellings == language.suit_names["french"][suit]
            pack_role = Role.FRENCH_SUIT if is_french else _PACKS[pack]
            yield spellings, Word("", _roles(Role.SUIT, pack_role), suit=suit)
    for card, spellings in language.cards.items():
        yield spellings, Word("", _roles(Role.CARD), (card.rank,), card.suit)
    for number, spellings in language.numbers.items():
        yield spellings, number_word("", number)
    numbered = {Role.COUNT: language.counts, Role.SET: language.sets, Role.PLACE: language.places}
    for role, by_number in numbered.items():
        for number, spellings in by_number.items():
            yield spellings, Word("", _roles(role), number=number)
    for role, spellings in language.words.items():
        yield spellings, Word("", _roles(role, *_IMPLIED.get(role, ())), _RANKS_OF.get(role, ()))


def _notation(lang: str) -> Iterator[Word]:
    """Digits, letters and symbols, and the short names of cards that they make."""
    for number in range(1, _LARGEST_COUNT + 1):
        yield number_word(str(number), number)
        yield Word(f"{number}°", _roles(Role.PLACE), number=number)
    for text, rank in _OWN_RANKS.items():
        yield Word(text, _roles(Role.RANK), (rank,))
        yield Word(f"{text}'s", _roles(Role.RANKS), (rank,))
    yield Word("🃏", _roles(Role.RANK), (Rank.JOKER,))
    for suit in Suit:
        yield Word(suit.symbol, _roles(Role.SUIT, Role.FRENCH_SUIT, Role.EVERYDAY), suit=suit)
    yield Word("-", _roles(Role.DASH, Role.SPAN))
    yield Word("#", _roles(Role.SOME_MELD))
    yield Word("→", _roles(Role.TO))
    yield Word("&", _roles(Role.AND))
    yield Word("+", _roles(Role.AND))

    language = vocabulary(lang)
    reads_english = DEFAULT_LANG in (lang, *language.also_reads)
    letters = _suit_letters(lang).values()
    own_letters = {letter.text for letter in letters if letter.letter_lang == lang}
    for text, rank in language.rank_letters.items():
        if text not in own_letters:
            yield Word(text, _roles(Role.RANK, Role.EVERYDAY), (rank,))
    for letter in letters:
        ranks = _OWN_RANKS
        if letter.letter_lang == lang:
            ranks = _OWN_RANKS | dict(language.rank_letters)
        if letter.letter_lang in (lang, DEFAULT_LANG):
            yield letter
        for text, rank in ranks.items():
            if rank is Rank.JOKER:
                continue
            roles = letter.roles - {Role.SUIT} | {Role.CARD}
            if letter.text == "s" and reads_english and text in _OWN_RANKS:
                roles |= {Role.RANKS}  # "three 7s"
            yield letter._replace(text=text + letter.text, roles=roles, ranks=(rank,))


def _suit_letters(lang: str) -> dict[str, Word]:
    """Each suit letter. The language's own come before the library's."""
    letters: dict[str, Word] = {}
    for language in (*vocabulary(lang).also_reads, DEFAULT_LANG, lang):
        its_own: dict[str, Word] = {}
        for pack, by_suit in vocabulary(language).suit_letters.items():
            for suit, letter in by_suit.items():
                roles = _roles(Role.SUIT, _PACKS[pack])
                meaning = Word("", roles, suit=suit, letter=letter, letter_lang=language)
                _add(its_own, letter, meaning)
        letters |= its_own
    return letters
