import pytest

import cardrules
from cardrules import Sheet, burraco, game_of, get_game
from tests.support import error_of


def test_a_sheet_runs_to_its_target_and_level_columns_play_on():
    sheet = Sheet(target=100).add([99, 0])
    assert (sheet.is_over, sheet.winner) == (False, None)
    sheet = sheet.add([1, 100])
    assert (sheet.totals, sheet.is_over) == ((100, 100), False)
    sheet = sheet.add((-5, 0))
    assert (sheet.rows, sheet.is_over, sheet.winner) == (((99, 0), (1, 100), (-5, 0)), True, 1)
    assert error_of(sheet.add, [0, 0]).code == "match_over"


def test_after_the_last_of_its_deals_level_columns_draw():
    sheet = Sheet(3, deals=2).add([5, 0, 1])
    assert not sheet.is_over
    assert (sheet.add([0, 5, 1]).is_over, sheet.add([0, 5, 1]).winner, sheet.add([0, 0, 9]).winner) == (True, None, 2)


@pytest.mark.parametrize("options", [{"columns": 1}, {"target": 0}, {"deals": "3"}, {"target": 5, "deals": 5}])
def test_a_bad_sheet(options):
    assert error_of(Sheet, **options).code == "bad_match"


@pytest.mark.parametrize("row", [[1], [1, 2, 3], [1, "2"], [1.5, 2], "12", [10**10, 0]])
def test_a_bad_row(row):
    assert error_of(Sheet().add, row).code == "bad_match"


def test_the_table_of_games():
    assert (list(cardrules.GAMES), get_game(" Burraco")) == (["briscola", "chiamata", "burraco"], burraco)
    assert error_of(get_game, "scopa").code == "unknown_game"
    with pytest.raises(TypeError):
        game_of(Sheet())
