"""Packs of cards: what they hold, how a seed shuffles them, and how they are dealt."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import floor
from random import Random, SystemRandom
from typing import TypeAlias, TypeVar

from cardrules._core.arguments import as_int, random_method, whole_number
from cardrules._core.cards import ALL_CARDS, JOKER, Card, Cards, Rank, in_order, show
from cardrules._core.quoting import LONGEST_TEXT, quote
from cardrules.errors import SetupError

_MOST_SHOWN = 5


def italian_deck() -> Cards:
    """List the forty cards of an Italian pack, which has no 8, 9 or 10.

    ```pycon
    >>> from cardrules import italian_deck
    >>> italian_deck()[5:9]
    (<6c>, <7c>, <Jc>, <Qc>)

    ```

    Returns:
        The cards, by suit and then from ace to king.
    """
    return tuple(card for card in french_deck() if not Rank.EIGHT <= card.rank <= Rank.TEN)


def french_deck(packs: int = 1, jokers: int = 0) -> Cards:
    """List the cards of one or more French packs, the usual kind with fifty-two cards.

    ```pycon
    >>> from cardrules import french_deck
    >>> len(french_deck()), len(french_deck(packs=2, jokers=4))
    (52, 108)

    ```

    Args:
        packs: How many packs, from 1 to 100.
        jokers: How many jokers in all, from 0 to 100.

    Returns:
        One sorted pack after the other, and then the jokers.

    Raises:
        SetupError: A number is out of range (`bad_deck`).
    """
    packs = whole_number(packs, "packs", 1, 100, "bad_deck")
    jokers = whole_number(jokers, "jokers", 0, 100, "bad_deck")
    one_pack = tuple(card for card in ALL_CARDS if card is not JOKER)
    return one_pack * packs + (JOKER,) * jokers


def check_whole_pack(
    cards: Iterable[Card], pack: Cards, what: str, code: str = "bad_position"
) -> None:
    """Refuse `cards` unless they are exactly the cards of `pack`."""
    missing = in_order(rest_of_pack(cards, pack, what, code))
    if not missing:
        return
    shown = show(missing[:_MOST_SHOWN])
    if len(missing) > _MOST_SHOWN:
        shown += " …"
    fault = f"{what} lacks {len(missing)} of the pack's {len(pack)} cards: {shown}."
    raise SetupError(code, fault, missing)


def rest_of_pack(
    cards: Iterable[Card], pack: Cards, what: str, code: str = "bad_position"
) -> list[Card]:
    """The cards of `pack` that are not among `cards`. A card that is there too often is refused."""
    left = _copies_in(pack).copy()
    for card in cards:
        if not left.get(card):
            raise SetupError(code, _one_too_many(card, pack, what), [card])
        left[card] -= 1
    rest = []
    for card, copies in left.items():
        while copies:
            rest.append(card)
            copies -= 1
    return rest


@cache
def _copies_in(pack: Cards) -> dict[Card, int]:
    """A plain dict, which is quicker to read than a `Counter`."""
    return dict(Counter(pack))


def _one_too_many(card: Card, pack: Cards, what: str) -> str:
    if card not in pack:
        return f"{what} has {card.symbol}, not in this pack."
    return f"{what} has more than the pack's {pack.count(card)} of {card.symbol}."


T = TypeVar("T")

Seed: TypeAlias = int | str | None

_SEED_LIMIT = 10 ** (LONGEST_TEXT - 1)


def seed_text(seed: Seed) -> str:
    """The text that stands for `seed`."""
    if seed is None:
        return f"{SystemRandom().getrandbits(128):032x}"
    if isinstance(seed, str) and len(seed) <= LONGEST_TEXT:
        return seed
    number = seed if type(seed) is int else as_int(seed)
    if number is None or abs(number) >= _SEED_LIMIT:
        fault = (
            f"A seed is an int or a str of up to {LONGEST_TEXT:,} characters, not {quote(seed)}."
        )
        raise SetupError("bad_seed", fault)
    return str(number)


def shuffle(cards: Iterable[T], seed: str) -> tuple[T, ...]:
    """The shuffle behind every seed. Stored seeds depend on it, so no detail of it can change."""
    return tuple(mix(cards, Random(seed.encode("utf-8", "surrogatepass"))))


def mix(cards: Iterable[T], rng: Random) -> list[T]:
    """Fisher-Yates on `random()`, the one method whose stream Python promises to keep."""
    random = random_method(rng)
    deck = list(cards)
    choices = float(len(deck))  # Python multiplies two floats sooner than a float and an int
    for last in range(len(deck) - 1, 0, -1):
        other = floor(random() * choices)
        choices -= 1.0
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def deal_hands(
    deck: tuple[T, ...], players: int, size: int, first: int
) -> tuple[tuple[T, ...], ...]:
    """Hands of `size` from the top of `deck`, dealt one card at a time from seat `first`."""
    dealt = deck[: players * size]
    hands = []
    for seat in range(players):
        turn = (seat - first) % players
        hands.append(dealt[turn::players])
    return tuple(hands)
