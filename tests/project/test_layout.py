"""What the architecture page claims of the layout, beyond what import-linter holds."""

import ast
from pathlib import Path

import cardrules
from tests.support import every_game

PACKAGE = Path(cardrules.__file__).parent
SOURCES = [*PACKAGE.rglob("*.py"), *(PACKAGE.parent / "examples").rglob("*.py")]
TREES = {path: ast.parse(path.read_bytes()) for path in SOURCES}


def private_attributes(game):
    """The private names that the game's own classes define."""
    names = set()
    for value in vars(game).values():
        if isinstance(value, type) and value.__module__.startswith(game.__name__):
            names |= {name for name in vars(value) if name.startswith("_")}
    return {name for name in names if not name.endswith("_")}


def attributes_used(tree):
    """The attributes that a file takes of anything but `self`."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    return {node.attr for node in nodes if ast.unparse(node.value) != "self"}


@every_game
def test_nothing_outside_a_game_touches_a_private_attribute_of_its_values(game):
    folder = Path(game.__file__).parent
    private = private_attributes(game)
    for path, tree in TREES.items():
        if not path.is_relative_to(folder):
            assert attributes_used(tree) & private == set(), path
