"""Pieces of the text that players read."""

from collections.abc import Iterable, Sequence

from cardrules._cards import Card
from cardrules.errors import SetupError

_LONGEST_QUOTE = 40
_JOINER = "\u200d"  # invisible, but many emoji are made with it


def plain(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Somebody's text, shortened, and with nothing left in it that a terminal would act on."""
    shown = "".join(c if c.isprintable() or c == _JOINER else ascii(c)[1:-1] for c in text[:longest])
    return shown + "…" if len(text) > longest else shown


def quote(value: object) -> str:
    """A caller's value as an error may show it, however large or deep it is."""
    if isinstance(value, str):
        return f"'{plain(value)}'"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    if value is None or isinstance(value, int | float | Card):
        return str(value)
    return f"a value of type {plain(type(value).__name__)}"


def show(cards: Iterable[Card]) -> str:
    """Cards with their suit symbols."""
    return " ".join(card.symbol for card in cards)


def spell(cards: Iterable[Card]) -> str:
    """Cards in the notation of moves and stored data."""
    return " ".join(map(str, cards))


def count(number: int, noun: str) -> str:
    """Such as "1 card" or "3 cards"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listing(words: Iterable[object], last: str = "and") -> str:
    """Such as "a, b and c"."""
    *most, final = map(str, words)
    return f"{', '.join(most)} {last} {final}" if most else final


def seat_names(names: Sequence[str] | None, players: int) -> list[str]:
    """What to call each seat."""
    if names is None:
        return [f"Seat {seat}" for seat in range(players)]
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != players:
        raise SetupError("bad_argument", f"names must be a list of {players} names, one for each seat.")
    return [plain(str(name)) for name in names]
