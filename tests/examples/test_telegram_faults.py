"""The Telegram example under Telegram's limits, faults and restarts."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from urllib.parse import quote

import attrs
import pytest

from cardrules import PRESETS, bots
from examples.telegram_bot.letters import Button, Letter
from tests.examples.bot_api import TOKEN, ApiError, BotApi, ProxyError, now
from tests.examples.club import EAST, GROUP, NORTH, at_the_club, user
from tests.examples.processes import interrupt, needs_signals, read_until, running
from tests.support import DATA


@at_the_club
async def test_an_update_that_comes_twice_counts_once_even_across_a_restart(club):
    await club.type(NORTH, "/new burraco 4")
    update = club.send(NORTH, 1, "/bot")
    club.api.deliver(update)
    await club.settle()
    await club.stop()
    club.api.deliver(update)
    club.start()
    await club.settle()
    assert club.store.table_in(1).names == ["North", "Bot"]


@at_the_club
async def test_a_button_pressed_twice_plays_once(club):
    await club.seat("briscola 2", NORTH)
    panel = club.last(1)
    label, data = next(iter(panel.buttons.items()))
    club.api.press(NORTH, panel, data)
    assert "out of date" in await club.press(NORTH, panel, label)
    assert [news.seat for news in club.match().news()].count(0) == 1


@at_the_club
async def test_a_restart_keeps_the_match_its_buttons_and_the_letters_not_yet_sent(club):
    await club.seat("briscola 2", NORTH, EAST)
    club.api.failures["sendMessage"] = [ApiError(502, "Bad Gateway")] * 3
    club.send(NORTH, 1, str(club.match().state.hands[0][0]))
    await asyncio.sleep(3)
    assert (club.match().step, len(club.store.chats_with_letters())) == (1, 3)
    await club.stop()
    club.start()
    await club.settle()
    assert club.last(GROUP).text.endswith("It is the turn of Est.")
    await club.stop()
    club.start()
    await club.move(EAST)


@at_the_club
async def test_an_update_that_could_not_be_saved_is_handled_at_the_next_start(club):
    await club.settle()
    club.store.db.execute("PRAGMA query_only = ON")
    club.send(NORTH, 1, "/new briscola 2")
    with closing(club.store), pytest.raises(ExceptionGroup) as stopped:
        await asyncio.wait_for(club.task, 60)
    assert stopped.group_contains(sqlite3.OperationalError)
    club.start()
    await club.settle()
    assert "Free seats: 1." in club.last(1).text


@at_the_club
async def test_a_command_that_fails_changes_nothing_and_stops_nothing(club, monkeypatch):
    await club.type(NORTH, "/new briscola 2")
    with monkeypatch.context() as patch:
        patch.setattr(bots, "advance", None)
        assert await club.type(NORTH, "/bots") == ""
    assert "changed nothing" in club.log.text
    club.log.clear()
    assert "Free seats: 1." in await club.type(NORTH, "/table")


@at_the_club
async def test_a_damaged_table_can_be_replaced(club):
    await club.seat("briscola 2", NORTH)
    with club.store.transaction():
        club.store.db.execute("UPDATE tables SET json = replace(json, 'briscola', 'poker')")
    assert "Start one with /new" in await club.type(NORTH, "/table")
    assert "Free seats: 1." in await club.type(NORTH, "/new burraco 2", GROUP)
    assert "is damaged" in club.log.text
    club.log.clear()


@at_the_club
async def test_retry_after_holds_back_that_chat_alone(club):
    await club.settle()
    club.api.flood_waits = [35]
    began = now()
    club.send(NORTH, GROUP, "/help")
    club.send(EAST, 2, "/help")
    await club.settle()
    [in_group] = club.api.chats[GROUP].times
    [in_private] = club.api.chats[2].times
    assert in_private - began < 1
    assert 35 <= in_group - began < 40


@at_the_club
async def test_a_group_that_plays_quickly_is_told_everything_and_does_not_fall_behind(club):
    people = [NORTH, EAST]
    await club.seat("briscola 2", *people)
    before = len(club.texts(GROUP))
    for _ in range(39):
        match = club.match()
        seat = match.state.to_move
        club.send(people[seat], seat + 1, match.state.hands[seat][0].symbol)
        await asyncio.sleep(1.7)
    finished = now()
    await club.settle()
    assert now() - finished < 5
    told = "\n".join(club.texts(GROUP)[before:])
    assert told.count("It is the turn of") == len(club.match().record.moves) == 39


@at_the_club
async def test_a_command_that_is_repeated_does_not_pile_up(club):
    for _ in range(50):
        club.send(NORTH, GROUP, "/new")
    await club.settle()
    assert 1 <= len(club.texts(GROUP)) <= 2


@pytest.mark.parametrize("line", ["😀" * 50 + "\n", "😀" * 50], ids=["lines", "one line"])
@at_the_club
async def test_a_long_text_goes_in_parts_with_the_buttons_last(club, line):
    text = "".join(f"{number}{line}" for number in range(100))
    with club.store.transaction():
        club.store.post(Letter(GROUP, text, [[Button("Go", "/help")]]))
    await club.type(NORTH, "/help")
    assert "".join(club.texts(GROUP)).replace("\n", "") == text.replace("\n", "")
    assert club.last(GROUP).buttons == {"Go": "/help"}


@at_the_club
async def test_a_message_that_cannot_be_edited_is_sent_afresh_unless_it_is_the_same(club):
    await club.type(NORTH, "/new", GROUP)
    question = club.last(GROUP)
    await club.press(NORTH, question, "Burraco")
    await club.press(NORTH, question, "Burraco")
    assert len(club.api.chats[GROUP].messages) == 1
    club.api.chats[GROUP].messages.clear()
    await club.press(NORTH, question, "Bisca")
    assert club.last(GROUP).text == "How many players?"


@pytest.mark.parametrize("is_announced", [False, True])
@at_the_club
async def test_a_group_that_becomes_a_supergroup_keeps_its_table(club, is_announced):
    await club.seat("briscola 2", NORTH, EAST)
    club.api.moved[GROUP] = -500
    if is_announced:
        chat = {"id": GROUP, "type": "group"}
        club.api.push(
            message={"message_id": 1, "date": 1, "chat": chat, "migrate_to_chat_id": -500}
        )
        assert "Trumps" in await club.type(NORTH, "/table", -500)
    await club.type(NORTH, str(club.match(-500 if is_announced else GROUP).state.hands[0][0]))
    assert club.last(-500).text.endswith("It is the turn of Est.")
    assert club.match(-500).step == 1


@pytest.mark.parametrize("is_edit", [False, True], ids=["new", "edited"])
@at_the_club
async def test_a_message_that_a_flood_wait_holds_up_arrives_once(club, is_edit):
    await club.type(NORTH, "/new")
    club.api.flood_waits = [8] * 9
    if is_edit:
        await club.press(NORTH, club.last(1), "Burraco")
    else:
        await club.type(NORTH, "/new burraco")
    assert len(club.api.flood_waits) == 8
    await club.type(NORTH, "/rules")
    assert club.texts(1) == ["Which game?", "How many players?", "Which game?"]


@pytest.mark.parametrize("method", ["getMe", "deleteWebhook", "setMyCommands", "getUpdates"])
@at_the_club
async def test_a_429_at_the_start_is_waited_out(club, method):
    club.api.failures[method] = [ApiError(429, "Too Many Requests", retry_after=600)]
    club.send(NORTH, 1, "/new")
    await asyncio.sleep(599)
    assert bool(club.texts(1)) == (method == "setMyCommands")  # play does not wait for the menu
    assert bool(club.api.menus) == (method == "getUpdates")
    await club.settle()
    assert (club.texts(1), set(club.api.menus)) == (["Which game?"], {"", "it", "pt"})


@pytest.mark.parametrize(
    "error",
    [
        *(ProxyError(status) for status in (200, 400, 403, 404, 502)),
        ProxyError(404, '{{"description": "No route to {url}"}}'),
    ],
    ids=lambda error: str(error.status),
)
@at_the_club
async def test_a_proxys_error_page_loses_nothing_and_is_not_quoted(club, error):
    for method in ("getMe", "setMyCommands", "getUpdates", "sendMessage"):
        club.api.failures[method] = [error]
    assert await club.type(NORTH, "/new") == "Which game?"
    assert club.log.text.count(f"(HTTP {error.status})") == 4
    assert TOKEN not in club.log.text


@at_the_club
async def test_the_bot_stops_at_whatever_moment_it_is_told_to(club):
    for moment in range(150):
        club.send(NORTH, 1, "/new")
        for _ in range(moment):
            await asyncio.sleep(0)
        club.task.cancel()
        _, still_running = await asyncio.wait([club.task], timeout=1)
        assert not still_running, moment
        await club.stop()
        club.start()


# The database of each release


async def open_database_of(club, version):
    """Its bot was stopped with five tables open, and two letters that could not be sent."""
    await club.stop()
    shutil.copy(DATA / "telegram-bot" / f"{version}.db", club.path)
    club.api.opened.update(range(1, 7))
    club.start()


@at_the_club
async def test_the_database_of_0_3_0_opens_with_its_tables_and_letters(club):
    await open_database_of(club, "0.3.0")
    found = {}
    for chat in (GROUP, 3, -200, -300, 6):
        table = club.store.table_in(chat)
        hand = " ".join(map(str, table.match.state.hands[0]))
        found[chat] = (table.names, table.bot_levels, table.match.step, hand)
    assert found == {
        GROUP: (["North", "Est", "Bot", "Bot 2"], {2: 1, 3: 1}, 19, "6d 6h 4s"),
        3: (["Sul", "Bot"], {1: 2}, 9, "6d 3h 10h 3s 3s 5s 10s 10s"),
        -200: (["A"], {}, 0, "2c 5c Kc 4d 6d Kd 2h 7h 7s 9s Ks"),
        -300: (["B"], {}, 0, "8c 10c 2d 4d Qd 5h 4s 8s Js Qs JK"),
        6: (
            ["C", "Bot", "Bot 2", "Bot 3", "Bot 4"],
            dict.fromkeys(range(1, 5), 1),
            81,
            "2h Ac 7s 5d Ah Qh 4s 2s",
        ),
    }
    assert club.match(6).sheet.totals == (-2, 4, -2, 2, -2)
    assert [deal.state.is_over for deal in club.match(6).deals] == [True, False]
    await club.settle()
    assert club.last(GROUP).text.startswith("Nessuno è in testa")
    assert list(club.last(2).buttons) == ["Lega K♠ al gioco 3"]


@at_the_club
async def test_the_tables_of_0_3_0_can_be_played_on(club):
    await open_database_of(club, "0.3.0")
    await club.settle()
    assert await club.press(EAST, club.last(2), "Lega K♠ al gioco 3") == ""
    assert str(club.match().record.moves[-1]) == "attach Ks to 3"
    assert "Sul compra" in await club.type(user(3, "Sul", None), "comprar")
    assert (await club.type(user(4, "A"), "/bots 1", -200)).startswith("Home Burraco\n1. A")
    assert (await club.type(user(5, "B"), "/table", -300)).startswith("Burraco internazionale")
    assert club.match(-200).state.rules == attrs.evolve(PRESETS["burraco-home"], players=4)


# The command


def command(url, tmp_path, token):
    options = ["--api", url, "--database", tmp_path / "bot.sqlite"]
    return running("-m", "examples.telegram_bot", *options, TELEGRAM_TOKEN=token)


def test_the_command_says_that_a_token_is_wrong(tmp_path):
    async def main():
        async with BotApi().listening() as url, command(url, tmp_path, "123:wrong") as bot:
            log, _ = await bot.communicate()
        assert (bot.returncode, log) == (1, b"Telegram refused the token in TELEGRAM_TOKEN.\n")

    asyncio.run(main())


@needs_signals
def test_one_command_starts_the_bot_and_its_log_never_has_the_token(tmp_path):
    async def main():
        api = BotApi()
        api.type(EAST, 2, "/new")
        api.failures["setMyCommands"] = [ProxyError(502)]
        api.failures["sendMessage"] = [ApiError(400, f"Bad Request: {TOKEN} {quote(TOKEN)}")]
        async with api.listening() as url, command(url, tmp_path, f" {TOKEN}\r\n") as bot:
            log = await read_until(bot, "@TheBot is ready", "(HTTP 502)", "was refused")
            log += await interrupt(bot)
        assert bot.returncode == 0
        assert "123:[token] 123%3a[token]" in log
        assert "stand-in" not in log

    asyncio.run(main())
