import asyncio
import re
import subprocess
import sys
from pathlib import Path
from random import Random

from cardrules import bots, burraco
from examples import learner, play
from tests.words.english import english_in

FOLDER = Path(__file__).parents[2] / "examples"


def output(script, *arguments, typed=""):
    command = [sys.executable, "-X", "utf8", FOLDER / script, *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_quickstart_plays_each_game_and_itemises_the_score():
    text = output("quickstart.py")
    *items, total = [list(map(int, line.split()[-2:])) for line in text.splitlines()[-6:]]
    assert (text.count("takes the trick"), list(map(sum, zip(*items, strict=True)))) == (20 + 8, total)


def test_the_typed_program_runs():
    assert re.search(r"Burraco ended: (closed|stock|stall)", output("typed_use.py"))


def test_the_custom_bot_beats_random_play():
    assert float(re.search(r"random_bot +([\d.]+)%", output("custom_bot.py", "100"))[1]) > 70


def test_the_learner_learns():
    assert learner.score(learner.train(0), 300) < 0.6 < learner.score(learner.train(10_000), 300)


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


def test_the_terminal_speaks_italian():
    async def run():
        async with (app := play.CardTable("burraco", "1", "it")).run_test() as pilot:
            await pilot.press("1", "x", "1")
            assert news(app).startswith("Prima")
            await pilot.press("d", "1", "x")
            assert english_in(news(app) + str(app.query_one("#table").render())) == set()

    asyncio.run(run())
