"""Briscola's moves."""

from typing import TypeAlias

import attrs

from cardrules._base.value import Value
from cardrules._cards.cards import Card


@attrs.frozen
class SwapTrump(Value):
    """Give the 7 or the 2 of trumps for the turned card. Its text is `swap`."""

    def __str__(self) -> str:
        return "swap"


Move: TypeAlias = Card | SwapTrump
"""A move: the card to play, or the swap."""
