"""Delivers the outbox, within Telegram's limits.

A letter is removed only after Telegram has taken it. So a crash or a lost answer at that very
moment may send one twice, but cannot lose one.
"""

import asyncio
import logging

import attrs
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import FloodLimit
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from .client import pause_after
from .letters import Letter, fits
from .store import Store

# Seconds between two messages. An edit counts as a message.
GAP_OVERALL = 1 / FloodLimit.MESSAGES_PER_SECOND
GAP_IN_GROUP = 60 / FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP
GAP_IN_PRIVATE = 1 / FloodLimit.MESSAGES_PER_SECOND_PER_CHAT

log = logging.getLogger(__name__)


class Courier:
    """Runs one task for each chat that has letters, so that no chat waits for another."""

    def __init__(self, bot: Bot, store: Store, tasks: asyncio.TaskGroup) -> None:
        self.bot = bot
        self.store = store
        self.tasks = tasks
        self.busy_chats: set[int] = set()
        self.turnstile = asyncio.Lock()

    def wake(self) -> None:
        """Start on the letters that wait."""
        for chat_id in self.store.chats_with_letters():
            if chat_id not in self.busy_chats:
                self.busy_chats.add(chat_id)
                self.tasks.create_task(self.serve_chat(chat_id))

    async def serve_chat(self, chat_id: int) -> None:
        gap = GAP_IN_GROUP if chat_id < 0 else GAP_IN_PRIVATE
        while self.store.letters_for(chat_id):
            async with self.turnstile:
                await asyncio.sleep(GAP_OVERALL)
            try:
                await self.deliver_next(chat_id)
            except TelegramError as error:
                log.warning("A letter to %s must wait: %s", chat_id, error)
                await asyncio.sleep(pause_after(error))
            await asyncio.sleep(gap)
        self.busy_chats.remove(chat_id)

    async def deliver_next(self, chat_id: int) -> None:
        letter, letter_ids = next_bundle(self.store.letters_for(chat_id))
        instead = None
        try:
            await self.send(letter)
        except ChatMigrated as error:
            with self.store.transaction():
                self.store.move_table(chat_id, error.new_chat_id)
            instead = attrs.evolve(letter, chat_id=error.new_chat_id, replaces=None)
        except (Forbidden, BadRequest) as error:  # trying again would not help
            log.info("A letter to %s was refused: %s", chat_id, error)
            instead = letter.if_undelivered

        with self.store.transaction():
            self.store.remove_letters(letter_ids)
            if instead is not None:
                self.store.post(instead)
        if instead is not None:
            self.wake()

    async def send(self, letter: Letter) -> None:
        # There is no `parse_mode`, so nothing in a name is read as markup.
        rows = []
        for row in letter.buttons:
            rows.append([InlineKeyboardButton(it.label, callback_data=it.command) for it in row])
        keyboard = InlineKeyboardMarkup(rows)

        if letter.replaces is not None:
            try:
                await self.bot.edit_message_text(
                    letter.text, letter.chat_id, letter.replaces, reply_markup=keyboard
                )
                return
            except BadRequest as error:
                if "not modified" in error.message:
                    return
                # Somebody has deleted the message, so it takes a new one.
        await self.bot.send_message(
            letter.chat_id, letter.text, reply_markup=keyboard, message_thread_id=letter.topic_id
        )


def next_bundle(waiting: dict[int, Letter]) -> tuple[Letter, list[int]]:
    """The next message, and the ids of the letters in it.

    Plain texts go together, so that a group which plays quickly does not fall behind.
    """
    (first_id, bundle), *others = waiting.items()
    letter_ids = [first_id]
    for letter_id, letter in others:
        text = f"{bundle.text}\n\n{letter.text}"
        if not (bundle.is_only_text and letter.is_only_text and fits(text)):
            break
        if letter.topic_id != bundle.topic_id:
            break
        bundle = attrs.evolve(bundle, text=text)
        letter_ids.append(letter_id)
    return bundle, letter_ids
