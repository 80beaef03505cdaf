"""Words that have two uses. Each rule here takes from a word the roles that it cannot have there.

Where the neighbours do not tell, the word keeps both, and the grammar tries each.
"""

from collections.abc import Callable, Sequence, Set
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardrules._core.cards import Rank
from cardrules._text.reading import small_talk
from cardrules._text.reading.lexicon import Word
from cardrules._text.reading.neighbours import (
    DECORATION,
    FILLERS,
    LINKS,
    Place,
    has,
    is_bare_rank,
    no_move,
)
from cardrules._text.reading.setting import Setting
from cardrules._text.roles import ARTICLES, FACES, SHAPES, SUITS, VERBS, Role
from cardrules._text.vocabulary import DEFAULT_LANG

_CARD_WORDS = FACES | SUITS
_AFTER_AS = frozenset({Role.THE, Role.A, Role.THIS, Role.WILD, Role.TRUMP})


def settled(words: Sequence[Word], text: str, setting: Setting) -> list[Word]:
    """The words of `text` as the grammar should see them: with no fillers, and fewer roles."""
    words = small_talk.without_addressees(words)
    rules_by_word = [_rules_for(word.text, word.roles) for word in words]
    for stage in zip(*rules_by_word, strict=True):
        if not any(stage):
            continue
        place = Place(words, text, setting)
        words = list(words)  # a rule sees its neighbours as they were before this stage
        for index, its_rules in enumerate(stage):
            place.index = index
            for rule in its_rules:
                words[index] = rule(words[index], place)
    return _without_fillers(words)


def _without_fillers(words: Sequence[Word]) -> list[Word]:
    """The other words. A break that came before a filler passes to the word after it."""
    kept: list[Word] = []
    follows_break = False
    for word in words:
        if word is DECORATION:
            follows_break = True
        elif _is_filler(word.roles):
            follows_break |= word.follows_break
        else:
            kept.append(word._replace(follows_break=True) if follows_break else word)
            follows_break = False
    return kept


@cache
def _is_filler(roles: frozenset[Role]) -> bool:
    """Whether a word can be nothing else. `SPEAKER` is only a mark, which the filler "io" has."""
    uses = roles - {Role.SPEAKER}
    return bool(uses) and uses <= FILLERS


def _letter_a(word: Word, place: Place) -> Word:
    """The letter a is the ace, an article and a preposition."""
    if any(other.is_foreign_to(DEFAULT_LANG) for other in place.words):
        word = word.without(Role.A)  # "giochiamo a due" has no English article
    if _is_an_ace(word, place):
        if has(place.at(1), SUITS):
            return word.without(Role.A, Role.THE, Role.IN, Role.TO, Role.UNTIL)
        could_be_a_range = place.text_has(SUITS | {Role.CARD, Role.FROM, Role.RUN})
        if word.is_capitalised or not could_be_a_range:
            return word.without(Role.A, Role.THE, Role.UNTIL)
        return word.without(Role.A, Role.THE)
    return word.without(Role.RANK)


def _is_an_ace(word: Word, place: Place) -> bool:
    """Whether the letter a is a card here. The first test that applies decides."""
    before, after, later = place.at(-1), place.at(1), place.at(2)
    if place.is_last() or after.follows_break or has(after, LINKS) or Role.SCORE in after.roles:
        return True  # no noun follows, as one would after an article
    if has(after, SUITS) and Role.RANK not in after.roles:  # "A♥", but "a spade"
        return len(after.text) == 1 or (word.is_capitalised and place.index > 0)
    if not has(after, FACES):
        return False

    # Another card follows.
    if word.is_capitalised and place.index > 0:
        return True
    if after.is_spelled and after.ranks != (Rank.JOKER,):  # "a king"
        return False
    if is_bare_rank(before):  # "Q K A 2", but "il 6 a 2"
        is_a_list = place.setting.rule == "list" and not place.text_has({Role.FROM})
        return is_a_list or Role.NUMBER not in after.roles or has(later, _CARD_WORDS | LINKS)
    if after.is_spelled:  # "a joker"
        return False
    if word.is_capitalised or place.setting.rule == "list" or after.text == "a":
        return True
    follows_a_card = has(before, _CARD_WORDS) and not word.follows_break
    if follows_a_card:  # "Kh a 2h", but "6c a 2"
        return has(later, SUITS) or Role.NUMBER not in after.roles
    starts_a_row = after.ranks[0] in (Rank.TWO, Rank.JACK, Rank.QUEEN, Rank.KING)
    return starts_a_row and has(later, FACES | {Role.DASH})  # "a 2 3"


def _ace_or_article(word: Word, place: Place) -> Word:
    """The Portuguese "as" is "the" before a plural or a count, and else the ace."""
    after = place.at(1)
    is_counted = Role.COUNT in after.roles and Role.RANKS in place.at(2).roles
    if is_counted or has(after, {Role.RANKS, Role.SOME_CARDS, Role.THIS}):
        return word.without(Role.RANK)
    return word.without(Role.PLURAL)


def _queen_or_suit(word: Word, place: Place) -> Word:
    """The Italian Q and the Portuguese D are the queen, or else diamonds.

    They may be the suit only after "of", or after a rank that a queen could not follow.
    """
    before = place.at(-1)
    is_one_card = place.setting.has_forty_cards or place.text_has({Role.DISCARD})
    is_far_from_queen = before.text.isdigit() and Rank.THREE <= before.number <= Rank.EIGHT
    follows_its_rank = is_bare_rank(before) and (is_one_card or is_far_from_queen)
    if (Role.OF in before.roles or follows_its_rank) and not has(place.at(1), SUITS):
        return word
    return word.without(Role.SUIT)._replace(suit=None, letter="")


def _count_or_rank(word: Word, place: Place) -> Word:
    """A number counts the card word after it, unless the two are in a row of ranks."""
    before, after, later = place.at(-1), place.at(1), place.at(2)
    if Role.SOME_CARDS in after.roles:
        return word
    if after.follows_break or not has(after, FACES):
        return word.without(Role.COUNT)
    if Role.RANKS in after.roles and Role.CARD not in after.roles:  # "3 kings"
        return word.without(Role.RANK)
    is_in_a_row = (is_bare_rank(before) and not word.follows_break) or Role.DASH in before.roles
    row_goes_on = has(later, FACES | {Role.DASH, Role.UNTIL}) and not later.follows_break
    if row_goes_on and _is_next_count(later, place.at(3)):
        row_goes_on = False
    if Role.UNTIL in later.roles and Role.NUMBER not in after.roles:  # "due re a 1"
        row_goes_on = False
    if is_in_a_row or row_goes_on:
        return word.without(Role.COUNT)

    # In "1 2" the digit is the ace, and in "2 Kh" it counts nothing either.
    could_be_the_ace = word.number == 1 and not after.is_spelled
    is_before_short_card = Role.CARD in after.roles and Role.RANKS not in after.roles
    if word.text.isdigit() and (could_be_the_ace or is_before_short_card):
        return word.without(Role.COUNT)
    return word


def _is_next_count(word: Word, after: Word) -> bool:
    """Whether the number starts another group, as the 3 does in "2 re 3 fanti"."""
    return Role.COUNT in word.roles and Role.RANKS in after.roles and after.is_spelled


def _spade_or_plural(word: Word, place: Place) -> Word:
    """The text "7s" may be the sevens after an article, a count or a preposition."""
    before = place.at(-1)
    is_counted = Role.COUNT in before.roles and not is_bare_rank(place.at(-2))
    if is_counted or has(before, ARTICLES | SHAPES | {Role.OF, Role.TO}):
        return word
    return word.without(Role.RANKS)


def _dash(word: Word, place: Place) -> Word:
    """Between cards it parts them. If it is the only one, it may also make a range."""
    before, after = place.at(-1), place.at(1)
    if not has(before, _CARD_WORDS) or not has(after, FACES):
        return DECORATION
    if place.index == 1 and before.text.isdigit() and has(place.at(2), FACES):
        return no_move(word)  # in "2 - 3 4 5", the 2 may number a line
    joints = [dash for dash, card in pairwise(place.words) if _joins(dash, card)]
    has_a_wild = any(Rank.JOKER in other.ranks for other in place.words)
    fills_a_gap = has_a_wild and (before.suit is not None)  # "3h-5h JK"
    if len(joints) > 1 or fills_a_gap:
        return word.without(Role.SPAN)
    return word


def _joins(dash: Word, card: Word) -> bool:
    return Role.DASH in dash.roles and has(card, FACES)


def _card_or_word(word: Word, place: Place) -> Word:
    """A short card that spells a word: "ah", "as", and the Portuguese "de", "do" and "ao"."""
    if not word.letter or not word.languages:
        return word
    as_a_word = word.without(Role.CARD)._replace(suit=None, letter="")
    if Role.RANK in word.roles:
        return as_a_word
    if Role.AS in word.roles:  # "the joker as the 5", but "2h as 2s"
        is_a_link = not word.is_capitalised and has(place.at(1), _AFTER_AS)
        return word if is_a_link else word.without(Role.AS)
    if Role.REMARK in word.roles:
        verb_follows = any(has(other, VERBS) for other in place.words[place.index + 1 :])
        if verb_follows and place.is_first():
            return as_a_word
        return word.without(Role.OPENING, Role.ENDING, Role.REMARK)
    is_typed_as_card = word.is_capitalised or place.text.strip() == word.text.upper()
    among_cards = {Role.CARD, Role.DASH}
    no_word_follows = place.is_last() or has(place.at(1), among_cards)
    if is_typed_as_card or (has(place.at(-1), among_cards) and no_word_follows):
        return word
    return as_a_word


class _Rule(NamedTuple):
    apply: Callable[[Word, Place], Word]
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
        _Rule(small_talk.card_or_person, {Role.NAME}),
        _Rule(small_talk.everyday_word, {Role.NAME}),
        _Rule(small_talk.everyday_word, {Role.EVERYDAY}),
        _Rule(small_talk.joker_or_emoji, {Role.RANK}, "🃏"),
        _Rule(small_talk.mention, {Role.MENTION}),
        _Rule(small_talk.all_or_everybody, {Role.ALL, Role.EVERYBODY}),
    ],
    [
        _Rule(small_talk.remark, {Role.REMARK}),
        _Rule(small_talk.remark, {Role.PRAISE}),
        _Rule(small_talk.remark, {Role.ADVERB}),
        _Rule(small_talk.suit_or_emoji, {Role.SUIT}, "♥"),
        _Rule(small_talk.line_number, {Role.NUMBER}),
        _Rule(_dash, {Role.DASH}),
    ],
]


@lru_cache(maxsize=4096)
def _rules_for(text: str, roles: frozenset[Role]) -> list[list[Callable[[Word, Place], Word]]]:
    """The rules that apply to a word, by stage."""
    return [
        [rule.apply for rule in stage if rule.roles <= roles and rule.text in ("", text)]
        for stage in _STAGES
    ]
