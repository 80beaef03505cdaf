"""The tables on the games' pages say what the library does."""

import re

import attrs
import pytest

from cardrules import PRESETS, IllegalMoveError, briscola, burraco, chiamata, parse_cards
from tests.project.pages import code_in, rows


def pictured(cell):
    return parse_cards(re.search(r"pictures/\w+-(.*)\.svg", cell)[1].replace("-", " "))


def value_of(code, game):
    return eval(code, dict(vars(game)))


@pytest.mark.parametrize("game", [briscola, chiamata, burraco], ids=lambda game: game.__name__)
def test_the_options_and_their_defaults(game):
    page = game.__name__.removeprefix("cardrules.")
    listed = {
        name.strip("`"): value_of(default.strip("`"), game)
        for name, default in rows(f"games/{page}", "Option", "Default")
    }
    assert listed == attrs.asdict(game.Rules(), recurse=False)


def test_every_preset_is_listed_with_its_rules():
    listed = {}
    for page, game in {"briscola": briscola, "chiamata": chiamata, "burraco": burraco}.items():
        for names, rules in rows(f"games/{page}", "Preset", "Rules"):
            for name, code in zip(code_in(names), code_in(rules), strict=False):
                listed[name] = value_of(code, game)
    assert listed == PRESETS


@pytest.mark.parametrize(("trick", "winner"), rows("games/briscola", "Trick", "Winner"))
def test_who_wins_the_pictured_tricks(trick, winner):
    cards = pictured(trick)
    assert (cards[briscola.trick_winner(cards, "spades")],) == parse_cards(winner)


@pytest.mark.parametrize(
    ("grade", "bonus", "cards"), rows("games/burraco", "Grade", "Bonus", "Example")
)
def test_the_grades_of_the_pictured_burracos(grade, bonus, cards):
    meld = burraco.Meld(pictured(cards))
    assert meld.grade == grade.lower().replace("-", "_")
    assert burraco.tally(melds=[meld]).burracos == int(bonus)


@pytest.mark.parametrize(
    ("run", "cards", "result"), rows("games/burraco", "Run", "Attach", "Result")
)
def test_how_wild_cards_move_in_the_pictured_runs(run, cards, result):
    meld = burraco.Meld(pictured(run))
    assert meld.cards == pictured(run)
    if result.startswith("Refused"):
        with pytest.raises(IllegalMoveError) as refusal:
            meld.attach(pictured(cards))
        assert f"`{refusal.value.code}`" in result
    else:
        assert meld.attach(pictured(cards)).cards == pictured(result)
