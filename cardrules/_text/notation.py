"""Cards as callers give them: as themselves, or as text that names each in full."""

from collections.abc import Iterable, Set
from contextlib import suppress
from typing import Any

from cardrules._core.cards import ALL_CARDS, Card, Cards, CardsLike, Rank, Suit, in_order
from cardrules._core.messages import Message
from cardrules._core.quoting import LONGEST_TEXT, quote
from cardrules.errors import ParseError

_CANONICAL = {str(card): card for card in ALL_CARDS}


def parse_card(text: str, *, lang: str = "en") -> Card:
    """The card that `text` names, in English or Italian. `lang` says what a letter means.

    ```pycon
    >>> from cardrules import parse_card
    >>> parse_card("a♥"), parse_card("Tre di denari"), parse_card("3c", lang="it")
    (<Ah>, <3d>, <3h>)

    ```

    Raises:
        ParseError: The text is not exactly one card.
    """
    cards = parse_cards(text, lang=lang)
    if len(cards) != 1:
        raise not_one_card(len(cards), cards)
    return cards[0]


def parse_cards(text: str, *, lang: str = "en") -> Cards:
    """The cards that `text` names, in its order.

    ```pycon
    >>> from cardrules import parse_cards
    >>> parse_cards("Th 2♠, jolly, queen of clubs"), parse_cards("dal 3 al 5 di cuori")
    ((<10h>, <2s>, <JK>, <Qc>), (<3h>, <4h>, <5h>))

    ```

    Raises:
        ParseError: Some of the text is no card, or could be two.
    """
    if lang == "en" and isinstance(text, str) and len(text) <= LONGEST_TEXT:
        with suppress(KeyError):  # the library's own notation needs no grammar
            return tuple([_CANONICAL[word] for word in text.split()])
    return _literal().read_in_full(text, lang)  # type: ignore[no-any-return]


def _literal() -> Any:
    """The grammar loads on first use, so that a program pays only for what it calls."""
    from cardrules._text import literal

    return literal


def not_one_card(count: int, cards: Cards = ()) -> ParseError:
    return ParseError(
        "bad_card", Message("One card is needed here, not {count}.", count=count), cards
    )


def as_card(card: Card | str) -> Card:
    """A card that a caller gave as itself or as text."""
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        raise TypeError(f"Expected a card or its text, not {quote(card)}.")
    return _CANONICAL.get(card) or parse_card(card)


def as_cards(cards: CardsLike, lang: str = "en") -> Cards:
    """Cards that a caller gave as text, as one card, or as several."""
    if isinstance(cards, str):
        return parse_cards(cards, lang=lang)
    if not isinstance(cards, Iterable):
        return (as_card(cards),)
    read = (
        parse_card(card, lang=lang) if lang != "en" and isinstance(card, str) else as_card(card)
        for card in cards
    )
    # The order of a set differs between processes, and a seed must not.
    return in_order(read) if isinstance(cards, Set) else tuple(read)


def as_suit(suit: Suit | str, *, beside: object = None) -> Suit | None:
    """The suit that a caller gave as itself, its name, its letter or its symbol; else `None`.

    Text `beside` it may put a letter in doubt, as it would within a card.
    """
    return suit if isinstance(suit, Suit) else _literal().read_suit(suit, beside)


def as_rank(rank: str) -> Rank | None:
    """The rank that a caller gave as its name or its letter; else `None`."""
    return _literal().read_rank(rank)  # type: ignore[no-any-return]
