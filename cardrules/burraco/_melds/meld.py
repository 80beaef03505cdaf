"""Melds, and what may be attached to them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import attrs

from cardrules._core.cards import ALL_CARDS, Card, Cards, CardsLike, Rank, in_order, spell
from cardrules._core.frozen import maker
from cardrules._core.messages import Message, sentence
from cardrules._core.value import Value
from cardrules._text.notation import as_card, as_cards
from cardrules._text.vocabulary import vocabulary
from cardrules.burraco._melds.fits import fitting_cards, mask_of
from cardrules.burraco._melds.layout import (
    MOST_COPIES,
    SMALLEST_BURRACO,
    SMALLEST_MELD,
    Grade,
    Layout,
    MeldKind,
    best_layout,
    follows,
    has_too_many_wilds,
    layouts,
)
from cardrules.errors import CardRulesError, IllegalMoveError, SetupError

LARGEST_MELD = 14
_CACHED = 1 << 15  # more than there are melds

_WORTH = {Rank.JOKER: 30, Rank.TWO: 20, Rank.ACE: 15}
POINTS = {card: _WORTH.get(card.rank, 10 if card.rank >= Rank.EIGHT else 5) for card in ALL_CARDS}


def card_points(card: Card | str) -> int:
    """What a card is worth: joker 30, two 20, ace 15, king to 8 ten, 7 to 3 five.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.card_points("JK"), burraco.card_points("7h")
    (30, 5)

    ```
    """
    return POINTS[as_card(card)]


def points_in(cards: Cards) -> int:
    """What the cards are worth together."""
    return sum(map(POINTS.__getitem__, cards))


@attrs.frozen(init=False, repr=False)
class Meld(Value):
    """A set or a run. It stands alone, whatever the `Rules`, and the order of the cards given never matters.

    ```pycon
    >>> from cardrules.burraco import Meld
    >>> meld = Meld("5d 6d 7d 8d JK").attach("10d Jd")
    >>> meld, meld.wild_index, str(meld.grade)
    (Meld('5d 6d 7d 8d JK 10d Jd'), 4, 'dirty')

    ```

    Raises:
        SetupError: The cards are no meld (`too_few_cards`, `too_many_wilds` or `not_a_meld`).
    """

    cards: tuple[Card, ...]
    """The cards as they lie on the table: a run from low to high, a set with its wild last."""
    kind: MeldKind = attrs.field(eq=False)
    """Whether it is a run or a set."""
    wild_index: int | None = attrs.field(eq=False)
    """Where in `cards` the card that acts as wild is, if any."""
    grade: Grade | None = attrs.field(eq=False)
    """Its grade as a burraco; `None` with fewer than seven cards."""
    _takes: int = attrs.field(eq=False)  # the mask of the cards that can be attached

    def __init__(self, cards: CardsLike, *, lang: str = "en") -> None:
        vocabulary(lang)
        meld = open_meld(in_order(as_cards(cards, lang)), SetupError)
        self.__attrs_init__(meld.cards, meld.kind, meld.wild_index, meld.grade, meld._takes)

    def __reduce__(self) -> tuple[Any, ...]:
        return Meld, (self.cards,)

    def __str__(self) -> str:
        return spell(self.cards)

    def __repr__(self) -> str:
        return f"Meld('{self}')"

    def _repr_svg_(self) -> str:
        import cardrules.svg as svg

        return svg._meld(self)

    @property
    def wild(self) -> Card | None:
        """The card that acts as wild, if any. A 2 in its own place does not."""
        return None if self.wild_index is None else self.cards[self.wild_index]

    @property
    def points(self) -> int:
        """What its cards are worth, without a burraco's bonus."""
        return points_in(self.cards)

    def attach(self, cards: CardsLike, *, lang: str = "en") -> Meld:
        """The meld with more cards, which may go on in any order.

        Raises:
            IllegalMoveError: They cannot all be attached (`too_few_cards`, `too_many_wilds`,
                `wild_locked` or `does_not_fit`).
        """
        vocabulary(lang)
        return extend(self, as_cards(cards, lang))


Melds: TypeAlias = tuple[Meld, ...]


class _Laid(NamedTuple):
    meld: Meld
    way: Layout
    takes: Cards


_make_meld: Callable[..., Meld] = maker(Meld)


@lru_cache(maxsize=_CACHED)
def _laid(cards: Cards) -> _Laid | None:
    """The meld that sorted cards make, if any."""
    way = best_layout(cards)
    if way is None:
        return None
    takes = fitting_cards(way)
    return _Laid(
        _make_meld(way.cards, way.kind, way.wild_index, way.grade, mask_of(takes)), way, takes
    )


def meld_of(cards: Cards) -> Meld | None:
    """The meld that sorted cards make, if any."""
    laid = _laid(cards) if SMALLEST_MELD <= len(cards) <= LARGEST_MELD else None
    return laid.meld if laid else None


def open_meld(cards: Cards, error: type[CardRulesError] = IllegalMoveError) -> Meld:
    """The meld that sorted cards make."""
    if meld := meld_of(cards):
        return meld
    if len(cards) < SMALLEST_MELD:
        fault = Message(
            "A meld needs at least {least} cards, not {count}.",
            least=SMALLEST_MELD,
            count=len(cards),
        )
        raise error("too_few_cards", fault, cards)
    if has_too_many_wilds(cards):
        fault = Message("A meld may have only one wild card, and {cards} has more.", cards=cards)
        raise error("too_many_wilds", fault, cards)
    if third := [card for card, copies in Counter(cards).items() if copies > MOST_COPIES]:
        raise error(
            "not_a_meld",
            Message("The two packs have only two of {card:list}.", card=third[0]),
            cards,
        )
    raise error(
        "not_a_meld",
        Message("{cards} is neither a set of one rank nor a run of one suit.", cards=cards),
        cards,
    )


def _known_meld(cards: Cards) -> _Laid:
    laid = _laid(in_order(cards))
    assert laid
    return laid


@lru_cache(maxsize=_CACHED)
def with_card(cards: Cards, card: Card) -> Meld | None:
    """The meld that has these `cards`, after one more is attached; `None` if it cannot be."""
    together = in_order((*cards, card))
    laid = _laid(together)
    if laid is None:
        return None
    old, (meld, way, _) = _known_meld(cards).way, laid
    return (
        meld
        if follows(old, card, way) or any(follows(old, card, new) for new in layouts(together))
        else None
    )


@lru_cache(maxsize=_CACHED)
def accepted_by(cards: Cards) -> Cards:
    """Each card that can be attached to the meld that has these `cards`."""
    return _known_meld(cards).takes


def growths(meld: Meld, hand: Cards) -> Iterator[Cards]:
    """Each choice of cards from `hand` that can be attached one by one, sorted."""
    copies, seen = Counter(hand), set()
    waiting: list[Cards] = [()]
    while waiting:
        used = waiting.pop()
        for card in accepted_by(meld.cards + used):
            if (
                copies.get(card, 0) > used.count(card)
                and (more := in_order((*used, card))) not in seen
            ):
                seen.add(more)
                waiting.append(more)
                yield more


def attached(meld: Meld, cards: Cards) -> Meld | None:
    """`meld` with all the cards, if some order gets them on."""
    if len(cards) == 1:
        return with_card(meld.cards, cards[0])
    grown = meld_of(in_order(meld.cards + cards))
    return grown if grown and in_order(cards) in growths(meld, cards) else None


def extend(meld: Meld, cards: Cards) -> Meld:
    """`meld` with all the cards."""
    if grown := attached(meld, cards):
        return grown
    if not cards:
        raise IllegalMoveError("too_few_cards", Message("Name at least one card to attach."))
    together, old = in_order(meld.cards + cards), _known_meld(meld.cards).way
    facts: dict[str, object] = {"cards": cards, "meld": meld.cards}
    if has_too_many_wilds(together):
        code, fault = (
            "too_many_wilds",
            sentence(
                "{cards} cannot be attached to {meld:list}: a meld may have only one wild card."
            ),
        )
    elif old.wild and old.lock and best_layout(together):
        facts |= {"missing": Card(Rank(old.lock), old.cards[0].suit), "wild": old.wild}
        code, fault = (
            "wild_locked",
            sentence(
                "{cards} cannot be attached to {meld:list}: only {missing} can move its {wild:list}."
            ),
        )
    elif meld.kind is MeldKind.RUN:
        code, fault = (
            "does_not_fit",
            sentence("{cards} cannot be attached to {meld:list}: it does not fit that run."),
        )
    else:
        code, fault = (
            "does_not_fit",
            sentence("{cards} cannot be attached to {meld:list}: it does not fit that set."),
        )
    raise IllegalMoveError(code, Message(fault, **facts), cards)


def shortfall(meld: Meld) -> int:
    """How many cards the meld lacks to be a burraco."""
    return max(0, SMALLEST_BURRACO - len(meld.cards))


def regraded(meld: Meld, grade: Grade | None) -> Meld:
    """The meld with the grade that some other rules give it."""
    return _make_meld(meld.cards, meld.kind, meld.wild_index, grade, meld._takes)
