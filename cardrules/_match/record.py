"""The history of one deal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from types import EllipsisType
from typing import Generic, cast

import attrs

from cardrules._core.arguments import whole_number
from cardrules._core.bases import BaseRules, BaseState, BaseView, Event
from cardrules._core.cards import ALL_CARDS
from cardrules._core.contract import GameSpec, is_void, pack_of, spec_of
from cardrules._core.frozen import drafts_of, freeze
from cardrules._core.hidden import check_viewer
from cardrules._core.json_values import BaseMove, Value
from cardrules._core.messages import Message
from cardrules._core.numbers import LARGEST
from cardrules._core.packs import shuffle
from cardrules._core.type_variables import M, S, S_co
from cardrules._match.sheet import Row
from cardrules.errors import SetupError


@attrs.frozen
class Turn(Generic[M]):
    """The moves that one player made in one turn. `Record.turns` gives these."""

    seat: int
    """Whose turn it was."""
    moves: tuple[M, ...]
    """The moves, in order."""


@attrs.frozen(repr=False)
class Record(Value, Generic[S_co, M]):
    """The history of one deal: its first state and its moves. A game's `new_record` starts one.

    A record holds every hidden card, as a state does, so do not send one to a player during the
    deal.

    ```pycon
    >>> from cardrules import burraco
    >>> record = burraco.new_record(burraco.new_game(seed=1)).play("draw")
    >>> record.moves, record.undo().state == record.start
    ((Draw(),), True)

    ```
    """

    start: S_co
    """The state before the first move."""
    moves: tuple[M, ...]
    """The moves made, in order."""
    state: S_co
    """The state after the last move."""

    def __repr__(self) -> str:
        stage = "over" if self.state.is_over else f"seat {self.state.to_move} to move"
        moves = "1 move" if len(self.moves) == 1 else f"{len(self.moves)} moves"
        return f"<Record of {self._spec.name}: {stage} after {moves}>"

    def _repr_html_(self) -> str | None:
        """A notebook steps through a finished deal. One that is still on keeps its secrets."""
        from cardrules.svg._replay import in_frame

        return in_frame(self.to_html()) if self.state.is_over else None

    @property
    def turns(self) -> tuple[Turn[M], ...]:
        """The moves so far, grouped by turn. The last turn may be unfinished.

        In Burraco a turn goes from the draw to the discard. In the Briscolas it is a card (with
        any swap before it), a bid or a call.

        ```pycon
        >>> from cardrules import burraco
        >>> record = burraco.new_record(burraco.new_game(seed=1))
        >>> record.play("draw").play("discard 4h").play("take").turns
        (Turn(seat=0, moves=(Draw(), Discard('4h'))), Turn(seat=1, moves=(TakePile(),)))

        ```
        """
        turn_goes_on = self._spec.turn_goes_on
        states = self.states()
        turns = []
        first = 0
        for made, move in enumerate(self.moves, 1):
            if made == len(self.moves) or not turn_goes_on(move, states[made]):
                turns.append(Turn(states[first].to_move, self.moves[first:made]))
                first = made
        return tuple(turns)

    def play(
        self, move: M | str, *, seat: int | EllipsisType | None = ..., lang: str = "en"
    ) -> Record[S_co, M]:
        """Make a move, and remember it.

        Args:
            move: The move, or its text as a player would type it.
            seat: Who asks for the move. Anybody but the player to move is refused, and so is
                `None`, a spectator. Leave it out to move for whoever is to move.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.

        Returns:
            A new record with one more move.

        Raises:
            IllegalMoveError: The rules do not allow the move.
            ParseError: The text is not a move, or could be more than one.
            SetupError: There is no such seat (`bad_seat`) or language (`bad_argument`).
            TypeError: The move is not one of this game.
        """
        spec = self._spec
        if isinstance(move, str):
            move = spec.reader().read_for_mover(self.state, move, seat, lang)
        after = spec.game.apply_move(self.state, move, seat=seat, lang=lang)
        return record_of(self.start, (*self.moves, move), after)

    def undo(self) -> Record[S_co, M]:
        """Go back by one move, for analysis.

        A player could use this to look at the stock and choose again, so offer players
        `Match.take_back` in its place.

        Returns:
            The record without its last move.

        Raises:
            SetupError: No move has been made (`nothing_to_undo`).
        """
        if not self.moves:
            raise SetupError("nothing_to_undo", Message("There is no move to undo."))
        return record_of(self.start, self.moves[:-1], self.states()[-2])

    def states(self) -> tuple[S_co, ...]:
        """Replay the deal.

        Returns:
            The first state, and then the state after each move. So `states()[n]` is the state in
            which `moves[n]` was made.
        """
        game = self._spec.game
        states = [self.start]
        for move in self.moves:
            states.append(game.apply_move(states[-1], move))
        return tuple(states)

    def events(self, seat: int | None = None, *, since: int = 0) -> tuple[tuple[Event, ...], ...]:
        """List what one viewer saw happen at each move.

        To keep a client up to date across new deals and moves taken back, use `Match.news`.

        ```pycon
        >>> from cardrules import burraco
        >>> record = burraco.new_record(burraco.new_game(seed=1)).play("draw")
        >>> [record.events(seat)[0][0].cards for seat in (0, 1)]
        [(<4h>,), ()]

        ```

        Args:
            seat: The viewer's seat, or `None` for a spectator.
            since: How many moves to skip at the start.

        Returns:
            For each move, its events in order.

        Raises:
            SetupError: There is no such seat (`bad_seat`), or `since` is below 0 (`bad_argument`).
        """
        seat = check_viewer(self.start, seat)
        since = whole_number(since, "since", 0, LARGEST)
        game = self._spec.game
        made = zip(self.states()[since:], self.moves[since:], strict=False)
        return tuple(game.events(state, move, seat=seat) for state, move in made)

    def tell(
        self,
        seat: int | None = None,
        *,
        names: Sequence[str] | None = None,
        lang: str = "en",
        pack: str | None = None,
    ) -> tuple[str, ...]:
        """Tell the story of the deal so far, as one viewer saw it.

        ```pycon
        >>> from cardrules import burraco
        >>> record = burraco.new_record(burraco.new_game(seed=1)).play("draw").play("discard 4h")
        >>> record.tell(names=["North", "South"])
        ('North draws a card. North discards 4♥.',)

        ```

        Args:
            seat: The viewer's seat, or `None` for a spectator. A seat's story names the cards
                that it drew, so it is for that player alone.
            names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.
            pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers
                of that language do in this game.

        Returns:
            A short paragraph for each trick or turn, and one for the result if the deal is over.

        Raises:
            SetupError: There is no such seat (`bad_seat`), or `names`, `lang` or `pack` is not
                valid (`bad_argument`).
        """
        from cardrules._match.story import story_of_deal  # here, to keep `import cardrules` quick

        return story_of_deal(self, check_viewer(self.start, seat), names, lang, pack)

    def rows(self) -> list[dict[str, int | str | None]]:
        """List every event of the deal as a flat dict, for a data frame or a CSV file.

        The rows name the cards that were drawn face down, so they hold secrets, as the record does.
        Only a pozzetto that becomes the stock has a `count` without `cards`.

        | Key | Value |
        |---|---|
        | `turn` | The index of the turn in `turns` |
        | `move_index`, `move` | The index of the move in `moves`, and its text |
        | `kind` | The event's kind: one of the game's `EventKind`s, as text |
        | `seat` | Who did it, or `None` if nobody did |
        | `cards`, `count` | The cards concerned, as text with spaces, and how many they are |
        | `meld` | The number of the meld concerned, from 1 as in a move's text; or 0 |
        | `points` | A trick's points, a burraco's bonus or a bid's target; or 0 |
        | `rank` | The rank of a bid, such as `"K"`; or an empty text |

        ```pycon
        >>> from cardrules import burraco
        >>> (row,) = burraco.new_record(burraco.new_game(seed=1)).play("draw").rows()
        >>> row["kind"], row["seat"], row["cards"]
        ('draw', 0, '4h')

        ```

        Returns:
            A dict for each event, in order. All have the same keys, in every game.
        """
        from cardrules._match.rows import rows_of  # here, to keep `import cardrules` quick

        return rows_of(self)

    def to_html(
        self, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
    ) -> str:
        """Write a web page that steps through the deal, with a picture of each position.

        The page loads nothing from elsewhere. It shows every hand, so it is secret until the deal
        is over. A notebook shows a finished record as this page.

        Args:
            names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.
            pack: The cards to draw: `"french"` or `"italian"`. By default, those that the
                speakers of that language use in this game.

        Returns:
            A whole HTML document. Save it as UTF-8.

        Raises:
            SetupError: `names`, `lang` or `pack` is not valid (`bad_argument`).
        """
        from cardrules.svg._replay import replay_page

        return replay_page(self, names, lang, pack)

    def to_text(self) -> str:
        """Write the deal as a few lines that people can read, paste and edit.

        The lines show every hand, so they are secret until the deal is over.

        ```pycon
        >>> from cardrules import briscola
        >>> record = briscola.new_record(briscola.new_game(seed=7)).play("2c")
        >>> record.to_text().splitlines()[-2:]
        ['moves:', '1. 2c']

        ```

        Returns:
            The text, which `parse_record` reads back.
        """
        from cardrules._storage.deals import record_text

        return record_text(self)

    @property
    def _spec(self) -> GameSpec[BaseRules, S_co, BaseView, M]:
        return cast("GameSpec[BaseRules, S_co, BaseView, M]", spec_of(self.start))


_new_record = drafts_of(Record)


def record_of(start: S, moves: tuple[M, ...], state: S) -> Record[S, M]:
    """Build a record whose moves are known to lead to `state`."""
    record = _new_record()
    record.start = start
    record.moves = moves
    record.state = state
    return freeze(record, Record)


def play_stored(state: S, text: str) -> tuple[BaseMove, S]:
    """The move that was stored as `text`, and the state after it."""
    spec = spec_of(state)
    # A move's own text reads as that move, and so can skip the grammar.
    move = _moves_by_text(spec.every_move).get(text.lower())
    if move is None:
        move = spec.game.parse_move(state, _with_cards_as_written(text))
    return move, spec.game.apply_move(state, move)


def _with_cards_as_written(text: str) -> str:
    """The case of stored text is free, but a reader may take "as" for a word, and not for `As`."""
    spellings = _card_spellings()
    return " ".join(spellings.get(word.lower(), word) for word in text.split(" "))


@cache
def _card_spellings() -> dict[str, str]:
    """Each card's text, by its lower case."""
    return {str(card).lower(): str(card) for card in ALL_CARDS}


@cache
def _moves_by_text(every_move: Callable[[], Iterable[BaseMove]]) -> dict[str, BaseMove]:
    return {str(move).lower(): move for move in every_move()}


def deal_of_match(rules: BaseRules, seed: str, shuffles: int, first: int) -> BaseState:
    """A match's deal. Stored matches depend on how its seed is made, so that cannot change."""
    deck = shuffle(pack_of(rules), f"{seed}/{shuffles}")
    return spec_of(rules).game.new_game(rules, deck=deck, first=first)


def row_for(state: BaseState) -> Row | None:
    """The row that the deal has put on its match's sheet, if any."""
    if not state.is_over or is_void(state):
        return None
    return spec_of(state).game.score(state).match_points
