"""A match: one deal after another, on a sheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from types import EllipsisType
from typing import TYPE_CHECKING, Generic, cast

import attrs

from cardrules._core.arguments import LARGEST_EXACT, as_int, check_rules, seat_number, whole_number
from cardrules._core.bases import BaseRules, BaseState, BaseView, Standing
from cardrules._core.contract import is_void, spec_of
from cardrules._core.frozen import drafts_of, freeze
from cardrules._core.hidden import check_viewer
from cardrules._core.json_values import BaseMove, Value
from cardrules._core.messages import Message
from cardrules._core.packs import Seed, seed_text
from cardrules._core.quoting import quote
from cardrules._core.tuples import tops
from cardrules._core.type_variables import M, S, S_co, V
from cardrules._match.history import (
    History,
    adjust_entry,
    resign_entry,
    take_back_entry,
)
from cardrules._match.record import Record, deal_of_match, record_of, row_for
from cardrules._match.sheet import Sheet
from cardrules._match.turns import after_turn, shows_a_card
from cardrules.errors import IllegalMoveError, SetupError

if TYPE_CHECKING:
    from cardrules._match.news import News, Report
    from cardrules._match.replay import PastDeals

_IS_OVER = Message("The match is over.")


@attrs.frozen(repr=False)
class Match(Value, Generic[S_co, M]):
    """A series of deals with a score sheet. A game's `new_match` starts one.

    A match is the one value that a server has to store. It holds secrets, including the seed of the
    deals to come, so send players only their `view` and their `news`.

    A match never changes: each method that plays on gives a new one. Those methods take the `step`
    that the client last saw, and refuse any other with `stale_step`. So a request that arrives
    twice, or a click on an old button, does nothing.

    ```pycon
    >>> from cardrules import briscola
    >>> match = briscola.new_match(seed=7)
    >>> while not match.is_over:
    ...     if match.state.is_over:
    ...         match = match.next_deal()
    ...     match = match.play(briscola.legal_moves(match.state)[0])
    >>> max(match.sheet.totals)
    2

    ```
    """

    sheet: Sheet
    """The points of the finished deals."""
    record: Record[S_co, M]
    """The current deal."""
    _seed: str
    _shuffles: int  # before this deal's; a deal thrown in counts too
    step: int
    """A number that rises by one with every change, a move taken back too."""
    resigned_by: int | None
    """The seat that gave the match up, if any."""
    _history: History = attrs.field(eq=History.in_lower_case)

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"deal {self._shuffles + 1}"
        name = spec_of(self.state).name
        return f"<Match of {name}: {stage}, step {self.step}, totals {self.sheet.totals}>"

    @property
    def state(self) -> S_co:
        """The current deal's state."""
        return self.record.state

    @property
    def is_over(self) -> bool:
        """Whether the match has ended, on the sheet or by resignation."""
        return self.resigned_by is not None or self.sheet.is_over

    @property
    def winner(self) -> int | None:
        """The column of the sheet that won alone; `None` for a tie, and until the match is over."""
        winners = self.winners
        return winners[0] if len(winners) == 1 else None

    @property
    def winners(self) -> tuple[int, ...]:
        """The columns of the sheet with the highest total, once the match is over; until then none.

        A column that has resigned is not among them. There are several only after a tie.
        """
        if not self.is_over:
            return ()
        resigned = None if self.resigned_by is None else self.resigned_by % self.sheet.columns
        return tops(self.sheet.totals, left_out=resigned)

    @property
    def past_deals(self) -> Sequence[Record[S_co, M]]:
        """The deals before the current one, oldest first, including any in which everybody passed.

        Each is replayed when you ask for it, and raises `FormatError` then if its save was
        damaged. A save that would pass 1 MiB has dropped the oldest.
        """
        return self._deals(len(self._history.past))

    @property
    def deals(self) -> Sequence[Record[S_co, M]]:
        """Every deal of the match, oldest first: the `past_deals`, and then the current one."""
        return self._deals(len(self._history.past) + 1)

    def standing_before(self, deal: int = -1) -> Standing:
        """The score of the match as it stood during one of its deals, for `bots.review`.

        Args:
            deal: An index into `deals`. By default it is the current deal, finished or not.

        Returns:
            The standing without that deal's points, or those of any later deal.

        Raises:
            SetupError: There is no such deal (`bad_argument`).
        """
        deals = self.deals
        place = whole_number(deal, "deal", -len(deals), len(deals) - 1) % len(deals)
        scored = [record for record in deals[place:] if row_for(record.state) is not None]
        return standing_on(self.sheet, without_last=len(scored))

    def view(self: Match[BaseState[S, V, M], M], seat: int | None) -> V:
        """Make one seat's view of the current deal, with the score of the match in its `standing`.

        ```pycon
        >>> from cardrules import briscola
        >>> match = briscola.new_match(seed=7)
        >>> len(match.view(0).legal_moves), match.resign(1).view(0).legal_moves
        (3, ())

        ```

        Args:
            seat: The viewer's seat, or `None` for a spectator.

        Returns:
            The game's `View`. It has no legal moves once the match is over, even if that happened
            in the middle of a deal.

        Raises:
            SetupError: There is no such seat (`bad_seat`).
        """
        view = cast(V, spec_of(self.state).game.observe(self.state, seat))
        set_standing(view, standing_on(self.sheet))
        if view.legal_moves and self.is_over:
            return attrs.evolve(view, legal_moves=())
        return view

    def news(self, seat: int | None = None, *, since: int = 0) -> tuple[News, ...]:
        """List what has happened since an earlier step, as one viewer saw it.

        A client that keeps the last `step` that it saw misses nothing and gets nothing twice,
        across new deals and moves taken back.

        ```pycon
        >>> from cardrules import burraco
        >>> match = burraco.new_match(seed=7).play("take").take_back(0)
        >>> [(news.step, news.kind) for news in match.news(since=-1)]
        [(0, 'deal'), (1, 'move'), (2, 'take_back')]

        ```

        Args:
            seat: The viewer's seat, or `None` for a spectator.
            since: The last `step` that the viewer has heard of. The first deal is at step 0, so
                `since=-1` includes it.

        Returns:
            A `News` for each later step, oldest first.

        Raises:
            SetupError: There is no such seat (`bad_seat`), or `since` is below -1 (`bad_argument`).
            FormatError: A past deal that is needed was damaged in the save.
        """
        return tuple(report.news for report in self._reports(seat, since))

    def tell(
        self,
        seat: int | None = None,
        *,
        since: int = 0,
        names: Sequence[str] | None = None,
        lang: str = "en",
        pack: str | None = None,
    ) -> tuple[str, ...]:
        """Tell in words what has happened since an earlier step, as one viewer saw it.

        ```pycon
        >>> from cardrules import burraco
        >>> match = burraco.new_match(seed=7).play("draw").play("discard 2c")
        >>> match.tell(names=["North", "South"])
        ('North draws a card. North discards 2♣.',)
        >>> match.tell(0, names=["Nord", "Sud"], lang="it")
        ('Nord pesca 2♣. Nord scarta 2♣.',)

        ```

        Args:
            seat: The viewer's seat, or `None` for a spectator. A seat's story names the cards that
                it drew, so it is for that player alone.
            since: The last `step` that the viewer has heard of. The first deal is at step 0, so
                `since=-1` includes it.
            names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.
            pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers of
                that language do in this game.

        Returns:
            A short paragraph for each trick or turn, each result and each new deal.

        Raises:
            SetupError: There is no such seat (`bad_seat`), or another argument is not valid
                (`bad_argument`).
            FormatError: A past deal that is needed was damaged in the save.
        """
        from cardrules._match.story import story

        viewer = check_viewer(self.state, seat)
        return story(self, list(self._reports(viewer, since)), viewer, names, lang, pack)

    def standings(self, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
        """Say who leads the match and how long it has to go, or who has won it.

        ```pycon
        >>> from cardrules import burraco
        >>> match = burraco.new_match().adjust([50, 0])
        >>> print(match.standings(names=["North", "South"]))
        North leads by 50 (North: 50; South: 0). The match goes to 2005.

        ```

        Args:
            names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.

        Returns:
            Two sentences, which everybody may read.

        Raises:
            SetupError: `names` or `lang` is not valid (`bad_argument`).
        """
        from cardrules._match.standings import standings_text

        return standings_text(self, names, lang)

    def play(
        self,
        move: M | str,
        *,
        seat: int | EllipsisType | None = ...,
        lang: str = "en",
        step: int | None = None,
    ) -> Match[S_co, M]:
        """Make a move in the current deal.

        The move that ends the deal also writes its points on the sheet. Call `next_deal` then.

        Args:
            move: The move, or its text as a player would type it.
            seat: Who asks for the move. Anybody but the player to move is refused, and so is
                `None`, a spectator. Leave it out to move for whoever is to move.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.
            step: The `step` that the client last saw, if you want it checked.

        Returns:
            The match after the move.

        Raises:
            IllegalMoveError: The rules do not allow the move, the deal or the match is over
                (`game_over`), or `step` is not the match's (`stale_step`).
            ParseError: The text is not a move, or could be more than one.
            SetupError: There is no such seat (`bad_seat`) or language (`bad_argument`).
            TypeError: The move is not one of this game.
        """
        self._check_can_play(step)
        return continued(self, self.record.play(move, seat=seat, lang=lang))

    def play_turn(
        self,
        moves: Sequence[M | str] | str,
        *,
        seat: int | EllipsisType | None = ...,
        lang: str = "en",
        step: int | None = None,
    ) -> Match[S_co, M]:
        """Make several moves of one turn: all of them, or none if any is refused.

        A turn of Burraco then takes two calls: the draw, and everything after it. No move may
        follow one that ends the turn or gives the player a new card, as a draw or a pozzetto does.
        So a refusal never tells anything about a hidden card.

        ```pycon
        >>> from cardrules import burraco
        >>> match = burraco.new_match(seed=7).play_turn("take; discard 3c")
        >>> match.state.to_move, match.step
        (1, 2)

        ```

        Args:
            moves: The moves or their texts; or one text, with `;` or a line break between moves.
            seat: Who asks for the moves, as in `play`.
            lang: The language of the text: `"en"`, `"it"` or `"pt"`.
            step: The `step` that the client last saw, if you want it checked.

        Returns:
            The match after the last move. Its `step` has risen by one for each move.

        Raises:
            IllegalMoveError: The rules do not allow one of the moves, or a move follows one that
                must be the last (`one_move_at_a_time`).
            ParseError: A text is not a move, or could be more than one.
            SetupError: There is no such seat (`bad_seat`) or language, or there is no move
                (`bad_argument`).
            TypeError: A move is not one of this game.
        """
        self._check_can_play(step)
        return continued(self, after_turn(self.record, moves, seat, lang))

    def next_deal(self, *, step: int | None = None) -> Match[S_co, M]:
        """Deal again, once the current deal is over.

        The next seat starts the new deal, unless the last one was thrown in.

        Args:
            step: The `step` that the client last saw, if you want it checked.

        Returns:
            The match at the start of its next deal.

        Raises:
            SetupError: The deal is still on (`deal_not_over`), or the match has ended
                (`match_over`).
            IllegalMoveError: `step` is not the match's (`stale_step`).
        """
        self._check_step(step)
        self._check_is_on()
        if not self.state.is_over:
            fault = Message("This deal must be finished before the next one is dealt.")
            raise SetupError("deal_not_over", fault)

        first = self.record.start.to_move
        history = self._history.with_deal_finished(self.record)
        if not is_void(self.state):
            first = (first + 1) % self.state.rules.players
        shuffles = self._shuffles + 1
        start = self._dealt(shuffles, first)
        return self._next(history, record=record_of(start, (), start), shuffles=shuffles)

    def take_back(self, seat: int, *, step: int | None = None) -> Match[S_co, M]:
        """Take back a player's last move, if that gives nobody an advantage.

        The move must not have ended the deal, or dealt or turned up a card that the player had
        not seen. No other player may have moved since, even if they took that move back.

        ```pycon
        >>> from cardrules import burraco
        >>> match = burraco.new_match(seed=7)
        >>> match.play("take").take_back(0).state == match.state
        True

        ```

        Args:
            seat: The player who asks.
            step: The `step` that the client last saw, if you want it checked.

        Returns:
            The match as it was before that move, but with a higher `step`.

        Raises:
            IllegalMoveError: The move cannot be taken back (`cannot_take_back`), or `step` is not
                the match's (`stale_step`).
            SetupError: There is no such seat (`bad_seat`).
        """
        self._check_step(step)
        seat = seat_number(seat, self.state.rules.players)
        earlier = self.record.undo() if self.record.moves else None
        if self.is_over or self.state.is_over:
            fault = Message("The deal is over, so no move can be taken back.")
        elif earlier is None or earlier.state.to_move != seat:
            fault = Message("You can take back only the last move, and only if it was yours.")
        elif self._history.was_answered(seat):
            fault = Message("Another player has moved since, so your move cannot be taken back.")
        elif shows_a_card(earlier.state, cast(BaseMove, self.record.moves[-1]), self.state):
            fault = Message("That move brought out a new card, so it cannot be taken back.")
        else:
            return self._next(self._history.with_entries(take_back_entry(seat)), record=earlier)
        raise IllegalMoveError("cannot_take_back", fault)

    def adjust(self, row: Sequence[int], *, step: int | None = None) -> Match[S_co, M]:
        """Write a penalty, a handicap or a correction on the match's sheet.

        Points that reach the target end the match at once. A match for a number of deals takes
        them after its last deal too, which may change the winner.

        ```pycon
        >>> from cardrules import burraco
        >>> burraco.new_match().adjust([-100, 0]).sheet.totals
        (-100, 0)

        ```

        Args:
            row: The points to add to each column of the sheet. A penalty is negative.
            step: The `step` that the client last saw.

        Returns:
            The match with the adjustment.

        Raises:
            SetupError: The target has been reached or somebody has resigned (`match_over`), or
                `row` is not a whole number for each column (`bad_match`).
            IllegalMoveError: `step` is not the match's (`stale_step`).
        """
        self._check_step(step)
        if self.resigned_by is not None or self.sheet.deals is None:
            self._check_is_on()
        sheet = self.sheet.adjust(row)
        entry = adjust_entry(sheet.adjustments[-1].points)
        return self._next(self._history.with_entries(entry), sheet=sheet)

    def resign(self, seat: int, *, step: int | None = None) -> Match[S_co, M]:
        """Give up the match, for a player and their partners.

        The deal and the sheet stay as they are, and the best of the others wins.

        ```pycon
        >>> from cardrules import briscola
        >>> match = briscola.new_match().resign(0)
        >>> match.is_over, match.winner
        (True, 1)

        ```

        Args:
            seat: The player who gives up.
            step: The `step` that the client last saw, if you want it checked.

        Returns:
            The finished match.

        Raises:
            SetupError: There is no such seat (`bad_seat`), or the match has already ended
                (`match_over`).
            IllegalMoveError: `step` is not the match's (`stale_step`).
        """
        self._check_step(step)
        self._check_is_on()
        seat = seat_number(seat, self.state.rules.players)
        return self._next(self._history.with_entries(resign_entry(seat)), resigned_by=seat)

    def _check_step(self, step: int | None) -> None:
        if step is None:
            return
        if as_int(step) is None:
            raise SetupError("bad_argument", f"step must be a whole number, not {quote(step)}.")
        if step != self.step:
            fault = Message("The table has changed since then: look again.", step=self.step)
            raise IllegalMoveError("stale_step", fault)

    def _check_can_play(self, step: int | None) -> None:
        self._check_step(step)
        if self.is_over:
            raise IllegalMoveError("game_over", _IS_OVER)

    def _check_is_on(self) -> None:
        if self.is_over:
            raise SetupError("match_over", _IS_OVER)

    def _dealt(self, shuffles: int, first: int) -> S_co:
        return cast(S_co, deal_of_match(self.state.rules, self._seed, shuffles, first))

    def _past(self) -> PastDeals[S_co, M]:
        from cardrules._match.replay import PastDeals  # here, to keep `import cardrules` quick

        return PastDeals(self._history.past, self.state.rules, self._seed, self._shuffles)

    def _deals(self, count: int) -> Sequence[Record[S_co, M]]:
        from cardrules._match.replay import Deals  # here, to keep `import cardrules` quick

        return Deals(count, self._deal_at)

    def _deal_at(self, place: int) -> Record[S_co, M]:
        past = self._past()
        return self.record if place == len(past) else past.record(place)

    def _reports(self, seat: int | None, since: int) -> Iterator[Report]:
        from cardrules._match.news import reports  # here, to keep `import cardrules` quick

        return reports(
            self._past(),
            self.record.start,
            self._history.current,
            step=self.step,
            since=whole_number(since, "since", -1, LARGEST_EXACT),
            viewer=check_viewer(self.state, seat),
        )

    def _next(
        self,
        history: History,
        *,
        sheet: Sheet | None = None,
        record: Record[S_co, M] | None = None,
        shuffles: int | None = None,
        resigned_by: int | None = None,
        steps: int = 1,
    ) -> Match[S_co, M]:
        """The match some steps later. Its sheet, record and shuffles stay, unless given."""
        return match_of(
            sheet=self.sheet if sheet is None else sheet,
            record=self.record if record is None else record,
            seed=self._seed,
            shuffles=self._shuffles if shuffles is None else shuffles,
            step=self.step + steps,
            resigned_by=resigned_by,
            history=history,
        )


_new_match = drafts_of(Match)


def match_of(
    *,
    sheet: Sheet,
    record: Record[S, M],
    seed: str,
    shuffles: int = 0,
    step: int = 0,
    resigned_by: int | None = None,
    history: History,
) -> Match[S, M]:
    """Build a match whose parts are known to agree."""
    match = _new_match()
    match.sheet = sheet
    match.record = record
    match._seed = seed
    match._shuffles = shuffles
    match.step = step
    match.resigned_by = resigned_by
    match._history = history
    return freeze(match, Match)


def continued(match: Match[S, M], record: Record[S, M]) -> Match[S, M]:
    """The match after the moves that `record` adds to its current deal."""
    new_moves = record.moves[len(match.record.moves) :]
    row = row_for(record.state)
    sheet = match.sheet if row is None else match.sheet.add(row)
    history = match._history.with_entries(*map(str, new_moves))
    return match._next(history, sheet=sheet, record=record, steps=len(new_moves))


def standing_on(sheet: Sheet, without_last: int = 0) -> Standing:
    """The score on a sheet, or as it was before its last rows."""
    played = len(sheet.rows) - without_last
    totals = sheet.totals
    if without_last:
        later = [adjusted.points for adjusted in sheet.adjustments if adjusted.after > played]
        for row in [*sheet.rows[played:], *later]:
            totals = tuple(total - points for total, points in zip(totals, row, strict=True))
    deals_left = None if sheet.deals is None else sheet.deals - played
    return Standing(totals, sheet.target, deals_left)


def set_standing(view: BaseView, standing: Standing) -> None:
    """Finish a view that `observe` has just made. A copy would cost more than the move."""
    object.__setattr__(view, "standing", standing)


def start_match(
    rules: BaseRules, cls: type, seed: Seed, first: int, target: int | None, deals: int | None
) -> Match[S, M]:
    """A match at its first deal, under rules that must be a `cls`."""
    check_rules(rules, cls)
    spec = spec_of(rules)
    if target is None and deals is None:
        target, deals = spec.match_length(rules)
    if isinstance(seed, str):
        # A member of a (str, Enum) formats as "Day.MON", and such matches are dealt from that.
        seed = format(seed)
    text = seed_text(seed)
    start = cast(S, deal_of_match(rules, text, 0, seat_number(first, rules.players, "first")))
    columns = len(spec.game.score(start).match_points)
    sheet = Sheet(columns, target=target, deals=deals)
    return match_of(sheet=sheet, record=record_of(start, (), start), seed=text, history=History())
