"""Host Briscola and Burraco on Telegram. Put the token from @BotFather in TELEGRAM_TOKEN."""

import argparse
import asyncio
import logging
import os
import sqlite3
import sys
from contextlib import closing, suppress
from random import SystemRandom

from telegram.error import InvalidToken

from .client import new_bot
from .polling import serve
from .store import Store


class WithoutToken(logging.Formatter):
    """The token is in the URL of every request, so an error from any library may quote it."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self.secret = token.rpartition(":")[2]  # before the colon is the bot's public id

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self.secret, "[token]")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.telegram_bot", description=__doc__)
    parser.add_argument("--database", default="telegram.sqlite", help="default: %(default)s")
    parser.add_argument(
        "--api", default="https://api.telegram.org", help="the Bot API server; default: %(default)s"
    )
    arguments = parser.parse_args()
    token = os.environ.get("TELEGRAM_TOKEN", "").strip()
    if not token:
        parser.error("Put the token from @BotFather in the environment variable TELEGRAM_TOKEN.")

    handler = logging.StreamHandler()
    handler.setFormatter(WithoutToken(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("httpx").setLevel(logging.WARNING)  # it logs every request
    os.environ["PTB_TIMEDELTA"] = "true"  # or the client warns at every `retry_after`

    fault = None
    try:
        with closing(Store(arguments.database)) as store, suppress(KeyboardInterrupt):
            asyncio.run(serve(new_bot(token, arguments.api), store, SystemRandom()))
    except* InvalidToken:
        fault = "Telegram refused the token in TELEGRAM_TOKEN."
    except* sqlite3.Error as errors:
        fault = f"Could not use {arguments.database}: {errors.exceptions[0]}"
    sys.exit(fault)


if __name__ == "__main__":
    main()
