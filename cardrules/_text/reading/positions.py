"""Decks and positions as callers give them, with `?` or a number for cards not named."""

from collections.abc import Sequence
from typing import TypeAlias

from cardrules._core.arguments import as_int, one_each, whole_number
from cardrules._core.cards import Card, Cards, CardsLike
from cardrules._core.packs import Seed, check_whole_pack, seed_text, shuffle
from cardrules._core.positions import MOST_CARDS, Places, named_cards, put_in, require, whole_tricks
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._text.reading.notation import as_card, as_cards
from cardrules._text.vocabulary import DEFAULT_LANG, check_lang
from cardrules.errors import ParseError, SetupError

PlacesLike: TypeAlias = CardsLike | int
"""Cards for `position`, where `?` is an unknown card; or a number of unknown cards."""


def shuffled(cards: CardsLike, seed: int | str | None, *, lang: str = "en") -> Cards:
    """Shuffle cards. A seed gives the same order on every machine and in every release.

    ```pycon
    >>> from cardrules import shuffled
    >>> shuffled("Ah 2h 3h 4h", seed=7) == shuffled("Ah 2h 3h 4h", seed="7")
    True

    ```

    Args:
        cards: The cards, or their text.
        seed: A number or a text. A number is the same seed as its text: `7` and `"7"`. With `None`,
            the order is unpredictable.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The cards in their new order.

    Raises:
        ParseError: The text is not a list of cards.
        SetupError: The seed is of another type, or is longer than 1,000 characters (`bad_seed`).
    """
    return shuffle(as_cards(cards, lang), seed_text(seed))


def deck_to_deal(pack: Cards, seed: Seed, deck: CardsLike | None, lang: str) -> Cards:
    """The caller's `deck`, checked, or else `pack` shuffled."""
    if lang != DEFAULT_LANG:  # spares the usual case a call
        check_lang(lang)
    if deck is None:
        return shuffle(pack, seed_text(seed))
    if seed is not None:
        raise SetupError("bad_deck", "Give a seed or a deck, not both.")
    try:
        cards = as_cards(deck, lang)
    except (ParseError, TypeError) as error:
        raise SetupError("bad_deck", f"In deck: {error}") from None
    check_whole_pack(cards, pack, "The deck", "bad_deck")
    return cards


def read_places(cards: PlacesLike, name: str, lang: str) -> Places:
    """Cards, some of them `?`, or a number of unknown cards."""
    if isinstance(cards, int) or as_int(cards) is not None:
        return [None] * whole_number(cards, name, 0, MOST_CARDS, "bad_position")
    try:
        if isinstance(cards, str):
            return _places_in_text(cards, lang)
        if isinstance(cards, Sequence):
            return [None if card == "?" else as_card(card, lang) for card in cards]
        return list(as_cards(cards, lang))
    except (ParseError, TypeError) as error:
        raise SetupError("bad_position", f"In {name}: {error}") from None


def _places_in_text(text: str, lang: str) -> Places:
    if len(text) > LONGEST_TEXT:
        # This refuses it, though each of its parts might be short.
        return list(as_cards(text, lang))
    first, *others = text.split("?")
    places: Places = list(as_cards(first, lang))
    for part in others:
        places.append(None)
        places += as_cards(part, lang)
    return places


def read_named(cards: CardsLike, name: str, lang: str) -> Cards:
    """Cards, none of them unknown."""
    places = read_places(cards, name, lang)
    require(None not in places, f"Every card of {name} must be named.")
    return named_cards(places)


def read_one(card: Card | str, name: str, lang: str) -> Card:
    """One named card."""
    cards = read_named(card, name, lang)
    require(len(cards) == 1, f"{name} must be one card.")
    return cards[0]


def read_hands(
    hands: Sequence[PlacesLike], known: Sequence[CardsLike] | None, players: int, lang: str
) -> tuple[list[Places], list[Cards]]:
    """The hands and their known cards."""
    check_lang(lang)
    places = [
        read_places(hand, "hands", lang) for hand in one_each(hands, players, "hands", "seat")
    ]
    if known is None:
        known = [()] * players
    public = [
        read_named(cards, "known", lang) for cards in one_each(known, players, "known", "seat")
    ]
    for hand, cards in zip(places, public, strict=True):
        put_in(hand, cards, "known")
    return places, public


def read_taken(
    taken: Sequence[PlacesLike] | None, piles: int, players: int, owner: str, lang: str
) -> list[Places]:
    """The piles of cards won, each made up to whole tricks with unknown cards."""
    if taken is None:
        taken = [()] * piles
    given = one_each(taken, piles, "taken", owner)
    return [whole_tricks(read_places(pile, "taken", lang), players) for pile in given]
