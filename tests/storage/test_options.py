"""Storing what came after the first releases: house scores, Buraco, and a coach's advice."""

import json
from random import Random

import pydantic
import pytest
from jsonschema import Draft202012Validator

from cardrules import (
    bots,
    briscola,
    burraco,
    dumps,
    from_dict,
    json_schema,
    loads,
    parse_record,
    to_dict,
)
from tests.support import DATA, error_of, played

ACE_TO_ACE = "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ah"
HOUSE = burraco.Rules(scoring=burraco.Scoring(two=25, run_of_13=400))


def test_house_scores_are_a_nested_object_whose_missing_keys_have_their_defaults():
    data = to_dict(HOUSE)
    assert (data["scoring"]["two"], data["scoring"]["run_of_14"]) == (25, None)
    assert from_dict(data | {"scoring": {"two": 25, "run_of_13": 400}}) == HOUSE
    assert "In scoring.two" in str(error_of(from_dict, data | {"scoring": {"two": "25"}}))
    assert "In scoring" in str(error_of(from_dict, data | {"scoring": {"two": -1}}))


def test_a_deals_text_names_only_the_scores_that_are_not_the_usual_ones():
    record = burraco.new_record(burraco.new_game(HOUSE, seed=1))
    text = record.to_text()
    assert "rules: players=2, scoring.two=25, scoring.run_of_13=400\n" in text
    assert parse_record(text) == record
    for bad in ("scoring.ten=25", "scoring=25", "scoring.two=x"):
        assert error_of(parse_record, text.replace("scoring.two=25", bad)).details["line"] == 3


def test_a_run_from_ace_to_ace_loads_only_under_that_option():
    state = burraco.position(burraco.ABERTO_RULES, hands=[5, 5], melds=[[ACE_TO_ACE], []])
    record = burraco.new_record(state)
    for value in (state, burraco.observe(state, 0), record):
        assert loads(dumps(value)) == value
    assert parse_record(record.to_text()) == record
    [meld] = state.melds[0]
    assert pydantic.TypeAdapter(burraco.Meld).validate_python(to_dict(meld)) == meld

    for value in (state, burraco.observe(state, 0)):
        data = to_dict(value)
        data["rules"]["ace_to_ace"] = False
        assert error_of(from_dict, data).code == "bad_field"


def test_a_view_saved_without_the_new_fields_gets_those_of_its_table():
    state = burraco.position(hands=[5, 11], pozzetto_taken=[True, False])
    view = burraco.observe(state, 0)
    data = to_dict(view)
    assert (data.pop("pozzetti_left"), data.pop("unplayed")) == (1, [])
    for option in ("jokers", "scoring", "ace_to_ace", "flow"):
        del data["rules"][option]
    assert from_dict(data) == view
    assert error_of(from_dict, data | {"pozzetti_left": 2}).code == "bad_field"


def test_a_closed_take_is_written_with_what_it_lays():
    assert to_dict(burraco.TakePile(cards="8h 7h", meld=0)) == {
        "type": "take",
        "cards": ["7h", "8h"],
        "meld": 0,
        "text": "take and attach 7h 8h to 1",
    }
    assert to_dict(burraco.TakePile()) == {
        "type": "take",
        "cards": [],
        "meld": None,
        "text": "take",
    }


@pytest.mark.parametrize("game", [briscola, burraco], ids=lambda game: game.__name__)
def test_advice_a_hint_and_a_remark_are_plain_data_with_their_moves_as_objects(game):
    record = played(game.new_game(seed=1))
    opening = game.new_record(record.start).play(record.moves[0])
    view = game.observe(record.start, 0)
    advice = bots.analyse(view, Random(1), effort=2)[0]
    hint = bots.hint(view, Random(1), effort=2)
    [remark] = bots.review(opening, 0, Random(1), effort=2)
    for value in (advice, hint, remark):
        data = to_dict(value)
        assert data["move"] == to_dict(value.move)
        Draft202012Validator(json_schema(type(value))).validate(data)
        assert pydantic.TypeAdapter(type(value)).validate_python(data) == value


@pytest.mark.parametrize(
    ("game", "told"),
    [
        ("briscola", "3♣: a blunder. Better: 3♦."),
        ("burraco", "Meld 3♥ 4♥ JK: a blunder. Better: Meld 3♦ 3♥ 3♠."),
    ],
)
def test_the_coachs_opinions_of_an_earlier_release_open_whole(game, told):
    stored = json.loads((DATA / "coach" / "opinions-0.3.0.json").read_bytes())[game]
    for name, data in stored.items():
        value = pydantic.TypeAdapter(getattr(bots, name)).validate_python(data)
        assert data.items() <= to_dict(value).items()
    assert value.text() == told
