"""The score sheet, and the table of games."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules
from cardrules import Sheet, burraco, dumps, from_dict, game_of, get_game, loads, to_dict
from tests.support import error_of, every_game
from tests.support.matches import play_deal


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
    assert (sheet.add([0, 5, 1]).is_over, sheet.add([0, 5, 1]).winner) == (True, None)
    assert sheet.add([0, 0, 9]).winner == 2


@pytest.mark.parametrize(
    "options", [{"columns": 1}, {"target": 0}, {"deals": "3"}, {"target": 5, "deals": 5}]
)
def test_a_bad_sheet(options):
    assert error_of(Sheet, **options).code == "bad_match"


@pytest.mark.parametrize("row", [[1], [1, 2, 3], [1, "2"], [1.5, 2], "12", [10**10, 0]])
def test_a_bad_row(row):
    sheet = Sheet().add([0, 0])
    assert error_of(sheet.add, row).code == "bad_match"
    assert error_of(sheet.adjust, row).code == "bad_match"
    assert error_of(sheet.replace, 0, row).code == "bad_match"


@pytest.mark.parametrize("index", [2, -3, "0"])
def test_a_row_that_is_not_there(index):
    sheet = Sheet().add([1, 2]).adjust([0, 1]).add([3, 4])
    assert error_of(sheet.replace, index, [1, 1]).code == "bad_match"
    assert error_of(sheet.remove, index).code == "bad_match"


def test_a_corrected_sheet_is_added_up_again_and_may_not_end_before_its_last_row():
    sheet = Sheet(target=100).add([40, 0]).add([60, 5])
    assert sheet.replace(0, [4, 0]).totals == (64, 5)
    assert not sheet.replace(-1, [6, 5]).is_over
    assert error_of(sheet.replace, 0, [400, 0]).code == "match_over"


def test_an_adjustment_counts_in_the_totals_but_is_no_deal():
    sheet = Sheet(deals=2).adjust([10, 0]).add([1, 2]).adjust([0, -5])
    assert (sheet.rows, sheet.totals, sheet.is_over) == (((1, 2),), (11, -3), False)
    assert sheet.replace(0, [3, 3]).totals == (13, -2)
    assert Sheet(target=100).adjust([0, 100]).winner == 1
    assert error_of(Sheet(target=100).add([0, 100]).adjust, [1, 1]).code == "match_over"


def test_a_penalty_after_the_last_deal_may_change_the_winner():
    played = Sheet(deals=2).add([300, 100]).add([0, 150])
    sheet = played.adjust([-100, 0])
    assert (played.winner, sheet.winner, sheet.is_over, sheet.totals) == (0, 1, True, (200, 250))
    assert loads(dumps(sheet)) == sheet
    assert sheet.replace(1, [0, 50]).winner == 0
    assert error_of(sheet.add, [0, 0]).code == "match_over"


@every_game
def test_a_match_for_a_number_of_deals_takes_a_penalty_after_the_last(game):
    match = game.new_match(seed=3, deals=1)
    while not match.is_over:
        match = play_deal(match.next_deal() if match.state.is_over else match)
    row = [0] * match.sheet.columns
    loser = match.sheet.totals.index(min(match.sheet.totals))
    row[loser] = 5000
    adjusted = loads(dumps(match.adjust(row)))
    assert adjusted == match.adjust(row)
    assert (adjusted.is_over, adjusted.winner) == (True, loser)
    assert [news.kind for news in adjusted.news(since=match.step)] == ["adjust"]
    assert error_of(game.new_match(deals=1).resign(0).adjust, row).code == "match_over"


def test_a_late_penalty_does_not_excuse_a_deal_after_the_last():
    match = play_deal(burraco.new_match(seed=3, deals=2)).adjust([-100, 0]).next_deal()
    data = to_dict(match)
    data["sheet"] = to_dict(Sheet(deals=1).add(match.sheet.rows[0]).adjust([-100, 0]))
    for key in ("format", "kind", "game"):
        del data["sheet"][key]
    assert "another deal has begun" in str(error_of(from_dict, data))


def test_a_notebook_shows_a_sheet_as_a_table():
    shown = ElementTree.fromstring(Sheet().add([1240, -15])._repr_html_())
    assert [[cell.text for cell in row] for row in shown.iter("tr")] == [
        ["Deal", "Side 0", "Side 1"],
        ["1", "1240", "-15"],
        ["Total", "1240", "-15"],
    ]


def test_removing_a_row_keeps_the_adjustments_in_their_places():
    sheet = Sheet(target=100).add([1, 1]).adjust([-50, 0]).add([120, 0]).add([40, 0])
    assert sheet.remove(0) == Sheet(target=100).adjust([-50, 0]).add([120, 0]).add([40, 0])
    assert (sheet.is_over, sheet.remove(-1).is_over) == (True, False)
    saved_by_a_loss = Sheet(target=100).add([-50, 0]).add([120, 0]).add([1, 1])
    assert error_of(saved_by_a_loss.remove, 0).code == "match_over"


@given(
    st.sampled_from([{"target": 20}, {"deals": 3}, {}]),
    st.lists(st.tuples(st.booleans(), st.lists(st.integers(-15, 25), min_size=2, max_size=2))),
)
def test_whatever_is_written_on_a_sheet_loads_again(length, lines):
    sheet = Sheet(**length)
    for is_a_deal, row in lines:
        if not sheet.is_over:
            sheet = sheet.add(row) if is_a_deal else sheet.adjust(row)
        elif sheet.deals:
            sheet = sheet.adjust(row)
    assert loads(dumps(sheet)) == sheet


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"adjustments": []}, "takes no more rows"),
        ({"adjustments": [{"after": 3, "points": [-50, 0]}]}, "In adjustments[0].after"),
        ({"adjustments": [{"after": 0, "points": [-50]}]}, "2 scores"),
        ({"adjustments": [{"after": 0, "points": [-51, 0]}]}, "In totals"),
        ({"rows": [[120, 0], [1, True]]}, "In rows[1][1]"),
        ({"rows": [[120, 0], [10**10, 1]]}, "A score must be"),
        ({"target": None, "deals": 1}, "takes no more rows"),
    ],
)
def test_a_damaged_sheet_is_refused(change, cause):
    data = to_dict(Sheet(target=100).adjust([-50, 0]).add([120, 0]).add([1, 1]))
    assert cause in str(error_of(from_dict, data | change))


def test_a_sheet_as_a_table_lines_up_whatever_the_names():
    sheet = Sheet().add([1240, -15]).adjust([0, 5])
    assert sheet.render(names=["Zoe\u0308", "\U0001f0cf\nB"], lang="it").splitlines() == [
        "Smazzata    Zoe\u0308  \U0001f0cf\\nB",
        "1          1240    -15",
        "Rettifica     0      5",
        "Totale     1240    -10",
    ]
    assert Sheet().render() == "Deal   Side 0  Side 1\nTotal       0       0"
    assert error_of(sheet.render, names=["One"]).code == "bad_argument"


def test_the_table_of_games():
    assert list(cardrules.GAMES) == ["briscola", "chiamata", "burraco"]
    assert get_game(" Burraco") is burraco
    assert error_of(get_game, "scopa").code == "unknown_game"
    with pytest.raises(TypeError):
        game_of(Sheet())


def test_the_shortest_match_goes_to_one():
    assert Sheet(target=1).add([1, 0]).winner == 0
    assert error_of(Sheet, target=0).code == "bad_match"


@pytest.mark.parametrize(
    ("name", "lowest", "highest"),
    [("columns", 2, 100), ("target", 1, 1_000_000_000), ("deals", 1, 1_000_000_000)],
)
def test_the_limits_of_a_sheet(name, lowest, highest):
    for number in (lowest, highest):
        assert getattr(Sheet(**{name: number}), name) == number
    for number in (lowest - 1, highest + 1):
        assert error_of(Sheet, **{name: number}).code == "bad_match"


@pytest.mark.parametrize("sign", [1, -1])
def test_the_limit_of_a_score_is_the_same_either_side_of_zero(sign):
    assert Sheet().add([sign * 1_000_000_000, 0]).totals == (sign * 1_000_000_000, 0)
    assert error_of(Sheet().add, [sign * 1_000_000_001, 0]).code == "bad_match"


def test_removing_a_middle_row_leaves_the_earlier_adjustments_where_they_are():
    start = Sheet().adjust([7, 0]).add([1, 0]).adjust([0, 7])
    sheet = start.add([2, 0]).adjust([9, 9]).add([3, 0])
    assert sheet.remove(1) == start.adjust([9, 9]).add([3, 0])
