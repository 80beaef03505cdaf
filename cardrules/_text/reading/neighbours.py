"""A word among its neighbours, as the rules of `homonyms` and `small_talk` see it."""

from collections.abc import Sequence, Set

from cardrules._core.cards import Rank
from cardrules._text.reading.lexicon import Word
from cardrules._text.reading.setting import Setting
from cardrules._text.roles import EDGES, Role

_NO_WORD = Word("")
DECORATION = Word("", frozenset({Role.FILLER}))  # it leaves a break, as punctuation does
FILLERS = frozenset({Role.FILLER, Role.PLEASE, Role.ADVERB})
SMALL_TALK = EDGES | FILLERS | {Role.EVERYBODY}
LINKS = frozenset({Role.OF, Role.TO, Role.UNTIL, Role.AND, Role.WITH, Role.FOR, Role.DASH})


class Place:
    """A word among the others of its text."""

    def __init__(self, words: Sequence[Word], text: str, setting: Setting) -> None:
        self.words = words
        self.text = text
        self.setting = setting
        self.index = 0

    def at(self, offset: int) -> Word:
        """The word so many places on; one with no roles if there is none."""
        index = self.index + offset
        if 0 <= index < len(self.words):
            return self.words[index]
        return _NO_WORD

    def text_has(self, roles: Set[Role]) -> bool:
        """Whether some other word has one of the roles."""
        return any(has(word, roles) for word in self.others())

    def others(self) -> list[Word]:
        return [*self.words[: self.index], *self.words[self.index + 1 :]]

    def is_last(self) -> bool:
        """Whether only small talk follows."""
        return all(_is_small_talk(word) for word in self.words[self.index + 1 :])

    def is_first(self) -> bool:
        """Whether only small talk comes before."""
        return all(_is_small_talk(word) for word in self.words[: self.index])


def has(word: Word, roles: Set[Role]) -> bool:
    """Whether the word has any of the roles."""
    return not roles.isdisjoint(word.roles)


def _is_small_talk(word: Word) -> bool:
    return has(word, SMALL_TALK) and Role.CARD not in word.roles


def is_bare_rank(word: Word) -> bool:
    """Whether it is a rank that a suit could follow: "7" or "king", but not "joker" or "wild"."""
    return Role.RANK in word.roles and word.ranks != (Rank.JOKER,) and Role.WILD not in word.roles


def no_move(word: Word) -> Word:
    """The word with no role, so that the text is refused."""
    return word.without(*word.roles)
