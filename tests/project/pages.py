"""Reads the tables of the manual's pages."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def rows(page, *columns):
    """The cells under these columns, from every table of the page that has them all."""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    found = []
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        names, _, *body = [cells(line) for line in table.splitlines()]
        if set(columns) <= set(names):
            found += [[row[names.index(column)] for column in columns] for row in body]
    assert found, f"{page}.md has no table with {columns}"
    return found


def cells(line):
    return [cell.strip() for cell in line.split("|")[1:-1]]


def code_in(cell):
    """Each piece of code in a cell."""
    return re.findall("`(.*?)`", cell)
