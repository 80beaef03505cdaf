"""The values of Briscola chiamata: its moves, a whole deal, and what one seat sees of it."""

from enum import StrEnum
from typing import TypeAlias

import attrs

from cardrules._core.arguments import as_int
from cardrules._core.bases import BaseState, BaseView
from cardrules._core.cards import RANK_LETTERS, Card, Rank, Suit
from cardrules._core.frozen import Draft, drafts_of
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message
from cardrules._core.positions import FROM_THE_PILES
from cardrules._core.quoting import quote
from cardrules._core.sides import Sides, usual_sides
from cardrules._core.tricks import Trick
from cardrules._text.reading.notation import as_card, as_rank
from cardrules.chiamata._rules import LOWEST_TARGET, PLAYERS, Rules
from cardrules.errors import ParseError


def _rank(rank: Rank | str | None) -> Rank | None:
    if rank is None or isinstance(rank, Rank):
        return rank
    if not isinstance(rank, str):
        raise TypeError(f"Expected a Rank, its text or None, not {quote(rank)}.")
    named = as_rank(rank)
    if named is None:
        raise ParseError("bad_move", Message("{word:quoted} is not a rank.", word=rank))
    return named


def _target(target: int) -> int:
    number = as_int(target)
    if number is None:
        raise TypeError(f"Expected a number of points, not {quote(target)}.")
    return number


@attrs.frozen(repr=False)
class Bid(BaseMove):
    """A bid. Its text is like `bid K`, `bid 2 70` or, in an auction by points, `bid 70`."""

    rank: Rank | None = attrs.field(converter=_rank)
    """The rank of the card to be called; `None` in an auction by points."""
    target: int = attrs.field(default=LOWEST_TARGET, converter=_target)
    """The points that the caller's side must take."""

    def __str__(self) -> str:
        if self.rank is None:
            return f"bid {self.target}"
        if self.target == LOWEST_TARGET:
            return f"bid {RANK_LETTERS[self.rank]}"
        return f"bid {RANK_LETTERS[self.rank]} {self.target}"

    def __repr__(self) -> str:
        letter = None if self.rank is None else RANK_LETTERS[self.rank]
        return f"Bid({letter!r}, {self.target})"


@attrs.frozen
class Pass(BaseMove):
    """Leave the auction for good. Its text is `pass`."""

    def __str__(self) -> str:
        return "pass"


@attrs.frozen(repr=False)
class Call(BaseMove):
    """Call a card: its suit is trumps, and its holder the partner. Its text is like `call 3h`."""

    card: Card = attrs.field(converter=as_card)
    """The card called."""

    def __str__(self) -> str:
        return f"call {self.card}"

    def __repr__(self) -> str:
        return f"Call('{self.card}')"


Move: TypeAlias = Bid | Pass | Call | Card
"""A move: a bid, a pass, the call, or the card to play."""


class Phase(StrEnum):
    """The parts of a deal, in order."""

    BID = "bid"
    CALL = "call"
    PLAY = "play"
    OVER = "over"


@attrs.frozen
class State(BaseState["State", "View", Move]):
    """A deal of Briscola chiamata at one moment, including every hidden card.

    Never send a state to a player: `observe` makes the view that they may see.
    Hands keep the order of dealing.
    """

    rules: Rules
    """The options of the game."""
    phase: Phase
    """The part of the deal that is on."""
    bids: tuple[tuple[int, Bid | Pass], ...]
    """The auction so far: each seat and what it said."""
    caller: int | None
    """The seat that won the auction."""
    called: Card | None
    """The card called."""
    target: int
    """The points that the caller's side must take; during the auction, as it stands."""
    partner: int | None
    """The seat that held the called card: the caller, when alone."""
    trick: tuple[Card, ...]
    """The cards of the trick so far, in the order played."""
    last_trick: Trick | None
    """The latest finished trick."""
    taken: tuple[tuple[Card, ...], ...]
    """The cards won, by seat."""
    tricks: tuple[Trick, ...] = attrs.field(default=FROM_THE_PILES, kw_only=True)
    """The finished tricks, oldest first. After `position`, only those played since then."""

    @property
    def trump(self) -> Suit | None:
        """The suit of the called card."""
        return self.called.suit if self.called else None

    @property
    def leader(self) -> int:
        """The seat that leads this trick; before the call, the one that will lead the first."""
        if self.called is None and self.bids:
            return self.bids[0][0]
        return (self.to_move - len(self.trick)) % PLAYERS

    @property
    def sides(self) -> Sides:
        """The caller's side and then the others; before the call, each seat alone."""
        return _sides(self.caller, self.partner)


@attrs.frozen
class View(BaseView[Move]):
    """All that one seat may know of a deal of Briscola chiamata, and nothing else."""

    rules: Rules
    """The options of the game."""
    legal_moves: tuple[Move, ...]
    """The viewer's moves; none unless it is their turn."""
    phase: Phase
    """The part of the deal that is on."""
    bids: tuple[tuple[int, Bid | Pass], ...]
    """The auction so far: each seat and what it said."""
    caller: int | None
    """The seat that won the auction."""
    called: Card | None
    """The card called."""
    target: int
    """The points that the caller's side must take; during the auction, as it stands."""
    partner: int | None
    """The seat that held the called card, once the viewer can know it."""
    trump: Suit | None
    """The suit of the called card."""
    leader: int
    """The seat that leads this trick; before the call, the one that will lead the first."""
    trick: tuple[Card, ...]
    """The cards of the trick so far, in the order played."""
    last_trick: Trick | None
    """The latest finished trick."""
    taken: tuple[tuple[Card, ...], ...]
    """The cards won, by seat."""
    points: tuple[int, ...]
    """The points won so far, by seat."""
    tricks: tuple[Trick, ...] = attrs.field(default=FROM_THE_PILES, kw_only=True)
    """The finished tricks, oldest first. After `position`, only those played since then."""

    @property
    def sides(self) -> Sides:
        """The caller's side and then the others; until the viewer knows them, each seat alone."""
        return _sides(self.caller, self.partner)


def _sides(caller: int | None, partner: int | None) -> Sides:
    if partner is None:
        return usual_sides(PLAYERS)
    callers = tuple(seat for seat in range(PLAYERS) if seat in (caller, partner))
    others = tuple(seat for seat in range(PLAYERS) if seat not in callers)
    return callers, others


def is_thrown_in(state: State | View) -> bool:
    """Whether everybody has passed."""
    return state.is_over and state.caller is None


new_state = drafts_of(State)
new_view = drafts_of(View)


def draft_of(state: State) -> Draft:
    """A copy of the state that can be written until it is frozen."""
    draft = new_state()
    draft.rules = state.rules
    draft.hands = state.hands
    draft.known = state.known
    draft.to_move = state.to_move
    draft.is_over = state.is_over
    draft.phase = state.phase
    draft.bids = state.bids
    draft.caller = state.caller
    draft.called = state.called
    draft.target = state.target
    draft.partner = state.partner
    draft.trick = state.trick
    draft.last_trick = state.last_trick
    draft.tricks = state.tricks
    draft.taken = state.taken
    return draft
