"""The public API. `data/api.txt` is today's, and `data/released` has each release's, which today's must still serve.

After adding a name: python -m tests.promises.test_api
"""

import enum
import inspect
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import attrs
import pytest

import cardrules
from cardrules import GAMES, Game

PINNED = Path(__file__).parents[1] / "data" / "api.txt"
_NO_PUBLIC_CONSTRUCTOR = (
    "State",
    "View",
    "Score",
    "Event",
    "Record",
    "Match",
    "Tally",
    "Trick",
    "Result",
    "Game",
)


def signature(call):
    def safe_text(parameter):
        default = (
            parameter.default.__name__
            if inspect.isfunction(parameter.default)
            else parameter.default
        )
        return parameter.replace(annotation=parameter.empty, default=default)

    return f" {inspect.Signature([safe_text(parameter) for parameter in inspect.signature(call).parameters.values()])}"


def class_lines(name, cls):
    if issubclass(cls, enum.Enum):
        return [name, *(f"    {member.name} = {member.value!r}" for member in cls)]
    own = [base for base in cls.__mro__ if base.__module__.startswith("cardrules")]
    members = {
        member
        for base in own
        for member in [*vars(base), *inspect.get_annotations(base)]
        if member[0] != "_"
    }
    constructor = "" if name.endswith(_NO_PUBLIC_CONSTRUCTOR) else signature(cls.__init__)
    methods = {
        member: signature(it)
        for member in members
        if inspect.isfunction(it := getattr(cls, member, None))
    }
    return [
        name + constructor,
        *(f"    {member}{methods.get(member, '')}" for member in sorted(members)),
    ]


def api_lines():
    found = [module.name for module in pkgutil.walk_packages(cardrules.__path__, "cardrules.")]
    lines = []
    for module in map(
        import_module, sorted(name for name in ["cardrules", *found] if "._" not in name)
    ):
        for name in sorted(module.__all__):
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isclass(value):
                lines += class_lines(path, value)
            else:
                lines.append(path + (signature(value) if inspect.isfunction(value) else ""))
    return lines


def by_name(lines):
    """Each name's parameters, or its value, as a list of words."""
    found, owner = {}, ""
    for line in lines:
        name, _, rest = line.strip().partition(" ")
        owner = owner if line.startswith(" ") else name
        rest = re.sub(r"Rules\(.*?\)", "Rules()", rest)  # the options have their own line
        found[f"{owner}.{name}" if line.startswith(" ") else name] = (
            rest.removeprefix("(").removesuffix(")").split(", ")
        )
    return found


def still_takes(old, new):
    """Whether every call that fitted the parameters `old` fits `new`, with the same defaults."""
    placed = old[: old.index("*")] if "*" in old else old
    added = set(new) - set(old) - {"*"}
    return (
        new[: len(placed)] == placed and set(old) <= set(new) and all("=" in each for each in added)
    )


def broken(released, today):
    old, new = by_name(released), by_name(today)
    return [name for name in old if name not in new or not still_takes(old[name], new[name])]


@pytest.mark.parametrize(
    "path", sorted(PINNED.parent.glob("released/api-*.txt")), ids=lambda path: path.stem
)
def test_nothing_that_was_released_has_gone_or_changed(path):
    assert broken(path.read_text(encoding="utf-8").splitlines(), api_lines()) == []


@pytest.mark.parametrize(
    ("today", "holds"),
    [
        ("f (a, b=1, *, c=2, d=3)", True),
        ("f (a, b=1, d=3, *, c=2)", True),
        ("g (a, b=1, *, c=2)", False),
        ("f (a, b=1)", False),
        ("f (a, *, b=1, c=2)", False),
        ("f (a, b=0, *, c=2)", False),
        ("f (a, b=1, *, c=2, d)", False),
    ],
)
def test_a_signature_may_only_grow(today, holds):
    assert broken(["f (a, b=1, *, c=2)"], [today]) == ([] if holds else ["f"])


def test_every_public_name_and_signature_is_as_pinned():
    assert api_lines() == PINNED.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "name", [name for name, it in vars(Game).items() if name[0] != "_" and callable(it)]
)
def test_every_game_has_the_protocols_arguments(name):
    due = list(inspect.signature(getattr(Game, name)).parameters)[1:]
    for game in GAMES.values():
        assert list(inspect.signature(getattr(game, name)).parameters)[: len(due)] == due


def test_every_option_is_on_its_games_page():
    for name, game in GAMES.items():
        page = (Path(__file__).parents[2] / "docs" / "games" / f"{name}.md").read_text(
            encoding="utf-8"
        )
        assert [
            option for option in attrs.fields_dict(game.Rules) if f"| `{option}` |" not in page
        ] == []


def test_every_public_function_has_an_example():
    values = {
        line.split()[0]: pkgutil.resolve_name(line.split()[0])
        for line in api_lines()
        if line[0] != " "
    }
    assert [
        name for name, it in values.items() if inspect.isfunction(it) and ">>>" not in it.__doc__
    ] == []


def run_without(packages, code):
    block = f"import sys; sys.modules.update(dict.fromkeys({packages!r})); "
    return subprocess.run([sys.executable, "-c", block + code], capture_output=True, text=True)


def test_the_core_needs_no_extra_and_storage_loads_on_first_use():
    extras = [
        "numpy",
        "numba",
        "torch",
        "pydantic",
        "gymnasium",
        "pettingzoo",
        "pyspiel",
        "joblib",
        "tqdm",
        "hypothesis",
    ]
    code = "from cardrules import briscola, burraco; print('cattrs' in sys.modules); from cardrules import bots, dumps"
    code += "; from cardrules import svg; view = burraco.observe(burraco.new_game(), 0); svg.table(view)"
    code += "; import random; bots.expert_bot(view, random.Random())"
    run = run_without(extras, code)
    assert (run.returncode, run.stdout) == (0, "False\n")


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
    assert run_without(packages, f"import cardrules.{module}").stderr.endswith(
        f"pip install 'cardrules[{extra}]'\n"
    )


if __name__ == "__main__":
    PINNED.write_text("\n".join(api_lines()) + "\n", encoding="utf-8")
