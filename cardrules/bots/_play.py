"""Letting bots play a deal."""

from collections.abc import Callable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Any, TypeAlias, cast, overload

from cardrules._core.arguments import check_type, one_each, seat_number
from cardrules._core.bases import BaseState, Standing
from cardrules._core.contract import spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message
from cardrules._core.quoting import quote, safe_text
from cardrules._core.turns import check_deal_is_on
from cardrules._core.type_variables import M, S, V
from cardrules._match.match import Match, continued, set_standing, standing_on
from cardrules._match.record import Record, record_of
from cardrules._shared.typed_moves import read_move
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

    record: Record[BaseState, BaseMove]
    """The deal up to the move that failed."""
    rng: Random
    """The generator as it was when `play`, `advance` or `take_turn` was called.

    Repeating that call with it reproduces the failure. A `SystemRandom` cannot be wound back, so
    that is given as it is.
    """


def play(state: BaseState[S, V, M], bots: Sequence[Bot[V, M]], rng: Random) -> Record[S, M]:
    """Let bots play a deal to its end.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> players = [bots.heuristic_bot, bots.random_bot]
    >>> record = bots.play(briscola.new_game(seed=7), players, Random(1))
    >>> len(record.moves), record.state.is_over
    (40, True)

    ```

    Args:
        state: The state to start from: a new deal, or any position.
        bots: One bot for each seat.
        rng: The source of randomness that the bots get.

    Returns:
        The record of the moves that they made.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        SetupError: There is not one bot for each seat (`bad_argument`).
        TypeError: `rng` is not a `random.Random`, or another argument has the wrong type.
    """
    check_type(state, BaseState)
    check_type(rng, Random)
    bots = one_each(bots, state.rules.players, "bots", "seat", "bad_argument")
    record = _played_on(record_of(state, (), state), None, dict(enumerate(bots)), rng, False)
    return cast("Record[S, M]", record)


@overload
def take_turn(match: Match[BaseState[S, V, M], M], bot: Bot[V, M], rng: Random) -> Match[S, M]: ...
@overload
def take_turn(
    match: Record[BaseState[S, V, M], M], bot: Bot[V, M], rng: Random
) -> Record[S, M]: ...
def take_turn(match: _Played, bot: Bot, rng: Random) -> _Played:
    """Let a bot play one turn for the player to move, as when that player has run out of time.

    In the Briscolas a turn is a card (with any swap before it), a bid or a call. In Burraco it goes
    from the draw to the discard.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, burraco
    >>> bots.take_turn(burraco.new_match(seed=7), bots.heuristic_bot, Random(1)).state.to_move
    1

    ```

    Args:
        match: A `Match`, or the `Record` of one deal.
        bot: The bot.
        rng: The source of randomness that the bot gets.

    Returns:
        The match or the record after that turn.

    Raises:
        BotError: The bot raised an exception or chose an illegal move.
        IllegalMoveError: The deal or the match is over (`game_over`).
        TypeError: `rng` is not a `random.Random`, or another argument has the wrong type.
    """
    check_type(match, Match, Record)
    check_type(rng, Random)
    if isinstance(match, Match) and match.is_over:
        raise IllegalMoveError("game_over", Message("The match is over."))
    check_deal_is_on(match.state)
    return _after_bots(match, {match.state.to_move: bot}, rng, is_one_turn=True)


@overload
def advance(
    match: Match[BaseState[S, V, M], M], bots: Mapping[int, Bot[V, M]], rng: Random
) -> Match[S, M]: ...
@overload
def advance(
    match: Record[BaseState[S, V, M], M], bots: Mapping[int, Bot[V, M]], rng: Random
) -> Record[S, M]: ...
def advance(match: _Played, bots: Mapping[int, Bot], rng: Random) -> _Played:
    """Let the bots move until it is a person's turn, or the deal is over.

    It does nothing if no bot is to move, so it is safe to call after any change.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, chiamata
    >>> others = {seat: bots.level(3) for seat in (0, 1, 3, 4)}
    >>> bots.advance(chiamata.new_match(seed=7), others, Random(1)).state.to_move
    2

    ```

    Args:
        match: A `Match`, or the `Record` of one deal.
        bots: The bots, by seat. People play the other seats.
        rng: The source of randomness that the bots get.

    Returns:
        The match or the record after the bots' moves.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        SetupError: There is no such seat (`bad_seat`).
        TypeError: `rng` is not a `random.Random`, or another argument has the wrong type.
    """
    check_type(match, Match, Record)
    check_type(rng, Random)
    if not isinstance(bots, Mapping):
        raise TypeError(f"bots must map seats to bots, as in {{1: bot}}, not {quote(bots)}.")
    seated = {seat_number(seat, match.state.rules.players): bot for seat, bot in bots.items()}
    if match.state.is_over or match.state.to_move not in seated:
        return match
    if isinstance(match, Match) and match.is_over:
        return match
    return _after_bots(match, seated, rng, is_one_turn=False)


def _after_bots(
    match: _Played, seated: Mapping[int, Bot], rng: Random, *, is_one_turn: bool
) -> _Played:
    if isinstance(match, Record):
        return _played_on(match, None, seated, rng, is_one_turn)
    standing = standing_on(match.sheet)
    return continued(match, _played_on(match.record, standing, seated, rng, is_one_turn))


def _played_on(
    record: Record,
    standing: Standing | None,
    seated: Mapping[int, Bot],
    rng: Random,
    is_one_turn: bool,
) -> Record:
    """The record after the bots' moves. A bot gets the blame for whatever goes wrong in its own."""
    spec = spec_of(record.state)
    game = spec.game
    before = None if isinstance(rng, SystemRandom) else rng.getstate()
    state = record.state
    moves = list(record.moves)
    while not state.is_over and state.to_move in seated:
        bot = seated[state.to_move]
        view = game.observe(state, state.to_move)
        if standing is not None:
            set_standing(view, standing)
        try:
            move = bot(view, rng)
            if isinstance(move, str):
                move = read_move(state, move, ..., "en")
            state = game.apply_move(state, move)
        except Exception as cause:
            so_far = record_of(record.start, tuple(moves), state)
            raise _failure(bot, cause, so_far, rng, before) from cause
        moves.append(move)
        if is_one_turn and not spec.turn_goes_on(move, state):
            break
    return record_of(record.start, tuple(moves), state)


def _failure(
    bot: Bot, cause: Exception, record: Record, rng: Random, before: _RngState | None
) -> BotError:
    name = safe_text(str(getattr(bot, "__name__", repr(bot))))
    fault = safe_text(f"{type(cause).__name__}: {cause}", _LONGEST_FAULT)
    seat = record.state.to_move
    error = BotError("bot_failed", f"The bot {name} failed in seat {seat}, with {fault}")
    error.record = record
    error.rng = rng
    if before is not None:
        error.rng = Random()
        error.rng.setstate(before)
    return error
