"""A stand-in for Telegram's Bot API, on loopback, that holds a bot to the documented limits."""

import asyncio
import itertools
import json
import math
import selectors
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

TOKEN = "123:stand-in"
ME = {"id": 123, "is_bot": True, "first_name": "Cards", "username": "TheBot"}


class HurriedLoop(asyncio.SelectorEventLoop):
    """An event loop whose clock jumps ahead whenever every task is waiting for it."""

    def __init__(self):
        self.now = 0.0
        super().__init__(HurriedSelector(self))

    def time(self):
        return self.now


class HurriedSelector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self.loop = loop

    def select(self, timeout=None):
        if not timeout:
            return super().select(timeout)
        ready = super().select(0.001)  # for what is still on its way through the socket
        if not ready:
            self.loop.now += timeout
        return ready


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


@dataclass
class Chat:
    messages: list = field(default_factory=list)
    """As they now stand."""
    texts: list = field(default_factory=list)
    """Of every message and every edit, oldest first."""
    times: list = field(default_factory=list)


def length(text):
    return len(text.encode("utf-16-le")) // 2


def chat_json(chat_id):
    return {"id": chat_id, "type": "group" if chat_id < 0 else "private"}


def message_json(message):
    chat = chat_json(message.chat_id)
    return {"message_id": message.id, "date": 1, "chat": chat, "from": ME, "text": message.text}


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
        self.mishaps = []  # errors to give in place of the next messages
        self.times = []
        self.numbers = itertools.count(1)
        self.has_updates = asyncio.Event()
        self.connections = set()

    # What users do

    def type(self, user, chat_id, text):
        if chat_id == user["id"]:
            self.opened.add(chat_id)
        message = {"message_id": next(self.numbers), "date": 1, "chat": chat_json(chat_id)}
        return self.push(message=message | {"from": user, "text": text})

    def press(self, user, message, data):
        query = {"id": str(next(self.numbers)), "from": user, "chat_instance": "1", "data": data}
        return self.push(callback_query=query | {"message": message_json(message)})

    def push(self, **content):
        update = {"update_id": next(self.numbers), **content}
        self.deliver(update)
        return update

    def deliver(self, update):
        """Queue an update, perhaps for the second time."""
        self.updates.append([update, False])
        self.has_updates.set()

    # The API's methods

    async def get_updates(self, offset="0", timeout="0", allowed_updates=None):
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

    def send_message(self, chat_id, text, reply_markup="{}"):
        message = Message(next(self.numbers), int(chat_id), text, self.buttons_of(reply_markup))
        self.admit(message)
        self.chats[message.chat_id].messages.append(message)
        return message_json(message)

    def edit_message_text(self, chat_id, message_id, text, reply_markup="{}"):
        edited = Message(int(message_id), int(chat_id), text, self.buttons_of(reply_markup))
        messages = self.chats[edited.chat_id].messages
        ids = [message.id for message in messages]
        if edited.id not in ids:
            raise ApiError(400, "Bad Request: message to edit not found")
        if edited in messages:
            raise ApiError(400, "Bad Request: message is not modified")
        self.admit(edited)
        messages[ids.index(edited.id)] = edited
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
        if self.mishaps:
            raise self.mishaps.pop(0)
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
        try:
            reply = {"ok": True, "result": await self.call(head.split()[1], arguments)}
        except ApiError as error:
            reply = error.body
        body = json.dumps(reply).encode()
        status = reply.get("error_code", 200)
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
