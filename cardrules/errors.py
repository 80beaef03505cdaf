"""The errors that `cardrules` raises."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardrules._cards.cards import Card

__all__ = ["CardRulesError", "FormatError", "IllegalMoveError", "ParseError", "SetupError"]


class CardRulesError(ValueError):
    """The base of the errors below. `str(error)` is one sentence that a player can be shown."""

    code: str
    """The cause, as a word that stays the same in every release, such as `"not_in_hand"`."""
    cards: tuple[Card, ...]
    """The cards concerned, if any."""

    def __init__(self, code: str, message: str, cards: Iterable[Card] = ()) -> None:
        super().__init__(message)
        self.code = code
        self.cards = tuple(cards)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, str(self), self.cards), self.__dict__


class IllegalMoveError(CardRulesError):
    """The rules do not allow this move now."""


class ParseError(CardRulesError):
    """The text names no card or move, or more than one."""


class SetupError(CardRulesError):
    """The rules, deck, seat, position, meld or match cannot be set up as asked."""


class FormatError(CardRulesError):
    """The stored data is damaged, or is not what was expected."""
