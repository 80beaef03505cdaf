"""Letting bots play a deal."""

from collections.abc import Callable, Sequence
from random import Random, SystemRandom
from typing import Any, TypeAlias, TypeVar

from cardrules._core.arguments import check_type, one_each
from cardrules._core.match import Match
from cardrules._core.messages import Message
from cardrules._core.quoting import safe_text
from cardrules._core.record import Record, S
from cardrules._core.turns import hand_to_play
from cardrules._core.values import BaseState
from cardrules._games import game_of
from cardrules.errors import CardRulesError, IllegalMoveError

H = TypeVar("H", Match[Any, Any], Record[Any, Any])

Bot: TypeAlias = Callable[[Any, Random], Any]
"""Any callable `(view, rng) -> move`. It gets only a view, so it cannot cheat."""


class BotError(CardRulesError):
    """A bot raised an exception or chose an illegal move. Its code is `bot_failed`."""

    record: Record[Any, Any]
    """The deal up to the move that failed."""
    rng: Random
    """The generator as the bot got it. With the view of `record.state`, it reproduces the failure.

    A `SystemRandom` cannot be wound back, so that is given as it is.
    """


def play(state: S, bots: Sequence[Bot], rng: Random) -> Record[S, Any]:
    """The record of the deal, played to its end by one bot for each seat.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> record = bots.play(briscola.new_game(seed=7), [bots.heuristic_bot, bots.random_bot], Random(1))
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
    record: Record[S, Any] = game_of(state).new_record(state)
    while not record.state.is_over:
        record = after_bot(record, bots[record.state.to_move], rng)
    return record


def take_turn(match: H, bot: Bot, rng: Random) -> H:
    """The `Match`, or `Record`, after `bot` has moved until another seat is to move, or the deal is over.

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
    seat = match.state.to_move
    hand_to_play(match.state, seat)
    while not match.state.is_over and match.state.to_move == seat:
        match = match.play(
            after_bot(match.record if isinstance(match, Match) else match, bot, rng).moves[-1]
        )
    return match


def after_bot(record: Record[S, Any], bot: Bot, rng: Random) -> Record[S, Any]:
    """The record after one move of `bot`, which gets the blame for whatever goes wrong."""
    seat, before = record.state.to_move, None if isinstance(rng, SystemRandom) else rng.getstate()
    try:
        return record.play(bot(game_of(record).observe(record.state, seat), rng))
    except Exception as cause:
        name = getattr(bot, "__name__", None) or repr(bot)
        fault = safe_text(f"{type(cause).__name__}: {cause}", 200)
        error = BotError(
            "bot_failed", f"The bot {safe_text(name)} failed in seat {seat}, with {fault}"
        )
        error.record, error.rng = record, Random() if before else rng
        if before:
            error.rng.setstate(before)
        raise error from cause
