"""The public API: `data/api.txt` is a snapshot, so that no change to it goes unnoticed.

After a change that is meant: python -m tests.promises.test_api
"""

import enum
import inspect
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import get_overloads

import attrs
import pytest

import cardrules
from cardrules import GAMES, Game
from tests.support import DATA, ROOT

PINNED = DATA / "api.txt"
NO_PUBLIC_CONSTRUCTOR = (
    *("State", "View", "Score", "Event", "Record", "Match", "Tally", "Trick", "Result", "Game"),
    *("News", "Hint", "Remark", "Adjustment", "BaseMove"),
)
# The modules whose extra cannot be installed everywhere, and is not installed here.
ABSENT = tuple(
    f"cardrules.envs.{module}"
    for module, package in {"openspiel": "pyspiel", "pettingzoo": "pettingzoo"}.items()
    if find_spec(package) is None
)


def signature(call):
    parameters = []
    for parameter in inspect.signature(call).parameters.values():
        default = parameter.default
        if inspect.isfunction(default):
            default = default.__name__
        parameters.append(parameter.replace(annotation=parameter.empty, default=default))
    return f" {inspect.Signature(parameters)}"


def class_lines(name, cls):
    if issubclass(cls, enum.Enum):
        return [name, *(f"    {member.name} = {member.value!r}" for member in cls)]
    members = set()
    for base in cls.__mro__:
        if base.__module__.startswith("cardrules"):
            members |= {*vars(base), *inspect.get_annotations(base)}

    lines = [name if name.endswith(NO_PUBLIC_CONSTRUCTOR) else name + signature(cls.__init__)]
    for member in sorted(members):
        if not member.startswith("_"):
            value = getattr(cls, member, None)
            lines.append(f"    {member}{signature(value) if inspect.isfunction(value) else ''}")
    return lines


def public_values():
    found = [module.name for module in pkgutil.walk_packages(cardrules.__path__, "cardrules.")]
    for path in sorted(["cardrules", *found]):
        if "._" not in path and path not in ABSENT:
            module = import_module(path)
            for name in sorted(module.__all__):
                yield f"{path}.{name}", getattr(module, name)


def api_lines():
    lines = []
    for path, value in public_values():
        if inspect.isclass(value):
            lines += class_lines(path, value)
        elif inspect.isfunction(value):
            lines.append(path + signature(value))
        else:
            lines.append(path)
    return lines


def pinned_lines(path):
    """A file's lines, without those of the absent modules."""
    names = re.split(r"\n(?! )", path.read_text(encoding="utf-8"))
    return [line for name in names if not name.startswith(ABSENT) for line in name.splitlines()]


def test_every_public_name_and_signature_is_as_pinned():
    assert api_lines() == pinned_lines(PINNED)


@pytest.mark.parametrize(
    "name", [name for name, it in vars(Game).items() if name[0] != "_" and callable(it)]
)
def test_every_game_has_the_protocols_arguments(name):
    due = list(inspect.signature(getattr(Game, name)).parameters)[1:]
    for game in GAMES.values():
        assert list(inspect.signature(getattr(game, name)).parameters)[: len(due)] == due


def test_every_option_is_on_its_games_page():
    for name, game in GAMES.items():
        page = (ROOT / "docs" / "games" / f"{name}.md").read_text(encoding="utf-8")
        for option in attrs.fields_dict(game.Rules):
            assert f"| `{option}` |" in page


def test_every_public_function_has_an_example():
    functions = {path: value for path, value in public_values() if inspect.isfunction(value)}
    assert [path for path, function in functions.items() if ">>>" not in function.__doc__] == []


def annotations_of(value):
    """By name, the annotations of a function, or of a class's public fields and methods."""
    if inspect.isfunction(value):
        signatures = get_overloads(value) or [value]  # a caller sees only the overloads
        return {"": [inspect.get_annotations(call) for call in signatures]}
    found = {}
    for base in getattr(value, "__mro__", ()):
        if base.__module__.startswith("cardrules"):
            found |= inspect.get_annotations(base)
            for name, member in vars(base).items():
                call = getattr(member, "fget", member)
                if inspect.isfunction(call):
                    found[name] = inspect.get_annotations(call)
    return {f".{name}": hints for name, hints in found.items() if not name.startswith("_")}


def test_only_json_and_the_environments_have_any_in_their_signatures():
    with_any = {
        path + name
        for path, value in public_values()
        for name, hints in annotations_of(value).items()
        if re.search(r"\bAny\b", str(hints)) and not path.startswith("cardrules.envs")
    }
    of_errors = ("Error.details", "Error.args")  # JSON, and a field of every exception
    assert sorted(path for path in with_any if not path.endswith(of_errors)) == [
        "cardrules.from_dict",
        "cardrules.json_schema",
        "cardrules.loads",
        "cardrules.to_dict",
    ]


def run_without(packages, code):
    block = f"import sys; sys.modules.update(dict.fromkeys({packages!r}))\n"
    return subprocess.run([sys.executable, "-c", block + code], capture_output=True, text=True)


def test_the_core_needs_no_extra_and_storage_and_matches_load_on_first_use():
    extras = ["numpy", "numba", "torch", "safetensors", "pydantic", "gymnasium", "pettingzoo"]
    extras += ["pyspiel", "joblib", "tqdm", "hypothesis", "cattrs"]
    code = """
import random
from cardrules import briscola, burraco
print("cardrules._storage" in sys.modules, "cardrules._match" in sys.modules)
from cardrules import bots, dumps, svg
view = burraco.observe(burraco.new_game(), 0)
svg.table(view)
bots.expert_bot(view, random.Random())
"""
    run = run_without(extras, code)
    assert (run.returncode, run.stdout) == (0, "False False\n")


@pytest.mark.parametrize(
    ("module", "packages", "extra"),
    [
        ("arena", ["joblib"], "arena"),
        ("testing", ["hypothesis"], "testing"),
        ("envs.batch", ["numpy", "numba"], "batch"),
        ("envs.batch", ["numba"], "batch"),
        ("envs.gymnasium", ["numpy", "gymnasium"], "gymnasium"),
        ("envs.pettingzoo", ["numpy", "pettingzoo"], "pettingzoo"),
        ("envs.openspiel", ["numpy", "pyspiel"], "openspiel"),
    ],
)
def test_a_module_without_its_extra_says_what_to_install(module, packages, extra):
    run = run_without(packages, f"import cardrules.{module}")
    assert f"pip install 'cardrules[{extra}]'" in run.stderr.splitlines()[-1]


if __name__ == "__main__":
    if ABSENT:
        sys.exit(f"Install what these need first: {', '.join(ABSENT)}")
    PINNED.write_text("\n".join(api_lines()) + "\n", encoding="utf-8")
