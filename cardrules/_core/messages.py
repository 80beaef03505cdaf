"""What the library tells a player, as data.

A message's id is its English sentence, which Babel extracts for each language's catalogue.
It is always a whole sentence with named placeholders, so that another language can reorder it.
"""

from typing import Any, TypeAlias

from cardrules._core.arguments import LARGEST_EXACT
from cardrules._core.cards import RANK_LETTERS, Card, Rank
from cardrules._core.quoting import quote, safe_text


class Message:
    """An id and its facts.

    A fact is a card, a tuple of cards, a rank, a suit, a number, text, a message or a list.
    """

    __slots__ = ("facts", "id")

    def __init__(self, id: str, /, **facts: object) -> None:
        self.id = id
        self.facts = facts

    def plain_facts(self) -> dict[str, Any]:
        """The facts as JSON has them. Those named with a `_` only serve the wording."""
        return {
            name: _as_json(fact) for name, fact in self.facts.items() if not name.startswith("_")
        }


Name: TypeAlias = str | Message
"""What a seat is called: a caller's text, or "Seat 0" in the reader's language."""


class Plural(Message):
    """A message whose form depends on the fact `count`."""

    __slots__ = ("plural",)

    def __init__(self, id: str, plural: str, /, *, count: int, **facts: object) -> None:
        super().__init__(id, count=count, **facts)
        self.plural = plural


class ProgrammersMessage(Message):
    """A message that has facts but no translation, since only a programmer reads it."""

    __slots__ = ()


class Detailed(Message):
    """A message whose English says more: a cause that has no translation."""

    __slots__ = ("english",)

    def __init__(self, id: str, english: str, /, **facts: object) -> None:
        super().__init__(id, **facts)
        self.english = english


def sentence(id: str) -> str:
    """Marks the id of a message that is kept in a constant, for Babel to find."""
    return id


def _as_json(fact: object) -> object:
    if isinstance(fact, tuple | list):
        return [_as_json(item) for item in fact]
    if isinstance(fact, Rank):
        return RANK_LETTERS[fact]
    if fact is None or (isinstance(fact, int) and abs(fact) < LARGEST_EXACT):
        return fact
    if isinstance(fact, Card | str):
        return safe_text(str(fact))
    return quote(fact)
