"""Lists of cards, which must say enough by themselves, since there is no table to settle them."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from cardrules._core.cards import Cards, Rank, Suit
from cardrules._core.melds import SMALLEST_BURRACO, SMALLEST_MELD, WILD_RANKS
from cardrules._core.messages import Message, sentence
from cardrules._text.grammar import ways_to_read
from cardrules._text.homonyms import settled
from cardrules._text.lexicon import Word
from cardrules._text.phrases import Named, Phrase, Reading, check_letters, needs_more, read_phrase
from cardrules._text.roles import FACES, Role
from cardrules._text.said import by_slot, most_helpful
from cardrules._text.setting import NoMoveError, Setting, needs_a_suit, not_a_card
from cardrules._text.vocabulary import DEFAULT_LANG, check_lang
from cardrules._text.words import split_words
from cardrules.errors import ParseError


def read_in_full(text: str, lang: str, *, has_forty_cards: bool = False) -> Cards:
    """What `parse_cards` does."""
    phrases = _phrases(text, Setting(check_lang(lang), "list", has_forty_cards))
    for phrase in phrases:
        for named in phrase.cards:
            if named.could_be_a_count and named.bare_number == Rank.TWO and len(phrases) > 1:
                raise needs_a_suit(named.word)  # "2 re di cuori" may be two kings
    complete = [phrase for phrase in phrases if all(named.is_complete for named in phrase.cards)]
    if not complete:
        raise needs_more(next(named for named in phrases[0].cards if not named.is_complete))
    lists = [tuple(named.options[0] for named in phrase.cards) for phrase in complete]
    if len({tuple(sorted(cards)) for cards in lists}) > 1:
        raise _in_doubt()
    return lists[0]


def read_to_count(text: str, lang: str, *, is_meld: bool) -> list[Cards]:
    """For each card of a scorekeeper's text, the cards of equal worth that it could be."""
    phrases = _phrases(text, Setting(check_lang(lang), "list"))
    most = max(map(_plainly_counted, phrases))
    readings = [_sized(phrase) for phrase in phrases if _plainly_counted(phrase) == most]
    if is_meld:
        long_enough = [cards for cards in readings if len(cards) >= SMALLEST_MELD]
        if long_enough:
            readings = long_enough
    if len({tuple(sorted(named.ranks for named in cards)) for cards in readings}) > 1:
        raise _in_doubt()
    reading = readings[0]

    natural_ranks = {named.ranks for named in reading if named.ranks[0] not in WILD_RANKS}
    is_a_run = is_meld and len(natural_ranks) > 1
    for named in reading:
        differs_in_worth = len(named.ranks) > 1 and Rank.JOKER in named.ranks
        suit_matters = is_a_run and not _is_any_wild_two(named, reading)
        is_vague = suit_matters or (is_meld and len(named.ranks) > 1)
        if differs_in_worth or (is_vague and not named.is_complete):
            raise needs_more(named)
    return [named.options for named in reading]


def _is_any_wild_two(named: Named, run: Reading) -> bool:
    """Whether it is a pinella whose suit cannot matter. Beside a 3 it may make a burraco clean."""
    could_be_natural = len(run) >= SMALLEST_BURRACO and any(it.ranks == (Rank.THREE,) for it in run)
    return named.is_called_wild and not could_be_natural


def _plainly_counted(phrase: Phrase) -> int:
    return len([named for named in phrase.cards if named.is_plainly_counted])


def _sized(phrase: Phrase) -> Reading:
    """The cards, one for one. "A set of kings" is three, and "the kings" is too vague."""
    cards = phrase.cards
    if phrase.shape is Role.SET and len(cards) == 1 and cards[0].ranks:
        return (cards[0]._replace(is_plural=False),) * SMALLEST_MELD
    naturals = [named for named in cards if not named.ranks or named.ranks[0] not in WILD_RANKS]
    if phrase.shape and len(naturals) == 1:
        raise needs_more(naturals[0]._replace(is_plural=True))
    for named in cards:
        if named.is_plural or not named.ranks:
            raise needs_more(named)
    return cards


def with_stand_ins(lists: Sequence[Sequence[Cards]]) -> list[Cards]:
    """For each card of each list, the one of its options that has been seen least."""
    seen = Counter(options[0] for cards in lists for options in cards if len(options) == 1)
    chosen = []
    for cards in lists:
        stand_ins = []
        for options in cards:
            card = min(options, key=seen.__getitem__)
            if len(options) > 1:
                seen[card] += 1
            stand_ins.append(card)
        chosen.append(tuple(stand_ins))
    return chosen


def _phrases(text: str, setting: Setting) -> list[Phrase]:
    """Each way to read the list."""
    words = settled(split_words(text, setting.lang), text, setting)
    _check_no_suit_alone(words)
    found: list[Phrase] = []
    faults: list[Exception] = []
    for way in ways_to_read(words, setting.rule):
        slots = by_slot(words, way)
        try:
            if "stand_in" not in slots:
                found += read_phrase(slots.get("cards", ()), setting)
        except (ParseError, NoMoveError) as fault:
            faults.append(fault)
    found = [phrase for phrase in found if phrase.cards or not phrase.shape]
    if not found:
        best = most_helpful(faults)
        if isinstance(best, ParseError):
            raise best
        raise not_a_card(_odd_word(words).text)
    check_letters(words, setting.lang)
    return found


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


def _odd_word(words: Sequence[Word]) -> Word:
    """The word that is likeliest to be why the text is no list."""
    unknown = [word for word in words if not word.roles]
    no_cards = [word for word in words if not word.roles & FACES and not word.suit]
    return [*unknown, *no_cards, *words][0]


def _in_doubt() -> ParseError:
    fault = Message("That can be read in more than one way: name each card with its suit.")
    return ParseError("ambiguous", fault)


def read_suit(text: str, beside: object) -> Suit | None:
    """What `as_suit` does."""
    words = split_words(text, DEFAULT_LANG)
    if len(words) != 1 or Role.SUIT not in words[0].roles:
        return None
    if isinstance(beside, str):
        check_letters([*split_words(beside, DEFAULT_LANG), *words], DEFAULT_LANG)
    return words[0].suit


def read_rank(text: str) -> Rank | None:
    """What `as_rank` does."""
    words = split_words(text, DEFAULT_LANG)
    if len(words) != 1 or Role.RANK not in words[0].roles or len(words[0].ranks) != 1:
        return None
    return words[0].ranks[0]
