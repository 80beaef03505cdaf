"""What every game's module offers, and the code of the calls that are the same in all games.

`self` is the game's module. Its `_calls` publishes each method that has a body as a function. They
are in one class because pyright cannot match a module against an inherited generic protocol.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from random import Random
from types import EllipsisType
from typing import Any, Literal, Protocol, TypeAlias, cast

import cardrules
from cardrules._core.arguments import check_type
from cardrules._core.bases import Event, Score
from cardrules._core.cards import Card, CardsLike
from cardrules._core.contract import GameSpec, spec_for
from cardrules._core.hidden import check_viewer
from cardrules._core.quoting import quote
from cardrules._core.type_variables import M, R, S, V
from cardrules._shared.typed_moves import read_move
from cardrules._text.vocabulary import check_lang
from cardrules._text.writing.narration import narrate, seat_names
from cardrules._text.writing.wording import Wording, capitalised, wording_for
from cardrules.errors import CardRulesError

USUAL_RULES: Any = ...
"""The default that stands for the game's own `Rules()`."""


class Game(Protocol[R, S, V, M]):
    """The type of a game's module, for generic code that takes an argument such as `game=briscola`.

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

    # Each game writes these itself.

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

    # These are the same in every game.

    def is_legal(self, state: S | V, move: M | str, *, lang: str = "en") -> bool:
        """Whether `apply_move` would accept the move.

        Args:
            state: A state, or a view. A view accepts moves only when its viewer is to move.
            move: The move, or its text. Text that is not a move gives `False`.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            `True` if the move can be made now.

        Raises:
            SetupError: There is no such language (`bad_argument`).
            TypeError: The state or the move is not one of this game.
        """
        check_type(state, self.State, self.View)
        return _refusal(self, state, move, lang) is None

    def why_not(self, view: V, move: M | str, *, lang: str = "en") -> CardRulesError[M] | None:
        """Find out why a move would be refused, without making it.

        Args:
            view: The view of the player who wants to make the move.
            move: The move, or its text.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            The error that `apply_move` would raise, or `None` if the move is legal.

        Raises:
            SetupError: There is no such language (`bad_argument`).
            TypeError: The view or the move is not one of this game.
        """
        check_type(view, self.View)
        return _refusal(self, view, move, lang)

    def parse_move(self, state: S | V, text: str, *, lang: str = "en") -> M:
        """Read a move that a player typed. The move need not be legal.

        Args:
            state: A state, or a view. With a view, the viewer's hand completes a card that was
                named in part, such as "the king". The hands of a state are never read.
            text: What the player typed.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            The one move that the text means.

        Raises:
            ParseError: The text is not a move, or could be more than one (`ambiguous`).
            SetupError: There is no such language (`bad_argument`).
            TypeError: The state is not one of this game, or the text is not a string.
        """
        check_type(state, self.State, self.View)
        return _spec(self).reader().parse(state, text, lang)

    def move_text(self, move: M, *, lang: str = "en", pack: str | None = None) -> str:
        """Write the label for a move's button.

        Args:
            move: The move.
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.
            pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers
                of that language do in this game.

        Returns:
            A few words, which `parse_move` reads back in the same language.

        Raises:
            SetupError: There is no such language or pack (`bad_argument`).
            TypeError: The move is not one of this game.
        """
        spec = _spec(self)
        if type(move) not in spec.move_types:
            raise TypeError(f"Expected a move of {spec.name}, not {quote(move)}.")
        wording = Wording(lang, pack, spec.home_pack)
        return capitalised(wording.say(spec.reader().label(move)))

    def events(
        self, state: S, move: M | str, *, seat: int | None = None, lang: str = "en"
    ) -> tuple[Event, ...]:
        """List what one viewer would see happen if the move were made, for an animation or a log.

        Args:
            state: The state before the move.
            move: The move, or its text.
            seat: The viewer's seat, or `None` for a spectator.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            The events in order, without the cards that this viewer may not see.

        Raises:
            IllegalMoveError: The rules do not allow the move.
            ParseError: The text is not a move, or could be more than one.
            SetupError: There is no such seat (`bad_seat`) or language (`bad_argument`).
            TypeError: The state or the move is not one of this game.
        """
        check_type(state, self.State)
        viewer = check_viewer(state, seat)
        return _spec(self).events(state, read_move(state, move, ..., lang), viewer)

    def describe(
        self,
        state: S,
        move: M | str,
        *,
        names: Sequence[str] | None = None,
        lang: str = "en",
        pack: str | None = None,
    ) -> str:
        """Say in words what a spectator would see happen if the move were made.

        Args:
            state: The state before the move.
            move: The move, or its text.
            names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
            lang: The language to read and to write in: `"en"`, `"it"` or `"pt"`.
            pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers
                of that language do in this game.

        Returns:
            One or more sentences. They name no hidden card, so everybody may read them.

        Raises:
            IllegalMoveError: The rules do not allow the move.
            ParseError: The text is not a move, or could be more than one.
            SetupError: `names`, `lang` or `pack` is not valid (`bad_argument`).
            TypeError: The state or the move is not one of this game.
        """
        check_type(state, self.State)
        spec = _spec(self)
        wording = wording_for(state.rules, lang, pack)
        made = read_move(state, move, ..., lang)
        after = spec.game.apply_move(state, made)
        who = seat_names(names, state.rules.players)
        events = spec.events(state, made, None)
        told = narrate(events, spec.sentences(made, after), spec.game.score(after), who)
        return wording.lines(told, " ")

    def explain_result(
        self,
        view: V,
        *,
        names: Sequence[str] | None = None,
        lang: str = "en",
        pack: str | None = None,
    ) -> str:
        """Say what the points of a finished deal do not say, for a panel with the result.

        In Burraco that is how the deal ended, and whose points are halved. In chiamata it is the
        call, the partner and the stake. Briscola's points need no explanation.

        Args:
            view: Anybody's view of the finished deal.
            names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.
            pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers
                of that language do in this game.

        Returns:
            A few sentences. The text is empty in Briscola, and while the deal is still on.

        Raises:
            SetupError: `names`, `lang` or `pack` is not valid (`bad_argument`).
            TypeError: The view is not one of this game.
        """
        check_type(view, self.View)
        wording = wording_for(view.rules, lang, pack)
        who = seat_names(names, view.rules.players)
        if not view.is_over:
            return ""
        return wording.lines(_spec(self).explain_result(view, who), " ")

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
        """Bring a view up to date with a move, when the game is played elsewhere.

        Use it to follow a real table or another program, where you have no state.

        Args:
            view: The view before the move.
            move: What the player to move did, or its text.
            seat: Who did it. If it is given, it is checked.
            drawn: The cards that the move dealt face down to the viewer: a draw, a pozzetto, or
                the buried cards of a closed pile.
            shown: By seat, each other hand that the move turned face up.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            The same viewer's view after the move.

        Raises:
            IllegalMoveError: The move could not have happened.
            ParseError: The text is not a move, or could be more than one.
            SetupError: `drawn` or `shown` is needed and missing (`cards_needed`), or is wrong.
            TypeError: The view or the move is not one of this game.
        """
        # Imported here, to keep the import of a game quick.
        from cardrules._shared.following import view_after_seen_move

        check_type(view, self.View)
        spec = _spec(self)
        spec.check_can_follow(view)
        return view_after_seen_move(spec.as_shown(view), move, seat, drawn, shown, lang)

    def unseen(self, view: V) -> tuple[Card, ...]:
        """List the cards whose place the viewer does not know, as a card counter would.

        They are in the other hands, in the stock, or face down somewhere else.

        Args:
            view: What a player or a spectator sees.

        Returns:
            The cards in the order of the pack. A card appears twice if both its copies are unseen.

        Raises:
            TypeError: The view is not one of this game.
        """
        check_type(view, self.View)
        return tuple(_spec(self).unseen(view))

    def new_record(self, state: S) -> cardrules.Record[S, M]:
        """Start a record, which remembers the moves of one deal.

        Args:
            state: The state to start from: a new deal, or any position.

        Returns:
            A record with no moves yet. `Record.play` adds one.

        Raises:
            TypeError: The state is not one of this game.
        """
        # Imported here, so that a program that keeps no records starts sooner.
        from cardrules._match.record import record_of

        check_type(state, self.State)
        return record_of(state, (), state)

    def new_match(
        self,
        rules: R = USUAL_RULES,
        *,
        seed: int | str | None = None,
        first: int = 0,
        target: int | None = None,
        deals: int | None = None,
    ) -> cardrules.Match[S, M]:
        """Start a match: a series of deals, with a score sheet.

        With neither `target` nor `deals`, the match has the usual length for these rules.

        Args:
            rules: The options of the game.
            seed: Decides every deal of the match. Without it, the shuffles are unpredictable.
            first: The seat that starts the first deal. The next seat starts the next.
            target: The total that ends the match.
            deals: The number of deals to play, in place of a target.

        Returns:
            The match, with its first deal dealt.

        Raises:
            SetupError: The rules, the seed, the seat or the length is not valid.
        """
        # Imported here, so that a program that plays only single deals starts sooner.
        from cardrules._match.match import start_match

        if rules is USUAL_RULES:
            make_rules: Callable[..., R] = self.Rules
            rules = make_rules()
        return start_match(rules, self.Rules, seed, first, target, deals)


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
"""The annotation for an argument that takes any game's module. Its calls are not checked."""


def _spec(game: Game[R, S, V, M]) -> GameSpec[R, S, V, M]:
    return cast("GameSpec[R, S, V, M]", spec_for(game.Rules))


def _refusal(
    game: Game[R, S, V, M], state: S | V, move: M | str, lang: str
) -> CardRulesError[M] | None:
    check_lang(lang)
    try:
        _spec(game).check_move(state, read_move(state, move, ..., lang))
    except CardRulesError as error:
        return cast("CardRulesError[M]", error)
    return None
