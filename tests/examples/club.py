"""The Telegram example at work, through its real client, against the stand-in."""

import asyncio
import functools
import inspect
import logging
import re
import time
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from random import Random

import attrs
import pytest

from cardrules import bots, game_of
from examples.telegram_bot import polling, words
from examples.telegram_bot.client import new_bot
from examples.telegram_bot.store import Store
from tests.examples.bot_api import TOKEN, BotApi, now
from tests.examples.hurried_loop import HurriedLoop

GROUP = -100


def user(number, name, language_code="en"):
    return {"id": number, "is_bot": False, "first_name": name, "language_code": language_code}


NORTH = user(1, "North")
EAST = user(2, "Est", "it")
SOUTH = user(3, "Sul", "pt-br")


class Club:
    """The bot at work, and its users' phones."""

    def __init__(self, api, url, path):
        self.api = api
        self.url = url
        self.path = path
        self.rng = Random(1)

    def start(self):
        self.store = Store(self.path)
        self.store.db.execute("PRAGMA synchronous = OFF")
        bot = new_bot(TOKEN, self.url)
        self.task = asyncio.create_task(polling.serve(bot, self.store, self.rng))

    async def stop(self):
        self.task.cancel()
        with closing(self.store), suppress(asyncio.CancelledError):
            await self.task

    async def settle(self):
        """Wait until the bot has nothing left to do."""
        for _ in range(1000):
            await asyncio.sleep(1.5)
            assert not self.task.done()
            if not self.api.updates and not self.store.chats_with_letters():
                return
        pytest.fail("The bot never came to rest.")

    def send(self, who, chat, text, **where):
        """In a group, a command names the bot, as it does when it is picked from the menu."""
        if chat < 0:
            text = re.sub(r"^/\w+(?![\w@])", r"\g<0>@TheBot", text)
        return self.api.type(who, chat, text, **where)

    async def type(self, who, text, chat=None, **where):
        """Type in private, or in `chat`. It gives what the bot then wrote there."""
        chat = chat or who["id"]
        before = len(self.texts(chat))
        self.send(who, chat, text, **where)
        await self.settle()
        return "\n".join(self.texts(chat)[before:])

    async def press(self, who, message, label):
        """Press a button. It gives the alert, if any."""
        update = self.api.press(who, message, message.buttons[label])
        await self.settle()
        return self.api.alerts[update["callback_query"]["id"]]

    async def seat(self, game, first, *others):
        """Start a match in the group, with the easiest bots in the other seats."""
        self.api.opened.update(who["id"] for who in (first, *others))
        self.send(first, GROUP, f"/new {game}")
        for who in others:
            self.send(who, GROUP, "/join")
        if len(others) + 1 < int(game.split()[1]):
            self.send(first, GROUP, "/bots 1")
        await self.settle()

    def match(self, chat=GROUP):
        return self.store.table_in(chat).match

    def set_match(self, match, chat=GROUP):
        with self.store.transaction():
            self.store.save(attrs.evolve(self.store.table_in(chat), match=match))

    def texts(self, chat):
        return self.api.chats[chat].texts

    def last(self, chat):
        return self.api.chats[chat].messages[-1]

    async def move(self, who, chat=GROUP):
        """Make a sensible move: by its button if it has one, and else in words."""
        match = self.match(chat)
        move = bots.greedy_bot(match.view(match.state.to_move), Random(0))
        text = game_of(match).move_text(move, lang=words.language_for(who["language_code"]))
        panel = self.last(who["id"])
        if text in panel.buttons:
            assert await self.press(who, panel, text) == ""
        else:
            await self.type(who, text)
        assert self.match(chat).step > match.step


@asynccontextmanager
async def open_club(path):
    api = BotApi()
    began = time.time()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        patch.setenv("PTB_TIMEDELTA", "true")
        patch.delenv("SSL_CERT_FILE", raising=False)  # loading certificates is most of a start
        patch.setenv("SSL_CERT_DIR", str(Path(path).parent))
        patch.setattr(time, "time", lambda: began + now())
        async with api.listening() as url:
            club = Club(api, url, path)
            club.start()
            try:
                yield club
            finally:
                await club.stop()
    assert api.broken_limits == []


def at_the_club(test):
    """Run an async test on the hurried clock. It fails at a broken limit or a logged error."""

    @functools.wraps(test)
    def run(tmp_path, caplog, **arguments):
        async def main():
            async with open_club(str(tmp_path / "bot.sqlite")) as club:
                club.log = caplog
                await test(club, **arguments)

        with asyncio.Runner(loop_factory=HurriedLoop) as runner:
            runner.run(main())
        assert [it.message for it in caplog.records if it.levelno >= logging.ERROR] == []

    names = ["tmp_path", "caplog", *list(inspect.signature(test).parameters)[1:]]
    kind = inspect.Parameter.KEYWORD_ONLY
    run.__signature__ = inspect.Signature([inspect.Parameter(name, kind) for name in names])
    del run.__wrapped__
    return run
