"""Turns an update into a `Request`, if it asks anything of this bot."""

import re

from telegram import ChatMember, ChatMemberUpdated, MaybeInaccessibleMessage, Message, Update, User

from .letters import Request
from .store import Store
from .words import language_for

KINDS = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]
TYPED_COMMAND = re.compile(r"/(?P<name>[^\s@]*)@?(?P<bot>\S*)\s*(?P<argument>.*)", re.DOTALL)


def read(update: Update, bot_name: str, store: Store) -> Request | None:
    user = update.effective_user
    chat = update.effective_chat
    if user is None or user.is_bot or chat is None:
        return None

    message = update.message
    press = update.callback_query
    topic_id = None
    pressed_on = None
    if press is not None and press.message is not None and press.data is not None:
        text = press.data
        topic_id = topic_of(press.message)
        pressed_on = press.message.message_id
    elif message is not None and message.text is not None and may_be_for(bot_name, message):
        text = message.text.strip()
        topic_id = topic_of(message)
    elif update.my_chat_member is not None and is_arrival_in_group(update.my_chat_member):
        text = "/hello"
    else:
        return None

    command = None
    argument = text
    typed = TYPED_COMMAND.fullmatch(text)
    if typed is not None:
        if typed["bot"].lower() not in ("", bot_name.lower()):
            return None
        command = typed["name"].lower()
        argument = typed["argument"]

    lang = note_language(user, store)
    return Request(user.id, user.first_name, lang, chat.id, topic_id, command, argument, pressed_on)


def may_be_for(bot_name: str, message: Message) -> bool:
    """Whether it is private, a command or a reply to the bot, and not the group's own talk."""
    if message.chat.type == message.chat.PRIVATE or str(message.text).startswith("/"):
        return True
    original = message.reply_to_message
    if original is None or original.from_user is None:
        return False
    return original.from_user.username == bot_name


def topic_of(message: MaybeInaccessibleMessage) -> int | None:
    # A reply outside any topic has a thread too, which Telegram would refuse as a topic.
    if isinstance(message, Message) and message.is_topic_message:
        return message.message_thread_id
    return None


def is_arrival_in_group(change: ChatMemberUpdated) -> bool:
    outside = (ChatMember.LEFT, ChatMember.BANNED)
    if change.chat.type not in (change.chat.GROUP, change.chat.SUPERGROUP):
        return False
    return change.old_chat_member.status in outside and change.new_chat_member.status not in outside


def note_language(user: User, store: Store) -> str:
    """The user's language. It is stored, since Telegram does not always say."""
    if user.language_code is None:
        lang = store.language_of(user.id)
    else:
        lang = language_for(user.language_code)
    store.set_language(user.id, lang)
    return lang
