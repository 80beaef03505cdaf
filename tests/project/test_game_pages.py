"""The tables on the games' pages say what the library does."""

import re
from pathlib import Path

import attrs
import pytest

from cardrules import PRESETS, IllegalMoveError, briscola, burraco, chiamata, parse_cards

PAGES = Path(__file__).parents[2] / "docs" / "games"


def rows(page, *columns):
    """The cells under these columns, from every table of the page that has them all."""
    text = (PAGES / f"{page}.md").read_text(encoding="utf-8")
    found = []
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        names, _, *body = [cells(line) for line in table.splitlines()]
        if set(columns) <= set(names):
            found += [[row[names.index(column)] for column in columns] for row in body]
    assert found, f"{page}.md has no table with {columns}"
    return found


def cells(line):
    return [cell.strip() for cell in line.split("|")[1:-1]]


def pictured(cell):
    return parse_cards(re.search(r"pictures/\w+-(.*)\.svg", cell)[1].replace("-", " "))


def value_of(cell, game):
    """The value of the first piece of code in a cell."""
    return eval(cell.split("`")[1], dict(vars(game)))


@pytest.mark.parametrize("game", [briscola, chiamata, burraco], ids=lambda game: game.__name__)
def test_the_options_and_their_defaults(game):
    page = game.__name__.removeprefix("cardrules.")
    listed = {
        name.strip("`"): value_of(default, game)
        for name, default in rows(page, "Option", "Default")
    }
    assert listed == attrs.asdict(game.Rules(), recurse=False)


def test_every_preset_is_listed_with_its_rules():
    listed = {}
    for page, game in {"briscola": briscola, "chiamata": chiamata, "burraco": burraco}.items():
        for names, rules in rows(page, "Preset", "Rules"):
            for name, code in zip(
                re.findall("`.*?`", names), re.findall("`.*?`", rules), strict=False
            ):
                listed[name.strip("`")] = value_of(code, game)
    assert listed == PRESETS


@pytest.mark.parametrize(("trick", "winner"), rows("briscola", "Trick", "Winner"))
def test_who_wins_the_pictured_tricks(trick, winner):
    cards = pictured(trick)
    assert (cards[briscola.trick_winner(cards, "spades")],) == parse_cards(winner)


@pytest.mark.parametrize(("grade", "bonus", "cards"), rows("burraco", "Grade", "Bonus", "Example"))
def test_the_grades_of_the_pictured_burracos(grade, bonus, cards):
    meld = burraco.Meld(pictured(cards))
    assert meld.grade == grade.lower().replace("-", "_")
    assert burraco.tally(melds=[meld]).burracos == int(bonus)


@pytest.mark.parametrize(("run", "cards", "result"), rows("burraco", "Run", "Attach", "Result"))
def test_how_wild_cards_move_in_the_pictured_runs(run, cards, result):
    meld = burraco.Meld(pictured(run))
    assert meld.cards == pictured(run)
    if result.startswith("Refused"):
        with pytest.raises(IllegalMoveError) as refusal:
            meld.attach(pictured(cards))
        assert f"`{refusal.value.code}`" in result
    else:
        assert meld.attach(pictured(cards)).cards == pictured(result)
