"""The calls that every game's module offers."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from types import EllipsisType
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from cardrules._core.cards import Card, CardsLike
from cardrules._core.match import Match
from cardrules._core.record import Record
from cardrules._core.values import BaseRules, BaseState, BaseView, Event, Score
from cardrules.errors import CardRulesError

R = TypeVar("R", bound=BaseRules)
S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
M = TypeVar("M")


class Game(Protocol[R, S, V, M]):
    """What each game's module is, so that generic code can take `game=briscola`.

    Its parameters are `Game[Rules, State, View, Move]`. Each game's own page describes the calls.
    """

    @property
    def Rules(self) -> type[R]:
        """The class of the game's options."""
        ...

    @property
    def State(self) -> type[S]:
        """The class of its states."""
        ...

    @property
    def View(self) -> type[V]:
        """The class of its views."""
        ...

    @property
    def EventKind(self) -> type[StrEnum]:
        """The kinds of its events."""
        ...

    def new_game(
        self,
        rules: R = ...,
        *,
        seed: int | str | None = None,
        deck: CardsLike | None = None,
        first: int = 0,
    ) -> S:
        """The state after the deal."""
        ...

    def legal_moves(self, state: S | V) -> tuple[M, ...]:
        """The moves that can be made now."""
        ...

    def apply_move(
        self, state: S, move: M | str, *, seat: int | EllipsisType | None = ..., lang: str = "en"
    ) -> S:
        """The state after a move."""
        ...

    def is_legal(self, state: S | V, move: M | str, *, lang: str = "en") -> bool:
        """Whether `apply_move` would take the move."""
        ...

    def score(self, state: S) -> Score:
        """The score, as if the deal ended now."""
        ...

    def observe(self, state: S, seat: int | None) -> V:
        """What a seat may know."""
        ...

    def sample_state(self, view: V, rng: Random) -> S:
        """A state that gives this view."""
        ...

    def follow(
        self,
        view: V,
        move: M | str,
        *,
        seat: int | None = None,
        drawn: CardsLike = (),
        shown: Mapping[int, CardsLike] | None = None,
        lang: str = "en",
    ) -> V:
        """The view after a move, for somebody who has no state."""
        ...

    def playout(self, state: S, rng: Random) -> S:
        """The end of the deal after random moves."""
        ...

    def parse_move(self, state: S | V, text: str, *, lang: str = "en") -> M:
        """The move that the text means."""
        ...

    def move_text(self, move: M, *, lang: str = "en", pack: str | None = None) -> str:
        """A label for the move's button."""
        ...

    def events(
        self, state: S, move: M | str, *, seat: int | None = None, lang: str = "en"
    ) -> tuple[Event, ...]:
        """What a viewer sees happen when the move is made."""
        ...

    def describe(
        self,
        state: S,
        move: M | str,
        *,
        names: Sequence[str] | None = None,
        lang: str = "en",
        pack: str | None = None,
    ) -> str:
        """What a spectator sees happen."""
        ...

    def render(
        self,
        view: V,
        *,
        names: Sequence[str] | None = None,
        lang: str = "en",
        pack: str | None = None,
    ) -> str:
        """The table as plain text."""
        ...

    def moves_for(self, view: V, cards: CardsLike) -> tuple[M, ...]:
        """The legal moves that use exactly these cards."""
        ...

    def why_not(self, view: V, move: M | str, *, lang: str = "en") -> CardRulesError | None:
        """The error that the move would get, if any."""
        ...

    def menu(self, view: V) -> tuple[M, ...]:
        """The moves that are worth a button, 25 at most."""
        ...

    def sorted_hand(self, view: V, *, by: Literal["suit", "rank"] = "suit") -> tuple[Card, ...]:
        """The viewer's hand as a player holds it."""
        ...

    def points_so_far(self, view: V) -> tuple[int, ...]:
        """By side, the points that everybody can count."""
        ...

    def explain(self, rules: R, *, lang: str = "en") -> str:
        """How to play under these options."""
        ...

    def new_record(self, state: S) -> Record[S, M]:
        """A history that starts at this state."""
        ...

    def new_match(
        self,
        rules: R = ...,
        *,
        seed: int | str | None = None,
        first: int = 0,
        target: int | None = None,
        deals: int | None = None,
    ) -> Match[S, M]:
        """A match at its first deal."""
        ...


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
"""Any game's module, for code that picks its game at run time."""
