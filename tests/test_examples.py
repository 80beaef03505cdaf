import asyncio
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from cardrules import bots, burraco, game_of, loads
from examples import chat_bot, learner, play

FOLDER = Path(__file__).parents[1] / "examples"


def output(script, *arguments, typed=""):
    command = [sys.executable, "-X", "utf8", FOLDER / script, *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_quickstart_plays_both_games_and_itemises_the_score():
    text = output("quickstart.py")
    *items, total = [list(map(int, line.split()[-2:])) for line in text.splitlines()[-6:]]
    assert (text.count("takes the trick"), list(map(sum, zip(*items, strict=True)))) == (20, total)


def test_the_typed_program_runs():
    assert re.search(r"Burraco ended: (closed|stock|stall)", output("typed_use.py"))


def test_the_custom_bot_beats_random_play():
    assert float(re.search(r"random_bot +([\d.]+)%", output("custom_bot.py", "100"))[1]) > 70


def test_the_learner_learns():
    assert learner.score(learner.train(0), 300) < 0.6 < learner.score(learner.train(2500), 300)


def stored(path):
    with chat_bot.closing(chat_bot.sqlite3.connect(path)) as db:
        return loads(db.execute("SELECT json FROM match").fetchone()[0])


@pytest.mark.parametrize(("name", "players"), [("briscola", 2), ("chiamata", 5), ("burraco", 4)])
def test_the_chat_bot_loses_nothing_to_repeats_rubbish_or_restarts(tmp_path, name, players):
    path, users, rng = str(tmp_path / "table.sqlite"), list("ABCDE")[:players], Random(0)

    def say(*message):
        return chat_bot.Table(path).handle(*message)

    say("A", f"New {name} {players}")
    assert [reply.to for user in users[1:] for reply in say(user, "join")][-players:] == users
    while not (match := stored(path)).state.is_over:
        game, seat = game_of(match), match.state.to_move
        user, move = users[seat], bots.heuristic_bot(game.observe(match.state, seat), rng)
        if len(match.record.moves) % 10 == 0:
            for who, text in [(users[seat - 1], str(move)), (user, "\x00?"), ("Z", "join"), (user, "new briscola 2")]:
                assert [reply.to for reply in say(who, text)] == [who]
        number = str(len(match.record.moves))
        assert say(user, str(move), number)[0] == (None, game.describe(match.state, move, names=users))
        assert say(user, str(move), number) == []
        assert stored(path) == match.play(move)
    assert say("B", "Help") == [("B", chat_bot.HELP)]
    say("B", "next")
    assert stored(path) == (match if match.is_over else match.next_deal())


def test_the_chat_bot_runs_on_the_console(tmp_path):
    text = output("chat_bot.py", str(tmp_path / "t.sqlite"), typed="hello\nA: new briscola 2\nB: join\nB: Ah\n")
    assert text.splitlines()[-1] == "[to 'B'] It is not your turn."


def news(app):
    return str(app.query_one("#news").render())


async def press_burraco_move(app, pilot, move):
    wanted = list(getattr(move, "cards", None) or ([move.card] if isinstance(move, burraco.Discard) else []))
    for index, card in enumerate(app.state.hands[0]):
        if card in wanted:
            wanted.remove(card)
            await pilot.press(play.KEYS[index])
    if isinstance(move, burraco.Attach):
        await app.run_action(f"attach({move.meld})")
    else:
        await pilot.press({"discard": "x"}.get(str(move).split()[0], str(move)[0]))


def test_briscola_in_the_terminal_by_mouse_and_by_key():
    async def run():
        async with (app := play.CardTable("briscola", "1")).run_test() as pilot:
            for trick in range(20):
                card = app.state.hands[0][0]
                await (pilot.click(play.HandCard) if trick % 2 else pilot.press("1"))
                await pilot.pause()
                assert card not in app.state.hands[0]
            assert "The deal is over" in news(app)
            await pilot.press("N")
            assert (app.state.stock_size, len(app.state.trick)) == (34, 1)

    asyncio.run(run())


def test_burraco_in_the_terminal_to_the_end_with_a_refusal():
    async def run():
        async with (app := play.CardTable("burraco", "1")).run_test() as pilot:
            await pilot.press("1", "x", "1")
            assert news(app) == "First draw a card or take the pile."
            while not (before := app.state).is_over:
                await press_burraco_move(app, pilot, bots.greedy_bot(burraco.observe(before, 0), Random(0)))
                assert app.state != before
            assert "The deal is over" in news(app)

    asyncio.run(run())
