"""Decks and positions as callers give them, with `?` or a number for cards not named."""

from collections.abc import Sequence
from typing import TypeAlias

from cardrules._core.arguments import as_int, one_each, whole_number
from cardrules._core.cards import Card, Cards, CardsLike
from cardrules._core.packs import Seed, check_whole_pack, seed_text, shuffle
from cardrules._core.positions import MOST_CARDS, Places, named_cards, put_in, require, whole_tricks
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._text.reading.notation import as_card, as_cards
from cardrules.errors import ParseError, SetupError

PlacesLike: TypeAlias = CardsLike | int
"""Cards for `position`, where `?` is an unknown card; or a number of unknown cards."""


def shuffled(cards: CardsLike, seed: int | str | None) -> Cards:
    """The cards in the order that `seed` gives, which is the same everywhere and in every release.

    A number is the same seed as its text: `7` and `"7"`. `None` takes a fresh seed from the system.

    ```pycon
    >>> from cardrules import shuffled
    >>> shuffled("Ah 2h 3h 4h", seed=7) == shuffled("Ah 2h 3h 4h", seed="7")
    True

    ```

    Raises:
        SetupError: The seed is of another type, or longer than 1,000 characters (`bad_seed`).
    """
    return shuffle(as_cards(cards), seed_text(seed))


def deck_to_deal(pack: Cards, seed: Seed, deck: CardsLike | None) -> Cards:
    """The caller's `deck`, checked, or else `pack` shuffled."""
    if deck is None:
        return shuffle(pack, seed_text(seed))
    if seed is not None:
        raise SetupError("bad_deck", "Give a seed or a deck, not both.")
    try:
        cards = as_cards(deck)
    except (ParseError, TypeError) as error:
        raise SetupError("bad_deck", f"In deck: {error}") from None
    check_whole_pack(cards, pack, "The deck", "bad_deck")
    return cards


def read_places(cards: PlacesLike, name: str) -> Places:
    """Cards, some of them `?`, or a number of unknown cards."""
    if isinstance(cards, int) or as_int(cards) is not None:
        return [None] * whole_number(cards, name, 0, MOST_CARDS, "bad_position")
    try:
        if isinstance(cards, str):
            return _places_in_text(cards)
        if isinstance(cards, Sequence):
            return [None if card == "?" else as_card(card) for card in cards]
        return list(as_cards(cards))
    except (ParseError, TypeError) as error:
        raise SetupError("bad_position", f"In {name}: {error}") from None


def _places_in_text(text: str) -> Places:
    if len(text) > LONGEST_TEXT:
        return list(as_cards(text))  # which refuses it, though each of its parts might be short
    first, *others = text.split("?")
    places: Places = list(as_cards(first))
    for part in others:
        places.append(None)
        places += as_cards(part)
    return places


def read_named(cards: CardsLike, name: str) -> Cards:
    """Cards, none of them unknown."""
    places = read_places(cards, name)
    require(None not in places, f"Every card of {name} must be named.")
    return named_cards(places)


def read_one(card: Card | str, name: str) -> Card:
    """One named card."""
    cards = read_named(card, name)
    require(len(cards) == 1, f"{name} must be one card.")
    return cards[0]


def read_hands(
    hands: Sequence[PlacesLike], known: Sequence[CardsLike] | None, players: int
) -> tuple[list[Places], list[Cards]]:
    """The hands and their known cards."""
    places = [read_places(hand, "hands") for hand in one_each(hands, players, "hands", "seat")]
    if known is None:
        known = [()] * players
    public = [read_named(cards, "known") for cards in one_each(known, players, "known", "seat")]
    for hand, cards in zip(places, public, strict=True):
        put_in(hand, cards, "known")
    return places, public


def read_taken(
    taken: Sequence[PlacesLike] | None, piles: int, players: int, owner: str
) -> list[Places]:
    """The piles of cards won, each made up to whole tricks with unknown cards."""
    if taken is None:
        taken = [()] * piles
    given = one_each(taken, piles, "taken", owner)
    return [whole_tricks(read_places(pile, "taken"), players) for pile in given]
