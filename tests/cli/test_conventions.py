"""What all the subcommands do alike."""

import ast
import io
import locale
import re
import shlex
import signal
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from string import Formatter

import pytest

import cardrules._cli
from cardrules import PRESETS, briscola, game_of
from cardrules._cli import main
from cardrules._cli.arguments import parse
from cardrules._cli.languages import LANGUAGES
from cardrules._cli.words import WORDS
from cardrules._text.vocabulary import languages

SUBCOMMANDS = ["play", "rules", "review", "replay", "duel"]


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_the_help_ends_with_an_example_that_parses(command, name):
    program, *example = shlex.split(command(name, "--help").output.splitlines()[-1])
    assert (program, parse(example).subcommand) == ("cardrules", name)
    assert shlex.join(example) in command("--help").output == command().output


@pytest.mark.parametrize(
    ("line", "option"),
    [("play", "level"), ("review -", "seat"), ("duel 1 2", "deals"), ("duel 1 2", "jobs")],
)
def test_a_default_is_the_one_that_the_help_gives(command, line, option):
    shown = " ".join(command(*line.split(), "--help").output.split())
    default = re.search(rf" --{option} N [^(]*\(default: (\d+)\)", shown)[1]
    assert getattr(parse(line.split()), option) == int(default)


def test_the_version(command):
    assert command("--version").output == f"cardrules {version('cardrules')}\n"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_of_every_preset(command, preset):
    rules = PRESETS[preset]
    explained = game_of(rules).explain(rules, lang="pt") + "\n"
    assert command("rules", preset.upper().replace("-", "_"), "--lang", "PT-br").output == explained


@pytest.mark.parametrize(
    ("environment", "lang"),
    [
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "pt_BR"}, "pt"),
        ({"LANG": "it_IT@euro"}, "it"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "it_IT", "LC_MESSAGES": "pt_PT"}, "pt"),
        ({"LC_MESSAGES": "it_IT", "LC_ALL": "pt_BR"}, "pt"),
        ({"LANG": "it_IT", "LC_ALL": ""}, "it"),
        ({"LANG": "en_GB", "LANGUAGE": "de:pt_BR:it"}, "pt"),
        ({"LC_ALL": "C", "LANGUAGE": "it"}, "en"),
    ],
)
def test_the_language_is_the_locales(command, monkeypatch, environment, lang):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    explained = briscola.explain(briscola.Rules(), lang=lang)
    assert command("rules", "briscola").output == explained + "\n"


@pytest.mark.parametrize(
    ("name", "lang"), [("Italian_Italy.1252", "it"), ("Portuguese_Brazil.1252", "pt"), ("C", "en")]
)
def test_without_those_variables_it_is_the_systems_as_on_windows(monkeypatch, name, lang):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(locale, "setlocale", lambda category: name)
    assert parse(["play"]).lang == lang


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("deal", 2, "invalid choice"),
        ("rules", 2, "PRESET (see 'cardrules rules --help')"),
        ("rules poker", 2, "'poker' is not one of briscola, scoperta"),
        ("rules briscola --lang fr", 2, "'fr' is not one of en, it, pt"),
        ("replay deal.txt", 2, "-o"),
        ("play --players two", 2, "'two'"),
        ("play chiamata --players 4", 1, "players must be 5"),
        ("play --level 6", 1, "from 1 to 5"),
        ("play", 1, "needs a terminal"),
        ("play --lang it", 1, "un terminale"),
    ],
)
def test_a_mistake_gets_one_line_with_its_cause(command, line, status, cause):
    assert cause in command(*line.split()).fault(status)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("{}", 2),
        ("play briscola {}", 2),
        ("rules {}", 2),
        ("play --lang {}", 2),
        ("review {}", 1),
        ("duel 1 {}", 1),
        ("duel 1 {}:bot", 1),
    ],
)
def test_an_argument_that_is_quoted_stays_text(command, line, status):
    text = "\x1b[2J[red]{0}%s\n\u202e\udcff"
    arguments = [word.replace("{}", text) for word in line.split()]
    assert r"\x1b[2J[red]{0}%s\n\u202e\udcff" in command(*arguments).fault(status)


def test_a_huge_argument_is_cut_short(command):
    assert len(command("rules", "x" * 100_000).fault(2)) < 600


@pytest.mark.parametrize(
    ("line", "module", "package", "extra"),
    [
        ("play", "cardrules._cli.terminal.app", "textual", "play"),
        ("duel 1 2", "cardrules.arena", "joblib", "arena"),
    ],
)
def test_a_missing_extra_is_named(command, monkeypatch, line, module, package, extra):
    for loaded in list(sys.modules):
        if loaded == module or loaded.startswith(f"{package}."):
            monkeypatch.delitem(sys.modules, loaded)
    monkeypatch.setitem(sys.modules, package, None)
    assert command(*line.split()).fault().endswith(f'pip install "cardrules[{extra}]"')


def test_the_command_has_every_word_in_every_language_of_the_library():
    assert languages() == LANGUAGES
    for name, texts in WORDS.items():
        facts = [{part[1:3] for part in Formatter().parse(text) if part[1]} for text in texts]
        assert facts == [facts[0]] * len(LANGUAGES), name


def test_the_command_imports_only_public_names():
    imports = [
        node
        for path in Path(cardrules._cli.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("cardrules")
    ]
    assert imports
    for node in imports:
        if not node.module.startswith("cardrules._cli"):
            assert "._" not in node.module
            public = [*import_module(node.module).__all__, "bots"]
            assert {alias.name for alias in node.names} <= set(public)


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_closed_stream_is_one_line_of_error(stream, capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(f"sys.{stream}", None)
        assert main(["review", "-"]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_ctrl_c_ends_it_quietly_with_the_status_that_shells_expect(command, monkeypatch):
    def interrupted(**arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("cardrules._cli.rules.run", interrupted)
    assert command("rules", "briscola") == (128 + signal.SIGINT, "", "")


@pytest.mark.parametrize(
    ("terminals", "status"), [(["stdin"], 1), (["stdout"], 1), (["stdin", "stdout"], 0)]
)
def test_the_game_needs_a_terminal_on_both_sides(terminals, status, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    for stream in terminals:
        monkeypatch.setattr(getattr(sys, stream), "isatty", lambda: True)
    monkeypatch.setattr("cardrules._cli.terminal.app.CardTable.run", lambda app: None)
    assert main(["play"]) == status
    assert ("needs a terminal" in capsys.readouterr().err) == bool(status)
