"""Link the library's names in the guides to the reference: python docs/_tools/links.py [PAGE ...]

A name that every game has, such as `render`, leads to the game of the example beside it.
"""

import re
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
# In the command's guide, words such as `review` and `burraco` are its arguments, and not Python.
_GUIDES = [path for path in (ROOT / "docs" / "guides").glob("*.md") if path.stem != "command"]
PAGES = [ROOT / "docs" / "index.md", *sorted(_GUIDES)]

_GAMES = ("briscola", "burraco", "chiamata")
# A short name is looked up in these, in order.
_HOMES = (
    "",
    "{game}.",
    *(f"{game}." for game in _GAMES),
    "bots.",
    "arena.",
    "envs.",
    "envs.batch.",
    "envs.encoding.",
    "envs.gymnasium.",
)
_METHODS_OF = ("Match.", "Record.", "Sheet.", "envs.batch.Batch.")
# What the guides call the values in their examples.
_VARIABLES = {
    "batch": "envs.batch.Batch",
    "error": "CardRulesError",
    "game": "{game}",
    "match": "Match",
    "record": "Record",
    "sheet": "Sheet",
    "state": "{game}.State",
    "view": "{game}.View",
}
# These are far more often an argument, an extra or a key than the call of that name.
_COMMON_WORDS = {
    "arena",
    "batch",
    "env",
    "gymnasium",
    "openspiel",
    "pettingzoo",
    "play",
    "step",
    "testing",
}

_EXAMPLE = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
_PIECE = re.compile(
    rf"{_EXAMPLE.pattern}|^#[^\n]*"
    r"|\[(?P<text>`[^`\n]+`|[^\[\]]*)\](?:\[(?P<target>[\w.]*)\]|\([^)]*\))"
    r"|`(?P<code>[^`]+)`",
    re.MULTILINE | re.DOTALL,
)
_NAME_OR_CALL = re.compile(r"(?:cardrules\.)?([\w.]+)(?:\(.*\))?")
_GAME = re.compile(rf"\b(?:{'|'.join(_GAMES)})\b")


@cache
def _public_names() -> dict[str, bool]:
    """Each module, name and member, without `cardrules.`, and whether it is a method."""
    names = {}
    owner = ""
    for line in (ROOT / "tests" / "data" / "api.txt").read_text(encoding="utf-8").splitlines():
        name = line.split()[0].removeprefix("cardrules.")
        if line.startswith(" "):
            names[f"{owner}.{name}"] = "(" in line
        elif not name.startswith("errors."):
            owner = name
            names[name] = False
            names[name.rpartition(".")[0]] = False
    return names


def _reference_of(code: str, game: str) -> str | None:
    """The full name that a piece of code stands for, if it is a name of the library or a call."""
    found = _NAME_OR_CALL.fullmatch(code)
    if found is None or code in _COMMON_WORDS:
        return None
    name = found[1]
    variable, dot, member = name.partition(".")
    if dot and variable in _VARIABLES:
        name = f"{_VARIABLES[variable]}.{member}"
    names = _public_names()
    for home in _HOMES:
        path = (home + name).format(game=game)
        if path in names:
            return f"cardrules.{path}"
    for owner in _METHODS_OF:
        is_a_method = names.get(owner + name, False)
        if is_a_method:
            return f"cardrules.{owner}{name}"
    return None


def _games_of_examples(text: str) -> list[str]:
    return _GAME.findall("".join(_EXAMPLE.findall(text)))


def _games_at(page: str, place: int) -> list[str]:
    """The games of the examples in this section, or else the game of the last example before it."""
    before, after = page[:place], page[place:]
    section = before.rpartition("\n## ")[2] + after.partition("\n## ")[0]
    if games := _games_of_examples(section):
        return games
    if games := _games_of_examples(before):
        return [games[-1]]
    return [*_games_of_examples(after), _GAMES[0]][:1]


def _corrected(target: str, page: str, place: int) -> str:
    """A link's target, moved to the example's game unless its paragraph speaks of its own game."""
    game, _, name = target.removeprefix("cardrules.").partition(".")
    games = _games_at(page, place)
    if game not in _GAMES or game in games or f"{games[0]}.{name}" not in _public_names():
        return target
    paragraph = page[:place].rpartition("\n\n")[2] + page[place:].partition("\n\n")[0]
    words = re.sub(r"\]\[[\w.]*\]", "", paragraph)
    if game in words.lower():
        return target
    return f"cardrules.{games[0]}.{name}"


def linked(page: str) -> str:
    """The page, with a link on each name, and each link leading to the right game."""

    def link(piece: re.Match[str]) -> str:
        if piece["target"]:
            return f"[{piece['text']}][{_corrected(piece['target'], page, piece.start())}]"
        if piece["code"]:
            reference = _reference_of(piece["code"], _games_at(page, piece.start())[0])
            if reference is not None:
                return f"[{piece[0]}][{reference}]"
        return piece[0]

    return _PIECE.sub(link, page)


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or PAGES:
        path.write_text(linked(path.read_text(encoding="utf-8")), encoding="utf-8")
