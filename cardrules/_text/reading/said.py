"""From text to what was said, by way of the grammar. It knows nothing of what is legal."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from cardrules._core.messages import Message
from cardrules._text.reading.grammar import ways_to_read
from cardrules._text.reading.homonyms import settled
from cardrules._text.reading.lexicon import CALLED_WILD, Word
from cardrules._text.reading.neighbours import has
from cardrules._text.reading.patterns import Way
from cardrules._text.reading.phrases import Part, Phrase, Reading, check_letters, read_phrase
from cardrules._text.reading.setting import NoMoveError, Setting, not_a_card, one_move_at_a_time
from cardrules._text.reading.words import split_words
from cardrules._text.roles import ARTICLES, FACES, SHAPES, VERBS, Role
from cardrules.errors import ParseError

_MOST_WORDS = 80  # the largest meld, all in words, has fewer
_MOST_READINGS = 16
_LONGEST_REMARK = len(["my", "ace", "of", "hearts"])
_NEEDING_CARDS = frozenset({Role.LAY, Role.DISCARD, Role.PLAY})
_BEFORE_A_VERB = frozenset({Role.AND, Role.SUBJECT, Role.WISH, Role.CLITIC, Role.OPENING})
_BEFORE_CONTENT = frozenset({Role.OF, Role.WITH, Role.MADE_OF, Role.INSTEAD, Role.COUNT})
_ONE_CARD = frozenset({Role.SOME_CARD, Role.ONE, Role.TOP})

_Slots: TypeAlias = Mapping[str, Sequence[Part]]


class Action(StrEnum):
    """The kinds of move that a verb can make. Each is a slot of the grammar."""

    DRAW = "draw"
    LAY = "lay"
    DISCARD = "discard"
    PLAY = "play"
    SWAP = "swap"
    DECLARE = "declare"
    PASS = "pass"


_ACTIONS = {action.value: action for action in Action}


class Amount(StrEnum):
    """How much is drawn or taken."""

    ANY_CARD = "any card"
    THAT_CARD = "that card"  # "the top card", "questa": it does not say of which pile
    ALL = "all"


class Target(NamedTuple):
    """What is known of a meld on the table."""

    number: int | None = None
    """Counted from 1."""
    place: int | None = None
    """Among those that fit the rest, from 1; the last is -1."""
    shape: Role | None = None
    cards: Reading = ()
    is_clean: bool = False
    size: int = 0
    """It has at least so many cards."""


class Said(NamedTuple):
    """One way to read a move."""

    action: Action | None = None
    """None if there was no verb."""
    verbs: frozenset[Role] = frozenset()
    """All that the verb could mean."""
    cards: Reading = ()
    shape: Role | None = None
    """The cards are a run, a set or a burraco."""
    is_clean: bool = False
    is_new: bool = False
    size: int = 0
    """That of a set, if its name gives one: "four of a kind"."""
    target: Target | None = None
    source: Role | None = None
    """The stock or the pile."""
    amount: Amount | None = None
    pile_size: int | None = None
    """How many cards the pile was said to have."""
    points: int | None = None
    closes: bool = False
    takes_pile: bool = False
    """The pile is taken in order to lay the cards."""
    implies_top_card: bool = False
    """The cards may be only those that help to take it."""

    @property
    def is_complete(self) -> bool:
        """Whether the words alone settle every card."""
        return all(named.is_complete for named in self.cards)

    @property
    def names_its_cards(self) -> bool:
        """Whether the move has no card but those that the words settle."""
        if not self.cards or not self.is_complete:
            return False
        if self.shape is None:
            return True
        # "A run with the joker" leaves the rest open.
        return any(named.ranks[0] not in CALLED_WILD for named in self.cards)


def read_said(text: str, setting: Setting, *, takes_bare_cards: bool) -> list[Said]:
    """Each way to read `text` as a move."""
    words = split_words(text, setting.lang)
    if len(words) > _MOST_WORDS:
        fault = Message("That is too many words for one move.", limit=_MOST_WORDS)
        raise ParseError("too_long", fault)
    words = settled(words, text, setting)
    _check_all_known(words, takes_bare_cards=takes_bare_cards)
    check_letters(words, setting.lang)
    found: dict[Said, None] = {}
    faults: list[Exception] = []
    for way in ways_to_read(words, setting.rule):
        try:
            found |= dict.fromkeys(_meanings(words, way, setting))
        except (ParseError, NoMoveError) as fault:
            faults.append(fault)
    if found:
        return list(found)[:_MOST_READINGS]
    if len(words) == 1 and not faults:
        raise NoMoveError(words[0].text)
    if _has_two_moves(words, setting):
        raise one_move_at_a_time()
    raise most_helpful(faults)


def most_helpful(faults: Sequence[Exception]) -> Exception:
    """Of the faults of several readings, the first that names a cause."""
    for fault in faults:
        if isinstance(fault, ParseError):
            return fault
    return faults[0] if faults else NoMoveError()


def by_slot(words: Sequence[Word], way: Way) -> dict[str, list[Part]]:
    """The words of each slot, in order."""
    slots: dict[str, list[Part]] = {}
    for word, (slot, role) in zip(words, way, strict=True):
        slots.setdefault(slot, []).append(Part(role, word))
    return slots


def _check_all_known(words: Sequence[Word], *, takes_bare_cards: bool) -> None:
    """Refuse the first word that can be no part of a move: as a bad card, where one is expected."""
    for word in words:
        if word.roles and Role.IDIOM not in word.roles:
            continue
        if Role.CARD in word.roles:
            continue
        verbs = [other for other in words if has(other, VERBS)]
        expects_cards = has(verbs[0], _NEEDING_CARDS) if verbs else takes_bare_cards
        is_a_word = not word.roles and not word.ranks and word.text[0] not in "?¿/"
        if expects_cards and is_a_word:
            raise not_a_card(word.text)
        raise NoMoveError(word.text)


def _has_two_moves(words: Sequence[Word], setting: Setting) -> bool:
    """Whether a move with a verb is followed by another verb, or by more cards for another meld."""
    has_verb = False
    for index, word in enumerate(words):
        is_verb = has(word, VERBS)
        if has_verb and is_verb and not _is_a_noun(word, words[index - 1]):
            first = list(words[:index])
            while first[-1].roles & _BEFORE_A_VERB and not first[-1].roles & (VERBS | FACES):
                first.pop()
            return bool(ways_to_read(first, setting.rule))
        has_verb |= is_verb

    # One verb may serve two moves: "attach 6h to 1 and Kc to 2".
    targets = [index for index, word in enumerate(words) if Role.TO in word.roles]
    if not has_verb or len(targets) < 2:
        return False
    return any(
        ways_to_read(words[:index], setting.rule) and ways_to_read(words[index + 1 :], setting.rule)
        for index in range(targets[0], targets[-1])
        if Role.AND in words[index].roles
    )


def _is_a_noun(word: Word, before: Word) -> bool:
    """Whether a word that could be a verb is none, as in "to meld 2" and "the discard"."""
    return has(word, {Role.SOME_MELD, Role.THE_DISCARD}) and has(before, ARTICLES | {Role.TO})


def _meanings(words: Sequence[Word], way: Way, setting: Setting) -> list[Said]:
    """What the words mean, read in this way."""
    slots = by_slot(words, way)
    action = None
    verbs: frozenset[Role] = frozenset()
    for slot, parts in slots.items():
        if slot in _ACTIONS:
            action = _ACTIONS[slot]
            verbs = parts[0].word.roles
    _check_not_talk(slots, verbs)
    _check_neighbours(words, way, verbs)

    phrases = [Phrase()]
    if "cards" in slots:
        phrases = read_phrase(slots["cards"], setting)
    if "other" in slots:  # the second card of a swap
        other = read_phrase(slots["other"], setting)[0]
        phrases = [Phrase(phrases[0].cards + other.cards)]
    targets: Sequence[Target | None] = [None]
    if "target" in slots:
        targets = _targets(slots["target"], setting)
    source, amount = _source_and_amount(slots.get("source", ()), verbs)
    counts = [part.word.number for part in slots.get("source", ()) if part.is_a_count]
    points = _number(slots.get("points", ()), Role.SCORE)
    return [
        Said(
            action,
            verbs,
            *phrase,
            target=target,
            source=source,
            amount=amount,
            pile_size=counts[0] if counts else None,
            points=points,
            closes="closes" in slots,
            takes_pile="takes" in slots,
            implies_top_card="helped" in slots,
        )
        for target in targets
        for phrase in phrases
    ]


def _number(parts: Sequence[Part], wanted: Role) -> int | None:
    """The number of the word that has this role, if any."""
    for role, word in parts:
        if role is wanted:
            return word.number
    return None


def _check_not_talk(slots: _Slots, verbs: frozenset[Role]) -> None:
    """Refuse words that fit the grammar, but are likelier to be talk, or another move."""
    cards = slots.get("cards", ())
    roles = [role for role, _ in cards]
    outside = slots.get("", ())  # the words that are in no slot
    others = [role for role, _ in outside]
    if not verbs and "closes" not in slots and "takes" not in slots:
        _check_bare_cards(cards, slots.get("target", ()))
    if roles == [Role.RANK] and "draw" in slots:  # "take five"
        raise NoMoveError
    if "discard" in slots and Role.TABLE in others and Role.MELD in verbs:  # "drop it on the table"
        raise NoMoveError
    if Role.EVERYDAY in verbs and "points" not in slots:  # "make it 7", but "make it the 7"
        has_subject = any(Role.SPEAKER in word.roles for _, word in outside)
        if not roles or (roles == [Role.RANK] and not has_subject):
            raise NoMoveError
    has_an_object = cards or not {Role.SOME_CARD, Role.TOP}.isdisjoint(others)
    if "discard" in slots and Role.PLAY in verbs and not has_an_object:  # "mi butto"
        raise NoMoveError

    names_a_game = cards and Role.GAME in cards[-1].word.roles and set(roles[:-1]) <= {Role.IN}
    if names_a_game and (roles[-1] is Role.RANK or (Role.IN in roles and not verbs)):
        raise NoMoveError  # "jogo bisca", "in spades"
    if names_a_game and Role.PLAY in verbs:
        is_said_of_trumps = roles[-1] is Role.TRUMP and Role.SPEAKER not in verbs
        if Role.WISH in others or is_said_of_trumps or roles == [Role.IN, Role.TRUMP]:
            raise NoMoveError  # "let's play hearts", "giochiamo a briscola"


def _check_bare_cards(cards: Sequence[Part], target: Sequence[Part]) -> None:
    """With no verb, "an ace!" and "my queen" are talk, and "3 to 2" is a score."""
    roles = {role for role, _ in cards}
    is_a_meld = target or roles & SHAPES or len(cards) > _LONGEST_REMARK
    is_indefinite = any(role is Role.COUNT and Role.A in word.roles for role, word in cards)
    is_a_letter = roles.isdisjoint(FACES) and any(word.letter for _, word in cards)  # "F"
    if (is_indefinite or is_a_letter or roles & {Role.A, Role.THIS}) and not is_a_meld:
        raise NoMoveError
    is_to_a_number = [role for role, _ in target] == [Role.TO, Role.NUMBER]
    if is_to_a_number and len(cards) == 1 and cards[0].word.number:
        raise NoMoveError


def _check_neighbours(words: Sequence[Word], way: Way, verbs: frozenset[Role]) -> None:
    """Refuse a way of reading that the grammar allows, but the words next to one another do not."""
    for index in range(1, len(words)):
        word, label = words[index], way[index]
        last = way[index - 1]
        if label.role is Role.UNTIL and Role.TO in word.roles and label.slot:
            _check_is_a_range(words, way, index, verbs)
        is_set_off = word.follows_break and not word.is_in_brackets
        if is_set_off and label.slot == "source" and last.slot in ("draw", "source"):
            raise NoMoveError  # "pesco, tutto ok" is two phrases
        if label.slot == last.slot:
            continue
        if label.slot == "stand_in":
            _check_follows_a_wild(words[:index], way)
        if label.slot == "cards" and last.slot == "target":  # where does the meld's name end?
            is_marked = word.follows_break or label.role in ARTICLES
            if not is_marked and (last.role is not Role.NUMBER or word.number):
                raise NoMoveError
        is_object = label.slot == "target" and last.slot == "lay" and label.role is not Role.TO
        if is_object and Role.MELD in verbs:  # "calo la scala col jolly" opens one
            raise NoMoveError


def _check_is_a_range(words: Sequence[Word], way: Way, index: int, verbs: frozenset[Role]) -> None:
    """The words "3 to 5" are a range after "from", or in a new run. Else 5 names a meld."""
    earlier = {label.role for label in way[:index] if label.slot == way[index].slot}
    if Role.FROM in earlier or Role.RUN in earlier:
        return
    is_attaching = Role.ATTACH in verbs and Role.MELD not in verbs
    has_a_target = any(label.slot == "target" for label in way[index:])
    has_suit = any(word.suit for word in words[index:]) or Role.SUIT in earlier
    if (is_attaching and not has_a_target) or not has_suit:
        raise NoMoveError


def _check_follows_a_wild(earlier: Sequence[Word], way: Way) -> None:
    """Only a wild stands for another card."""
    faces = [word for word, label in zip(earlier, way, strict=False) if label.role in FACES]
    if not faces or not faces[-1].could_be_wild:
        raise NoMoveError


def _source_and_amount(
    parts: Sequence[Part], verbs: frozenset[Role]
) -> tuple[Role | None, Amount | None]:
    """Where cards are drawn from, and how many."""
    if not parts:
        return None, None
    roles = {role for role, _ in parts}
    source = None
    if Role.STOCK in roles:
        source = Role.STOCK
    elif roles & {Role.PILE, Role.THE_DISCARD, Role.TABLE}:
        source = Role.PILE

    is_pointed_at = Role.THIS in roles and len(parts) == 1 and Role.ONE not in roles
    if roles & _ONE_CARD or is_pointed_at or roles == {Role.A, Role.THIS}:
        is_another = any(Role.ANOTHER in word.roles for _, word in parts)
        is_definite = roles & {Role.THE, Role.THIS, Role.TOP} and not is_another
        return source, Amount.THAT_CARD if is_definite else Amount.ANY_CARD
    if Role.ALL in roles:
        may_be_a_greeting = Role.EVERYBODY in parts[0].word.roles and len(parts) == 1
        if may_be_a_greeting and Role.TAKE not in verbs:  # "I draw all"
            raise NoMoveError
        return source, Amount.ALL
    return source, None


def _targets(parts: Sequence[Part], setting: Setting) -> list[Target]:
    """A meld is named by its number, its place or its content."""
    number = _number(parts, Role.NUMBER)
    places = [word.number for role, word in parts if role is Role.PLACE]
    is_plural = any(role is Role.PLURAL or Role.TO_PLURAL in word.roles for role, word in parts)
    if len(places) > 1 or (number is not None and is_plural):  # "ai cinque" are the fives
        raise NoMoveError
    is_next_to = Role.NEXT_TO in parts[0].word.roles  # "after the six" is a card
    if is_next_to and number is not None and all(role is not Role.SOME_MELD for role, _ in parts):
        raise NoMoveError
    if not is_plural and not is_next_to and _takes_its_number_for_a_card(parts):
        raise NoMoveError
    if parts[0].role is Role.INSTEAD and not parts[-1].word.could_be_wild:
        raise NoMoveError

    place = places[0] if places else None
    targets = [
        Target(number, place, phrase.shape, phrase.cards, phrase.is_clean, phrase.size)
        for phrase in read_phrase(parts, setting)
    ]
    if place is not None and place > 0 and number is None:  # "the second run" may be meld 2
        described = [target for target in targets if target.shape or target.cards]
        targets += [target._replace(number=place, place=None) for target in described]
    return targets


def _takes_its_number_for_a_card(parts: Sequence[Part]) -> bool:
    """In "to run 2" and "to 2 (wild)", the 2 is the meld's number. In "to the set of 3", no."""
    for index, (role, word) in enumerate(parts):
        if role in _BEFORE_CONTENT:
            return False
        if role in FACES:
            later = parts[index + 1 :]
            stands_alone = not later or later[0].word.is_in_brackets != word.is_in_brackets
            return Role.NUMBER in word.roles and stands_alone
    return False
