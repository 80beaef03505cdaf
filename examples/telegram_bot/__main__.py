"""Host Briscola and Burraco on Telegram. Put the token from @BotFather in TELEGRAM_TOKEN."""

import argparse
import asyncio
import logging
import os
import sqlite3
import sys
from contextlib import closing, suppress
from random import SystemRandom

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from .polling import serve
from .store import Store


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

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("httpx").setLevel(logging.WARNING)  # it logs each URL, with the token in it
    os.environ["PTB_TIMEDELTA"] = "true"  # or the client warns at every `retry_after`

    bot = Bot(token, base_url=f"{arguments.api.rstrip('/')}/bot")
    fault = None
    try:
        with closing(Store(arguments.database)) as store, suppress(KeyboardInterrupt):
            asyncio.run(serve(bot, store, SystemRandom()))
    except* InvalidToken:
        fault = "Telegram refused the token in TELEGRAM_TOKEN."
    except* TelegramError as errors:
        fault = f"Could not use {arguments.api}: {errors.exceptions[0]}"
    except* sqlite3.Error as errors:
        fault = f"Could not use {arguments.database}: {errors.exceptions[0]}"
    sys.exit(fault)


if __name__ == "__main__":
    main()
