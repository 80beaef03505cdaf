"""The connection to Telegram, and what to do when a request fails."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import InvalidToken, NetworkError, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

T = TypeVar("T")

# Telegram may hold a request for 8 seconds before it sends the message. A client that gave up
# sooner would send it again, and again.
READ_TIMEOUT = 30
PAUSE_AFTER_FAULT = 5  # seconds

log = logging.getLogger(__name__)


def new_bot(token: str, api: str) -> Bot:
    return Bot(
        token,
        base_url=f"{api.rstrip('/')}/bot",
        request=Connection(read_timeout=READ_TIMEOUT),
        get_updates_request=Connection(read_timeout=READ_TIMEOUT),
    )


class Connection(HTTPXRequest):
    """Takes a proxy's error page for a fault of the network, whatever its status.

    The client would take its 404 for a wrong token, and its 403 for a user who blocks the bot.
    """

    async def do_request(self, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        status, body = await super().do_request(*args, **kwargs)
        if not is_from_telegram(body):
            raise NetworkError(f"The answer (HTTP {status}) did not come from a Bot API server.")
        return status, body


def is_from_telegram(body: bytes) -> bool:
    try:
        answer = json.loads(body)
    except ValueError:
        return False
    return isinstance(answer, dict) and "ok" in answer


async def until_done(job: str, request: Callable[[], Awaitable[T]]) -> T:
    """Repeat a request until it succeeds. Only a wrong token stops it."""
    while True:
        try:
            return await request()
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("Could not %s, and will try again: %s", job, error)
            await asyncio.sleep(pause_after(error))


def pause_after(error: TelegramError) -> float:
    """How many seconds to wait before trying again."""
    if not isinstance(error, RetryAfter):
        return PAUSE_AFTER_FAULT
    if isinstance(error.retry_after, timedelta):
        return error.retry_after.total_seconds()
    return error.retry_after
