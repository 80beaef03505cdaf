"""Fetches updates, and has each one handled exactly once.

The client's own `Application` confirms an update to Telegram as soon as it is queued, so a crash
would lose it. This loop confirms one only after its effects are in the database.
"""

import asyncio
import logging
import sqlite3
import textwrap
from random import Random

from telegram import Bot, BotCommand, CallbackQuery, Update
from telegram.constants import CallbackQueryLimit
from telegram.error import InvalidToken, TelegramError

from . import commands
from .context import Context
from .courier import Courier, pause_after
from .letters import Request
from .store import Store
from .words import COMMANDS, LANGUAGES, language_for, say

LONG_POLL = 50  # seconds

log = logging.getLogger(__name__)


async def serve(bot: Bot, store: Store, rng: Random) -> None:
    """Run the bot until it is cancelled."""
    async with bot:
        await bot.delete_webhook()  # Telegram refuses to be polled while there is one
        await publish_commands(bot)
        log.info("@%s is ready.", bot.username)
        async with asyncio.TaskGroup() as tasks:
            await poll(bot, store, rng, tasks)


async def publish_commands(bot: Bot) -> None:
    """Fill the menu that Telegram shows when somebody types a slash."""
    for lang in LANGUAGES:
        menu = [BotCommand(name, say(lang, meaning)) for name, meaning in COMMANDS.items()]
        language_code = None if lang == "en" else lang  # English is for everybody else too
        await bot.set_my_commands(menu, language_code=language_code)


async def poll(bot: Bot, store: Store, rng: Random, tasks: asyncio.TaskGroup) -> None:
    courier = Courier(bot, store, tasks)
    courier.wake()  # for what was still waiting when the bot last stopped
    offset = None
    while True:
        for update in await fetch(bot, offset):
            alert = handle_once(update, bot.username, store, rng)
            offset = update.update_id + 1
            if update.callback_query is not None:
                tasks.create_task(answer(update.callback_query, alert))
            courier.wake()
            await asyncio.sleep(0)  # let the courier work between updates


async def fetch(bot: Bot, offset: int | None) -> tuple[Update, ...]:
    """The updates from `offset` on. Asking for them confirms those before."""
    kinds = [Update.MESSAGE, Update.CALLBACK_QUERY]
    try:
        return await bot.get_updates(offset, timeout=LONG_POLL, allowed_updates=kinds)
    except InvalidToken:
        raise
    except TelegramError as error:
        log.warning("Could not fetch updates: %s", error)
        await asyncio.sleep(pause_after(error))
        return ()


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


def read(update: Update, bot_name: str, store: Store) -> Request | None:
    """What the update asks of this bot, if anything."""
    user = update.effective_user
    chat = update.effective_chat
    if user is None or user.is_bot or chat is None:
        return None

    press = update.callback_query
    if press is not None and press.message is not None and press.data is not None:
        text = press.data
        pressed_on = press.message.message_id
    elif update.message is not None and update.message.text is not None:
        text = update.message.text.strip()
        pressed_on = None
    else:
        return None

    if not text.startswith("/"):
        if chat.type != chat.PRIVATE:
            return None  # the group is talking among itself
        text = f"/play {text}"
    first_word, *words = text.split()
    command, _, addressee = first_word.removeprefix("/").lower().partition("@")
    if addressee not in ("", bot_name.lower()):
        return None

    if user.language_code is None:  # Telegram does not always say
        lang = store.language_of(user.id)
    else:
        lang = language_for(user.language_code)
    store.set_language(user.id, lang)
    return Request(user.id, user.first_name, lang, chat.id, command, " ".join(words), pressed_on)


async def answer(press: CallbackQuery, alert: str | None) -> None:
    """Stop the button's spinner. Only the user who pressed it sees the alert."""
    if alert is not None:
        longest = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        alert = textwrap.shorten(alert, longest, placeholder="…")
    try:
        await press.answer(alert, show_alert=alert is not None)
    except TelegramError as error:  # a press from before a restart is too old to answer
        log.info("A button was not answered: %s", error)
