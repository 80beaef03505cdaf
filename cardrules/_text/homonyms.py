"""Words that have two uses. Each rule here takes from a word the roles that it cannot have there.

Where the neighbours do not tell, the word keeps both, and the grammar tries each.
"""

from collections.abc import Callable, Sequence, Set
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardrules._core.cards import Rank
from cardrules._text.lexicon import Word
from cardrules._text.roles import ARTICLES, FACES, SHAPES, SUITS, VERBS, Role
from cardrules._text.setting import Setting
from cardrules._text.vocabulary import DEFAULT_LANG

_NO_WORD = Word("")
_DECORATION = Word("", frozenset({Role.FILLER}))  # it leaves a break, as punctuation does
_EDGES = frozenset({Role.OPENING, Role.ENDING})
_FILLERS = frozenset({Role.FILLER, Role.PLEASE, Role.ADVERB})
_SMALL_TALK = _EDGES | _FILLERS | {Role.EVERYBODY}
_LINKS = frozenset({Role.OF, Role.TO, Role.UNTIL, Role.AND, Role.WITH, Role.FOR, Role.DASH})
_CARD_WORDS = FACES | SUITS
_AFTER_AS = frozenset({Role.THE, Role.A, Role.THIS, Role.WILD, Role.TRUMP})
_BEFORE_A_SUIT = SHAPES | {Role.OF, Role.AND, Role.TO, Role.RANKS, Role.DECLARE}


class _Place:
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
        return any(_has(word, roles) for word in self.others())

    def others(self) -> list[Word]:
        return [*self.words[: self.index], *self.words[self.index + 1 :]]

    def is_last(self) -> bool:
        """Whether only small talk follows."""
        return all(_is_small_talk(word) for word in self.words[self.index + 1 :])

    def is_first(self) -> bool:
        return all(_is_small_talk(word) for word in self.words[: self.index])


def settled(words: Sequence[Word], text: str, setting: Setting) -> list[Word]:
    """The words of `text` as the grammar should see them: with no fillers, and fewer roles."""
    words = _without_addressees(words)
    rules = [_rules_for(word.text, word.roles) for word in words]
    for stage in zip(*rules, strict=True):
        if not any(stage):
            continue
        place = _Place(words, text, setting)
        words = list(words)  # a rule sees its neighbours as they were before this stage
        for index, its_rules in enumerate(stage):
            place.index = index
            for rule in its_rules:
                words[index] = rule(words[index], place)

    kept: list[Word] = []
    follows_break = False
    for word in words:
        if word is _DECORATION:
            follows_break = True
        elif _is_filler(word.roles):
            follows_break |= word.follows_break
        else:
            kept.append(word._replace(follows_break=True) if follows_break else word)
            follows_break = False
    return kept


def _without_addressees(words: Sequence[Word]) -> Sequence[Word]:
    """The words, less the name in "thanks Anna, I draw" and "draw, your turn Ben"."""
    names = [
        index
        for index, word in enumerate(words)
        if word.is_capitalised and index > 0 and _is_addressee(words, index)
    ]
    if not names:
        return words
    return [word for index, word in enumerate(words) if index not in names]


def _is_addressee(words: Sequence[Word], index: int) -> bool:
    word = words[index]
    is_a_name = Role.NAME in word.roles or (not word.roles and word.text.isalpha())
    if not is_a_name or Role.ADDRESS not in words[index - 1].roles:
        return False
    later = words[index + 1 :]
    if not later:
        return True
    if not later[0].follows_break or (word.roles and word.follows_break):
        return False
    # "Hi Anna, draw" tells Anna what to do.
    has_a_verb = any(_has(other, VERBS) for other in later)
    return not has_a_verb or any(Role.SPEAKER in other.roles for other in later)


@cache
def _is_filler(roles: frozenset[Role]) -> bool:
    return bool(roles) and roles <= _FILLERS | {Role.SPEAKER} and roles != {Role.SPEAKER}


def _has(word: Word, roles: Set[Role]) -> bool:
    return not roles.isdisjoint(word.roles)


def _is_small_talk(word: Word) -> bool:
    return _has(word, _SMALL_TALK) and Role.CARD not in word.roles


def _is_bare_rank(word: Word) -> bool:
    return Role.RANK in word.roles and word.ranks != (Rank.JOKER,) and Role.WILD not in word.roles


def _no_move(word: Word) -> Word:
    """The word with no role, so that the text is refused."""
    return word.without(*word.roles)


def _letter_a(word: Word, place: _Place) -> Word:
    """The letter a is the ace, an article and a preposition."""
    if any(other.is_foreign_to(DEFAULT_LANG) for other in place.words):
        word = word.without(Role.A)  # "giochiamo a due" has no English article
    if _is_an_ace(word, place):
        if _has(place.at(1), SUITS):
            return word.without(Role.A, Role.THE, Role.IN, Role.TO, Role.UNTIL)
        return word.without(Role.A, Role.THE)
    return word.without(Role.RANK)


def _is_an_ace(word: Word, place: _Place) -> bool:
    before, after, later = place.at(-1), place.at(1), place.at(2)
    if place.is_last() or after.follows_break or _has(after, _LINKS) or Role.SCORE in after.roles:
        return True
    if _has(after, SUITS) and Role.RANK not in after.roles:  # "A♥", but "a spade"
        return len(after.text) == 1 or (word.is_capitalised and place.index > 0)
    if not _has(after, FACES):
        return False
    if word.is_capitalised and place.index > 0:
        return True
    if after.is_spelled and after.ranks != (Rank.JOKER,):  # "a king"
        return False
    if _is_bare_rank(before):  # "Q K A 2", but "il 6 a 2"
        return Role.NUMBER not in after.roles or _has(later, _CARD_WORDS | _LINKS)
    starts_a_row = after.ranks in ((Rank.TWO,), (Rank.KING,))
    return starts_a_row and _has(later, FACES | {Role.DASH})  # "a 2 3"


def _ace_or_article(word: Word, place: _Place) -> Word:
    """The Portuguese "as" is "the" before a plural or a count, and else the ace."""
    after = place.at(1)
    is_counted = Role.COUNT in after.roles and Role.RANKS in place.at(2).roles
    if is_counted or _has(after, {Role.RANKS, Role.SOME_CARDS, Role.THIS}):
        return word.without(Role.RANK)
    return word.without(Role.PLURAL)


def _queen_or_suit(word: Word, place: _Place) -> Word:
    """The Italian q is quadri only after "di", or after a rank that a queen could not follow."""
    before = place.at(-1)
    is_one_card = place.setting.has_forty_cards or place.text_has({Role.DISCARD})
    is_far_from_queen = before.text.isdigit() and Rank.THREE <= before.number <= Rank.EIGHT
    follows_its_rank = _is_bare_rank(before) and (is_one_card or is_far_from_queen)
    if (Role.OF in before.roles or follows_its_rank) and not _has(place.at(1), SUITS):
        return word
    return word.without(Role.SUIT)._replace(suit=None, letter="")


def _line_number(word: Word, place: _Place) -> Word:
    """In "1 - draw", the number is that of a line in a list."""
    is_dashed = place.index == 0 and word.text.isdigit() and Role.DASH in place.at(1).roles
    if is_dashed and _has(place.at(2), VERBS | {Role.SUBJECT}):
        return _DECORATION
    return word


def _count_or_rank(word: Word, place: _Place) -> Word:
    """A number counts the card word after it, unless the two are in a row of ranks."""
    before, after, later = place.at(-1), place.at(1), place.at(2)
    if Role.SOME_CARDS in after.roles:
        return word
    if after.follows_break or not _has(after, FACES):
        return word.without(Role.COUNT)
    if Role.RANKS in after.roles and Role.CARD not in after.roles:  # "3 kings"
        return word.without(Role.RANK)
    is_in_a_row = (_is_bare_rank(before) and not word.follows_break) or Role.DASH in before.roles
    row_goes_on = _has(later, FACES | {Role.DASH, Role.UNTIL}) and not later.follows_break
    if row_goes_on and _is_next_count(later, place.at(3)):
        row_goes_on = False
    if Role.UNTIL in later.roles and Role.NUMBER not in after.roles:  # "due re a 1"
        row_goes_on = False
    is_before_short_card = Role.CARD in after.roles and Role.RANKS not in after.roles
    is_one_of_notation = word.number == 1 and not after.is_spelled and word.text.isdigit()
    if is_in_a_row or row_goes_on or is_one_of_notation:
        return word.without(Role.COUNT)
    if is_before_short_card and word.text.isdigit():
        return word.without(Role.COUNT)
    return word


def _is_next_count(word: Word, after: Word) -> bool:
    return Role.COUNT in word.roles and Role.RANKS in after.roles and after.is_spelled


def _spade_or_plural(word: Word, place: _Place) -> Word:
    """The text "7s" may be the sevens after an article, a count or a preposition."""
    before = place.at(-1)
    is_counted = Role.COUNT in before.roles and not _is_bare_rank(place.at(-2))
    if is_counted or _has(before, ARTICLES | SHAPES | {Role.OF, Role.TO}):
        return word
    return word.without(Role.RANKS)


def _dash(word: Word, place: _Place) -> Word:
    """Between cards it parts them. If it is the only one, it may also make a range."""
    before, after = place.at(-1), place.at(1)
    if not _has(before, _CARD_WORDS) or not _has(after, FACES):
        return _DECORATION
    if place.index == 1 and before.text.isdigit() and _has(place.at(2), FACES):
        return _no_move(word)  # in "2 - 3 4 5", the 2 may number a line
    joints = [dash for dash, card in pairwise(place.words) if _joins(dash, card)]
    has_a_wild = any(Rank.JOKER in other.ranks for other in place.words)
    fills_a_gap = has_a_wild and (before.suit is not None)  # "3h-5h JK"
    if len(joints) > 1 or fills_a_gap:
        return word.without(Role.SPAN)
    return word


def _joins(dash: Word, card: Word) -> bool:
    return Role.DASH in dash.roles and _has(card, FACES)


def _card_or_word(word: Word, place: _Place) -> Word:
    """A short card that spells a word: "ah", "as", and the Portuguese "de", "do" and "ao"."""
    if not word.letter or not word.languages:
        return word
    as_a_word = word.without(Role.CARD)._replace(suit=None, letter="")
    if Role.RANK in word.roles:
        return as_a_word
    if Role.AS in word.roles:  # "the joker as the 5", but "2h as 2s"
        is_a_link = not word.is_capitalised and _has(place.at(1), _AFTER_AS)
        return word if is_a_link else word.without(Role.AS)
    if Role.REMARK in word.roles:
        verb_follows = any(_has(other, VERBS) for other in place.words[place.index + 1 :])
        if verb_follows and place.is_first():
            return as_a_word
        return word.without(Role.OPENING, Role.ENDING, Role.REMARK)
    is_typed_as_card = word.is_capitalised or place.text.strip() == word.text.upper()
    among_cards = {Role.CARD, Role.DASH}
    is_followed = place.is_last() or _has(place.at(1), among_cards)
    if is_typed_as_card or (_has(place.at(-1), among_cards) and is_followed):
        return word
    return as_a_word


def _card_or_person(word: Word, place: _Place) -> Word:
    """Jack is a person where he is set off from the rest, or has a capital that no card needs."""
    before, after = place.at(-1), place.at(1)
    if place.is_first() and place.is_last():
        return _no_move(word) if "!" in place.text else word
    if place.is_first() and after.follows_break:  # "Jack, 9 10 Q", but "king, queen, jack"
        return word if _is_bare_rank(after) and after.is_spelled else _no_move(word)
    if not place.is_last():
        return word
    is_in_a_row = (
        _is_bare_rank(before)
        and not _has(place.at(-2), ARTICLES)
        and (before.is_capitalised or not word.is_capitalised)
    )
    if is_in_a_row:
        return word
    if word.follows_break and ":" not in place.text:
        return _no_move(word)
    needs_no_article = _has(before, ARTICLES | VERBS | {Role.OF, Role.AND, Role.UNTIL, Role.DASH})
    if word.is_capitalised and not needs_no_article:
        return _no_move(word)
    return word


def _everyday_word(word: Word, place: _Place) -> Word:
    """With nothing but small talk around it, "sei" or "Jack" may be small talk too."""
    if place.setting.rule == "list":
        return word
    if not place.others():
        return word if _is_a_move_alone(word, place.text.strip()) else _no_move(word)
    if place.is_first() and place.is_last():
        return word if _is_a_move_in_small_talk(word, place) else _no_move(word)
    is_figure_of_speech = (  # "gioco col cuore"
        Role.SUIT in word.roles
        and word.is_spelled
        and _has(place.at(-1), {Role.WITH, Role.OF, Role.THIS})
        and not place.text_has(FACES | SHAPES | {Role.SOME_CARD})
    )
    return _no_move(word) if is_figure_of_speech else word


def _is_a_move_alone(word: Word, typed: str) -> bool:
    """It is, but for "ah!", the "k" of "okay" and a ♥."""
    if Role.CARD in word.roles:
        return typed.lower() == word.text
    return word.text != "♥" and not (len(typed) == 1 and typed.islower())


def _is_a_move_in_small_talk(word: Word, place: _Place) -> bool:
    """Yes for "jack, please", "hi, Ah" and "re, grazie". No for "Ah ok" and "grazie re"."""
    if all(Role.PLEASE in other.roles for other in place.others()):
        return True
    if Role.NAME in word.roles or word.text == "♥":
        return False
    if not word.is_spelled:
        return word.is_capitalised and (place.index > 0 or Role.CARD not in word.roles)
    before, after = place.at(-1), place.at(1)
    is_addressed = Role.COURTESY in before.roles and not word.follows_break
    is_described = Role.COURTESY in after.roles and not after.follows_break  # "sei ok"
    return Role.RANK in word.roles and not is_addressed and not is_described


def _suit_or_emoji(word: Word, place: _Place) -> Word:
    """At either end of the text, a ♥ that no card needs is only an emoji."""
    if not place.others():
        return word
    if place.is_first():
        return word if _has(place.at(1), FACES) and not place.at(1).follows_break else _DECORATION
    if not place.is_last():
        return word
    before, earlier = place.at(-1), place.at(-2)
    may_be_a_meld = Role.NUMBER in before.roles and _has(earlier, {Role.TO, Role.SOME_MELD})
    if may_be_a_meld and not _has(earlier, VERBS) and f"{before.text} " in place.text:
        has_a_suit = any(other.suit for other in place.others())
        return _DECORATION if has_a_suit else _no_move(word)  # "6h to 2 ♥", and "3 to 5 ♥"
    needs_a_suit = _is_bare_rank(before) or _has(before, _BEFORE_A_SUIT)
    if needs_a_suit and before.suit is None and not word.follows_break:
        return word
    return _DECORATION


def _joker_or_emoji(word: Word, place: _Place) -> Word:
    """A 🃏 at the edge of a sentence may only adorn it."""
    if place.setting.rule == "list":
        return word
    before = place.at(-1)
    is_after_words = before.is_spelled and not _has(before, _LINKS | ARTICLES | VERBS)
    is_after_words |= before.text.isdigit() and _has(place.at(-2), ARTICLES)
    is_before_words = place.is_first() and place.at(1).is_spelled and not _has(place.at(1), _LINKS)
    if is_before_words or (place.is_last() and (is_after_words or "!" in place.text)):
        return _no_move(word)
    return word


def _remark(word: Word, place: _Place) -> Word:
    """Talk about the game is no move: "wow, the ace!", "nice draw"."""
    if not place.text_has(VERBS):
        return word.without(*_SMALL_TALK - {Role.EVERYBODY})
    if Role.PRAISE in word.roles and not place.at(1).follows_break:
        word = word.without(Role.OPENING)
    if Role.PRAISE in word.roles and not word.follows_break:
        word = word.without(Role.ENDING)
    return word


def _mention(word: Word, place: _Place) -> Word:
    """Unless it is said to a bot, or with "I", "@anna discard the king" is advice to Anna."""
    if word.text.endswith("bot") or place.text_has({Role.SPEAKER}):
        return word
    return _no_move(word)


def _all_or_everybody(word: Word, place: _Place) -> Word:
    if word.follows_break or _has(place.at(-1), _EDGES):
        return word.without(Role.ALL)
    return word


class _Rule(NamedTuple):
    apply: Callable[[Word, _Place], Word]
    roles: Set[Role]
    """It applies to a word that has all of these."""
    text: str = ""
    """If given, it applies to this word only."""


# First come the rules that say whether a word is a card at all, since the others look at that.
_STAGES = [
    [
        _Rule(_letter_a, {Role.RANK}, "a"),
        _Rule(_card_or_word, {Role.CARD}),
        _Rule(_ace_or_article, {Role.RANK, Role.PLURAL}),
        _Rule(_queen_or_suit, {Role.RANK, Role.SUIT}),
    ],
    [
        _Rule(_count_or_rank, {Role.COUNT, Role.NUMBER}),
        _Rule(_spade_or_plural, {Role.CARD, Role.RANKS}),
        _Rule(_card_or_person, {Role.NAME}),
        _Rule(_everyday_word, {Role.NAME}),
        _Rule(_everyday_word, {Role.EVERYDAY}),
        _Rule(_joker_or_emoji, {Role.RANK}, "🃏"),
        _Rule(_mention, {Role.MENTION}),
        _Rule(_all_or_everybody, {Role.ALL, Role.EVERYBODY}),
    ],
    [
        _Rule(_remark, {Role.REMARK}),
        _Rule(_remark, {Role.PRAISE}),
        _Rule(_remark, {Role.ADVERB}),
        _Rule(_suit_or_emoji, {Role.SUIT}, "♥"),
        _Rule(_line_number, {Role.NUMBER}),
        _Rule(_dash, {Role.DASH}),
    ],
]


@lru_cache(maxsize=4096)
def _rules_for(text: str, roles: frozenset[Role]) -> list[list[Callable[[Word, _Place], Word]]]:
    """The rules that apply to a word, by stage."""
    return [
        [rule.apply for rule in stage if rule.roles <= roles and rule.text in ("", text)]
        for stage in _STAGES
    ]
