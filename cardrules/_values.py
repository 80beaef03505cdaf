"""What the values of all games have in common."""

import sys
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar, TypeAlias, TypeVar

import attrs

from cardrules._arguments import flag
from cardrules._cards import Card, Cards, Rank
from cardrules._text import listing, quote
from cardrules.errors import SetupError

T = TypeVar("T")

Sides: TypeAlias = tuple[tuple[int, ...], ...]


@attrs.frozen(kw_only=True)
class BaseRules:
    """What every game's `Rules` has. Use it as a bound in generic code."""

    players: int
    """How many people play."""

    _tables: ClassVar[tuple[int, ...]]
    _match_target: ClassVar[int | None] = None
    _match_deals: ClassVar[int | None] = None
    _has_void_deals: ClassVar[bool] = False

    def __attrs_post_init__(self) -> None:
        if type(self.players) is not int or self.players not in self._tables:
            raise SetupError("bad_rules", f"players must be {listing(self._tables, 'or')}, not {quote(self.players)}.")
        for field in attrs.fields(type(self)):
            if isinstance(field.default, bool):
                flag(getattr(self, field.name), field.name, "bad_rules")

    @property
    def _pack(self) -> Cards:
        """The cards in play, in the order that a seed shuffles."""
        raise NotImplementedError

    @property
    def _game(self) -> Any:
        """The game's module. Records and matches keep only the rules, since a module does not pickle."""
        return sys.modules[type(self).__module__.rpartition(".")[0]]


@attrs.frozen
class Score:
    """The result of a deal, or of the deal so far. Until the end it holds secrets, as a state does."""

    sides: Sides
    """The seats of each side."""
    points: tuple[int, ...]
    """Points, by side."""
    winner: int | None
    """The side that won; `None` for a draw, and until the deal is over."""
    payoffs: tuple[int, ...]
    """By seat: 1 won, -1 lost, 0 level on top or not over."""
    match_points: tuple[int, ...]
    """The row for a match's sheet; zeros until the deal is over.

    It is by side at a table of two, four or six. With three or five players it is by seat, so `winner` is no
    index into it. A seat's column is always `seat % len(match_points)`.
    """


@attrs.frozen
class Event:
    """One thing that a viewer sees happen during a move."""

    kind: StrEnum
    """What happened: one of the game's `EventKind`s."""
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


@attrs.frozen
class BaseState:
    """What every game's `State` has. Use it as a bound in generic code."""

    rules: BaseRules
    """The options in force."""
    hands: tuple[tuple[Card, ...], ...]
    """The hands, by seat."""
    known: tuple[tuple[Card, ...], ...]
    """By seat, the cards that everybody knows to be in that hand."""
    to_move: int
    """The seat to move; once the deal is over, the seat that would be next."""
    is_over: bool
    """Whether the deal has ended."""

    @property
    def _is_void(self) -> bool:
        """Whether the deal was thrown in, so that it does not count in a match."""
        return False


@attrs.frozen
class BaseView:
    """What every game's `View` has. Use it as a bound in generic code."""

    seat: int | None
    """Whose view this is; `None` for a spectator."""
    rules: BaseRules
    """The options in force."""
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
    legal_moves: tuple[Any, ...]
    """The viewer's moves; none unless it is their turn."""
    score: Score | None
    """The result; `None` until the deal is over."""


def usual_sides(players: int) -> Sides:
    """Even seats against odd, or each for themselves at a table with an odd number."""
    number = players if players % 2 else 2
    return tuple(tuple(range(side, players, number)) for side in range(number))


def find_side(sides: Sides, seat: int) -> int:
    """The index of the side that `seat` plays for."""
    for seats in sides:
        if seat in seats:
            return sides.index(seats)
    raise SetupError("bad_seat", f"There is no seat {quote(seat)} at this table.")


def sole_top(totals: Sequence[int]) -> int | None:
    """The index of the highest total, unless it is shared."""
    best = max(totals)
    return totals.index(best) if totals.count(best) == 1 else None


def outcome(sides: Sides, standing: Sequence[int], is_over: bool) -> tuple[int | None, tuple[int, ...]]:
    """The winner and the payoffs, where the side with the highest `standing` wins."""
    seats = range(sum(map(len, sides)))
    if not is_over:
        return None, (0,) * len(seats)
    winner = sole_top(standing)
    on_top = 0 if winner is None else 1
    return winner, tuple(on_top if standing[find_side(sides, seat)] == max(standing) else -1 for seat in seats)


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """`values`, with `value` at `index`."""
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def without(cards: Cards, gone: Cards) -> Cards:
    """`cards`, less one copy of each card of `gone` that is there."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)
