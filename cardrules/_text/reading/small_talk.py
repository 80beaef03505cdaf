"""Rules that tell a move from the talk around it: names, greetings, remarks and emoji.

Each gives a word back with the roles that it can have there. `homonyms` applies them.
"""

from collections.abc import Sequence

from cardrules._core.cards import Rank
from cardrules._text.reading.lexicon import Word
from cardrules._text.reading.neighbours import (
    DECORATION,
    LINKS,
    SMALL_TALK,
    Place,
    has,
    is_bare_rank,
    no_move,
)
from cardrules._text.reading.notation import BY_NOTATION
from cardrules._text.roles import ARTICLES, EDGES, FACES, SHAPES, VERBS, Role

_BEFORE_A_SUIT = SHAPES | {Role.OF, Role.AND, Role.TO, Role.RANKS, Role.DECLARE}


def without_addressees(words: Sequence[Word]) -> Sequence[Word]:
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
    has_a_verb = any(has(other, VERBS) for other in later)
    return not has_a_verb or any(Role.SPEAKER in other.roles for other in later)


def line_number(word: Word, place: Place) -> Word:
    """In "1 - draw", the number is that of a line in a list."""
    is_dashed = place.index == 0 and word.text.isdigit() and Role.DASH in place.at(1).roles
    if is_dashed and has(place.at(2), VERBS | {Role.SUBJECT}):
        return DECORATION
    return word


def card_or_person(word: Word, place: Place) -> Word:
    """Jack is a person where he is set off from the rest, or has a capital that no card needs."""
    if place.setting.rule == "list":
        return word
    before, after = place.at(-1), place.at(1)
    if place.is_first() and place.is_last():
        return no_move(word) if "!" in place.text else word
    if place.is_first() and after.follows_break:  # "Jack, 9 10 Q", but "king, queen, jack"
        return word if is_bare_rank(after) and after.is_spelled else no_move(word)
    if not place.is_last():
        return word
    is_in_a_row = (
        is_bare_rank(before)
        and not has(place.at(-2), ARTICLES)
        and (before.is_capitalised or not word.is_capitalised)
    )
    if is_in_a_row:
        return word
    if word.follows_break and ":" not in place.text:
        return no_move(word)
    is_shown_as_card = has(before, ARTICLES | VERBS | {Role.OF, Role.AND, Role.UNTIL, Role.DASH})
    if word.is_capitalised and not is_shown_as_card:
        return no_move(word)
    return word


def everyday_word(word: Word, place: Place) -> Word:
    """With nothing but small talk around it, "sei" or "Jack" may be small talk too."""
    if place.setting.rule == "list":
        return word
    if not place.others():
        return word if _is_a_move_alone(word, place.text.strip()) else no_move(word)
    if place.is_first() and place.is_last():
        return word if _is_a_move_in_small_talk(word, place) else no_move(word)
    is_figure_of_speech = (  # "gioco col cuore"
        Role.SUIT in word.roles
        and word.is_spelled
        and has(place.at(-1), {Role.WITH, Role.OF, Role.THIS})
        and not place.text_has(FACES | SHAPES | {Role.SOME_CARD})
    )
    return no_move(word) if is_figure_of_speech else word


def _is_a_move_alone(word: Word, typed: str) -> bool:
    """Whether a lone everyday word is a move. "ah", "Ah!", "Vc", a ♥ and a "k" are not."""
    if Role.CARD in word.roles:
        is_notation = typed.capitalize() in BY_NOTATION and typed[0].isupper()
        return is_notation and typed.lower() == word.text
    is_small_letter = len(typed) == 1 and typed.islower()
    return word.text != "♥" and not is_small_letter


def _is_a_move_in_small_talk(word: Word, place: Place) -> bool:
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


def suit_or_emoji(word: Word, place: Place) -> Word:
    """At either end of the text, a ♥ that no card needs is only an emoji."""
    if not place.others():
        return word
    if place.is_first():
        return word if has(place.at(1), FACES) and not place.at(1).follows_break else DECORATION
    if not place.is_last():
        return word
    before, earlier = place.at(-1), place.at(-2)
    may_be_a_meld = Role.NUMBER in before.roles and has(earlier, {Role.TO, Role.SOME_MELD})
    if may_be_a_meld and not has(earlier, VERBS) and f"{before.text} " in place.text:
        has_a_suit = any(other.suit for other in place.others())
        return DECORATION if has_a_suit else no_move(word)  # "6h to 2 ♥", and "3 to 5 ♥"
    needs_a_suit = is_bare_rank(before) or has(before, _BEFORE_A_SUIT)
    if needs_a_suit and before.suit is None and not word.follows_break:
        return word
    return DECORATION


def joker_or_emoji(word: Word, place: Place) -> Word:
    """A 🃏 at the edge of a sentence may only adorn it."""
    if place.setting.rule == "list":
        return word
    before = place.at(-1)
    if before.is_spelled and Rank.JOKER in before.ranks:  # "the joker 🃏"
        return DECORATION
    is_after_words = before.is_spelled and not has(before, LINKS | ARTICLES | VERBS)
    is_after_words |= before.text.isdigit() and has(place.at(-2), ARTICLES)
    is_before_words = place.is_first() and place.at(1).is_spelled and not has(place.at(1), LINKS)
    if is_before_words or (place.is_last() and (is_after_words or "!" in place.text)):
        return no_move(word)
    return word


def remark(word: Word, place: Place) -> Word:
    """Talk about the game is no move: "wow, the ace!", "nice draw"."""
    if not place.text_has(VERBS):
        return word.without(*SMALL_TALK - {Role.EVERYBODY})
    if Role.PRAISE in word.roles and not place.at(1).follows_break:
        word = word.without(Role.OPENING)
    if Role.PRAISE in word.roles and not word.follows_break:
        word = word.without(Role.ENDING)
    return word


def mention(word: Word, place: Place) -> Word:
    """Unless it is said to a bot, or with "I", "@anna discard the king" is advice to Anna."""
    if word.text.endswith("bot") or place.text_has({Role.SPEAKER}):
        return word
    return no_move(word)


def all_or_everybody(word: Word, place: Place) -> Word:
    """In "thanks all" and "draw, all", the word means the people and not the cards."""
    if word.follows_break or has(place.at(-1), EDGES):
        return word.without(Role.ALL)
    return word
