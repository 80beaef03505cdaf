"""The values of Briscola: its moves, a whole deal, and what one seat sees of it."""

from typing import TypeAlias

import attrs

from cardrules._core.bases import BaseState, BaseView
from cardrules._core.cards import Card, Suit
from cardrules._core.frozen import drafts_of
from cardrules._core.json_values import BaseMove
from cardrules._core.positions import FROM_THE_PILES
from cardrules._core.sides import Sides
from cardrules._core.tricks import Trick
from cardrules.briscola._rules import SIDES, Rules


@attrs.frozen
class SwapTrump(BaseMove):
    """Give the 7 or the 2 of trumps for the turned card. Its text is `swap`."""

    def __str__(self) -> str:
        return "swap"


Move: TypeAlias = Card | SwapTrump
"""A move: the card to play, or the swap."""


@attrs.frozen
class State(BaseState["State", "View", Move]):
    """A deal of Briscola at one moment, including every hidden card.

    Never send a state to a player: `observe` makes the view that they may see.
    Hands keep the order of drawing.
    """

    rules: Rules
    """The options of the game."""
    trump: Suit
    """The suit that is trumps."""
    trick: tuple[Card, ...]
    """The cards of the trick so far, in the order played."""
    last_trick: Trick | None
    """The latest finished trick."""
    taken: tuple[tuple[Card, ...], ...]
    """The cards won, by side."""
    stock: tuple[Card, ...]
    """The cards left to draw: the top first, the turned card last."""
    tricks: tuple[Trick, ...] = attrs.field(default=FROM_THE_PILES, kw_only=True)
    """The finished tricks, oldest first. After `position`, only those played since then."""

    @property
    def trump_card(self) -> Card | None:
        """The turned card, while it lies on the table."""
        return self.stock[-1] if self.stock else None

    @property
    def leader(self) -> int:
        """The seat that leads this trick."""
        return (self.to_move - len(self.trick)) % self.rules.players

    @property
    def sides(self) -> Sides:
        """The seats of each side."""
        return SIDES[len(self.hands)]

    @property
    def stock_size(self) -> int:
        """How many cards are left to draw, the turned one too."""
        return len(self.stock)


@attrs.frozen
class View(BaseView[Move]):
    """All that one seat may know of a deal of Briscola, and nothing else."""

    rules: Rules
    """The options of the game."""
    legal_moves: tuple[Move, ...]
    """The viewer's moves; none unless it is their turn."""
    trump: Suit
    """The suit that is trumps."""
    trump_card: Card | None
    """The turned card, while it lies on the table."""
    leader: int
    """The seat that leads this trick."""
    trick: tuple[Card, ...]
    """The cards of the trick so far, in the order played."""
    last_trick: Trick | None
    """The latest finished trick."""
    taken: tuple[tuple[Card, ...], ...]
    """The cards won, by side."""
    sides: Sides
    """The seats of each side."""
    points: tuple[int, ...]
    """The points won so far, by side."""
    stock_size: int
    """How many cards are left to draw, the turned one too."""
    next_card: Card | None
    """The top of the stock, with open hands."""
    tricks: tuple[Trick, ...] = attrs.field(default=FROM_THE_PILES, kw_only=True)
    """The finished tricks, oldest first. After `position`, only those played since then."""


new_state = drafts_of(State)
new_view = drafts_of(View)
