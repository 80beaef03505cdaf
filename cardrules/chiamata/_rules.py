"""The options of Briscola chiamata. The rules follow pagat.com."""

from enum import StrEnum

import attrs

from cardrules._core.bases import BaseRules
from cardrules._core.options import check_choice, choices

PLAYERS = 5
HAND_SIZE = 8
LOWEST_TARGET = 61
HIGHEST_TARGET = 120
USUAL_DEALS = 5  # of a match


class Bidding(StrEnum):
    """The kinds of auction."""

    RANKS = "ranks"
    """Bids name ever weaker ranks, and then a 2 with ever higher targets."""
    POINTS = "points"
    """Bids name only a target, and the caller calls any card."""
    TWO = "two"
    """Subito al Due: bids name only a target, and the caller calls a 2."""


def _bidding(kind: Bidding | str) -> Bidding:
    return check_choice(kind, "bidding", list(Bidding))


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The options of Briscola chiamata. `Rules()` is the usual game.

    Raises:
        SetupError: An option has a value that it cannot have (`bad_rules`).
    """

    players: int = attrs.field(default=PLAYERS, metadata=choices([PLAYERS]))
    """Always 5."""
    bidding: Bidding = attrs.field(
        default=Bidding.RANKS, converter=_bidding, metadata=choices(Bidding)
    )
    """The kind of auction: `"ranks"`, `"points"` or `"two"`."""
