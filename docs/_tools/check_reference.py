"""Fail unless the built manual has a heading for every public name."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

pages = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "site").rglob("*.html"))
lines = (ROOT / "tests" / "data" / "api.txt").read_text(encoding="utf-8").splitlines()
names = {
    line.split()[0].replace("cardrules.errors.", "cardrules.")
    for line in lines
    if not line.startswith(" ")
}
if missing := sorted(name for name in names if f'id="{name}"' not in pages):
    sys.exit(f"Not in the reference: {', '.join(missing)}")
