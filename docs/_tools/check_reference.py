"""Fail unless the built manual has a heading for every public name."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def missing_names() -> list[str]:
    pages = [page.read_text(encoding="utf-8") for page in (ROOT / "site").rglob("*.html")]
    manual = "".join(pages)
    missing = []
    for line in (ROOT / "tests" / "data" / "api.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):  # a member of a class
            continue
        name = line.split()[0].replace("cardrules.errors.", "cardrules.")
        if f'id="{name}"' not in manual:
            missing.append(name)
    return missing


if __name__ == "__main__":
    missing = missing_names()
    if missing:
        sys.exit(f"Not in the reference: {', '.join(missing)}")
