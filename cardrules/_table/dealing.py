"""From a caller's seed or deck to dealt hands."""

from typing import TypeVar

from cardrules._cards.cards import Cards, CardsLike
from cardrules._cards.decks import check_whole_pack
from cardrules._cards.shuffles import Seed, seed_text, shuffle
from cardrules._words.notation import as_cards
from cardrules.errors import ParseError, SetupError

T = TypeVar("T")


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


def deal_hands(deck: tuple[T, ...], players: int, size: int, first: int) -> tuple[tuple[T, ...], ...]:
    """Hands of `size` from the top of `deck`, dealt one card at a time from seat `first`."""
    return tuple([deck[(seat - first) % players : players * size : players] for seat in range(players)])
