"""Letting bots play a deal."""

from collections.abc import Callable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Any, TypeAlias, overload

from cardrules._core.arguments import check_type, one_each, seat_number
from cardrules._core.bases import BaseState
from cardrules._core.contract import spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message
from cardrules._core.quoting import quote, safe_text
from cardrules._core.turns import check_deal_is_on
from cardrules._core.type_variables import M, S, V
from cardrules._games import game_of
from cardrules._match.match import Match
from cardrules._match.record import Record
from cardrules.errors import CardRulesError, IllegalMoveError

_Played: TypeAlias = Match | Record

Bot: TypeAlias = Callable[[V, Random], M]
"""Any callable `(view, rng) -> move`. It gets only a view, so it cannot cheat.

A bot for one game is a `Bot[burraco.View, burraco.Move]`.
"""

_RngState: TypeAlias = tuple[Any, ...]

_LONGEST_FAULT = 200  # characters


class BotError(CardRulesError):
    """A bot raised an exception or chose an illegal move. Its code is `bot_failed`."""

    record: Record
    """The deal up to the move that failed."""
    rng: Random
    """The generator as it was when `play`, `advance` or `take_turn` was called.

    Repeating that call with it reproduces the failure. A `SystemRandom` cannot be wound back, so
    that is given as it is.
    """


def play(state: BaseState[S, V, M], bots: Sequence[Bot[V, M]], rng: Random) -> Record[S, M]:
    """The record of the deal, played to its end by one bot for each seat.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> players = [bots.heuristic_bot, bots.random_bot]
    >>> record = bots.play(briscola.new_game(seed=7), players, Random(1))
    >>> len(record.moves), record.state.is_over
    (40, True)

    ```

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        SetupError: There is not one bot for each seat (`bad_argument`).
    """
    check_type(state, BaseState)
    check_type(rng, Random)
    bots = one_each(bots, state.rules.players, "bots", "seat", "bad_argument")
    return advance(game_of(state).new_record(state), dict(enumerate(bots)), rng)


@overload
def take_turn(match: Match[BaseState[S, V, M], M], bot: Bot[V, M], rng: Random) -> Match[S, M]: ...
@overload
def take_turn(
    match: Record[BaseState[S, V, M], M], bot: Bot[V, M], rng: Random
) -> Record[S, M]: ...
def take_turn(match: _Played, bot: Bot, rng: Random) -> _Played:
    """The `Match`, or `Record`, after `bot` has played one turn for the player to move.

    In the Briscolas a turn is a card (with any swap before it), a bid or a call. In Burraco it
    goes from the draw to the discard.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, burraco
    >>> bots.take_turn(burraco.new_match(seed=7), bots.heuristic_bot, Random(1)).state.to_move
    1

    ```

    Raises:
        BotError: The bot raised an exception or chose an illegal move.
        IllegalMoveError: The deal or the match is over (`game_over`).
    """
    check_type(match, Match, Record)
    check_type(rng, Random)
    if isinstance(match, Match) and match.is_over:
        raise IllegalMoveError("game_over", Message("The match is over."))
    check_deal_is_on(match.state)
    turn_goes_on = spec_of(match.state).turn_goes_on
    before = _state_of(rng)
    match, move = _after_bot(match, bot, rng, before)
    while turn_goes_on(move, match.state):
        match, move = _after_bot(match, bot, rng, before)
    return match


@overload
def advance(
    match: Match[BaseState[S, V, M], M], bots: Mapping[int, Bot[V, M]], rng: Random
) -> Match[S, M]: ...
@overload
def advance(
    match: Record[BaseState[S, V, M], M], bots: Mapping[int, Bot[V, M]], rng: Random
) -> Record[S, M]: ...
def advance(match: _Played, bots: Mapping[int, Bot], rng: Random) -> _Played:
    """The `Match`, or `Record`, after the bots have moved until a person is to move.

    It also stops at the end of the deal. If no bot is to move, it gives `match` itself, so it is
    safe to call after any change.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, chiamata
    >>> others = {seat: bots.level(3) for seat in (0, 1, 3, 4)}
    >>> bots.advance(chiamata.new_match(seed=7), others, Random(1)).state.to_move
    2

    ```

    Args:
        match: The match, or the record of one deal.
        bots: The bot of each seat that has one.
        rng: The generator that the bots get.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        SetupError: There is no such seat (`bad_seat`).
    """
    check_type(match, Match, Record)
    check_type(rng, Random)
    if not isinstance(bots, Mapping):
        raise TypeError(f"bots must map seats to bots, as in {{1: bot}}, not {quote(bots)}.")
    seated = {seat_number(seat, match.state.rules.players): bot for seat, bot in bots.items()}
    if isinstance(match, Match) and match.is_over:
        return match
    before = _state_of(rng)
    while not match.state.is_over and match.state.to_move in seated:
        match, _ = _after_bot(match, seated[match.state.to_move], rng, before)
    return match


def _state_of(rng: Random) -> _RngState | None:
    return None if isinstance(rng, SystemRandom) else rng.getstate()


def _after_bot(
    match: _Played, bot: Bot, rng: Random, before: _RngState | None
) -> tuple[_Played, BaseMove]:
    """One move of `bot`, which gets the blame for whatever goes wrong."""
    state = match.state
    try:
        after = match.play(bot(spec_of(state).game.observe(state, state.to_move), rng))
    except Exception as cause:
        name = safe_text(str(getattr(bot, "__name__", repr(bot))))
        fault = safe_text(f"{type(cause).__name__}: {cause}", _LONGEST_FAULT)
        error = BotError(
            "bot_failed", f"The bot {name} failed in seat {state.to_move}, with {fault}"
        )
        error.record = _record_of(match)
        error.rng = rng
        if before is not None:
            error.rng = Random()
            error.rng.setstate(before)
        raise error from cause
    return after, _record_of(after).moves[-1]


def _record_of(match: _Played) -> Record:
    return match.record if isinstance(match, Match) else match
