"""Cards as callers give them: as themselves, or as text.

The grammar is imported inside the calls that need it, so that a program pays only for what it uses.
"""

from collections.abc import Iterable, Set
from contextlib import suppress

from cardrules._core.cards import (
    ALL_CARDS,
    RANK_LETTERS,
    Card,
    Cards,
    CardsLike,
    Rank,
    Suit,
    in_order,
)
from cardrules._core.messages import Message
from cardrules._core.quoting import LONGEST_TEXT, quote
from cardrules._text.vocabulary import DEFAULT_LANG, check_lang
from cardrules.errors import ParseError

BY_NOTATION = {str(card): card for card in ALL_CARDS}
"""Each card, by its `str`."""
RANKS_BY_NOTATION = {letters: rank for rank, letters in RANK_LETTERS.items()}


def parse_card(text: str, *, lang: str = "en") -> Card:
    """Read one card from text, in notation or in words.

    ```pycon
    >>> from cardrules import parse_card
    >>> parse_card("a♥"), parse_card("Tre di denari"), parse_card("3c", lang="it")
    (<Ah>, <3d>, <3h>)

    ```

    Args:
        text: The text, such as `"Qh"`, `"Q♥"` or `"queen of hearts"`.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`. It decides what a letter means:
            `3c` is the 3 of clubs in English, and of *coppe* or *cuori* in Italian.

    Returns:
        The card.

    Raises:
        ParseError: The text is not exactly one card.
        SetupError: There is no such language (`bad_argument`).
    """
    return _the_one(parse_cards(text, lang=lang))


def parse_cards(text: str, *, lang: str = "en") -> Cards:
    """Read any number of cards from text, in notation or in words.

    ```pycon
    >>> from cardrules import parse_cards
    >>> parse_cards("Th 2♠, jolly, queen of clubs")
    (<10h>, <2s>, <JK>, <Qc>)
    >>> parse_cards("J Q K di picche", lang="it")
    (<Js>, <Qs>, <Ks>)

    ```

    Args:
        text: The cards, with spaces or commas between them.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The cards, in the order of the text.

    Raises:
        ParseError: Part of the text is not a card, or could be more than one (`ambiguous`).
        SetupError: There is no such language (`bad_argument`).
    """
    return _read_list(text, lang, has_forty_cards=False)


def _read_list(text: str, lang: str, *, has_forty_cards: bool) -> Cards:
    if lang == DEFAULT_LANG and isinstance(text, str) and len(text) <= LONGEST_TEXT:
        with suppress(KeyError):  # the library's own notation needs no grammar
            return tuple([BY_NOTATION[word] for word in text.split()])
    from cardrules._text.reading.lists import read_in_full

    return read_in_full(text, lang, has_forty_cards=has_forty_cards)


def _the_one(cards: Cards) -> Card:
    if len(cards) != 1:
        raise not_one_card(len(cards), cards)
    return cards[0]


def not_one_card(count: int, cards: Cards = ()) -> ParseError:
    """The error for several cards, or none, where one is needed."""
    fault = Message("One card is needed here, not {count}.", count=count)
    return ParseError("bad_card", fault, cards)


def as_card(card: Card | str, lang: str = DEFAULT_LANG, *, has_forty_cards: bool = False) -> Card:
    """A card that a caller gave as itself or as text."""
    if lang != DEFAULT_LANG:
        check_lang(lang)
    if isinstance(card, Card):
        return card
    if not isinstance(card, str):
        raise TypeError(f"Expected a card or its text, not {quote(card)}.")
    if card in BY_NOTATION and lang == DEFAULT_LANG:
        return BY_NOTATION[card]
    return _the_one(_read_list(card, lang, has_forty_cards=has_forty_cards))


def as_cards(cards: CardsLike, lang: str = DEFAULT_LANG, *, has_forty_cards: bool = False) -> Cards:
    """Cards that a caller gave as text, as one card, or as several.

    In a game that `has_forty_cards`, "dieci di bastoni" is the king, as it is in a move.
    """
    if isinstance(cards, str):
        return _read_list(cards, lang, has_forty_cards=has_forty_cards)
    if lang != DEFAULT_LANG:
        check_lang(lang)
    if not isinstance(cards, Iterable):
        return (as_card(cards),)
    read = [
        card if type(card) is Card else as_card(card, lang, has_forty_cards=has_forty_cards)
        for card in cards
    ]
    # The order of a set differs between processes, and a seed must not.
    return in_order(read) if isinstance(cards, Set) else tuple(read)


def as_suit(suit: Suit | str, *, beside: object = None) -> Suit | None:
    """The suit that a caller gave as itself, its name, its letter or its symbol; else `None`.

    Text `beside` it may put a letter in doubt, as it would within a card.
    """
    if isinstance(suit, Suit):
        return suit
    from cardrules._text.reading.lists import read_suit

    return read_suit(suit, beside)


def as_rank(rank: str) -> Rank | None:
    """The rank that a caller gave as its name or its letter; else `None`."""
    if rank in RANKS_BY_NOTATION:
        return RANKS_BY_NOTATION[rank]
    from cardrules._text.reading.lists import read_rank

    return read_rank(rank)
