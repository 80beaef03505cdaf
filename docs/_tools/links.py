"""Link each name of the library in the guides to its reference: python docs/_tools/links.py"""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "docs" / "index.md", *sorted((ROOT / "docs" / "guides").glob("*.md"))]

# A short name is looked up in these, in order. What every game has leads to Briscola's.
_HOMES = (
    "",
    "briscola.",
    "burraco.",
    "chiamata.",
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
    "game": "briscola",
    "match": "Match",
    "record": "Record",
    "sheet": "Sheet",
    "state": "briscola.State",
    "view": "briscola.View",
}
# These are far more often an argument, an extra or a key than the call of that name.
_COMMON_WORDS = {"arena", "batch", "env", "gymnasium", "openspiel", "pettingzoo", "step", "testing"}

# A block of code, a heading or a link stays as it is. Any other code in a line is `code`.
_PIECE = re.compile(
    r"^ *```.*?^ *```|^#[^\n]*|\[[^\[\]]*\](?:\[[\w.]*\]|\([^)]*\))|`(?P<code>[^`]+)`",
    re.MULTILINE | re.DOTALL,
)
_NAME_OR_CALL = re.compile(r"(?:cardrules\.)?([\w.]+)(?:\(.*\))?")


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


def reference_of(code: str) -> str | None:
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
        if home + name in names:
            return f"cardrules.{home}{name}"
    for owner in _METHODS_OF:
        is_a_method = names.get(owner + name, False)
        if is_a_method:
            return f"cardrules.{owner}{name}"
    return None


def linked(page: str) -> str:
    """The page, with a link on each name that has none."""

    def link(piece: re.Match[str]) -> str:
        if piece["code"] is None:
            return piece[0]
        reference = reference_of(piece["code"])
        if reference is None:
            return piece[0]
        return f"[{piece[0]}][{reference}]"

    return _PIECE.sub(link, page)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(linked(path.read_text(encoding="utf-8")), encoding="utf-8")
