"""The values of Burraco: its moves, its score, a whole deal, and what one seat sees of it."""

from enum import StrEnum
from typing import TypeAlias

import attrs

from cardrules._core import bases
from cardrules._core.arguments import as_int
from cardrules._core.bases import BaseState, BaseView
from cardrules._core.cards import Card, Cards, CardsLike, in_order, spell
from cardrules._core.json_values import BaseMove, Value
from cardrules._core.quoting import quote
from cardrules._core.sides import Sides
from cardrules._text.reading.notation import as_card, as_cards
from cardrules.burraco._melds.meld import Meld, under
from cardrules.burraco._rules import Rules, pozzetti_not_taken


def _sorted_cards(cards: CardsLike) -> Cards:
    return in_order(as_cards(cards))


def _index(meld: int) -> int:
    index = as_int(meld)
    if index is None:
        raise TypeError(f"Expected the index of a meld, not {quote(meld)}.")
    return index


def _index_or_none(meld: int | None) -> int | None:
    return None if meld is None else _index(meld)


@attrs.frozen
class Draw(BaseMove):
    """Draw the top of the stock. Its text is `draw`."""

    def __str__(self) -> str:
        return "draw"


@attrs.frozen(kw_only=True, repr=False)
class TakePile(BaseMove):
    """Take the whole discard pile. Its text is `take`.

    Under `pile="top_card"` the same move lays the top card, and its text is like
    `take and meld 5h 6h 7h` or `take and attach 7h 8h to 1`.
    """

    cards: tuple[Card, ...] = attrs.field(default=(), converter=_sorted_cards)
    """With the pile closed, all that is laid, sorted: the top card, and any from the hand."""
    meld: int | None = attrs.field(default=None, converter=_index_or_none)
    """The index of the meld that takes them; `None` for a new meld."""

    def __str__(self) -> str:
        if not self.cards and self.meld is None:
            return "take"
        return f"take and {as_lay(self)}"

    def __repr__(self) -> str:
        if self.meld is not None:
            return f"TakePile(cards='{spell(self.cards)}', meld={self.meld})"
        if self.cards:
            return f"TakePile(cards='{spell(self.cards)}')"
        return "TakePile()"


@attrs.frozen(repr=False)
class OpenMeld(BaseMove):
    """Lay a new meld. Its text is like `meld 3h 4h 5h`."""

    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __str__(self) -> str:
        return f"meld {spell(self.cards)}"

    def __repr__(self) -> str:
        return f"OpenMeld('{spell(self.cards)}')"


@attrs.frozen(repr=False)
class Attach(BaseMove):
    """Add cards to one of the side's melds. Its text, like `attach 6h to 1`, counts from 1."""

    meld: int = attrs.field(converter=_index)
    """The index of the meld among the side's own, from 0, in the order opened."""
    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __str__(self) -> str:
        return f"attach {spell(self.cards)} to {self.meld + 1}"

    def __repr__(self) -> str:
        return f"Attach({self.meld}, '{spell(self.cards)}')"


@attrs.frozen(repr=False)
class Discard(BaseMove):
    """Discard a card, which ends the turn. Its text is like `discard Kc`."""

    card: Card = attrs.field(converter=as_card)
    """The card."""

    def __str__(self) -> str:
        return f"discard {self.card}"

    def __repr__(self) -> str:
        return f"Discard('{self.card}')"


Move: TypeAlias = Draw | TakePile | OpenMeld | Attach | Discard
"""Any move of Burraco."""

Lay: TypeAlias = OpenMeld | Attach


def as_lay(take: TakePile) -> Lay:
    """The meld or the attachment with which a closed pile is taken."""
    if take.meld is None:
        return OpenMeld(take.cards)
    return Attach(take.meld, take.cards)


def as_take(lay: Lay) -> TakePile:
    """The move that takes a closed pile with this meld or attachment."""
    if isinstance(lay, Attach):
        return TakePile(cards=lay.cards, meld=lay.meld)
    return TakePile(cards=lay.cards)


@attrs.frozen
class Tally(Value):
    """One side's score, item by item. Each item has its sign."""

    melded: int
    """The cards of its melds."""
    burracos: int
    """The bonuses of its burracos."""
    closing: int
    """The bonus, if it closed."""
    in_hand: int
    """Minus the cards left in its hands."""
    pozzetto: int
    """Minus the penalty, if it pays for its pozzetto."""
    total: int
    """The sum of the items."""


@attrs.frozen
class Score(bases.Score):
    """A `cardrules.Score` with each side's items."""

    tallies: tuple[Tally, ...]
    """The items, by side."""


class Ending(StrEnum):
    """Why a deal ended."""

    CLOSED = "closed"
    """A player ran out of cards, with a burraco down and no pozzetto to take."""
    STOCK = "stock"
    """Only two cards were left in the stock or, in the Brazilian flow, none and no pozzetto."""
    STALL = "stall"
    """For `stall_rounds` rounds nobody drew from the stock or melded."""


@attrs.frozen
class State(BaseState["State", "View", Move]):
    """A deal of Burraco at one moment, including every hidden card.

    Never send a state to a player: `observe` makes the view that they may see.
    Hands are sorted.
    """

    rules: Rules
    """The options of the game."""
    sides: Sides
    """The seats of each side. With a soloist they change when the first pozzetto is taken."""
    melds: tuple[tuple[Meld, ...], ...]
    """By side, its melds in the order opened."""
    pozzetto_taken: tuple[bool, ...]
    """By side, whether it has taken its pozzetto."""
    discards: tuple[Card, ...]
    """The discard pile, oldest first."""
    has_drawn: bool
    """Whether the player to move has drawn or taken the pile."""
    picked: Card | None
    """If the player to move took a pile of one card, that card, until they meld a copy of it."""
    idle_turns: int
    """Turns in a row with no draw from the stock and no meld, counted when the pile is taken."""
    ending: Ending | None
    """Why the deal ended; `None` until it has."""
    stock: tuple[Card, ...]
    """The stock, top first."""
    pozzetti: tuple[tuple[Card, ...], ...]
    """The pozzetti that are left, the next one first."""
    must_meld: bool = False
    """Whether the player to move took the pile under `pile="must_meld"`, and has yet to meld."""
    unplayed: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    """In the Brazilian flow, the seats that took a pozzetto by a discard and have yet to draw."""

    def __attrs_post_init__(self) -> None:
        _judge_melds_by_the_rules(self)

    @property
    def pile_size(self) -> int:
        """How many cards the discard pile has."""
        return len(self.discards)

    @property
    def stock_size(self) -> int:
        """How many cards the stock has."""
        return len(self.stock)

    @property
    def pozzetti_left(self) -> int:
        """How many pozzetti are left."""
        return len(self.pozzetti)


@attrs.frozen
class View(BaseView[Move]):
    """All that one seat may know of a deal of Burraco. At the end the hands are shown."""

    rules: Rules
    """The options of the game."""
    legal_moves: tuple[Move, ...]
    """The viewer's moves; none unless it is their turn."""
    score: Score | None
    """The result; `None` until the deal is over."""
    sides: Sides
    """The seats of each side."""
    melds: tuple[tuple[Meld, ...], ...]
    """By side, its melds in the order opened."""
    pozzetto_taken: tuple[bool, ...]
    """By side, whether it has taken its pozzetto."""
    discards: tuple[Card, ...]
    """The discard pile, oldest first. Of a closed pile it has only the top card."""
    has_drawn: bool
    """Whether the player to move has drawn or taken the pile."""
    picked: Card | None
    """If the player to move took a pile of one card, that card, until they meld a copy of it."""
    idle_turns: int
    """Turns in a row with no draw from the stock and no meld."""
    ending: Ending | None
    """Why the deal ended; `None` until it has."""
    stock_size: int
    """How many cards the stock has."""
    must_meld: bool = False
    """Whether the player to move took the pile under `pile="must_meld"`, and has yet to meld."""
    unplayed: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    """In the Brazilian flow, the seats that took a pozzetto by a discard and have yet to draw."""
    pozzetti_left: int = attrs.field(kw_only=True)
    """How many pozzetti are left."""
    pile_size: int = attrs.field(kw_only=True)
    """How many cards the discard pile has, seen or not."""

    # Older saves lack these two fields.

    @pile_size.default
    def _all_are_shown(self) -> int:
        return len(self.discards)

    @pozzetti_left.default
    def _not_taken(self) -> int:
        return pozzetti_not_taken(self.rules, self.pozzetto_taken)

    def __attrs_post_init__(self) -> None:
        _judge_melds_by_the_rules(self)


def _judge_melds_by_the_rules(state: State | View) -> None:
    """A meld that comes from a save or another deal takes this deal's rules."""
    melds = tuple(tuple(under(state.rules, meld) for meld in side) for side in state.melds)
    object.__setattr__(state, "melds", melds)
