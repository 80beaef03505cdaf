"""Lists of cards, which must say enough by themselves, since there is no table to settle them."""

from collections.abc import Sequence
from itertools import pairwise

from cardrules._core.cards import Cards, Rank, Suit
from cardrules._core.messages import Message, sentence
from cardrules._text.reading.grammar import first_misfit, ways_to_read
from cardrules._text.reading.homonyms import settled
from cardrules._text.reading.lexicon import Word, lexicon
from cardrules._text.reading.patterns import Way
from cardrules._text.reading.phrases import (
    Phrase,
    check_letters,
    needs_more,
    read_phrase,
)
from cardrules._text.reading.said import by_slot, most_helpful
from cardrules._text.reading.setting import (
    NoMoveError,
    Setting,
    list_in_doubt,
    needs_a_suit,
    not_a_card,
    out_of_place,
)
from cardrules._text.reading.stand_ins import read_with_stand_in, wilds_placed
from cardrules._text.reading.words import split_words
from cardrules._text.roles import FACES, Role
from cardrules._text.vocabulary import DEFAULT_LANG, check_lang
from cardrules.errors import ParseError


def read_in_full(text: str, lang: str, *, has_forty_cards: bool = False) -> Cards:
    """The cards of a list in which each has a rank and a suit."""
    phrases = phrases_of(text, Setting(check_lang(lang), "list", has_forty_cards))
    for phrase in phrases:
        for named in phrase.cards:
            if named.could_be_a_count and named.bare_number == Rank.TWO and len(phrases) > 1:
                raise needs_a_suit(named.word)  # "2 re di cuori" may be two kings
    complete = [phrase for phrase in phrases if all(named.is_complete for named in phrase.cards)]
    if not complete:
        raise needs_more(next(named for named in phrases[0].cards if not named.is_complete))
    lists = [tuple(named.options[0] for named in phrase.cards) for phrase in complete]
    if len({tuple(sorted(cards)) for cards in lists}) > 1:
        raise list_in_doubt()
    return lists[0]


def phrases_of(text: str, setting: Setting) -> list[Phrase]:
    """Each way to read the list."""
    words = settled(split_words(text, setting.lang), text, setting)
    _check_no_suit_alone(words)
    ways = ways_to_read(words, setting.rule)
    if not ways:
        raise _not_understood(words, setting)
    # In "the joker as the 5", the "as" is no ace of spades.
    placed = [wilds_placed(words, way) for way in ways]
    most = max(placed)
    ways = [way for way, count in zip(ways, placed, strict=True) if count == most]

    found: list[Phrase] = []
    faults: list[Exception] = []
    for way in ways:
        try:
            found += _phrases_in(words, way, setting)
        except (ParseError, NoMoveError) as fault:
            faults.append(fault)
    if not found:
        best = most_helpful(faults)
        if isinstance(best, ParseError):
            raise best
        fault_of_all = Message("Those words are not a list of cards: name each card.")
        raise ParseError("bad_card", fault_of_all)
    check_letters(words, setting.lang)
    return found


def _phrases_in(words: Sequence[Word], way: Way, setting: Setting) -> list[Phrase]:
    slots = by_slot(words, way)
    if "stand_in" in slots:
        return read_with_stand_in(words, way, setting)
    return read_phrase(slots.get("cards", ()), setting)


def _check_no_suit_alone(words: Sequence[Word]) -> None:
    """Refuse "a spade", which names no rank. But in "3 4 5 a cuori", the a only leads to a suit."""
    for word, after in pairwise(words):
        if word.text != "a" or Role.RANK in word.roles or Role.SUIT not in after.roles:
            continue
        has_cards = any(other.roles & FACES for other in words)
        has_a_joker = any(Rank.JOKER in other.ranks for other in words)
        if Role.IN not in word.roles or not has_cards or has_a_joker:
            fault = sentence("{word:quoted} could be any card of that suit: name its rank.")
            raise ParseError("ambiguous", Message(fault, word=f"{word.text} {after.text}"))


def _not_understood(words: Sequence[Word], setting: Setting) -> ParseError:
    """The error for words that fit no list. It names one that is unknown, or else out of place."""
    unknown = [word.text for word in words if not word.roles]
    if not unknown:
        return out_of_place(first_misfit(words, setting.rule).text)
    # In "in place off the 7", the word to blame is not "place", which a known phrase has.
    phrases = lexicon(setting.lang).words
    in_phrases = {piece for phrase in phrases if " " in phrase for piece in phrase.split()}
    strange = [text for text in unknown if text not in in_phrases]
    return not_a_card(strange[0] if strange else unknown[0])


def read_suit(text: str, beside: object) -> Suit | None:
    """The suit that the text names, if any. Text `beside` it may put a letter in doubt."""
    match split_words(text, DEFAULT_LANG):
        case [word] if Role.SUIT in word.roles:
            if isinstance(beside, str):
                check_letters([*split_words(beside, DEFAULT_LANG), word], DEFAULT_LANG)
            return word.suit
    return None


def read_rank(text: str) -> Rank | None:
    """The rank that the text names, if any."""
    match split_words(text, DEFAULT_LANG):
        case [Word(ranks=[rank]) as word] if Role.RANK in word.roles:
            return rank
    return None
