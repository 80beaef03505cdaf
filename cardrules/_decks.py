"""Packs of cards, the seeded shuffle, and dealing."""

from collections import Counter
from collections.abc import Iterable
from math import floor
from random import Random, SystemRandom
from typing import TypeAlias, TypeVar

from cardrules._arguments import as_int, draws_of, whole_number
from cardrules._cards import ALL_CARDS, JOKER, Card, Cards, CardsLike, Rank, in_order
from cardrules._parsing import LONGEST_TEXT, as_cards
from cardrules._text import quote, show
from cardrules.errors import ParseError, SetupError

T = TypeVar("T")

Seed: TypeAlias = int | str | None

_SEED_LIMIT = 10 ** (LONGEST_TEXT - 1)
_MOST_SHOWN = 5


def italian_deck() -> Cards:
    """The forty cards of an Italian pack, sorted: no 8, 9 or 10."""
    return tuple(card for card in french_deck() if not Rank.EIGHT <= card.rank <= Rank.TEN)


def french_deck(packs: int = 1, jokers: int = 0) -> Cards:
    """`packs` packs of fifty-two cards, one after the other, and then `jokers` jokers.

    Raises:
        SetupError: `packs` is not 1 to 100, or `jokers` not 0 to 100 (`bad_deck`).
    """
    packs = whole_number(packs, "packs", 1, 100, "bad_deck")
    return ALL_CARDS[:-1] * packs + (JOKER,) * whole_number(jokers, "jokers", 0, 100, "bad_deck")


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


def seed_text(seed: Seed) -> str:
    """The text that stands for `seed`."""
    if seed is None:
        return f"{SystemRandom().getrandbits(128):032x}"
    if isinstance(seed, str) and len(seed) <= LONGEST_TEXT:
        return seed
    number = seed if type(seed) is int else as_int(seed)
    if number is None or abs(number) >= _SEED_LIMIT:
        raise SetupError(
            "bad_seed", f"A seed is an int or a str of up to {LONGEST_TEXT:,} characters, not {quote(seed)}."
        )
    return str(number)


def shuffle(cards: Iterable[T], seed: str) -> tuple[T, ...]:
    """The shuffle behind every seed. Stored seeds depend on each detail of it, so it cannot change."""
    return tuple(mix(cards, Random(seed.encode("utf-8", "surrogatepass"))))


def mix(cards: Iterable[T], rng: Random) -> list[T]:
    """Fisher-Yates on `random()`, the one method whose stream Python promises to keep."""
    random = draws_of(rng)
    deck = list(cards)
    for last in range(len(deck) - 1, 0, -1):
        other = floor(random() * (last + 1))
        deck[last], deck[other] = deck[other], deck[last]
    return deck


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


def check_whole_pack(cards: Iterable[Card], pack: Cards, what: str, code: str = "bad_position") -> None:
    """Refuse `cards` unless they are exactly the cards of `pack`."""
    missing = in_order(rest_of_pack(cards, pack, what, code))
    if missing:
        more = " …" if len(missing) > _MOST_SHOWN else ""
        shown = show(missing[:_MOST_SHOWN]) + more
        raise SetupError(code, f"{what} lacks {len(missing)} of the pack's {len(pack)} cards: {shown}.", missing)


def rest_of_pack(cards: Iterable[Card], pack: Cards, what: str, code: str = "bad_position") -> list[Card]:
    """The cards of `pack` that are not among `cards`. A card that is there too often is refused."""
    left = Counter(pack)
    for card in cards:
        if not left[card]:
            copies = pack.count(card)
            fault = f"more than the pack's {copies} of {card.symbol}" if copies else f"{card.symbol}, not in this pack"
            raise SetupError(code, f"{what} has {fault}.", [card])
        left[card] -= 1
    return list(left.elements())


def deal_hands(deck: Cards, players: int, size: int, first: int) -> tuple[Cards, ...]:
    """Hands of `size` from the top of `deck`, dealt one card at a time from seat `first`."""
    return tuple([deck[(seat - first) % players : players * size : players] for seat in range(players)])
