import signal
import sys
from pathlib import Path

import pytest

from cardrules import PRESETS, arena, bots, briscola
from cardrules._cli.duel import find_bot

OWN_BOTS = """
from cardrules import bots

number = 3

def choose(view, rng):
    return bots.greedy_bot(view, rng)

def fail(view, rng):
    raise RuntimeError("two\\nlines")
"""


@pytest.fixture(autouse=True)
def _own_bots(command):
    Path("mine.py").write_text(OWN_BOTS)
    Path("broken.py").write_text("def choose(view, rng)")
    yield
    sys.modules.pop("mine", None)


def test_a_duel_prints_the_arenas_result(command):
    result = arena.duel(briscola, bots.greedy_bot, bots.level(1), rules=PRESETS["bisca"], deals=20)
    low, high = result.interval
    assert command("duel", "greedy", "1", "--preset", "bisca", "--deals", "20").output == (
        f"Score of the first bot: {result.score:.1%} "
        f"(95% confidence interval: {low:.1%} to {high:.1%})\n"
        f"Deals: {result.wins} won, {result.draws} drawn, {result.losses} lost\n"
        f"Mean lead in points: {result.margin:+.1f}\n"
    )


def test_every_built_in_bot_has_its_name():
    for name in bots.__all__:
        if name.endswith("_bot"):
            for spelling in (name, name.removesuffix("_bot").title(), f"cardrules.bots:{name}"):
                assert find_bot(spelling, "en") is getattr(bots, name)


@pytest.mark.parametrize("name", ["mine:choose", "./mine.py:choose"])
def test_a_bot_comes_from_the_current_directory(command, name):
    others = ["random", "--deals", "10"]
    assert command("duel", name, *others).output == command("duel", "greedy", *others).output


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("clever", "There is no bot 'clever'"),
        ("6", "from 1 to 5"),
        ("x", "There is no bot 'x'"),
        ("66", "from 1 to 5"),
        ("lost:choose", "No module named 'lost'"),
        ("mine:lost", "no attribute 'lost'"),
        ("mine:number", "'mine:number' is not a function"),
        ("broken:choose", "SyntaxError: expected ':' (broken.py, line 1)"),
        ("mine:fail", r"The bot fail failed in seat 1, with RuntimeError: two\nlines"),
        ("2 --deals 0", "deals"),
        ("2 --jobs 0", "jobs"),
    ],
)
def test_a_bad_bot_or_number_is_named(command, line, cause):
    assert cause in command("duel", "1", *line.split()).fault()


@pytest.mark.parametrize("name", ["mine:choose", "mine.py:choose", "own/mine:choose"])
def test_ones_own_bot_comes_before_an_installed_module_of_its_name(name):
    for folder in ("installed", "own"):
        Path(folder).mkdir()
    Path("installed/mine.py").write_text("raise ImportError")
    Path("own/mine.py").write_text(OWN_BOTS)
    sys.path.insert(0, str(Path("installed").absolute()))
    file = find_bot(name, "en").__code__.co_filename
    assert Path(file).samefile(name.removesuffix(":choose").removesuffix(".py") + ".py")


@pytest.mark.parametrize(("jobs", "is_ignored"), [(1, [False]), (-1, [True, False])])
def test_workers_are_started_while_ctrl_c_is_ignored(command, monkeypatch, jobs, is_ignored):
    real_duel = arena.duel
    ignored = []

    def duel(*arguments, jobs, **options):
        ignored.append(signal.getsignal(signal.SIGINT) is signal.SIG_IGN)
        return real_duel(*arguments, **options)

    monkeypatch.setattr(arena, "duel", duel)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert command("duel", "1", "1", "--deals", "2", "--jobs", str(jobs)).output
    finally:
        signal.signal(signal.SIGINT, handler)
    assert ignored == is_ignored


def test_a_bot_may_be_given_by_the_whole_path_of_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path.parent)
    assert find_bot(f"{tmp_path / 'mine.py'}:choose", "en").__name__ == "choose"
