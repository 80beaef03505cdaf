import re
import subprocess
import sys

from examples import learner
from tests.support import ROOT

FOLDER = ROOT / "examples"


def output(script, *arguments):
    command = [sys.executable, "-X", "utf8", FOLDER / script, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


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
