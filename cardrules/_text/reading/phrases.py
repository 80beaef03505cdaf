"""What the words for some cards say of each: shared suits, counts, plurals and ranges."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, product
from math import prod
from typing import NamedTuple, TypeAlias

import attrs

from cardrules._core.cards import ALL_CARDS, JOKER, Cards, Rank, Suit
from cardrules._core.messages import Message, sentence
from cardrules._text.reading.lexicon import CALLED_WILD, Word
from cardrules._text.reading.setting import (
    NoMoveError,
    Setting,
    card_or_note,
    letter_in_doubt,
    needs_a_suit,
    not_a_card,
    only_a_suit,
    too_many_ways,
)
from cardrules._text.roles import ARTICLES, FACES, SHAPES, SUITS, VERBS, Role
from cardrules._text.vocabulary import DEFAULT_LANG, vocabulary
from cardrules.errors import ParseError

_MOST_PACKS = 2  # that any game is played with

_MOST_READINGS = 8
_COURTS_BY_NUMBER = {Rank.EIGHT: Rank.JACK, Rank.NINE: Rank.QUEEN, Rank.TEN: Rank.KING}
_WILD_WORDS = frozenset({Role.WILD, Role.WILD_TWO})
_JOINING = frozenset({Role.AND, Role.WITH})
_RANGE_LINKS = frozenset({Role.UNTIL, Role.SPAN})
_SHOWING_A_CARD = ARTICLES | _JOINING | _RANGE_LINKS | {Role.OF, Role.FROM, Role.NATURAL}
_SHOWING_A_LANGUAGE = FACES | VERBS | {Role.OF, Role.AND}


class Part(NamedTuple):
    """A word, and the one role that it has in this way of reading."""

    role: Role
    word: Word

    @property
    def is_a_count(self) -> bool:
        """Whether it counts cards. "Both" does, though it stands where "all" would."""
        return self.role is Role.COUNT or (self.role is Role.ALL and self.word.number > 0)


class Named(NamedTuple):
    """What is known of one card."""

    ranks: tuple[Rank, ...]
    """Empty if only its suit was said."""
    suit: Suit | None = None
    word: str = ""
    is_plural: bool = False
    """There may be several: "the kings"."""
    is_in_range: bool = False
    """It was not named itself, so a wild may stand for it."""
    has_own_suit: bool = False
    is_natural: bool = False
    """A 2 that must lie in its own place."""
    bare_number: int = 0
    """The number that named it, if no suit, article or "and" shows that this is a card."""
    follows_meld_word: bool = False
    """As the 2 does in "meld 2" and "run 2"."""
    is_spelled: bool = False
    """Whether it was named with a word, and not only with digits, letters and symbols."""
    is_called_wild: bool = False
    """A 2 that was named as a wild: "pinella"."""
    is_short: bool = False
    """Whether it was one word with its suit, as "3h" is."""
    could_be_a_count: bool = False
    is_plainly_counted: bool = False
    """One of the copies in "tre re", which is hardly a 3 and a king, as "tre sette" may be."""

    @property
    def options(self) -> Cards:
        """The cards that it could be."""
        return _options(self.ranks, self.suit)

    @property
    def is_complete(self) -> bool:
        return len(self.options) == 1 and not self.is_plural


Reading: TypeAlias = tuple[Named, ...]


class Phrase(NamedTuple):
    """Some cards, and what was said of them as a meld."""

    cards: Reading = ()
    shape: Role | None = None
    is_clean: bool = False
    is_new: bool = False
    size: int = 0
    """That of a set, if its name gives one: "four of a kind"."""


@cache
def _options(ranks: tuple[Rank, ...], suit: Suit | None) -> Cards:
    of_rank = [card for card in ALL_CARDS if not ranks or card.rank in ranks]
    return tuple(card for card in of_rank if suit in (None, card.suit))


@attrs.define
class _Mention:
    """A word for a card, with the small words before it and the word for its suit."""

    word: Word
    is_plural: bool
    links: set[Role]
    count: int = 0
    is_counted_in_digits: bool = False
    suit: Word | None = None
    has_own_suit: bool = False
    is_repeat: bool = False  # only its suit was said: "the king of hearts and spades"

    @property
    def takes_a_suit(self) -> bool:
        return Rank.JOKER not in self.word.ranks and Role.WILD_TWO not in self.word.roles

    @property
    def is_the_wild(self) -> bool:
        """In "a run of hearts with the 2", the 2 need not be a heart."""
        return self.word.could_be_wild and Role.WITH in self.links

    @property
    def ends_a_range(self) -> bool:
        return not self.links.isdisjoint(_RANGE_LINKS)


def read_phrase(
    parts: Sequence[Part], setting: Setting, *, is_wild_placed: bool = False
) -> list[Phrase]:
    """Each thing that the words could say. A range's ace may be low or high, and an F a rank.

    `is_wild_placed` if other words say which card a wild stands for.
    """
    phrases = _phrases(parts, setting, is_wild_placed)
    with_rank = _with_letter_as_rank(parts, setting)
    if with_rank:
        with suppress(ParseError, NoMoveError):
            phrases += _phrases(with_rank, setting, is_wild_placed)
    return phrases


def _with_letter_as_rank(parts: Sequence[Part], setting: Setting) -> list[Part] | None:
    """The F of "3 F R di spade" may be the fante. In "3 4 5 f" and "3 f 4 p" it is only fiori."""
    lettered = [index for index, part in enumerate(parts) if part.word.letter]
    if len(lettered) != 1:
        return None
    index = lettered[0]
    before, letter, after = parts[:index], parts[index].word.text, parts[index + 1 :]
    rank = vocabulary(setting.lang).rank_letters.get(letter)
    if rank is None or (before and before[-1].role in (Role.OF, Role.IN)):
        return None
    roles = [role for role, _ in parts if role in FACES | SUITS]
    later = [word for role, word in after if role in FACES]
    goes_on = any(setting.has_forty_cards or not word.could_be_wild for word in later)
    if roles[0] in FACES and not goes_on:
        return None
    return [*before, Part(Role.RANK, Word(letter, ranks=(rank,))), *after]


def _phrases(parts: Sequence[Part], setting: Setting, is_wild_placed: bool) -> list[Phrase]:
    mentions, loose_suit = _mentions(parts, setting)
    shape = None
    size = 0
    is_clean = False
    is_new = False
    for role, word in parts:
        if role in SHAPES:
            shape = role
            size = word.number
        is_clean |= role is Role.NATURAL
        is_new |= role is Role.NEW
    if is_clean and any(_is_natural_two(mention) for mention in mentions):
        is_clean = False

    if len(mentions) > 1:
        mentions = _without_heading(mentions, shape)
        mentions = _without_glosses(mentions)
        if setting.rule == "list" and not is_wild_placed:
            _check_wild_beside_a_range(mentions)
    if size:
        _give_size(mentions, size)

    is_left_open = shape and not loose_suit and all(mention.is_the_wild for mention in mentions)
    if is_left_open and setting.rule == "list":
        raise NoMoveError  # "a set with the joker" names no other card

    suit_alone: Reading = ()
    if loose_suit:
        if not mentions and not shape and parts[0].role is Role.ALL:
            raise NoMoveError  # "all my hearts" is no one card
        suit_alone = _spread_suit(loose_suit, mentions, setting)
    return [
        Phrase(suit_alone + cards, shape, is_clean, is_new, size)
        for cards in _readings(mentions, setting)
    ]


def _give_size(mentions: Sequence[_Mention], size: int) -> None:
    """In "four of a kind", a rank that is named once is all four. Listed cards must add up."""
    members = [mention for mention in mentions if not mention.is_the_wild]
    if not members:
        return
    first = min(members, key=lambda mention: mention.word.could_be_wild)
    same = [mention for mention in mentions if mention.word.ranks == first.word.ranks]
    if len(same) == 1 and not first.count:
        first.count = size
    listed = sum(max(mention.count, 1) for mention in same)
    has_a_wild = any(other.word.could_be_wild for other in mentions if other not in same)
    if listed != size and not (has_a_wild and listed == size - 1):
        raise NoMoveError


def _check_wild_beside_a_range(mentions: Sequence[_Mention]) -> None:
    """In "4 to 10 with the joker", the joker may be one of the seven. Only "and" adds a card."""
    ends = [index for index, mention in enumerate(mentions) if Role.UNTIL in mention.links]
    for index, mention in enumerate(mentions):
        is_in_range = index in ends or index + 1 in ends
        is_added = any(Role.AND in other.links for other in mentions[index : index + 2])
        if ends and mention.word.could_be_wild and not is_in_range and not is_added:
            fault = sentence("{word:quoted} may be one of that run, or one more: name each card.")
            raise ParseError("ambiguous", Message(fault, word=mention.word.text))


def _is_natural_two(mention: _Mention) -> bool:
    return Role.NATURAL in mention.links and mention.word.ranks == (Rank.TWO,)


def _mentions(parts: Sequence[Part], setting: Setting) -> tuple[list[_Mention], Word | None]:
    """The cards that are mentioned, and a suit that comes before them all."""
    mentions: list[_Mention] = []
    loose_suit = None
    links: set[Role] = set()
    counter = None
    last_role = None
    for part in parts:
        role, word = part
        if role in FACES:
            mention = _Mention(word, role is Role.RANKS, links)
            if counter:
                mention.count = counter.number
                mention.is_counted_in_digits = counter.text.isdigit()
            mentions.append(mention)
            if role is Role.CARD:
                _give_suit(mentions, word)
            links = set()
            counter = None
        elif role in SUITS and mentions:
            if not _repeats_a_suit(mentions[-1], word, setting):
                _add_suit(mentions, word, links)
            links = set()
        elif role in SUITS:
            if loose_suit:
                raise only_a_suit(word.text)
            loose_suit = word
            links = set()
        elif part.is_a_count:
            counter = word
        elif role is Role.NATURAL and mentions and last_role in FACES | SUITS:
            mentions[-1].links.add(role)
        else:
            links.add(Role.PLURAL if Role.TO_PLURAL in word.roles else role)
        last_role = role
    return mentions, loose_suit


def _repeats_a_suit(mention: _Mention, note: Word, setting: Setting) -> bool:
    """Whether it is a true note in brackets: "the ace of diamonds (trumps)"."""
    if mention.suit is None or mention.suit.is_in_brackets or not note.is_in_brackets:
        return False
    return _suit_of(note, setting) is _suit_of(mention.suit, setting)


def _add_suit(mentions: list[_Mention], suit: Word, links: set[Role]) -> None:
    """The suit is that of the last card, or else it names another of the same rank."""
    last = mentions[-1]
    if not last.suit and Role.AND not in links:
        _give_suit(mentions, suit)
        return
    if not last.suit or not last.has_own_suit or suit.is_in_brackets != last.suit.is_in_brackets:
        raise only_a_suit(suit.text)
    spells_it_out = suit.suit is last.suit.suit and not last.suit.is_spelled  # "Kh of hearts"
    may_be_a_rank = last.suit.text == last.suit.letter  # the C of "R C di spade"
    if Role.AND not in links and (spells_it_out or may_be_a_rank or not suit.is_spelled):
        raise only_a_suit(suit.text)
    repeat = _Mention(last.word, False, {Role.AND}, suit=suit, has_own_suit=True, is_repeat=True)
    mentions.append(repeat)


def _give_suit(mentions: list[_Mention], suit: Word) -> None:
    """A suit serves the card before it, and the ranks before that one which have none."""
    last = mentions[-1]
    if Role.WILD_TWO in last.word.roles:
        last.suit = suit
        last.has_own_suit = True
        return
    waiting: list[_Mention] = []
    for mention in reversed(mentions):
        if mention.suit:
            break
        if mention.takes_a_suit:
            waiting.append(mention)
        if Role.WITH in mention.links:
            break
    if not waiting:
        raise only_a_suit(suit.text)
    owner, *earlier = waiting
    owner.has_own_suit = True
    if owner.word.could_be_wild and _are_a_set(earlier):  # "two kings and the 2 of spades"
        waiting = [owner]
    for mention in waiting:
        mention.suit = suit


def _are_a_set(mentions: Sequence[_Mention]) -> bool:
    """Whether they name several cards of one rank."""
    if any(mention.is_plural or mention.count for mention in mentions):
        return True
    return len({mention.word.ranks for mention in mentions}) < len(mentions)


def _spread_suit(word: Word, mentions: list[_Mention], setting: Setting) -> Reading:
    """Give "hearts: 3 4 5" their suit. With no rank to take it, it names a card: "a heart"."""
    suit = _suit_of(word, setting)
    naturals = [mention for mention in mentions if mention.takes_a_suit and not mention.is_the_wild]
    if not naturals:
        return (Named((), suit, word.text, is_spelled=word.is_spelled),)
    for mention in naturals:
        if mention.suit is None:
            mention.suit = word
        elif _suit_of(mention.suit, setting) is not suit:
            raise only_a_suit(word.text)
    return ()


def _without_heading(mentions: list[_Mention], shape: Role | None) -> list[_Mention]:
    """In "three kings: Kc Kd Kh", and "of clubs, hearts and spades", each card counts once."""
    first, second = mentions[:2]
    is_several = first.is_plural or first.count or shape is Role.SET or Role.PLURAL in first.links
    if not is_several or second.ends_a_range:
        return mentions
    same = [mention for mention in mentions if mention.word.ranks == first.word.ranks]
    if second.is_repeat:
        if first.count not in (0, len(same)):
            raise NoMoveError
        first.count = 0
        first.is_plural = False
        first.links -= {Role.PLURAL, Role.ALL}
        return mentions
    is_listed_again = len(same) > 2 and second is same[1] and second.links.isdisjoint(_JOINING)
    if not is_listed_again or first.has_own_suit:
        return mentions
    if first.word.text == second.word.text:
        if not second.word.follows_break:
            return mentions
        if not first.count and not second.has_own_suit and mentions[2].word.follows_break:
            raise NoMoveError  # "set of K, K, K, K" may be four kings
    if first.count not in (0, len(same) - 1, len(mentions) - 1):
        raise NoMoveError
    return mentions[1:]


def _without_glosses(mentions: list[_Mention]) -> list[_Mention]:
    """Drop the note in "2h (wild)". Refuse a word that may be one: "6h (2)", "jolly, la matta"."""
    kept = mentions[:1]
    for mention in mentions[1:]:
        before = kept[-1]
        if mention.links.isdisjoint(_JOINING):
            is_aside = before.word.is_in_brackets != mention.word.is_in_brackets
            if is_aside and _only_says_wild(mention, before):
                continue
            are_wilds = before.word.could_be_wild and mention.word.could_be_wild
            has_a_kind = not _WILD_WORDS.isdisjoint(before.word.roles | mention.word.roles)
            if is_aside or (are_wilds and has_a_kind):
                raise card_or_note(mention.word.text)
        kept.append(mention)
    return kept


def _only_says_wild(note: _Mention, card: _Mention) -> bool:
    is_a_kind = not _WILD_WORDS.isdisjoint(note.word.roles) and note.suit is None
    return note.word.is_in_brackets and is_a_kind and set(card.word.ranks) <= set(note.word.ranks)


def _readings(mentions: Sequence[_Mention], setting: Setting) -> list[Reading]:
    """Each list of cards that the mentions could mean."""
    stretches: list[list[Reading]] = []  # for each card or range, the ways to read it
    for index, mention in enumerate(mentions):
        named = _named(mention, mentions, setting)
        if mention.ends_a_range:
            if mention.count or mentions[index - 1].count:  # "both 3 to 5"
                raise NoMoveError
            (only_reading,) = stretches.pop()
            (start,) = only_reading
            stretches.append(_ranges(start, named, mentions[index - 1], mention))
        elif mention.count:
            stretches.append([_copies(named, mention, setting)])
        else:
            stretches.append([(named,)])
    if prod(map(len, stretches)) > _MOST_READINGS:
        raise too_many_ways()
    return [tuple(chain(*parts)) for parts in product(*stretches)]


def _copies(named: Named, mention: _Mention, setting: Setting) -> Reading:
    """The cards that a count stands for. It is plainly a count only before a plural."""
    jokers = 1 if JOKER in named.options else 0  # a pack has two of those, and one of any other
    if mention.count > _MOST_PACKS * (len(named.options) + jokers):
        fault = sentence("The packs do not have {count} of {word:quoted}.")
        raise ParseError("bad_card", Message(fault, count=mention.count, word=named.word))
    # A word with no plural of its own is one in "3 sette", but "tre sette" may be two cards.
    has_no_plural = named.ranks[0] not in vocabulary(setting.lang).plurals
    is_own_plural = has_no_plural and mention.word.is_spelled and mention.is_counted_in_digits
    is_plain = mention.count == 1 or Role.INVARIANT in mention.word.roles or is_own_plural
    copy = named._replace(is_plural=False, bare_number=0, is_plainly_counted=is_plain)
    return (copy,) * mention.count


def _ranges(start: Named, end: Named, first: _Mention, last: _Mention) -> list[Reading]:
    """The runs from one card to the other, upwards or downwards, the shortest first."""
    if start.suit and not end.suit and Role.FROM not in first.links:
        raise NoMoveError  # "6h to 2" names a meld
    suits = {start.suit, end.suit} - {None}
    ends = sorted(start.ranks + end.ranks)
    has_two_ends = len(ends) == 2 and ends[0] != ends[1]
    if len(suits) > 1 or not has_two_ends or Rank.JOKER in ends:
        if Role.FROM not in first.links:
            raise NoMoveError
        fault = sentence("No run goes from {word:quoted} to {last:quoted}.")
        raise ParseError("bad_card", Message(fault, word=first.word.text, last=last.word.text))
    low, high = ends
    runs = [[rank for rank in Rank if low <= rank <= high]]
    if low is Rank.ACE:
        runs.append([*(rank for rank in Rank if high <= rank <= Rank.KING), Rank.ACE])
    runs = [run if run[0] in start.ranks else run[::-1] for run in runs]
    suit = next(iter(suits), None)
    return [
        tuple(Named((rank,), suit, start.word, is_in_range=True) for rank in run)
        for run in sorted(runs, key=len)
    ]


def _named(mention: _Mention, mentions: Sequence[_Mention], setting: Setting) -> Named:
    """What one of the mentions says of its card."""
    word = mention.word
    if setting.has_forty_cards and not _WILD_WORDS.isdisjoint(word.roles):
        raise not_a_card(word.text)
    ranks = _ranks_of(mention, setting)
    suit = _suit_of(mention.suit, setting) if mention.suit else None
    if _may_be_the_joker(mention, mentions, setting):
        ranks = (Rank.JACK, Rank.JOKER)
        suit = None
    naturals = [other for other in mentions if other.takes_a_suit]
    is_all = Role.ALL in mention.links or (Role.PLURAL in mention.links and len(naturals) <= 1)
    is_bare = not mention.has_own_suit and mention.links.isdisjoint(_SHOWING_A_CARD)
    if mention is mentions[0] and len(mentions) > 1 and Role.AND in mentions[1].links:
        is_bare = False
    return Named(
        ranks,
        suit,
        word.text,
        is_plural=mention.is_plural or is_all,
        has_own_suit=mention.has_own_suit or ranks == (Rank.JOKER,),
        is_natural=_is_natural_two(mention),
        bare_number=word.number if is_bare else 0,
        follows_meld_word=not mention.links.isdisjoint({Role.SOME_MELD, Role.RUN}),
        is_spelled=word.is_spelled or (mention.suit is not None and mention.suit.is_spelled),
        is_called_wild=Role.WILD_TWO in word.roles,
        is_short=Role.CARD in word.roles,
        could_be_a_count=Role.COUNT in word.roles,
    )


def _ranks_of(mention: _Mention, setting: Setting) -> tuple[Rank, ...]:
    """In an Italian pack the donna is either court, and 8, 9 and 10 are the courts."""
    ranks = mention.word.ranks
    suit_roles = mention.suit.roles if mention.suit else frozenset()
    has_italian_suit = Role.ITALIAN_SUIT in suit_roles
    is_pack_implied = setting.has_forty_cards and Role.FRENCH_SUIT not in suit_roles
    if Role.EITHER_COURT in mention.word.roles and (has_italian_suit or is_pack_implied):
        return (Rank.JACK, Rank.QUEEN)
    if not setting.has_forty_cards or ranks[0] not in _COURTS_BY_NUMBER:
        return ranks
    if has_italian_suit or (is_pack_implied and vocabulary(setting.lang).uses_home_pack):
        return (_COURTS_BY_NUMBER[ranks[0]],)
    return ranks


def _may_be_the_joker(mention: _Mention, mentions: Sequence[_Mention], setting: Setting) -> bool:
    """Italians write a bare J for the jolly, most of all among cards that each carry a suit."""
    letter = mention.word.text
    if setting.has_forty_cards or mention.has_own_suit or mention.count:
        return False
    if letter != vocabulary(setting.lang).joker_letter:
        return False
    bare = [other.word.text for other in mentions if other.word.suit is None]
    if bare.count(letter) > 1:
        return False
    if mention.suit and not mention.suit.is_spelled:  # "9c-J-7c", but "9 10 J Q♥"
        sharing = [other for other in mentions if other.suit is mention.suit]
        return len([other for other in sharing if not other.has_own_suit]) == 1
    is_beside_a_queen = bare.count("q") == 1  # then it is the jack of a run
    return mention.suit is None and not is_beside_a_queen


def _suit_of(word: Word, setting: Setting) -> Suit | None:
    if Role.TRUMP in word.roles:
        if setting.trump is None:
            fault = Message("There are no trumps now: name the suit.", word=word.text)
            raise ParseError("bad_card", fault)
        return setting.trump
    if word.letter_lang not in ("", setting.lang, DEFAULT_LANG):
        template = sentence(
            "The suit letter {word:quoted} is Italian: write the suit's name or symbol."
        )
        raise ParseError("bad_card", Message(template, word=word.letter))
    return word.suit


def check_letters(words: Sequence[Word], lang: str) -> None:
    """A c is clubs in English and hearts elsewhere: never guess when the text points both ways."""
    lettered = [word for word in words if word.letter]
    if not any(word.letter == "c" for word in lettered):
        return
    if lang == DEFAULT_LANG:  # it may only be the default, so the words count
        telling = [word for word in words if word.roles & _SHOWING_A_LANGUAGE]
        is_mixed = any(word.is_foreign_to(lang) for word in telling)
    else:
        is_mixed = any(word.letter_lang == DEFAULT_LANG for word in lettered)
    if is_mixed:
        raise letter_in_doubt()


def needs_more(named: Named) -> ParseError:
    """The error for a card that was not named in full, where nothing else can settle it."""
    if not named.ranks:
        return only_a_suit(named.word)
    is_jack_or_joker = named.ranks == (Rank.JACK, Rank.JOKER)
    if is_jack_or_joker:
        fault = sentence("{word:quoted} could be a jack or the joker: add a suit, or write JK.")
        return ParseError("ambiguous", Message(fault, word=named.word))
    if named.ranks == CALLED_WILD and not named.is_plural:
        fault = sentence("{word:quoted} could be the joker or a 2: say which.")
        return ParseError("bad_card", Message(fault, word=named.word))
    if named.is_plural or (len(named.ranks) > 1 and not named.suit):
        fault = sentence("{word:quoted} could be several cards: name each.")
        return ParseError("bad_card", Message(fault, word=named.word))
    if not named.suit:
        return needs_a_suit(named.word)
    fault = sentence("{word:quoted} could be {cards:or}: say which.")
    cards = named.options
    return ParseError("ambiguous", Message(fault, word=named.word, cards=list(cards)), cards)
