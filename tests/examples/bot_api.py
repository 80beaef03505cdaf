"""A stand-in for Telegram's Bot API, on loopback, that treats a bot as Telegram does.

The limits and privacy mode follow core.telegram.org/bots/faq. The flood wait follows TDLib, which
waits for up to 8 seconds on a bot's behalf. Topics follow issues 447 and 854 of
github.com/tdlib/telegram-bot-api.
"""

import asyncio
import itertools
import json
import math
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote

TOKEN = "123:stand-in"
ME = {"id": 123, "is_bot": True, "first_name": "Cards", "username": "TheBot"}
LONGEST_HOLD = 8  # seconds
GENERAL = None  # the one topic of a forum that has no id


class ProxyError(Exception):
    """The error page of a proxy between the bot and Telegram. It echoes the URL."""

    def __init__(self, status, page="<h1>Cannot get {url}</h1><a href='/?next={quoted}'></a>"):
        self.status = status
        self.page = page


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.body["parameters"] = parameters


@dataclass
class Message:
    id: int
    chat_id: int
    text: str
    buttons: dict
    """The callback data, by label."""
    topic: int | None = GENERAL


@dataclass
class Chat:
    messages: list = field(default_factory=list)
    """As they now stand."""
    texts: list = field(default_factory=list)
    """Of every message and every edit, oldest first."""
    times: list = field(default_factory=list)
    topics: dict = field(default_factory=lambda: {GENERAL: "open"})
    """Each is "open" or "closed". Only a forum has more than one."""
    spoke_last: bool = False
    """Whether no other bot has written here since this one did."""
    bot_is_admin: bool = False


def length(text):
    return len(text.encode("utf-16-le")) // 2


def chat_json(chat_id):
    return {"id": chat_id, "type": "group" if chat_id < 0 else "private"}


def topic_json(topic):
    return {} if topic is GENERAL else {"is_topic_message": True, "message_thread_id": topic}


def message_json(message):
    chat = chat_json(message.chat_id)
    fields = {"message_id": message.id, "date": 1, "chat": chat, "from": ME, "text": message.text}
    return fields | topic_json(message.topic)


def reaches_the_bot(chat, text, is_reply_to_bot):
    """Privacy mode, which is on unless the bot's owner turns it off."""
    if chat.bot_is_admin or is_reply_to_bot:
        return True
    if not text.startswith("/"):
        return False
    _, _, addressee = text.split()[0].partition("@")
    if addressee:
        return addressee.lower() == ME["username"].lower()
    return chat.spoke_last


def now():
    return asyncio.get_running_loop().time()


class BotApi:
    def __init__(self):
        self.chats = defaultdict(Chat)
        self.opened = set()  # the users who have written to the bot in private
        self.moved = {}  # each supergroup's id, by that of the group that it was
        self.updates = []
        self.alerts = {}  # by the id of the press
        self.menus = {}
        self.broken_limits = []
        self.flood_waits = []  # seconds, for the next messages
        self.failures = defaultdict(list)  # errors to give in place of the next calls, by method
        self.allowed_updates = ["message", "callback_query", "my_chat_member"]
        self.times = []
        self.numbers = itertools.count(1000)
        self.has_updates = asyncio.Event()
        self.connections = set()

    # What users do

    def type(self, user, chat_id, text, topic=GENERAL, reply_to=None):
        """Write a message, perhaps as a reply to another, given as JSON."""
        is_reply_to_bot = reply_to is not None and reply_to["from"] == ME
        if chat_id == user["id"]:
            self.opened.add(chat_id)
        elif not reaches_the_bot(self.chats[chat_id], text, is_reply_to_bot):
            return None

        fields = {"from": user, "text": text}
        if reply_to is not None:  # any reply has a thread, in a forum or not
            fields |= {"reply_to_message": reply_to, "message_thread_id": reply_to["message_id"]}
        return self.announce(chat_id, **fields | topic_json(topic))

    def announce(self, chat_id, **fields):
        message = {"message_id": next(self.numbers), "date": 1, "chat": chat_json(chat_id)}
        return self.push(message=message | fields)

    def change_membership(self, user, chat_id, old, new):
        """Add the bot to a group or remove it; in private, block it or unblock it."""
        change = {"chat": chat_json(chat_id), "from": user, "date": 1}
        for key, status in (("old_chat_member", old), ("new_chat_member", new)):
            change[key] = {"user": ME, "status": status, "until_date": 0}
        self.push(my_chat_member=change)
        if chat_id < 0 and new == "member":
            self.announce(chat_id, **{"from": user, "new_chat_members": [ME]})
        if new == "kicked":
            self.opened.discard(chat_id)

    def press(self, user, message, data):
        query = {"id": str(next(self.numbers)), "from": user, "chat_instance": "1", "data": data}
        return self.push(callback_query=query | {"message": message_json(message)})

    def push(self, **content):
        update = {"update_id": next(self.numbers), **content}
        if set(content) <= set(self.allowed_updates):
            self.deliver(update)
        return update

    def deliver(self, update):
        """Queue an update, perhaps for the second time."""
        self.updates.append([update, False])
        self.has_updates.set()

    # The API's methods

    async def get_updates(self, offset="0", timeout="0", allowed_updates=None):
        if allowed_updates is not None:
            self.allowed_updates = json.loads(allowed_updates)
        self.updates = [
            [update, was_given]
            for update, was_given in self.updates
            if not (was_given and update["update_id"] < int(offset))
        ]
        if not self.updates:
            self.has_updates.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.has_updates.wait(), int(timeout))
        batch = self.updates[:100]
        for entry in batch:
            entry[1] = True
        return [update for update, _ in batch]

    def send_message(self, chat_id, text, reply_markup="{}", message_thread_id=GENERAL):
        message = Message(next(self.numbers), int(chat_id), text, self.buttons_of(reply_markup))
        if message_thread_id is not GENERAL:
            message.topic = int(message_thread_id)
        chat = self.chats[message.chat_id]
        self.require(message.topic in chat.topics, "message thread not found")
        if chat.topics[message.topic] == "closed":
            raise ApiError(400, "Bad Request: TOPIC_CLOSED")
        self.admit(message)
        chat.messages.append(message)
        chat.spoke_last = True
        return message_json(message)

    def edit_message_text(self, chat_id, message_id, text, reply_markup="{}"):
        messages = self.chats[int(chat_id)].messages
        old = next((it for it in messages if it.id == int(message_id)), None)
        if old is None:
            raise ApiError(400, "Bad Request: message to edit not found")
        edited = Message(old.id, old.chat_id, text, self.buttons_of(reply_markup), old.topic)
        if edited == old:
            raise ApiError(400, "Bad Request: message is not modified")
        self.admit(edited)
        messages[messages.index(old)] = edited
        return message_json(edited)

    def answer_callback_query(self, callback_query_id, text="", show_alert="false"):
        self.require(length(text) <= 200, "MESSAGE_TOO_LONG")
        if callback_query_id in self.alerts:
            raise ApiError(400, "Bad Request: query is too old")
        self.alerts[callback_query_id] = text
        return True

    def set_my_commands(self, commands, language_code=""):
        self.menus[language_code] = json.loads(commands)
        return True

    # The limits

    def require(self, holds, description):
        if not holds:
            self.broken_limits.append(description)
            raise ApiError(400, f"Bad Request: {description}")

    def buttons_of(self, reply_markup):
        rows = json.loads(reply_markup).get("inline_keyboard", [])
        buttons = [button for row in rows for button in row]
        self.require(len(buttons) <= 100 and all(len(row) <= 8 for row in rows), "too many buttons")
        for button in buttons:
            self.require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        return {button["text"]: button["callback_data"] for button in buttons}

    def admit(self, message):
        """Take a message or an edit, if the limits allow."""
        self.require(message.text.strip(), "message text is empty")
        self.require(length(message.text) <= 4096, "message is too long")
        if message.chat_id in self.moved:
            moved_to = self.moved[message.chat_id]
            raise ApiError(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=moved_to)
        if message.chat_id > 0 and message.chat_id not in self.opened:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")

        chat = self.chats[message.chat_id]
        self.check_rate(self.times, 30, 1)
        self.check_rate(chat.times, 1, 1)
        if message.chat_id < 0:
            self.check_rate(chat.times, 20, 60)
        self.times.append(now())
        chat.times.append(now())
        chat.texts.append(message.text)

    async def wait_out_flood(self):
        """A short wait is silent, and the message then goes even if the client has given up."""
        if not self.flood_waits:
            return
        seconds = self.flood_waits.pop(0)
        if seconds > LONGEST_HOLD:
            raise ApiError(429, "Too Many Requests", retry_after=seconds)
        await asyncio.sleep(seconds)

    def check_rate(self, times, count, seconds):
        if len(times) < count:
            return
        wait = times[-count] + seconds - now()
        if wait > 1e-6:
            self.broken_limits.append(f"more than {count} in {seconds} s")
            raise ApiError(429, "Too Many Requests", retry_after=math.ceil(wait))

    # HTTP

    async def call(self, path, arguments):
        token, _, method = path.removeprefix("/bot").partition("/")
        if token != TOKEN:
            raise ApiError(401, "Unauthorized")
        if self.failures[method]:
            raise self.failures[method].pop(0)
        if method in ("sendMessage", "editMessageText"):
            await self.wait_out_flood()
        if method == "getUpdates":
            return await self.get_updates(**arguments)
        self.require("parse_mode" not in arguments, "a name could be read as markup")
        methods = {
            "getMe": lambda: ME,
            "deleteWebhook": lambda: True,
            "setMyCommands": self.set_my_commands,
            "sendMessage": self.send_message,
            "editMessageText": self.edit_message_text,
            "answerCallbackQuery": self.answer_callback_query,
        }
        return methods[method](**arguments)

    async def respond(self, reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        size = int(head.lower().split("content-length:")[1].split()[0])
        arguments = dict(parse_qsl((await reader.readexactly(size)).decode(), True))
        path = head.split()[1]
        try:
            status, page = 200, json.dumps({"ok": True, "result": await self.call(path, arguments)})
        except ApiError as error:
            status, page = error.body["error_code"], json.dumps(error.body)
        except ProxyError as error:
            status, page = error.status, error.page.format(url=path, quoted=quote(path, safe=""))
        body = page.encode()
        writer.write(b"HTTP/1.1 %d -\r\nContent-Length: %d\r\n\r\n%s" % (status, len(body), body))

    async def connect(self, reader, writer):
        self.connections.add(asyncio.current_task())
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
                while True:
                    await self.respond(reader, writer)
        finally:
            writer.close()

    @asynccontextmanager
    async def listening(self):
        """Serve on a free port of loopback, and give the address."""
        async with await asyncio.start_server(self.connect, "127.0.0.1", 0) as server:
            try:
                yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            finally:
                for connection in self.connections:
                    connection.cancel()
                await asyncio.gather(*self.connections)
