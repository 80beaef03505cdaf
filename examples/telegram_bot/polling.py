"""Fetches updates, and has each one handled exactly once.

The client's own `Application` confirms an update to Telegram as soon as it is queued, so a crash
would lose it. This loop confirms one only after its effects are in the database.
"""

import asyncio
import logging
import sqlite3
import textwrap
from functools import partial
from random import Random

from telegram import Bot, BotCommand, CallbackQuery, Update
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from . import commands
from .client import until_done
from .context import Context
from .courier import Courier
from .reading import KINDS, read
from .store import Store
from .words import COMMANDS, LANGUAGES, say

LONG_POLL = 50  # seconds

log = logging.getLogger(__name__)


async def serve(bot: Bot, store: Store, rng: Random) -> None:
    """Run the bot until it is cancelled."""
    try:
        await until_done("reach Telegram", bot.initialize)
        # Telegram refuses to be polled while there is a webhook.
        await until_done("remove the webhook", bot.delete_webhook)
        log.info("@%s is ready.", bot.username)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(publish_commands(bot))  # the players need not wait for this
            await poll(bot, store, rng, tasks)
    finally:
        await bot.shutdown()


async def publish_commands(bot: Bot) -> None:
    """Fill the menu that Telegram shows when somebody types a slash."""
    for lang in LANGUAGES:
        menu = [BotCommand(name, say(lang, meaning)) for name, meaning in COMMANDS.items()]
        language_code = None if lang == "en" else lang  # English is for everybody else too
        publish = partial(bot.set_my_commands, menu, language_code=language_code)
        await until_done("publish the commands", publish)


async def poll(bot: Bot, store: Store, rng: Random, tasks: asyncio.TaskGroup) -> None:
    courier = Courier(bot, store, tasks)
    courier.wake()  # for what was still waiting when the bot last stopped
    offset = None
    while True:
        # Asking for the updates from `offset` on confirms those before.
        fetch = partial(bot.get_updates, offset, timeout=LONG_POLL, allowed_updates=KINDS)
        for update in await until_done("fetch updates", fetch):
            alert = handle_once(update, bot.username, store, rng)
            offset = update.update_id + 1
            if update.callback_query is not None:
                tasks.create_task(answer(update.callback_query, alert))
            courier.wake()
            await asyncio.sleep(0)  # let the courier work between updates


def handle_once(update: Update, bot_name: str, store: Store, rng: Random) -> str | None:
    """Handle a new update. If it is a button that was refused, give the reason."""
    try:
        with store.transaction():
            if not store.note_update(update.update_id):
                return None
            if update.message is not None and update.message.migrate_to_chat_id is not None:
                store.move_table(update.message.chat_id, update.message.migrate_to_chat_id)
            request = read(update, bot_name, store)
            if request is None:
                return None
            return commands.handle(Context(request, store, rng, bot_name))
    except sqlite3.Error:
        raise  # a full disk, say: stop, and Telegram keeps the update for the next start
    except Exception:
        log.exception("Update %s failed, and changed nothing.", update.update_id)
        return None


async def answer(press: CallbackQuery, alert: str | None) -> None:
    """Stop the button's spinner. Only the user who pressed it sees the alert."""
    if alert is not None:
        longest = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        alert = textwrap.shorten(alert, longest, placeholder="…")
    try:
        await press.answer(alert, show_alert=alert is not None)
    except TelegramError as error:  # a press from before a restart is too old to answer
        log.info("A button was not answered: %s", error)
