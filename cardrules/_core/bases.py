"""What the values of all games have in common."""

from enum import StrEnum
from typing import TYPE_CHECKING, Generic, TypeAlias, cast

import attrs

from cardrules._core.cards import Card, Rank
from cardrules._core.json_values import Value
from cardrules._core.options import OptionsSignature, check_choice, choices_of
from cardrules._core.sides import Sides, find_side
from cardrules._core.type_variables import M_co, Self_co, V_co

if TYPE_CHECKING:  # pyright holds that a plain `StrEnum` never equals a member of an `EventKind`
    _Kind: TypeAlias = str
else:  # storage goes by the type, and so reads only the kinds that some game has
    _Kind = StrEnum


@attrs.frozen(kw_only=True)
class BaseRules(Value):
    """What every game's `Rules` has. Use it as a bound in generic code."""

    # Each game has its own default. This tells a type checker so, for `game.Rules()`.
    players: int = cast(int, attrs.NOTHING)
    """How many people play."""

    __signature__ = OptionsSignature()

    def __attrs_post_init__(self) -> None:
        for field in attrs.fields(type(self)):
            values = choices_of(field)
            if values:
                choice = check_choice(getattr(self, field.name), field.name, values)
                object.__setattr__(self, field.name, choice)


@attrs.frozen
class Score(Value):
    """The points of a deal. Until the deal is over, they may give hidden cards away."""

    sides: Sides
    """The seats of each side."""
    points: tuple[int, ...]
    """Points, by side."""
    winner: int | None
    """The side that won; `None` for a draw, and until the deal is over."""
    payoffs: tuple[int, ...]
    """By seat, 1 for a win and -1 for a loss; 0 for a shared first place, and during the deal."""
    match_points: tuple[int, ...]
    """What the deal adds to the score sheet of a match; zeros until the deal is over.

    It is by side at a table of two, four or six. With three or five players it is by seat, so
    `winner` is no index into it. A seat's column is always `seat % len(match_points)`.
    """

    def _repr_html_(self) -> str:
        from cardrules._text.writing.score_grid import score_grid

        return score_grid(self).as_html()


@attrs.frozen
class Event(Value):
    """One thing that a viewer sees happen during a move."""

    kind: _Kind
    """What happened: one of the game's `EventKind`s, which are also strings."""
    seat: int | None = None
    """Who did it, if anybody."""
    cards: tuple[Card, ...] = ()
    """The cards concerned, as far as the viewer sees them."""
    count: int | None = None
    """How many cards went into a hand, seen or not."""
    meld: int | None = None
    """The meld concerned, as an index into the side's melds."""
    points: int | None = None
    """A trick's points, a burraco's bonus or a bid's target."""
    rank: Rank | None = None
    """The rank of a bid."""
    laid: tuple[Card, ...] = ()
    """The cards of a meld as it lies, after some have been attached to it."""


@attrs.frozen
class Standing(Value):
    """The score of the match that a deal belongs to, as its sheet has it."""

    totals: tuple[int, ...]
    """The points of the finished deals, by column. A seat's column is `seat % len(totals)`."""
    target: int | None = None
    """The total that ends the match; `None` if the match has a fixed number of deals."""
    deals_left: int | None = None
    """How many deals have yet to be scored, the one in play included; `None` with a `target`."""


# Each game's class gets its own `repr` and `==`, so making them here would only slow the import.
@attrs.frozen(repr=False, eq=False)
class BaseState(Value, Generic[Self_co, V_co, M_co]):
    """What every game's `State` has. Use it in code that serves any game.

    Its parameters are the game's own `State`, `View` and `Move`, and may be left out.
    """

    rules: BaseRules
    """The options of the game."""
    hands: tuple[tuple[Card, ...], ...]
    """The hands, by seat."""
    known: tuple[tuple[Card, ...], ...]
    """By seat, the cards that everybody knows to be in that hand."""
    to_move: int
    """The seat to move; once the deal is over, the seat that would be next."""
    is_over: bool
    """Whether the deal has ended."""

    if TYPE_CHECKING:  # each game has it as a field or a property

        @property
        def sides(self) -> Sides:
            """The seats of each side."""
            ...

    def side_of(self, seat: int) -> int:
        """Find the side that a seat plays for.

        Args:
            seat: The seat.

        Returns:
            An index into `sides`.

        Raises:
            SetupError: There is no such seat (`bad_seat`).
        """
        return find_side(self.sides, seat)


@attrs.frozen(repr=False, eq=False)
class BaseView(Value, Generic[M_co]):
    """What every game's `View` has. Use it in code that serves any game.

    Its parameter is the game's own `Move`, and may be left out.
    """

    seat: int | None
    """Whose view this is; `None` for a spectator."""
    rules: BaseRules
    """The options of the game."""
    hand: tuple[Card, ...]
    """The viewer's cards; none for a spectator."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    known: tuple[tuple[Card, ...], ...]
    """By seat, the cards that the viewer knows to be in that hand, the viewer's own among them."""
    to_move: int
    """The seat to move; once the deal is over, the seat that would be next."""
    is_over: bool
    """Whether the deal has ended."""
    legal_moves: tuple[M_co, ...]
    """The viewer's moves; none unless it is their turn."""
    score: Score | None
    """The result; `None` until the deal is over."""
    exposed: tuple[Card, ...] = attrs.field(default=(), kw_only=True)
    """The viewer's own cards that everybody knows."""
    standing: Standing | None = attrs.field(default=None, kw_only=True, eq=False)
    """The score of the match, in a view from `Match.view`; `None` in one from `observe`.

    Two views that differ only in this are equal.
    """

    if TYPE_CHECKING:  # each game has it as a field or a property

        @property
        def sides(self) -> Sides:
            """The seats of each side."""
            ...

    def side_of(self, seat: int) -> int:
        """Find the side that a seat plays for.

        Args:
            seat: The seat.

        Returns:
            An index into `sides`.

        Raises:
            SetupError: There is no such seat (`bad_seat`).
        """
        return find_side(self.sides, seat)

    def _repr_svg_(self) -> str:
        import cardrules.svg as svg

        return svg.table(self)
