"""Seeds, and the shuffle that they decide."""

from collections.abc import Iterable
from math import floor
from random import Random, SystemRandom
from typing import TypeAlias, TypeVar

from cardrules._base.arguments import as_int, draws_of
from cardrules._base.text import LONGEST_TEXT, quote
from cardrules.errors import SetupError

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
