"""The calls that every game's module offers."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from types import EllipsisType
from typing import Any, Literal, Protocol, TypeAlias

from cardrules._core.bases import Score
from cardrules._core.cards import Card, CardsLike
from cardrules._core.type_variables import M, R, S, V
from cardrules._shared.calls import SharedCalls


class Game(SharedCalls[R, S, V, M], Protocol[R, S, V, M]):
    """What each game's module is, so that generic code can take `game=briscola`.

    Its parameters are `Game[Rules, State, View, Move]`. Each game's own page describes the calls.
    """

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
        lang: str = "en",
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

    def score(self, state: S) -> Score:
        """The score, as if the deal ended now."""
        ...

    def observe(self, state: S, seat: int | None) -> V:
        """What a seat may know."""
        ...

    def sample_state(self, view: V, rng: Random) -> S:
        """A state that gives this view."""
        ...

    def playout(self, state: S, rng: Random) -> S:
        """The end of the deal after random moves."""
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

    def moves_for(self, view: V, cards: CardsLike, *, lang: str = "en") -> tuple[M, ...]:
        """The legal moves that use exactly these cards."""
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

    def explain(self, rules: R, *, lang: str = "en", pack: str | None = None) -> str:
        """How to play under these options."""
        ...


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
"""Any game's module, for code that picks its game at run time."""
