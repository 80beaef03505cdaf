"""A deal of Briscola, whole and as one seat sees it."""

from collections.abc import Iterable, Mapping
from itertools import chain

import attrs

from cardrules._base.frozen import maker
from cardrules._cards.cards import Card, Suit
from cardrules._table.sides import Sides, find_side
from cardrules._table.values import BaseState, BaseView
from cardrules._tricks.tricks import Trick, rest_of
from cardrules.briscola._moves import Move
from cardrules.briscola._rules import SIDES, Rules


@attrs.frozen
class State(BaseState):
    """A deal of Briscola, secrets and all. Hands keep the order of drawing."""

    rules: Rules
    """The options in force."""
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

    @property
    def trump_card(self) -> Card | None:
        """The turned card, while it lies on the table."""
        return self.stock[-1] if self.stock else None

    @property
    def leader(self) -> int:
        """The seat that leads this trick."""
        return (self.to_move - len(self.trick)) % len(self.hands)

    @property
    def sides(self) -> Sides:
        """The seats of each side."""
        return SIDES[len(self.hands)]

    @property
    def _is_between_rounds(self) -> bool:
        return not self.trick

    @property
    def stock_size(self) -> int:
        """How many cards are left to draw, the turned one too."""
        return len(self.stock)

    def side_of(self, seat: int) -> int:
        """The side that `seat` plays for."""
        return find_side(self.sides, seat)


@attrs.frozen
class View(BaseView):
    """All that one seat may know of a deal of Briscola, and nothing else."""

    rules: Rules
    """The options in force."""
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

    def side_of(self, seat: int) -> int:
        """The side that `seat` plays for."""
        return find_side(self.sides, seat)

    def _on_table(self) -> Mapping[str, Iterable[Card]]:
        return {
            "trick": self.trick,
            "taken": chain(*self.taken),
            "turned": filter(None, (self.trump_card, self.next_card)),
        }

    def _unseen(self) -> list[Card]:
        return rest_of(self.rules._pack, *self.known, *self._on_table().values())


make_state = maker(State)
