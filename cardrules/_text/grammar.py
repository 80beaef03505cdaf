"""The grammar of moves: from text to what was said. It knows no game, and nothing of what is legal."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from cardrules._core.cards import Rank
from cardrules._core.messages import Message
from cardrules._text.homonyms import drop_stray_dashes, ways_to_read
from cardrules._text.phrases import (
    Named,
    Reading,
    Setting,
    check_letters,
    needs_more,
    not_a_card,
    read_phrase,
)
from cardrules._text.words import CARD_ROLES, END, SUIT_ROLES, Word, split_words
from cardrules.errors import ParseError

_MOST_WAYS = 8
_MOST_WORDS = 64  # the largest meld, all in words, has fewer
_SHAPES = ("run", "set", "burraco", "group")
_NEED_CARDS = frozenset(["meld", "attach", "discard", "play"])


class Target(NamedTuple):
    """What is known of a meld on the table."""

    number: int | None = None  # counted from 1
    place: int | None = None  # among those that fit the rest; -1 is the last
    shape: str | None = None
    cards: Reading = ()


class Said(NamedTuple):
    """One way to read a move."""

    verbs: frozenset[str]  # what the verb could mean; none if there was no verb
    cards: Reading = ()
    shape: str | None = None  # the cards are a "run", a "set" or a "burraco"
    target: Target | None = None
    source: str | None = None  # "stock", "pile" or "table"
    amount: str | None = None  # "a_card" or "all"
    points: int | None = None
    closes: bool = False

    @property
    def is_complete(self) -> bool:
        """Whether the words alone settle every card."""
        return all(named.is_complete for named in self.cards)

    @property
    def names_its_cards(self) -> bool:
        """Whether the move has no card but those that the words settle."""
        is_open = self.shape and all(
            {Rank.TWO, Rank.JOKER}.issuperset(named.ranks) for named in self.cards
        )
        return (
            bool(self.cards) and self.is_complete and not is_open
        )  # "a run with the joker" is open

    @property
    def is_explicit(self) -> bool:
        """Whether every card came with its own suit."""
        return self.names_its_cards and all(named.has_own_suit for named in self.cards)

    def only_has(self, *fields: str) -> bool:
        """Whether nothing was said besides the verb and these fields."""
        defaults = self._field_defaults.items()
        return all(name in fields or getattr(self, name) == default for name, default in defaults)


class NoMoveError(Exception):
    """The words make no move. The game can say what would."""

    def __init__(self, word: str | None = None) -> None:
        self.word = word


def read_said(text: str, setting: Setting, *, takes_bare_cards: bool) -> list[Said]:
    """Each way to read `text`, the likeliest first."""
    verb, closes, rest = _split_verb(split_words(text, setting.lang))
    verbs = verb.roles.get("verb", frozenset())
    if closes:
        verbs = (verbs or _NEED_CARDS) & {"discard"} or frozenset(["close"])
    for word in rest:
        if not word.roles:
            is_for_cards = word.text[:1] not in "?¿/" and (
                verbs & _NEED_CARDS if verbs else takes_bare_cards
            )
            raise not_a_card(word) if is_for_cards else NoMoveError(word.text)
    if len(rest) > _MOST_WORDS:
        raise ParseError(
            "too_long", Message("That is too many words for one move.", limit=_MOST_WORDS)
        )
    check_letters([verb, *rest], setting.lang)
    rest = drop_stray_dashes(rest)
    found: list[Said] = []
    faults: list[Exception] = []
    for way in islice(ways_to_read(rest, setting.lang, verbs), _MOST_WAYS):
        try:
            found += _read_way(Said(verbs, closes=closes), way, setting)
        except (ParseError, NoMoveError) as fault:
            faults.append(fault)
    if not found:
        raise faults[0]
    return list(dict.fromkeys(found))[: 2 * _MOST_WAYS]


def _split_verb(words: list[Word]) -> tuple[Word, bool, list[Word]]:
    """The verb, whether the speaker closes, and the other words.

    "Gioco" and "scarto" are nouns too, and are so after a verb, a preposition or a place.
    """
    verb = END
    rest: list[Word] = []
    for last, word in pairwise([END, *words]):
        if word.has("meld", "pile") and (verb.roles or last.has("to", "from", "place")):
            word = word.only("meld", "pile")
        if word.has("verb") and verb.roles:
            raise NoMoveError(word.text)
        if word.has("verb"):
            verb = word
        elif not word.has("close", "wish"):
            rest.append(
                word._replace(follows=word.follows | {"break"}) if last is verb and rest else word
            )
    closer = next((word for word in words if word.has("close")), END)
    if not verb.roles and not closer.roles and any(word.has("wish") for word in words):
        raise NoMoveError
    return verb if verb.roles else closer, bool(closer.roles), rest


def _read_way(said: Said, words: list[Word], setting: Setting) -> list[Said]:
    said, words = _take_source(said, words)
    said, words = _take_points(said, words)
    cards, about_meld = _split_target(words, said.verbs) if setting.has_wilds else (words, None)
    shape, readings = _read_cards(cards, setting)
    targets: Sequence[Target | None] = (
        [None] if about_meld is None else _read_target(about_meld, setting)
    )
    ends_in_a_digit = (
        len(cards) > 2
        and cards[-2].has(*SUIT_ROLES)
        and cards[-1].text.isdigit()
        and not cards[-1].follows
    )
    if (
        said.verbs == {"attach"} and about_meld is None and ends_in_a_digit
    ):  # "attach 6h 2": a card, or the meld?
        raise needs_more(Named((Rank.TWO,), None, cards[-1].text))
    return [
        said._replace(cards=reading, shape=shape, target=target)
        for target in targets
        for reading in readings
    ]


def _take_source(said: Said, words: list[Word]) -> tuple[Said, list[Word]]:
    """Where cards are drawn from, and how many."""
    is_drawing = said.verbs & {"draw", "take"}
    sources = {role for word in words for role in ("stock", "pile") if word.has(role)}
    if is_drawing and any(word.has("table") for word in words):
        sources.add("pile")
    if len(sources) > 1 or (sources and not said.verbs and not words[0].has("from", "stock")):
        raise NoMoveError
    if not (sources or is_drawing):
        return said, [word for word in words if not word.has("table")]
    amount = next((role for word in words for role in ("a_card", "all") if word.has(role)), None)
    is_about_source = ("stock", "pile", "table", "from", "to", "of", "all", "a_card", "some_card")
    rest = [word for word in words if not word.has(*is_about_source) and word.text != "a"]
    return said._replace(source=next(iter(sources), None), amount=amount), rest


def _take_points(said: Said, words: list[Word]) -> tuple[Said, list[Word]]:
    """A number at the end that is no rank, as in a bid."""
    rest = words[:-1] if words and words[-1].has("points") else words
    if (
        said.verbs & {"meld", "attach"}
        or not rest
        or not rest[-1].has("number")
        or rest[-1].has("rank")
    ):
        return said, words
    if len(rest) > 1 and rest[-2].has("meld", "run", "set"):
        return said, words
    is_linked = len(rest) > 1 and rest[-2].has("to", "for", "with")
    return said._replace(points=rest[-1].roles["number"]), rest[: -2 if is_linked else -1]


def _split_target(words: list[Word], verbs: frozenset[str]) -> tuple[list[Word], list[Word] | None]:
    """The words for the cards, and those for the meld that they go on."""
    start = next(
        (index for index in range(len(words)) if _starts_target(words, index, verbs)), None
    )
    if start is None and verbs == {"attach"} and words and words[0].has("meld", "place", *_SHAPES):
        start = (
            0 if any(word.has("with") for word in words) else None
        )  # "extend the run with the 6"
    if start is None:
        return words, None
    about_meld = words[start + words[start].has("to") :]
    if any(word.has(*CARD_ROLES) for word in words[:start]):
        return words[:start], about_meld
    for index in range(1, len(about_meld)):  # the meld came first: "to the run, the 6"
        word, last = about_meld[index], about_meld[index - 1]
        if word.has("with") or (
            word.has(*CARD_ROLES) and "break" in word.follows and not last.has("of")
        ):
            return about_meld[index:], about_meld[:index]
    raise NoMoveError


def _starts_target(words: list[Word], index: int, verbs: frozenset[str]) -> bool:
    word, earlier, later = words[index], words[:index], words[index + 1 :]
    if word.has("meld") and earlier and len(later) == 1 and later[0].has("number"):
        return True
    if not word.has("to") or (earlier and earlier[-1].has("through")):
        return False
    if not (later and later[0].has("rank") and any(other.has("rank") for other in earlier)):
        return True
    # Between two ranks it may close a range: "from the 3 to the 5", "meld 3 to 5 of hearts".
    is_range_open = sum(other.has("from") for other in earlier) > sum(
        other.has("to") for other in earlier
    )
    is_opening = verbs != {"attach"} and not any(other.has("to") for other in earlier)
    has_suit = any(other.has(*SUIT_ROLES) for other in later) or any(
        other.has("run") for other in earlier
    )
    return not (
        is_range_open or (is_opening and has_suit and word.text in ("to", "a", "al", "all", "alla"))
    )


def _read_cards(words: list[Word], setting: Setting) -> tuple[str | None, list[Reading]]:
    """The shape that the words give their cards, if any, and the readings of those cards."""
    shapes = [(role, word.roles[role]) for word in words for role in _SHAPES if word.has(role)]
    if len(shapes) > 1:
        raise NoMoveError
    readings = read_phrase([word for word in words if not word.has(*_SHAPES)], setting)
    shape, size = shapes[0] if shapes else (None, 0)
    if shape == "group":  # "a pair of kings"
        if not all(readings):
            raise NoMoveError
        return "set", [
            (first._replace(is_plural=False),) * size + tuple(rest) for first, *rest in readings
        ]
    if any(word.has("all") and not word.has("to") for word in words):
        readings = [
            tuple(
                named._replace(is_plural=named.is_plural or not place)
                for place, named in enumerate(it)
            )
            for it in readings
        ]
    return shape, readings


def _read_target(words: list[Word], setting: Setting) -> list[Target]:
    """A meld is named by its number, its place or its content."""
    places = [word.roles["place"] for word in words if word.has("place")]
    rest = [word for word in words if not word.has("place", "meld", "table")]
    number = None
    if (
        rest
        and rest[-1].has("number")
        and "plural" not in rest[-1].follows
        and all(w.has(*_SHAPES) for w in rest[:-1])
    ):
        number = rest.pop().roles["number"]
    if len(places) > 1 or not words or any(word.has("dash") for word in rest[:1]):
        raise NoMoveError
    shape, readings = _read_cards(rest, setting)
    targets = [Target(number, next(iter(places), None), shape, cards) for cards in readings]
    if places and places[0] > 0 and (shape or rest):  # "the second run" may also be meld 2
        targets += [
            target._replace(number=target.place, place=None) for target in targets if number is None
        ]
    return targets
