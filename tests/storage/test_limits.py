"""The edges of what stored data may hold: sizes, numbers, seats and standings."""

from typing import Any

import pydantic
import pytest

from cardrules import (
    Match,
    Sheet,
    Standing,
    bots,
    briscola,
    burraco,
    dumps,
    from_dict,
    loads,
    to_dict,
)
from tests.support import error_of

MIB = 2**20
EXACT = 2**53  # JavaScript holds every whole number up to this

SHEET = Sheet(target=500).add([10, 0]).add([20, 0])
VIEW = to_dict(burraco.observe(burraco.new_game(seed=1), 0))


def test_a_text_may_have_one_mib_counted_in_bytes():
    text = dumps(SHEET).ljust(MIB)
    assert loads(text) == loads(text.encode()) == SHEET
    for larger in (text + " ", text.encode() + b" ", "\ufeff" + text[:-1]):
        assert error_of(loads, larger).code == "too_large"


@pytest.mark.parametrize("sign", [1, -1])
def test_a_whole_number_must_be_one_that_every_client_can_hold(sign):
    adapter = pydantic.TypeAdapter(Standing)
    assert adapter.validate_python({"totals": [sign * EXACT]}).totals == (sign * EXACT,)
    with pytest.raises(pydantic.ValidationError, match="too large"):
        adapter.validate_python({"totals": [sign * (EXACT + 1)]})


def advice_with(points):
    data = {"move": "draw", "chance": 0.5, "points": points}
    return pydantic.TypeAdapter(bots.Advice).validate_python(data)


@pytest.mark.parametrize("value", [0.5, 3, EXACT, -EXACT])
def test_a_figure_may_be_whole_or_not(value):
    assert repr(advice_with(value).points) == repr(float(value))


@pytest.mark.parametrize("value", ["0.5", True, None, float("inf"), EXACT + 1, -EXACT - 1])
def test_a_figure_must_be_a_number_within_the_same_range(value):
    with pytest.raises(pydantic.ValidationError, match="In points: a number is needed"):
        advice_with(value)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"is_over": 0}, "In is_over"),
        ({"colour": "red"}, "In colour: there is no such field"),
        ({"rows": [30]}, "In rows[0]: a list is needed"),
        ({"rows": [[30, False]]}, "In rows[0][1]"),
        ({"adjustments": [{"after": -1, "points": [0, 0]}]}, "In adjustments[0].after"),
        ({"adjustments": [{"after": 3, "points": [0, 0]}]}, "from 0 to 2"),
        ({"adjustments": [{"after": row, "points": [0, 0]} for row in (1, 0)]}, "from 1 to 2"),
    ],
    ids=str,
)
def test_a_damaged_sheet_is_refused(change, cause):
    assert cause in str(error_of(from_dict, to_dict(SHEET) | change))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 2}, "seat must be"),
        ({"seat": -1}, "seat must be"),
        ({"to_move": 2}, "to_move must be"),
        ({"standing": {"totals": [0, 0, 0], "target": 1}}, "In standing.totals"),
        ({"standing": {"totals": [0, 0], "target": 0}}, "In standing.target"),
        ({"standing": {"totals": [0, 0], "deals_left": -1}}, "In standing.deals_left"),
        ({"standing": {"totals": [0, 0], "target": 1, "deals_left": 1}}, "not both"),
    ],
    ids=str,
)
def test_a_damaged_view_is_refused(change, cause):
    assert cause in str(error_of(from_dict, VIEW | change))


def test_a_view_that_lacks_the_movers_side_is_refused():
    state = burraco.position(
        hands=["Kc", 11],
        melds=[["3h 4h 5h 6h 7h 8h 9h"], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    )
    data = to_dict(burraco.observe(state, 1)) | {"pozzetto_taken": []}
    assert "In sides" in str(error_of(from_dict, data))


@pytest.mark.parametrize("end", [{"target": 1}, {"deals_left": 0}], ids=str)
def test_a_views_match_may_have_a_target_of_one_or_no_deal_left(end):
    view = from_dict(VIEW | {"standing": {"totals": [0, 0], **end}})
    assert view.standing == Standing((0, 0), **end)


def test_a_meld_that_no_rules_would_describe_so_is_refused_with_its_usual_grade():
    data = {"cards": ["3h", "4h", "5h", "6h", "7h", "8h", "9h", "JK"], "kind": "run"}
    with pytest.raises(pydantic.ValidationError, match="gives 'semi_clean', not 'clean'"):
        pydantic.TypeAdapter(burraco.Meld).validate_python(
            {"grade": "clean", "wild_index": 0} | data
        )


def test_the_class_of_the_state_says_which_games_match_is_expected():
    text = dumps(briscola.new_match(seed=1))
    assert loads(text, Match[Any, Any]) == loads(text, Match[briscola.State, Any])
    assert error_of(loads, text, Match[burraco.State, Any]).code == "wrong_kind"
