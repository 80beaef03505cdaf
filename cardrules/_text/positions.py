"""Decks and positions as callers give them, with `?` or a number for cards not named."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from cardrules._core.arguments import as_int, one_each, whole_number
from cardrules._core.cards import Card, Cards, CardsLike
from cardrules._core.packs import Seed, check_whole_pack, seed_text, shuffle
from cardrules._core.positions import MOST_CARDS, Places, put_in, require, whole_tricks
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._text.notation import as_card, as_cards
from cardrules.errors import ParseError, SetupError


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


PlacesLike: TypeAlias = CardsLike | int


def read_places(cards: PlacesLike, name: str) -> Places:
    """Cards, some of them `?`, or a number of unknown cards."""
    if as_int(cards) is not None:
        return [None] * whole_number(cards, name, 0, MOST_CARDS, "bad_position")
    try:
        if isinstance(cards, str):
            first, *others = (
                map(as_cards, cards.split("?")) if len(cards) <= LONGEST_TEXT else [as_cards(cards)]
            )
            return [*first, *chain(*((None, *part) for part in others))]
        if not isinstance(cards, Sequence):
            return [*as_cards(cards)]  # type: ignore[arg-type]
        return [None if card == "?" else as_card(card) for card in cards]
    except (ParseError, TypeError) as error:
        raise SetupError("bad_position", f"In {name}: {error}") from None


def read_named(cards: CardsLike, name: str) -> Cards:
    """Cards, none of them unknown."""
    places = read_places(cards, name)
    require(None not in places, f"Every card of {name} must be named.")
    return tuple(filter(None, places))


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
    given = [()] * players if known is None else one_each(known, players, "known", "seat")
    public = [read_named(cards, "known") for cards in given]
    for hand, cards in zip(places, public, strict=True):
        put_in(hand, cards, "known")
    return places, public


def read_taken(
    taken: Sequence[PlacesLike] | None, piles: int, players: int, owner: str
) -> list[Places]:
    """The piles of cards won, each made up to whole tricks with unknown cards."""
    given = [()] * piles if taken is None else one_each(taken, piles, "taken", owner)
    return [whole_tricks(read_places(pile, "taken"), players) for pile in given]
