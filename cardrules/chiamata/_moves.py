"""The moves of Briscola chiamata, and how they are read."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

import attrs

from cardrules._arguments import as_int
from cardrules._cards import RANK_LETTERS, Card, Rank
from cardrules._parsing import ARTICLES, RANKS, as_card, no_move, read_card, read_number, split_verb, split_words
from cardrules._text import quote
from cardrules.chiamata._rules import LOWEST_TARGET
from cardrules.errors import ParseError

if TYPE_CHECKING:
    from cardrules.chiamata._state import State, View


def _rank(rank: Rank | str | None) -> Rank | None:
    if rank is None or isinstance(rank, Rank):
        return rank
    if not isinstance(rank, str):
        raise TypeError(f"Expected a Rank, its text or None, not {quote(rank)}.")
    if (found := RANKS.get(" ".join(split_words(rank)))) is None:
        raise ParseError("bad_move", f"{quote(rank)} is not a rank.")
    return found


def _target(target: int) -> int:
    if (number := as_int(target)) is None:
        raise TypeError(f"Expected a number of points, not {quote(target)}.")
    return number


@attrs.frozen(repr=False)
class Bid:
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
class Pass:
    """Leave the auction for good. Its text is `pass`."""

    def __str__(self) -> str:
        return "pass"


@attrs.frozen(repr=False)
class Call:
    """Call a card: its suit is trumps, and its holder the partner. Its text is like `call 3h`."""

    card: Card = attrs.field(converter=as_card)
    """The card called."""

    def __str__(self) -> str:
        return f"call {self.card}"

    def __repr__(self) -> str:
        return f"Call('{self.card}')"


Move: TypeAlias = Bid | Pass | Call | Card
"""A move: a bid, a pass, the call, or the card to play."""

_VERBS = {
    "bid": ("bid", "offro offri dichiaro dichiara"),
    "pass": ("pass", "passo passa"),
    "call": ("call", "chiamo chiama"),
    "play": ("play", "gioca gioco"),
}


def parse_move(state: State | View, text: str, *, lang: str = "en") -> Move:
    """The move that `text` means, legal or not. `lang` says what a suit letter means.

    ```pycon
    >>> from cardrules import chiamata
    >>> state = chiamata.new_game()
    >>> chiamata.parse_move(state, "bid king"), chiamata.parse_move(state, "Chiamo il tre di coppe")
    (Bid('K', 61), Call('3h'))

    ```

    Raises:
        ParseError: The text is no move, or could be two.
    """
    verb, words, italian = split_verb(split_words(text, lang), _VERBS)
    if verb == "pass" and not words:
        return Pass()
    # At an Italian table a bid is spoken as a call with no suit: "chiamo il re".
    if (verb == "bid" or (verb == "call" and state.phase == "bid")) and (bid := _read_bid(words)):
        return bid
    if verb in ("bid", "pass") or not words:
        raise no_move(text, "'bid K', 'bid 2 70', 'pass', 'call 3♥' or a card")
    card = read_card(words, lang, italian=italian)
    return Call(card) if verb == "call" else card


def _read_bid(words: list[str]) -> Bid | None:
    match [word for word in words if word not in ARTICLES]:
        case [rank] if rank in RANKS:
            return Bid(RANKS[rank])
        case [points] if (target := read_number(points)) is not None:
            return Bid(None, target)
        case [rank, points] | [rank, "for" | "to" | "a" | "con", points] if rank in RANKS:
            return None if (target := read_number(points)) is None else Bid(RANKS[rank], target)
    return None
