"""Melds, and what may be attached to them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import attrs

from cardrules._core.arguments import check_rules
from cardrules._core.cards import BIT, JOKER, Card, Cards, CardsLike, Rank, in_order, mask_of, spell
from cardrules._core.frozen import drafts_of, freeze
from cardrules._core.json_values import Value
from cardrules._core.messages import Message, sentence
from cardrules._text.reading.notation import as_card, as_cards
from cardrules.burraco._melds.fits import fitting_cards, second_ace
from cardrules.burraco._melds.layout import (
    LARGEST_MELD,
    MOST_COPIES,
    SMALLEST_BURRACO,
    SMALLEST_MELD,
    WILDS,
    Grade,
    Layout,
    MeldKind,
    best_layout,
    follows,
    has_too_many_wilds,
    layouts,
)
from cardrules.burraco._rules import Rules, allows_semi_clean, allows_set, points_by_card, points_in
from cardrules.errors import CardRulesError, IllegalMoveError, SetupError

_CACHED = 1 << 15  # more than there are melds

_DOES_NOT_FIT = {
    MeldKind.RUN: sentence("{cards} cannot be attached to {meld:list}: it does not fit that run."),
    MeldKind.SET: sentence("{cards} cannot be attached to {meld:list}: it does not fit that set."),
}


def card_points(card: Card | str, *, rules: Rules = Rules(), lang: str = "en") -> int:
    """Look up what a card is worth, in a meld or left in a hand.

    Under the usual rules a joker is worth 30, a 2 is worth 20 and an ace 15. The cards from the 8
    to the king are worth 10, and the others 5.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.card_points("JK"), burraco.card_points("JK", rules=burraco.ABERTO_RULES)
    (30, 20)

    ```

    Args:
        card: The card, or its text.
        rules: The options of the game, which may give other values.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The points.

    Raises:
        ParseError: The text is not one card.
        SetupError: The rules are another game's (`bad_rules`).
    """
    check_rules(rules, Rules)
    return points_by_card(rules)[as_card(card, lang)]


def is_wild(card: Card | str, *, lang: str = "en") -> bool:
    """Whether a card is a joker or a 2, and so can stand for another card in a meld.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.is_wild("2h"), burraco.is_wild("JK"), burraco.is_wild("Ah")
    (True, True, False)

    ```

    Args:
        card: The card, or its text.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        `True` for a joker or a 2. `Meld.wild` says which card of a meld is used as a wild.

    Raises:
        ParseError: The text is not a card.
    """
    return as_card(card, lang) in WILDS


@attrs.frozen(init=False, repr=False)
class Meld(Value):
    """Three or more cards laid together: a set of one rank, or a run of one suit.

    A meld keeps the rules that it was made with, or those of its deal. They decide what may be
    attached to it, its `grade` and its `points`. Two melds with the same cards are equal, whatever
    their rules.

    ```pycon
    >>> from cardrules.burraco import Meld
    >>> meld = Meld("5d 6d 7d 8d JK").attach("10d Jd")
    >>> meld, meld.wild_index, str(meld.grade)
    (Meld('5d 6d 7d 8d JK 10d Jd'), 4, 'dirty')

    ```

    Args:
        cards: The cards, or their text, in any order.
        rules: The options of the game.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Raises:
        ParseError: The text is not a list of cards.
        SetupError: The cards do not make a meld (`too_few_cards`, `too_many_wilds` or
            `not_a_meld`), or make a set that the rules do not allow (`set_not_allowed`).
    """

    cards: tuple[Card, ...]
    """The cards as they lie on the table: a run from low to high, a set with its wild last."""
    kind: MeldKind = attrs.field(eq=False)
    """Whether it is a run or a set."""
    wild_index: int | None = attrs.field(eq=False)
    """Where in `cards` the card that acts as wild is, if any."""
    grade: Grade | None = attrs.field(eq=False)
    """Its grade as a burraco; `None` with fewer than seven cards."""
    _rules: Rules = attrs.field(eq=False)
    _takes: int = attrs.field(eq=False)  # the mask of `accepted_by`

    def __init__(self, cards: CardsLike, *, rules: Rules = Rules(), lang: str = "en") -> None:
        given = in_order(_read_cards(cards, rules, lang))
        if JOKER in given and not rules.jokers:
            raise SetupError("not_a_meld", _no_jokers(), given)
        meld = open_meld(given, rules, SetupError)
        if meld.kind is MeldKind.SET and not allows_set(rules, meld.cards[0].rank):
            raise set_not_allowed(meld)
        self.__attrs_init__(meld.cards, meld.kind, meld.wild_index, meld.grade, rules, meld._takes)

    def __reduce__(self) -> tuple[Callable[[Cards, Rules], Meld], tuple[Cards, Rules]]:
        return open_meld, (in_order(self.cards), self._rules)

    def __str__(self) -> str:
        return spell(self.cards)

    def __repr__(self) -> str:
        return f"Meld('{self}')"

    def _repr_svg_(self) -> str:
        from cardrules.svg._burraco import meld_picture

        return meld_picture(self)

    @property
    def wild(self) -> Card | None:
        """The card that acts as wild, if any. A 2 in its own place does not."""
        return None if self.wild_index is None else self.cards[self.wild_index]

    @property
    def points(self) -> int:
        """What its cards are worth under its rules, without a burraco's bonus."""
        return points_in(self.cards, self._rules)

    def attach(self, cards: CardsLike, *, rules: Rules | None = None, lang: str = "en") -> Meld:
        """Add cards to the meld.

        Args:
            cards: One card or several, or their text, in any order.
            rules: The options of the game. By default, the meld's own.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            A new meld with those cards too.

        Raises:
            IllegalMoveError: They cannot all be attached (`too_few_cards`, `too_many_wilds`,
                `wild_locked` or `does_not_fit`).
            ParseError: The text is not a list of cards.
        """
        if rules is None:
            rules = self._rules
        given = _read_cards(cards, rules, lang)
        if JOKER in given and not rules.jokers:
            raise IllegalMoveError("does_not_fit", _no_jokers(), given)
        return extend(under(rules, self), given)

    def takes(self, cards: CardsLike, *, lang: str = "en") -> bool:
        """Whether `attach` would accept these cards.

        ```pycon
        >>> from cardrules.burraco import Meld
        >>> run = Meld("5d 6d 7d")
        >>> run.takes("8d"), run.takes("9d"), run.takes("9d JK")
        (True, False, True)

        ```

        Args:
            cards: One card or several, or their text.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            `True` if they can all be attached, in some order, under the meld's rules.

        Raises:
            ParseError: The text is not a list of cards.
        """
        given = (cards,) if isinstance(cards, Card) else _read_cards(cards, self._rules, lang)
        if JOKER in given and not self._rules.jokers:
            return False
        if len(given) == 1:  # a bot asks this of each card and each meld, so it must be quick
            return bool(self._takes & BIT[given[0]])
        return attached(self, given) is not None


Melds: TypeAlias = tuple[Meld, ...]


def _read_cards(cards: CardsLike, rules: Rules, lang: str) -> Cards:
    check_rules(rules, Rules)
    return as_cards(cards, lang)


def _no_jokers() -> Message:
    return Message("This table plays without jokers.")


def set_not_allowed(meld: Meld) -> SetupError:
    """The error for a set that is given, though the rules do not have it."""
    fault = Message("These rules do not allow a set of {cards}.", cards=meld.cards)
    return SetupError("set_not_allowed", fault, meld.cards)


# Opening


class _Shape(NamedTuple):
    """All that follows from a meld's cards alone. It is worked out once."""

    way: Layout
    grade: Grade | None
    takes: Cards
    takes_mask: int


@lru_cache(maxsize=_CACHED)
def _shape(cards: Cards) -> _Shape | None:
    """The meld that sorted cards make under some rules, if any."""
    way = best_layout(cards)
    if way is None:
        return None
    takes = fitting_cards(way)
    return _Shape(way, way.grade, takes, mask_of(takes))


def _shape_of(cards: Cards) -> _Shape:
    """The shape of cards that are known to be a meld."""
    shape = _shape(in_order(cards))
    assert shape is not None
    return shape


_meld_draft = drafts_of(Meld)


def _make_meld(shape: _Shape, rules: Rules) -> Meld:
    way = shape.way
    draft = _meld_draft()
    draft.cards = way.cards
    draft.kind = way.kind
    draft.wild_index = way.wild_index
    draft.grade = shape.grade
    draft._rules = rules
    draft._takes = shape.takes_mask
    if shape.grade is Grade.SEMI_CLEAN and not allows_semi_clean(rules, way):
        draft.grade = Grade.DIRTY
    if rules.ace_to_ace and (ace := second_ace(way)):
        draft._takes |= BIT[ace]
    return freeze(draft, Meld)


def under(rules: Rules, meld: Meld) -> Meld:
    """The same cards as a meld that keeps these rules."""
    if meld._rules is rules:
        return meld
    return _make_meld(_shape_of(meld.cards), rules)


def meld_of(cards: Cards, rules: Rules) -> Meld | None:
    """The meld that sorted cards make, if any. Whether a set may be opened is not judged."""
    if not SMALLEST_MELD <= len(cards) <= LARGEST_MELD:
        return None
    shape = _shape(cards)
    if shape is None or (shape.way.is_ace_to_ace and not rules.ace_to_ace):
        return None
    return _make_meld(shape, rules)


def open_meld(cards: Cards, rules: Rules, error: type[CardRulesError] = IllegalMoveError) -> Meld:
    """The meld that sorted cards make. If they make none, it raises an `error` that says why."""
    meld = meld_of(cards, rules)
    if meld is None:
        code, fault = _why_no_meld(cards, rules)
        raise error(code, fault, cards)
    return meld


def _why_no_meld(cards: Cards, rules: Rules) -> tuple[str, Message]:
    if len(cards) < SMALLEST_MELD:
        fault = sentence("A meld needs at least {least} cards, not {count}.")
        return "too_few_cards", Message(fault, least=SMALLEST_MELD, count=len(cards))
    if has_too_many_wilds(cards):
        fault = sentence("A meld may have only one wild card, and {cards} has more.")
        return "too_many_wilds", Message(fault, cards=cards)
    for card, copies in Counter(cards).items():
        if copies > MOST_COPIES:
            return "not_a_meld", Message("The two packs have only two of {card:list}.", card=card)
    if rules.sets == "none":
        return "not_a_meld", Message("{cards} is not a run of one suit.", cards=cards)
    fault = sentence("{cards} is neither a set of one rank nor a run of one suit.")
    return "not_a_meld", Message(fault, cards=cards)


# Attaching


def with_card(meld: Meld, card: Card) -> Meld | None:
    """The meld after one more card is attached; `None` if it cannot be."""
    shape = _shape_with(meld.cards, card)
    if shape is None or (shape.way.is_ace_to_ace and not meld._rules.ace_to_ace):
        return None
    return _make_meld(shape, meld._rules)


@lru_cache(maxsize=_CACHED)
def _shape_with(cards: Cards, card: Card) -> _Shape | None:
    together = in_order((*cards, card))
    shape = _shape(together)
    if shape is None:
        return None
    old = _shape_of(cards).way
    # Any reading will do, though the cards then lie in the best, which is the likeliest to do.
    if follows(old, card, shape.way) or any(follows(old, card, new) for new in layouts(together)):
        return shape
    return None


def accepted_by(meld: Meld) -> Cards:
    """Each card that can be attached to the meld, sorted."""
    return _accepted(meld.cards, meld._rules.ace_to_ace)


@lru_cache(maxsize=_CACHED)
def _accepted(cards: Cards, ace_to_ace: bool) -> Cards:
    shape = _shape_of(cards)
    if ace_to_ace and (ace := second_ace(shape.way)):
        return in_order((*shape.takes, ace))
    return shape.takes


def growths(meld: Meld, hand: Cards) -> Iterator[Cards]:
    """Each choice of cards from `hand` that can be attached one by one, sorted."""
    copies = Counter(hand)
    seen: set[Cards] = set()
    waiting: list[Cards] = [()]
    while waiting:
        used = waiting.pop()
        for card in _accepted(meld.cards + used, meld._rules.ace_to_ace):
            if copies.get(card, 0) <= used.count(card):
                continue
            more = in_order((*used, card))
            if more not in seen:
                seen.add(more)
                waiting.append(more)
                yield more


def attached(meld: Meld, cards: Cards) -> Meld | None:
    """`meld` with all the cards, if some order gets them on."""
    if len(cards) == 1:
        return with_card(meld, cards[0])
    grown = meld_of(in_order(meld.cards + cards), meld._rules)
    if grown is not None and in_order(cards) in growths(meld, cards):
        return grown
    return None


def extend(meld: Meld, cards: Cards) -> Meld:
    """`meld` with all the cards. If they do not go on, it raises an error that says why."""
    grown = attached(meld, cards)
    if grown is None:
        code, fault = _why_not_attached(meld, cards)
        raise IllegalMoveError(code, fault, cards)
    return grown


def _why_not_attached(meld: Meld, cards: Cards) -> tuple[str, Message]:
    if not cards:
        return "too_few_cards", Message("Name at least one card to attach.")
    together = in_order(meld.cards + cards)
    if has_too_many_wilds(together):
        return "too_many_wilds", Message(
            "{cards} cannot be attached to {meld:list}: a meld may have only one wild card.",
            cards=cards,
            meld=meld.cards,
        )
    lock = _shape_of(meld.cards).way.lock
    if lock is not None and meld_of(together, meld._rules):
        return "wild_locked", Message(
            "{cards} cannot be attached to {meld:list}: only {missing} can move its {wild:list}.",
            cards=cards,
            meld=meld.cards,
            missing=Card(Rank(lock), meld.cards[0].suit),
            wild=meld.wild,
        )
    return "does_not_fit", Message(_DOES_NOT_FIT[meld.kind], cards=cards, meld=meld.cards)


# What a meld is like


def naturals_of(meld: Meld) -> Cards:
    """The meld's cards as they lie, but for the one that acts as wild."""
    return tuple(card for index, card in enumerate(meld.cards) if index != meld.wild_index)


def shortfall(meld: Meld) -> int:
    """How many cards the meld lacks to be a burraco."""
    return max(0, SMALLEST_BURRACO - len(meld.cards))
