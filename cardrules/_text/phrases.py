"""The grammar of cards: from words to what is known of each card that they name."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, islice, product
from typing import NamedTuple, NoReturn, TypeAlias

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank, Suit
from cardrules._core.messages import Message, sentence
from cardrules._text.vocabulary import DEFAULT_LANG, vocabulary
from cardrules._text.words import CARD_ROLES, END, SUIT_ROLES, Word
from cardrules.errors import ParseError

_MOST_READINGS = 8
_MOST_COPIES, _MOST_OF_A_RANK = 2, 8
_LINKS = (
    "of",
    "from",
    "to",
    "through",
    "with",
    "for",
    "dash",
    "all",
    "some_card",
    "a_card",
    "meld",
    "table",
)
_EXAMPLE = Card(Rank.ACE, Suit.CLUBS)
_COURTS_BY_NUMBER = {Rank.EIGHT: Rank.JACK, Rank.NINE: Rank.QUEEN, Rank.TEN: Rank.KING}


class Setting(NamedTuple):
    """What the table adds to the words."""

    lang: str
    has_forty_cards: bool = False
    has_wilds: bool = False
    trump: Suit | None = None


class Named(NamedTuple):
    """What is known of one card."""

    ranks: tuple[Rank, ...]  # none if only its suit was said
    suit: Suit | None = None
    word: str = ""
    is_plural: bool = False  # "the kings": there may be several
    is_in_range: bool = False  # it was not named itself, so a wild may stand for it
    has_own_suit: bool = False

    @property
    def options(self) -> Cards:
        """The cards that it could be."""
        return _options(self.ranks, self.suit)

    @property
    def is_complete(self) -> bool:
        return len(self.options) == 1 and not self.is_plural


Reading: TypeAlias = tuple[Named, ...]


@cache
def _options(ranks: tuple[Rank, ...], suit: Suit | None) -> Cards:
    return tuple(
        card
        for card in ALL_CARDS
        if (not ranks or card.rank in ranks) and suit in (None, card.suit)
    )


class _Mention:
    """A word for a card, the link that led to it, and the word for its suit."""

    def __init__(self, word: Word, link: str) -> None:
        self.word, self.link, self.suit, self.has_own_suit = word, link, END, False

    @property
    def shares_suit(self) -> bool:
        return self.word.has("rank", "ranks") and Rank.JOKER not in self.word.roles.values()


_NOTHING = _Mention(END, "end")


def read_phrase(words: Sequence[Word], setting: Setting) -> list[Reading]:
    """Each way to read words that name cards. Nearly always there is one."""
    if not setting.trump and any(
        word.has("suit", "italian_suit") for word in words
    ):  # "briscola coppe" in a call
        words = [word for word in words if not word.has("trump")]
    mentions, loose_suit = _mentions(words)
    if loose_suit is not END:  # "a run of hearts, 3 4 5"; or "a heart"
        suit = _suit_of(loose_suit, setting)
        naturals = [mention for mention in mentions if mention.shares_suit]
        for mention in naturals:
            mention.suit = mention.suit if mention.suit.roles else loose_suit
            if _suit_of(mention.suit, setting) is not suit:
                raise only_a_suit(loose_suit.text)
        if not naturals:
            return [
                (Named((), suit, loose_suit.text), *rest) for rest in _readings(mentions, setting)
            ]
    return _readings(mentions, setting)


def _mentions(words: Sequence[Word]) -> tuple[list[_Mention], Word]:
    """The cards mentioned, and a suit that follows none. A suit serves all the ranks before it that have none."""
    mentions: list[_Mention] = []
    waiting: list[_Mention] = []
    link, loose_suit, last = "", END, END
    for word in words:
        if word.has(*SUIT_ROLES):
            is_for_a_two = waiting and waiting[-1].word.has("wild_two", "wild_twos")
            if (
                takers := waiting[-1:]
                if is_for_a_two
                else [mention for mention in waiting if mention.shares_suit]
            ):
                takers[-1].has_own_suit = True
            elif (
                last.has(*SUIT_ROLES) and mentions and mentions[-1].has_own_suit
            ):  # "king of hearts and spades"
                mentions += (takers := [_Mention(mentions[-1].word, "again")])
                takers[0].has_own_suit = True
            elif loose_suit is END and not waiting:
                loose_suit = word
            else:
                raise only_a_suit(word.text)
            for mention in takers:
                mention.suit = word
            waiting, last = [], word
        elif word.has(*CARD_ROLES):
            mentions.append(_Mention(word, link or "break" * ("break" in word.follows)))
            waiting, link, last = [*waiting, mentions[-1]], "", word
        elif word.has(*_LINKS):
            link = (
                "to"
                if word.has("to", "through")
                else "dash"
                if word.has("dash")
                else link or "break"
            )
            waiting = [] if word.has("with") else waiting
        else:
            raise not_a_card(word)
    return mentions, loose_suit


def _readings(mentions: list[_Mention], setting: Setting) -> list[Reading]:
    """Two neighbours may be two cards, a count and a card, or the ends of a range."""
    spellings = Counter(mention.word.text for mention in mentions if mention.shares_suit)
    named = [_named(mention, spellings, setting) for mention in mentions]
    stretches: list[list[Reading]] = []
    index = 0
    while index < len(named):
        before, first, second, after = (_at(mentions, index + step) for step in range(-1, 3))
        pair = tuple(named[index : index + 2])
        if second.link == "to":
            stretches.append(_ranges(*pair) or _no_range(first, second))
        elif second.link == "dash" and "dash" not in (first.link, after.link):
            stretches.append([pair, *_ranges(*pair)])
        elif _could_count(before, first, second, after):
            stretches.append(_counted(first.word, second, pair, after))
        else:
            stretches.append([pair[:1]])
            index -= 1
        index += 2
    readings = dict.fromkeys(
        tuple(chain(*parts)) for parts in islice(product(*stretches), _MOST_READINGS + 1)
    )
    if len(readings) > _MOST_READINGS:
        raise ParseError(
            "ambiguous", Message("That can be read in too many ways: name each card with its suit.")
        )
    return list(readings)


def _at(mentions: list[_Mention], index: int) -> _Mention:
    return mentions[index] if 0 <= index < len(mentions) else _NOTHING


def _could_count(before: _Mention, first: _Mention, second: _Mention, after: _Mention) -> bool:
    """Whether `first` could say how many there are of `second`. In a row of three ranks none is a count."""
    most = _MOST_COPIES if second.suit.roles and after.link != "again" else _MOST_OF_A_RANK
    if first.has_own_suit or second.link or not 2 <= first.word.roles.get("number", 0) <= most:
        return False
    if not second.word.has("rank"):
        return second.word.has("ranks", "wilds", "wild_twos")
    continues_a_row = before.shares_suit and not before.has_own_suit and first.link in ("", "dash")
    row_goes_on = after.shares_suit and not second.has_own_suit and after.link in ("", "dash", "to")
    return not continues_a_row and not row_goes_on


def _counted(count: Word, second: _Mention, pair: Reading, after: _Mention) -> list[Reading]:
    """The words "tre re" are three kings, or a 3 and a king. The likelier comes first."""
    if after.link == "again":  # "three kings, of hearts, clubs and spades" names each one
        return [(pair[1]._replace(is_plural=False),)]
    copies = (pair[1]._replace(is_plural=False),) * count.roles["number"]
    if not second.word.has("rank"):
        return [copies]
    return (
        [pair, copies] if count.text.isdigit() or pair[1].ranks == (Rank.JOKER,) else [copies, pair]
    )


def _ranges(start: Named, end: Named) -> list[Reading]:
    """The runs between two cards, upwards or downwards. An ace may be low or high."""
    suits = {start.suit, end.suit} - {None}
    if len(suits) > 1 or len(start.ranks + end.ranks) != 2 or Rank.JOKER in start.ranks + end.ranks:
        return []
    suit, (low, high) = next(iter(suits), None), sorted(start.ranks + end.ranks)
    spans = [range(low, high + 1), *([range(high, Rank.KING + 2)] if low is Rank.ACE else [])]
    ranges = [
        [Rank((place - 1) % Rank.KING + 1) for place in span]
        for span in spans
        if len(span) > 1 and low < high
    ]
    return [
        tuple(Named((rank,), suit, start.word, is_in_range=True) for rank in ranks)
        for ranks in sorted(ranges, key=len)
    ]


def _no_range(start: _Mention, end: _Mention) -> NoReturn:
    fault = Message(
        "No run goes from {word:quoted} to {last:quoted}.", word=start.word.text, last=end.word.text
    )
    raise ParseError("bad_card", fault)


def _named(mention: _Mention, spellings: Counter[str], setting: Setting) -> Named:
    """`spellings` counts the phrase's words for ranks."""
    word, roles, words = mention.word, mention.word.roles, vocabulary(setting.lang)
    if card := roles.get("card"):
        return Named((card.rank,), card.suit, word.text, has_own_suit=True)
    suit = _suit_of(mention.suit, setting)
    is_italian = mention.suit.has("italian_suit") or (
        setting.has_forty_cards and not mention.suit.has("suit")
    )
    rank = roles.get("rank") or roles.get("ranks") or Rank.TWO
    ranks: tuple[Rank, ...] = (rank,)
    may_be_joker = (
        setting.has_wilds and word.text == words.joker_letter and spellings[word.text] == 1
    )  # "9c-J-7c"
    if word.has("wild", "wilds"):
        ranks = (Rank.TWO, Rank.JOKER)
    elif word.has("either_court") and is_italian:
        ranks = (Rank.JACK, Rank.QUEEN)
    elif setting.has_forty_cards and (
        mention.suit.has("italian_suit") or (is_italian and words.uses_home_pack)
    ):
        ranks = (_COURTS_BY_NUMBER.get(rank, rank),)
    elif may_be_joker and (
        not suit or ("joined" in mention.suit.follows and not mention.has_own_suit)
    ):
        ranks, suit = (rank, Rank.JOKER), None
    if word.has("wild", "wilds", "wild_two", "wild_twos") and setting.has_forty_cards:
        raise not_a_card(word)
    is_plural = word.has("ranks", "wilds", "wild_twos") or (
        "plural" in word.follows and spellings.total() == 1
    )
    return Named(
        ranks,
        suit,
        word.text,
        is_plural,
        has_own_suit=mention.has_own_suit or ranks == (Rank.JOKER,),
    )


def _suit_of(word: Word, setting: Setting) -> Suit | None:
    if word.has("trump") and not setting.trump:
        raise ParseError(
            "bad_card", Message("There are no trumps now: name the suit.", word=word.text)
        )
    if word.roles.get("letter", setting.lang) not in (setting.lang, DEFAULT_LANG):
        fault = Message(
            "The suit letter {word:quoted} is Italian: write the suit's name or symbol.",
            word=word.text,
        )
        raise ParseError("bad_card", fault)
    return (
        setting.trump
        if word.has("trump")
        else word.roles.get("suit") or word.roles.get("italian_suit")
    )


def check_letters(words: Sequence[Word], lang: str) -> None:
    """A c is clubs in English and hearts in Italian: never guess when the text points both ways."""
    letters = {
        word.text: word.roles["letter"]
        for word in words
        if word.has("letter") and not word.has("rank")
    }
    if "c" not in letters:
        return
    if lang == DEFAULT_LANG:  # it may only be the default, so the words count
        is_mixed = any(
            word.is_foreign and word.has("verb", "close", "of", *CARD_ROLES) for word in words
        )
        is_mixed |= any("foreign" in word.follows for word in words)
    else:
        is_mixed = DEFAULT_LANG in letters.values()
    if is_mixed:
        raise letter_in_doubt()


def letter_in_doubt() -> ParseError:
    return ParseError(
        "ambiguous",
        Message("The letter c could be clubs or cuori here: write the suit in full.", word="c"),
    )


def only_a_suit(word: str) -> ParseError:
    fault = sentence("{word:quoted} is only a suit: name a card, such as {_example:name}.")
    return ParseError("bad_card", Message(fault, word=word, _example=_EXAMPLE))


def not_a_card(word: Word) -> ParseError:
    fault = sentence("{word:quoted} is not a card: name a card, such as {_example:name}.")
    return ParseError("bad_card", Message(fault, word=word.text, _example=_EXAMPLE))


def needs_more(named: Named) -> ParseError:
    """The error for a card that was not named in full, where nothing else can settle it."""
    if not named.ranks:
        return only_a_suit(named.word)
    if named.is_plural or (len(named.ranks) > 1 and not named.suit):
        return ParseError(
            "bad_card", Message("{word:quoted} could be several cards: name each.", word=named.word)
        )
    if not named.suit:
        return ParseError(
            "bad_card", Message("{word:quoted} needs a suit of its own.", word=named.word)
        )
    fault = Message(
        "{word:quoted} could be {cards:or}: say which.", word=named.word, cards=list(named.options)
    )
    return ParseError("ambiguous", fault, named.options)
