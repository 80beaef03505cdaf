"""The Telegram example, through its real client, against the stand-in on loopback."""

import asyncio
import functools
import inspect
import itertools
import logging
import os
import re
import signal
import sqlite3
import string
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from random import Random

import attrs
import pytest
from telegram import Bot

from cardrules import GAMES, BaseRules, bots, burraco, game_of
from examples.telegram_bot import commands, polling, screens, tables, words
from examples.telegram_bot.letters import Button, Letter
from examples.telegram_bot.store import Store
from tests.examples.bot_api import TOKEN, ApiError, BotApi, HurriedLoop, now
from tests.support import ROOT

GROUP = -100


def user(number, name, language_code="en"):
    return {"id": number, "is_bot": False, "first_name": name, "language_code": language_code}


NORTH = user(1, "North")
EAST = user(2, "Est", "it")
SOUTH = user(3, "Sul", "pt-br")


@pytest.fixture(autouse=True)
def _environment(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("PTB_TIMEDELTA", "true")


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
        bot = Bot(TOKEN, base_url=f"{self.url}/bot")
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

    async def type(self, who, text, chat=None):
        """Type in private, or in `chat`. It gives what the bot then wrote there."""
        chat = chat or who["id"]
        before = len(self.texts(chat))
        self.api.type(who, chat, text)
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
        self.api.type(first, GROUP, f"/new {game}")
        for who in others:
            self.api.type(who, GROUP, "/join")
        if len(others) + 1 < int(game.split()[1]):
            self.api.type(first, GROUP, "/bots 1")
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


def two_of_a_rank(hand):
    """Two cards of the hand that differ only in suit."""
    pairs = itertools.combinations(sorted(set(hand), key=str), 2)
    return next(pair for pair in pairs if pair[0].rank == pair[1].rank)


# Whole matches


@at_the_club
async def test_a_burraco_turn_against_three_bots_is_one_message_in_the_group(club):
    await club.seat("burraco 4", NORTH)
    club.set_match(club.match().adjust([1500, 1500]))  # so that the match is two deals or so
    await club.type(NORTH, "draw")
    counts = []
    while not club.match().is_over:
        before = len(club.texts(GROUP))
        step = club.match().step
        while {(news.kind, news.seat) for news in club.match().news(since=step)} <= {("move", 0)}:
            if club.match().is_over:
                break
            await club.move(NORTH)
        counts.append(len(club.texts(GROUP)) - before)
    assert len(counts) > 5
    assert set(counts) == {1}
    assert club.match().standings(names=["North", "Bot", "Bot 2", "Bot 3"]) in club.last(GROUP).text


@at_the_club
async def test_a_whole_match_in_three_languages_shows_the_group_all_of_the_play_and_no_hand(club):
    people = [NORTH, EAST, SOUTH]
    await club.seat("briscola 3", *people)
    club.set_match(club.match().adjust([1, 1, 1]))
    while not (match := club.match()).is_over:
        before = len(club.texts(GROUP))
        played = match.state.to_move
        await club.move(people[played])
        [told] = club.texts(GROUP)[before:]
        after = club.match()
        assert after.news(since=match.step)[0].events[0].cards[0].symbol in told
        if not match.past_deals and not after.past_deals:
            hidden = {card for hand in after.state.hands for card in hand}
            hidden -= {card for known in after.state.known for card in known}
            assert not [card for card in hidden if card.symbol in told]

    names = ["North", "Est", "Sul"]
    for who, lang in zip(people, words.LANGUAGES, strict=True):
        assert match.standings(names=names, lang=lang) in club.last(who["id"]).text
        assert club.last(who["id"]).buttons == {}


@at_the_club
async def test_a_deal_of_chiamata_alone_in_private_keeps_its_score_on_the_screen(club):
    await club.type(EAST, "/new chiamata")
    await club.press(EAST, club.last(2), "🤖 1")
    while not club.match(2).sheet.rows:
        await club.move(EAST, chat=2)
    await club.move(EAST, chat=2)
    names = club.store.table_in(2).names
    standings = club.match(2).standings(names=names, lang="it")
    assert standings in club.api.chats[2].messages[-2].text
    assert set(club.api.chats) == {2}


@at_the_club
async def test_a_hundred_groups_play_at_once(club):
    players = {-number: user(number, f"Player {number}") for number in range(1, 101)}
    for chat, who in players.items():
        club.api.opened.add(who["id"])
        club.api.type(who, chat, "/new briscola 2")
        club.api.type(who, chat, "/bots 1")
    await club.settle()
    for _ in range(2):
        for who in players.values():
            panel = club.last(who["id"])
            club.api.press(who, panel, next(iter(panel.buttons.values())))
        began = now()
        await club.settle()
        assert now() - began < 10  # 200 messages, at 30 a second
    for chat, who in players.items():
        assert [news.seat for news in club.match(chat).news()].count(0) == 2
        assert club.last(chat).text.endswith(f"It is the turn of {who['first_name']}.")


# Commands


def test_every_game_and_preset_is_on_offer():
    presets = {game.Rules() for game in GAMES.values()}
    for game in GAMES.values():
        presets |= {value for value in vars(game).values() if isinstance(value, BaseRules)}
    assert set(tables.GAMES.values()) == presets


@at_the_club
async def test_every_game_starts_by_buttons_and_plays_in_every_language(club):
    people = [NORTH, EAST, SOUTH]
    for number, (game, rules) in enumerate(tables.GAMES.items()):
        who = people[number % 3]
        chat = who["id"]
        lang = words.LANGUAGES[number % 3]
        await club.type(who, "/new")
        labels = {data: label for label, data in club.last(chat).buttons.items()}
        await club.press(who, club.last(chat), labels[f"/new {game}"])
        if game != "chiamata":
            await club.press(who, club.last(chat), str(rules.players))
        await club.press(who, club.last(chat), "🤖 2")
        assert club.match(chat).state.rules == rules
        assert await club.type(who, "/rules") == game_of(rules).explain(rules, lang=lang)
        await club.move(who, chat)
        await club.type(who, "/resign")
        await club.press(who, club.last(chat), words.say(lang, "Resign"))
        assert club.match(chat).resigned_by == 0


@at_the_club
async def test_a_group_is_answered_only_when_it_speaks_to_this_bot(club):
    for text in ("/new@OtherBot briscola 2", "new briscola 2", "/weather", "/", "7h"):
        assert await club.type(NORTH, text, GROUP) == ""
    assert "Free seats: 3." in await club.type(NORTH, "/NEW@thebot  Burraco\n4 ", GROUP)
    assert "/standings" in await club.type(NORTH, "/weather")


@at_the_club
async def test_the_lobby_is_one_message_and_two_people_can_be_partners(club):
    club.api.opened.update([1, 2])
    await club.type(NORTH, "/new burraco 4", GROUP)
    lobby = club.last(GROUP)
    assert await club.press(NORTH, lobby, "Join") == (
        "You already have a seat. To give it up, send me /resign."
    )
    assert await club.press(EAST, lobby, "🤖 5") == "Non hai un posto a questo tavolo."
    assert "from 1 to 5" in await club.type(NORTH, "/bot 6", GROUP)
    await club.type(NORTH, "/bot", GROUP)
    sent = len(club.api.chats[GROUP].messages)
    await club.press(EAST, lobby, "Join")
    assert len(club.api.chats[GROUP].messages) == sent
    await club.press(EAST, lobby, "🤖 5")
    assert club.api.chats[GROUP].messages[0].text == "Burraco\n1. North\n2. Bot\n3. Est\n4. Bot 2"
    assert [bot.level for bot in club.store.table_in(GROUP).computers.values()] == [3, 5]
    assert await club.press(SOUTH, lobby, "Join") == "A mesa está completa."


@at_the_club
async def test_a_table_is_replaced_only_once_it_is_empty_over_or_abandoned(club):
    await club.type(NORTH, "/new briscola 9", GROUP)
    assert list(club.last(GROUP).buttons) == ["2", "3", "4", "6"]
    await club.type(NORTH, "/new briscola 2", GROUP)
    assert "ha già un tavolo" in await club.type(EAST, "/new burraco 2", GROUP)
    assert "You already have a seat" in await club.type(NORTH, "/new burraco 2", -200)
    assert await club.type(NORTH, "/resign", GROUP) == "North has left the table."
    assert "Posti liberi: 1." in await club.type(EAST, "/new burraco 2", GROUP)

    table = club.store.table_in(GROUP)
    table.changed_at -= tables.ABANDONED_AFTER
    with club.store.transaction():
        club.store.save(table)
    assert "Free seats: 1." in await club.type(NORTH, "/new bisca 2", GROUP)
    assert "non c'è un tavolo" in await club.type(EAST, "/table")


@at_the_club
async def test_a_player_without_a_private_chat_is_told_to_open_one(club):
    told = await club.type(SOUTH, "/new briscola 2", GROUP)
    assert "Sul, não consigo enviar as suas cartas. Abra https://t.me/TheBot?start=cards" in told
    assert "https://t.me/TheBot" in await club.type(SOUTH, "/bots", GROUP)
    assert club.texts(3) == []
    await club.type(SOUTH, "/start cards")
    assert len(club.last(3).buttons) == 3


@at_the_club
async def test_nothing_that_is_asked_in_the_group_shows_it_a_hand(club):
    await club.seat("burraco 2", NORTH, EAST)
    await club.type(NORTH, "draw")
    state = club.match().state
    card, _ = two_of_a_rank(state.hands[0])
    whole_hand = " ".join(map(str, state.hands[0]))
    in_private = len(club.texts(1))
    for text in ("/table", "/start", "/hint", f"/play discard {card.symbol[:-1]}"):
        await club.type(NORTH, text, GROUP)
    await club.type(NORTH, f"/play meld {whole_hand}", GROUP)
    await club.type(NORTH, f"/move {next(iter(club.store.table_in(GROUP).offers))}", GROUP)
    shown = re.findall(r"\w+[♣♦♥♠]|JK", "".join(club.texts(GROUP)))
    assert set(shown) == {state.discards[0].symbol}
    assert len(club.texts(1)) == in_private + 3


@at_the_club
async def test_the_card_drawn_is_named_only_in_private(club):
    await club.seat("burraco 2", NORTH, EAST)
    hand = club.match().state.hands[0]
    told = await club.type(NORTH, "draw")
    [drawn] = club.match().news(0)[0].events[0].cards
    assert f"North draws {drawn.symbol}" in told
    other = next(card for card in hand if card != drawn)
    assert drawn.symbol not in await club.type(NORTH, f"/play discard {other}", GROUP)
    assert drawn.symbol not in club.last(2).text.split("\n\n")[0]


@at_the_club
async def test_ambiguous_words_get_buttons_and_a_number_plays_nothing(club):
    await club.seat("burraco 2", EAST, NORTH)
    await club.type(EAST, "pesco")
    card, other = two_of_a_rank(club.match().state.hands[0])
    await club.type(EAST, f"scarto {card.symbol[:-1]}")
    question = club.last(2)
    assert {f"Scarta {card.symbol}", f"Scarta {other.symbol}"} <= set(question.buttons)
    await club.type(EAST, "2)")
    assert club.match().step == 1
    await club.press(EAST, question, f"Scarta {card.symbol}")
    assert club.match().record.moves[-1] == burraco.Discard(card)


def test_the_longest_meld_fits_on_a_button():
    table = tables.Table(10**9, GROUP, "burraco", "en", burraco.new_match())
    meld = burraco.OpenMeld("Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh JK")
    [[button]] = screens.move_buttons(table, [meld], "it")
    assert len(button.command.encode()) <= 64
    assert table.offers[button.command.removeprefix("/move ")] == str(meld)


@at_the_club
async def test_a_hint_comes_in_private_with_a_button_that_plays_it(club):
    await club.seat("briscola 2", NORTH, EAST)
    assert await club.type(EAST, "/hint") == "Non tocca a te."
    assert await club.type(NORTH, "/hint", GROUP) == ""
    [label] = club.last(1).buttons
    await club.press(NORTH, club.last(1), label)
    assert game_of(club.match()).move_text(club.match().record.moves[0]) == label


@at_the_club
async def test_a_take_back_is_announced_and_puts_the_old_buttons_out_of_date(club):
    await club.seat("briscola 2", NORTH, EAST)
    first_panel = club.last(1)
    await club.move(NORTH)
    easts_panel = club.last(2)
    await club.type(NORTH, "/undo")
    assert club.last(GROUP).text == "North takes a move back.\nIt is the turn of North."
    assert "out of date" in await club.press(NORTH, first_panel, next(iter(first_panel.buttons)))
    assert "non vale più" in await club.press(EAST, easts_panel, next(iter(easts_panel.buttons)))
    assert club.match().record.moves == ()


@at_the_club
async def test_only_who_asked_can_confirm_a_resignation(club):
    await club.seat("briscola 2", NORTH, EAST)
    await club.type(NORTH, "/resign", GROUP)
    question = club.last(GROUP)
    assert await club.press(EAST, question, "Resign") == "Quel pulsante non è tuo."
    assert not club.match().is_over
    await club.press(NORTH, question, "Resign")
    standings = club.match().standings(names=["North", "Est"], lang="it")
    assert club.match().winner == 1
    assert await club.type(EAST, "/standings", GROUP) == standings
    assert await club.type(EAST, "/hint") == standings


@at_the_club
async def test_the_language_follows_the_user_and_is_kept_when_telegram_does_not_say(club):
    assert await club.type(user(1, "N", "de"), "/new") == "Which game?"
    assert await club.type(user(1, "N", "pt-PT"), "/new") == "Qual jogo?"
    assert await club.type(user(1, "N", None), "/new") == "Qual jogo?"
    assert club.api.menus["it"][0] == {"command": "new", "description": "Inizia una partita"}


def test_every_sentence_has_both_translations_with_the_same_placeholders():
    source = "".join(path.read_text("utf-8") for path in Path(words.__file__).parent.glob("*.py"))
    said = set(re.findall(r'\bsay\(\s*(?:[\w.()]+,\s*)?"([^"]+)"', source))
    said |= {*words.COMMANDS.values(), "Home Burraco", "International Burraco"}
    for translations in (words.ITALIAN, words.PORTUGUESE):
        assert set(translations) == said
        for english, translation in translations.items():
            assert placeholders(english) == placeholders(translation)
    assert set(words.COMMANDS) == set(commands.HANDLERS) - {"start", "move"}


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<b>*x*_ {name} [a](", "<b>*x*_ {name} [a]("),
        ("'); DROP TABLE tables;--", "'); DROP TABLE tables;--"),
        ("/resign @you t.me", "resign you t me"),
        ("A\n\u202eB\x1b\ud83d", "AB"),
        ("\u200b", "?"),
        ("😀" * 64, "😀" * 24),
        ("North", "North 2"),
    ],
    ids=["markup", "sql", "links", "controls", "blank", "long", "taken"],
)
@at_the_club
async def test_a_name_stays_text(club, name, shown):
    await club.seat("briscola 2", NORTH, user(2, name))
    await club.move(NORTH)
    assert club.last(GROUP).text.endswith(f"\nIt is the turn of {shown}.")


# Limits and faults


@at_the_club
async def test_an_update_that_comes_twice_counts_once_even_across_a_restart(club):
    await club.type(NORTH, "/new burraco 4")
    update = club.api.type(NORTH, 1, "/bot")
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
    club.api.mishaps = [ApiError(502, "Bad Gateway")] * 3
    club.api.type(NORTH, 1, str(club.match().state.hands[0][0]))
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
    club.api.type(NORTH, 1, "/new briscola 2")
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
    club.api.mishaps = [ApiError(429, "Too Many Requests", retry_after=35)]
    began = now()
    club.api.type(NORTH, GROUP, "/help")
    club.api.type(EAST, 2, "/help")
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
        club.api.type(people[seat], seat + 1, match.state.hands[seat][0].symbol)
        await asyncio.sleep(1.7)
    finished = now()
    await club.settle()
    assert now() - finished < 5
    told = "\n".join(club.texts(GROUP)[before:])
    assert told.count("It is the turn of") == len(club.match().record.moves) == 39


@at_the_club
async def test_a_command_that_is_repeated_does_not_pile_up(club):
    for _ in range(50):
        club.api.type(NORTH, GROUP, "/new")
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


# The command


async def run_command(url, database, token):
    options = ["-m", "examples.telegram_bot", "--api", url, "--database", database]
    environment = os.environ | {"TELEGRAM_TOKEN": token}
    return await asyncio.create_subprocess_exec(
        sys.executable, *options, cwd=ROOT, env=environment, stderr=asyncio.subprocess.PIPE
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It sends Ctrl-C as a signal.")
def test_one_command_starts_the_bot_and_its_log_never_has_the_token(tmp_path):
    async def main():
        api = BotApi()
        api.type(EAST, 2, "/new")
        async with api.listening() as url, asyncio.timeout(120):
            refused = await run_command(url, tmp_path / "bot.sqlite", "123:wrong")
            _, log = await refused.communicate()
            assert (refused.returncode, log) == (
                1,
                b"Telegram refused the token in TELEGRAM_TOKEN.\n",
            )

            bot = await run_command(url, tmp_path / "bot.sqlite", f" {TOKEN}\r\n")
            try:
                while not api.chats[2].texts and bot.returncode is None:
                    await asyncio.sleep(0.05)
            finally:
                bot.send_signal(signal.SIGINT)
            _, log = await bot.communicate()
        assert (bot.returncode, api.chats[2].texts) == (0, ["Quale gioco?"])
        assert b"@TheBot is ready" in log
        assert TOKEN.encode() not in log

    asyncio.run(main())


@at_the_club
async def test_a_match_of_bisca_goes_to_4(club):
    await club.seat("bisca 2", NORTH)
    assert club.match().sheet.target == 4
