"""The options of Briscola chiamata. The rules follow pagat.com."""

from enum import StrEnum

import attrs

from cardrules._cards import Cards
from cardrules._text import quote
from cardrules._tricks import PACK
from cardrules._values import BaseRules
from cardrules.errors import SetupError

PLAYERS = 5
HAND_SIZE = 8
LOWEST_TARGET, HIGHEST_TARGET = 61, 120


class Bidding(StrEnum):
    """The two kinds of auction."""

    RANKS = "ranks"
    """Bids name ever weaker ranks, and then a 2 with ever higher targets."""
    POINTS = "points"
    """Bids name only a target, and the caller calls any card."""


def _bidding(kind: Bidding | str) -> Bidding:
    if not isinstance(kind, str) or kind not in list(Bidding):
        raise SetupError("bad_rules", f"bidding must be 'ranks' or 'points', not {quote(kind)}.")
    return Bidding(kind)


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The options of Briscola chiamata. `Rules()` is the usual game.

    Raises:
        SetupError: An option has a value that it cannot have (`bad_rules`).
    """

    players: int = PLAYERS
    """Always 5."""
    bidding: Bidding = attrs.field(default=Bidding.RANKS, converter=_bidding)
    """The kind of auction: `"ranks"` or `"points"`."""

    _tables = (PLAYERS,)
    _match_deals = 5
    _has_void_deals = True

    @property
    def _pack(self) -> Cards:
        return PACK
