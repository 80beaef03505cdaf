"""The moves of Briscola chiamata."""

from typing import TypeAlias

import attrs

from cardrules._base.arguments import as_int
from cardrules._base.text import quote
from cardrules._base.value import Value
from cardrules._cards.cards import RANK_LETTERS, Card, Rank
from cardrules._words.messages import Message, sentence
from cardrules._words.notation import as_card, as_rank
from cardrules._words.terms import n_points
from cardrules.chiamata._rules import LOWEST_TARGET
from cardrules.errors import ParseError


def _rank(rank: Rank | str | None) -> Rank | None:
    if rank is None or isinstance(rank, Rank):
        return rank
    if not isinstance(rank, str):
        raise TypeError(f"Expected a Rank, its text or None, not {quote(rank)}.")
    if (found := as_rank(rank)) is None:
        raise ParseError("bad_move", Message("{word:quoted} is not a rank.", word=rank))
    return found


def _target(target: int) -> int:
    if (number := as_int(target)) is None:
        raise TypeError(f"Expected a number of points, not {quote(target)}.")
    return number


@attrs.frozen(repr=False)
class Bid(Value):
    """A bid. Its text is like `bid K`, `bid 2 70` or, in an auction by points, `bid 70`."""

    rank: Rank | None = attrs.field(converter=_rank)
    """The rank of the card to be called; `None` in an auction by points."""
    target: int = attrs.field(default=LOWEST_TARGET, converter=_target)
    """The points that the caller's side must take."""

    def __str__(self) -> str:
        if self.rank is None:
            return f"bid {self.target}"
        return f"bid {RANK_LETTERS[self.rank]}" + ("" if self.target == LOWEST_TARGET else f" {self.target}")

    def __repr__(self) -> str:
        return f"Bid({self.rank and RANK_LETTERS[self.rank]!r}, {self.target})"


@attrs.frozen
class Pass(Value):
    """Leave the auction for good. Its text is `pass`."""

    def __str__(self) -> str:
        return "pass"


@attrs.frozen(repr=False)
class Call(Value):
    """Call a card: its suit is trumps, and its holder the partner. Its text is like `call 3h`."""

    card: Card = attrs.field(converter=as_card)
    """The card called."""

    def __str__(self) -> str:
        return f"call {self.card}"

    def __repr__(self) -> str:
        return f"Call('{self.card}')"


def bid_label(bid: Bid) -> Message:
    """What a button for the bid says."""
    if bid.rank is None:
        return Message("bid {points}", points=n_points(bid.target))
    label = sentence("bid {rank}") if bid.target == LOWEST_TARGET else sentence("bid {rank} for {target}")
    return Message(label, rank=bid.rank, target=bid.target)


Move: TypeAlias = Bid | Pass | Call | Card
"""A move: a bid, a pass, the call, or the card to play."""
