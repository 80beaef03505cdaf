"""Checks the manual's examples with strict mypy and strict pyright.

python -m tests.typing.manual [PAGE ...]
"""

import doctest
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^ *```(python|pycon)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
# A page is one session, so it shows values, repeats imports and uses a name again.
HEADER = (
    "# pyright: strict, reportUnusedExpression=false, reportDuplicateImport=false"
    ", reportMissingTypeStubs=false"
)
# These have no types of their own.
UNTYPED_PACKAGES = ("import pyspiel", "envs.pettingzoo")
UNKNOWN_KINDS = ("Argument", "Member", "Variable")


def program_of(page: Path) -> str:
    """The page's examples, each on the line that it has there."""
    text = page.read_text(encoding="utf-8")
    lines = [""] * (text.count("\n") + 1)
    for block in BLOCK.finditer(text):
        start = text.count("\n", 0, block.start(2))
        if block[1] == "python":
            parts = [(0, dedent(block[2]))]
        else:
            examples = doctest.DocTestParser().get_examples(block[2])
            parts = [(example.lineno, example.source) for example in examples]
        for offset, source in parts:
            for number, line in enumerate(source.splitlines(), start + offset):
                lines[number] = line
    header = HEADER
    if any(package in text for package in UNTYPED_PACKAGES):
        header += "".join(f", reportUnknown{kind}Type=false" for kind in UNKNOWN_KINDS)
    return "\n".join([header, *lines[1:]])


def main() -> int:
    pages = [Path(name) for name in sys.argv[1:]]
    if not pages:
        pages = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

    with TemporaryDirectory(dir=ROOT, prefix="manual_") as folder:
        for page in pages:
            program = Path(folder, f"{page.parent.name}_{page.stem}.py".replace("-", "_"))
            program.write_text(program_of(page), encoding="utf-8")
        mypy = subprocess.run(["mypy", "--strict", "--allow-redefinition", folder], cwd=ROOT)
        pyright = subprocess.run(["pyright", folder], cwd=ROOT)
    return mypy.returncode or pyright.returncode


if __name__ == "__main__":
    sys.exit(main())
