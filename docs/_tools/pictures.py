"""Draws the pictures that the manual shows: python docs/_tools/pictures.py

They are committed, so that the pages read well as plain Markdown too. A row of cards is named
for its cards.
"""

import re
from pathlib import Path

from cardrules import briscola, burraco, chiamata, svg

DOCS = Path(__file__).parents[1]
FOLDER = DOCS / "assets" / "pictures"


def _tables() -> dict[str, str]:
    trick = briscola.position(hands=["Ad Qh Ks", 2], trick="3c", trump="7s", seed=1)
    rummy = burraco.position(
        hands=["9c 10c Qc 5d 8h Kh 2s", 9],
        melds=[["3h 4h 5h 6h 7h 8h 9h", "Js Qs JK"], ["Ac Ad Ah", "6d 2c 8d 9d"]],
        discards="4s Jc",
        pozzetto_taken=[True, False],
    )
    called = chiamata.position(
        hands=["3h Js Ks Kc 3d 6d Ad", 7, 8, 8, 8],
        bids=["bid K", "bid Q", "pass", "pass", "pass", "bid J", "pass"],
        called="Jd",
        trick="4d 4c",
    )
    closed_pile = burraco.position(
        burraco.STBL_RULES,
        hands=["6h 7h Kc Qd 9s 10s 2d", 8],
        melds=[["4c 5c 6c 7c"], ["8d 9d JK"]],
        discards="4h 9c 5h",
    )
    two = ["South", "North"]
    return {
        "briscola": svg.table(briscola.observe(trick, 0), names=two, pack="italian"),
        "chiamata": svg.table(chiamata.observe(called, 0), names=list("ABCDE"), pack="italian"),
        "buraco": svg.table(burraco.observe(closed_pile, 0), names=two),
        "burraco": svg.table(burraco.observe(rummy, 0), names=two),
    }


def pictures() -> dict[str, str]:
    """Each picture by the name of its file."""
    text = "".join(page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))
    rows = re.findall(r"pictures/((french|italian)-([\w-]+))\.svg", text)
    found = _tables() | {name: svg.cards(cards.split("-"), pack=pack) for name, pack, cards in rows}
    return {f"{name}.svg": picture for name, picture in found.items()}


if __name__ == "__main__":
    for old in FOLDER.glob("*.svg"):
        old.unlink()
    for name, picture in pictures().items():
        (FOLDER / name).write_text(picture, encoding="utf-8")
