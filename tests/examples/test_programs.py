import asyncio
import re
import subprocess
import sys
from random import Random

import pytest

from cardrules import bots, burraco
from examples import learner, play
from tests.support import ROOT

FOLDER = ROOT / "examples"


def output(script, *arguments, typed=""):
    command = [sys.executable, "-X", "utf8", FOLDER / script, *arguments]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", check=True
    ).stdout


def test_the_quickstart_fits_one_screen():
    lines = output("quickstart.py").splitlines()
    assert len(lines) <= 30
    assert max(map(len, lines)) <= 80
    assert "  North cala 3♥ 4♥ 5♥." in lines
    *rows, total = [line.split()[1:] for line in lines if re.match(r"  (\d|Total) ", line)]
    assert [sum(map(int, column)) for column in zip(*rows, strict=True)] == list(map(int, total))


def test_the_typed_program_runs():
    assert re.search(r"Burraco ended: (closed|stock|stall)", output("typed_use.py"))


def test_the_custom_bot_beats_random_play():
    assert float(re.search(r"random_bot +([\d.]+)%", output("custom_bot.py", "100"))[1]) > 70


def test_the_learner_learns():
    assert learner.score(learner.train(0), 300) < 0.6 < learner.score(learner.train(10_000), 300)


def on_screen(app, part):
    return str(app.query_one(part).render())


def hand(app):
    return [widget.card for widget in app.query(play.HandCard)]


async def select(app, cards):
    wanted = list(cards)
    for index, card in enumerate(hand(app)):
        if card in wanted:
            wanted.remove(card)
            await app.action_pick(index)


async def make_burraco_move(app, move):
    if isinstance(move, burraco.Attach):
        await select(app, move.cards)
        assert "attach" in on_screen(app, "#table")
        await app.run_action(f"attach({move.meld})")
    elif isinstance(move, burraco.Discard):
        await select(app, [move.card])
        await app.run_action("use('discard')")
    elif isinstance(move, burraco.OpenMeld):
        await select(app, move.cards)
        await app.run_action("use('meld')")
    else:
        await app.run_action(f"move('{move}')")


def test_briscola_in_the_terminal_by_mouse_and_by_key():
    async def run():
        app = play.CardTable("briscola", "1", opponent=bots.greedy_bot)
        async with app.run_test() as pilot:
            for trick in range(20):
                card = hand(app)[0]
                await (pilot.click(play.HandCard) if trick % 2 else pilot.press("1"))
                await pilot.pause()
                assert card not in app.match.state.hands[0]
            assert on_screen(app, "#news").endswith("Press N to play again.")
            await pilot.press("1", "question_mark", "N")
            assert (app.match.state.stock_size, len(app.match.state.trick)) == (34, 1)

    asyncio.run(run())


def test_burraco_in_the_terminal_to_the_end_with_a_refusal_a_hint_and_the_rules():
    async def run():
        app = play.CardTable("burraco", "1", opponent=bots.greedy_bot)
        async with app.run_test() as pilot:
            assert app.match.state == burraco.new_game(seed=Random("1").getrandbits(128))
            await pilot.press("1", "x", "1")
            assert on_screen(app, "#news") == "First draw a card or take the pile."
            await pilot.press("question_mark", "f1")
            assert on_screen(app, "#news").startswith(("Draw", "Take"))
            assert on_screen(app, "#table") == burraco.explain(burraco.Rules())
            await pilot.press("d")
            [drawn] = app.match.news(0)[0].events[0].cards
            assert on_screen(app, "#news") == f"Player draws {drawn.symbol}."
            while not (before := app.match).is_over:
                assert "attach" not in on_screen(app, "#table")
                await make_burraco_move(app, bots.greedy_bot(before.view(0), Random(0)))
                assert app.match.step > before.step
            points = burraco.score(app.match.state).points
            assert f"Player: {points[0]} points" in on_screen(app, "#table")

    asyncio.run(run())


@pytest.mark.parametrize(
    ("lang", "refusal", "verb"), [("it", "Prima", "pesca"), ("pt", "Primeiro", "compra")]
)
def test_the_terminal_speaks_italian_and_portuguese(lang, refusal, verb):
    async def run():
        app = play.CardTable("burraco", "1", lang, bots.greedy_bot)
        async with app.run_test() as pilot:
            await pilot.press("x")
            assert on_screen(app, "#news").startswith(refusal)
            await pilot.press("d")
            assert verb in on_screen(app, "#news")
            await pilot.press("1", "x")
            shown = on_screen(app, "#news") + on_screen(app, "#table")
            assert not re.search("Stock|Pile|points|discards|draws|takes|in hand", shown)

    asyncio.run(run())


def test_the_terminal_takes_its_flags_in_any_letter_case(monkeypatch):
    started = []
    monkeypatch.setattr(play.CardTable, "run", lambda app: started.append(app))
    flags = "play.py Burraco --seed [b] --lang IT --opponent Heuristic"
    monkeypatch.setattr(sys, "argv", flags.split())
    play.main()
    [app] = started
    assert (app.game, app.lang, app.opponent) == (burraco, "it", bots.heuristic_bot)
    assert app.dealer.random() == Random("[b]").random()
