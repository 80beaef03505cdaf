"""A match: one deal after another, on a sheet."""

from __future__ import annotations

from typing import Any, Generic

import attrs

from cardrules._core.arguments import as_int, check_rules, seat_number
from cardrules._core.contract import is_void, pack_of, spec_of, unseen_by
from cardrules._core.messages import Message
from cardrules._core.packs import Seed, seed_text, shuffle
from cardrules._core.quoting import quote
from cardrules._core.record import M, Record, S
from cardrules._core.sheet import Sheet
from cardrules._core.tuples import sole_top
from cardrules._core.value import Value
from cardrules._core.values import BaseRules, BaseState
from cardrules.errors import IllegalMoveError, SetupError


@attrs.frozen
class Match(Value, Generic[S, M]):
    """A match, and the one value that a server has to store. A game's `new_match` starts one.

    It holds secrets, the deals to come among them. Each call that changes it takes the `step` that the
    client last saw, and first of all refuses another with `stale_step`. So a request that is sent twice,
    or an old button, does nothing.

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
    record: Record[S, M]
    """The current deal."""
    _seed: str = attrs.field(repr=False)
    _shuffles: int = attrs.field(repr=False)  # before this deal's; a deal thrown in counts too
    step: int = 0
    """A number that rises with every change, a move taken back too."""
    resigned_by: int | None = None
    """The seat that gave the match up, if any."""

    @property
    def state(self) -> S:
        """The current deal's state."""
        return self.record.state

    @property
    def is_over(self) -> bool:
        """Whether the match has ended, on the sheet or by resignation."""
        return self.resigned_by is not None or self.sheet.is_over

    @property
    def winner(self) -> int | None:
        """The column of the sheet that won; after a resignation, the best of the others. `None` if they are level."""
        if self.resigned_by is None:
            return self.sheet.winner
        others = [
            column
            for column in range(self.sheet.columns)
            if column != self.resigned_by % self.sheet.columns
        ]
        best = sole_top([self.sheet.totals[column] for column in others])
        return None if best is None else others[best]

    def play(
        self, move: M | str, *, seat: int | None = None, lang: str = "en", step: int | None = None
    ) -> Match[S, M]:
        """The match after one move. It takes and raises what `apply_move` does.

        The move that ends a deal writes its row on the sheet.
        """
        self._check_step(step)
        if self.resigned_by is not None:
            raise IllegalMoveError("game_over", Message("The match is over."))
        record = self.record.play(move, seat=seat, lang=lang)
        row = row_for(record)
        return self._next(sheet=self.sheet if row is None else self.sheet.add(row), record=record)

    def next_deal(self, *, step: int | None = None) -> Match[S, M]:
        """The match with its next deal dealt, and the next seat first.

        Raises:
            SetupError: The deal is still on (`deal_not_over`), or the match has ended (`match_over`).
        """
        self._check_step(step)
        self._check_is_on()
        if not self.state.is_over:
            raise SetupError(
                "deal_not_over", Message("This deal must be finished before the next one is dealt.")
            )
        rules, first = self.state.rules, self.record.start.to_move
        if not is_void(self.state):
            first = (first + 1) % rules.players
        shuffles = self._shuffles + 1
        return self._next(
            record=deal_of_match(rules, self._seed, shuffles, first), shuffles=shuffles
        )

    def take_back(self, seat: int, *, step: int | None = None) -> Match[S, M]:
        """The match without its last move, where that gives nothing away.

        The move must be `seat`'s, and must not have ended the deal, or dealt or turned up a card that `seat`
        had not seen.

        ```pycon
        >>> from cardrules import burraco
        >>> match = burraco.new_match(seed=7)
        >>> match.play("take").take_back(0).state == match.state
        True

        ```

        Raises:
            IllegalMoveError: It cannot be taken back (`cannot_take_back`).
        """
        self._check_step(step)
        seat = seat_number(seat, self.state.rules.players)
        if self.is_over or self.state.is_over:
            fault = Message("The deal is over, so no move can be taken back.")
        elif not self.record.moves or (earlier := self.record.undo()).state.to_move != seat:
            fault = Message("You can take back only the last move, and only if it was yours.")
        elif _shows_a_card(earlier.state, self.record.moves[-1], self.state):
            fault = Message("That move brought out a new card, so it cannot be taken back.")
        else:
            return self._next(record=earlier)
        raise IllegalMoveError("cannot_take_back", fault)

    def resign(self, seat: int, *, step: int | None = None) -> Match[S, M]:
        """The match, given up by `seat` for its whole column. The deal and the sheet stay as they are.

        ```pycon
        >>> from cardrules import briscola
        >>> match = briscola.new_match().resign(0)
        >>> match.is_over, match.winner
        (True, 1)

        ```

        Raises:
            SetupError: The match has already ended (`match_over`).
        """
        self._check_step(step)
        self._check_is_on()
        return self._next(resigned_by=seat_number(seat, self.state.rules.players))

    def _check_step(self, step: int | None) -> None:
        if step is not None and as_int(step) is None:
            raise SetupError("bad_argument", f"step must be a whole number, not {quote(step)}.")
        if step is not None and step != self.step:
            raise IllegalMoveError(
                "stale_step",
                Message("The table has changed since then: look again.", step=self.step),
            )

    def _check_is_on(self) -> None:
        if self.is_over:
            raise SetupError("match_over", Message("The match is over."))

    def _next(self, **changes: Any) -> Match[S, M]:
        return attrs.evolve(self, step=self.step + 1, **changes)


def _shows_a_card(before: BaseState, move: Any, after: BaseState) -> bool:
    """Whether the move dealt to anybody, or turned up, a card that its maker had not seen."""
    game, seat = spec_of(before).game, before.to_move
    deals_face_down = any(
        event.count and not event.cards for event in game.events(before, move, seat=seat)
    )
    return deals_face_down or unseen_by(game.observe(before, seat)) != unseen_by(
        game.observe(after, seat)
    )


def row_for(record: Record[Any, Any]) -> tuple[int, ...] | None:
    """The row that the deal has put on its match's sheet, if any."""
    state = record.state
    return (
        spec_of(state).game.score(state).match_points
        if state.is_over and not is_void(state)
        else None
    )


def deal_of_match(rules: BaseRules, seed: str, shuffles: int, first: int) -> Record[Any, Any]:
    """A match's deal. Stored matches depend on how its seed is made, so that cannot change."""
    state = spec_of(rules).game.new_game(
        rules, deck=shuffle(pack_of(rules), f"{seed}/{shuffles}"), first=first
    )
    return Record(state, (), state)


def start_match(
    rules: BaseRules, cls: type, seed: Seed, first: int, target: int | None, deals: int | None
) -> Match[Any, Any]:
    """A match at its first deal, under rules that must be a `cls`."""
    check_rules(rules, cls)
    if target is None and deals is None:
        target, deals = spec_of(rules).match_length(rules)
    # A member of a (str, Enum) formats as "Day.MON", and that is the seed that such matches are dealt from.
    text = seed_text(format(seed) if isinstance(seed, str) else seed)
    record = deal_of_match(rules, text, 0, seat_number(first, rules.players, "first"))
    columns = len(spec_of(rules).game.score(record.state).match_points)
    return Match(Sheet(columns, target=target, deals=deals), record, text, 0)
