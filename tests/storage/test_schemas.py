"""Whatever `to_dict` writes fits its schema, and a pydantic model takes the same."""

import json
from functools import cache
from random import Random
from typing import Any

import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cardrules import (
    GAMES,
    JOKER,
    BaseView,
    Card,
    CardRulesError,
    Event,
    Match,
    News,
    Record,
    Score,
    Sheet,
    briscola,
    burraco,
    json_schema,
    testing,
    to_dict,
)
from tests.conformance.moves import attempts
from tests.storage.samples import with_a_past
from tests.support import error_of, every_game


@cache
def validator(cls):
    Draft202012Validator.check_schema(schema := json_schema(cls))
    return Draft202012Validator(schema)


@cache
def adapter(cls):
    return pydantic.TypeAdapter(cls)


def values_of(game, state):
    """Each kind of value, with the classes whose schemas it must fit."""
    view = game.observe(state, state.to_move)
    match = game.new_match(state.rules, deals=1)
    match = match.adjust([1] * match.sheet.columns).resign(1)
    yield state.rules, game.Rules
    yield state, game.State
    yield view, game.View
    yield view, BaseView
    yield match, Match
    yield match.sheet, Sheet
    yield game.new_record(state), Record[game.State, game.Move]
    yield game.score(state), Score
    for move in view.legal_moves[:2] + view.legal_moves[-1:]:
        yield move, game.Move
        yield move, type(move)
        for event in game.events(state, move):
            yield event, Event
    if game is burraco:
        for value in (*state.melds[0][:2], *game.score(state).tallies):
            yield value, type(value)


@every_game
def test_the_news_of_a_deal_fits_its_schema_and_goes_through_a_pydantic_model(game):
    news = with_a_past(game).news(0, since=-1)
    assert any(it.score for it in news[-8:])
    for it in news[:3] + news[-8:]:
        validator(News).validate(to_dict(it))
        assert adapter(News).validate_json(adapter(News).dump_json(it)) == it


@every_game
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=st.integers())
def test_every_value_fits_its_schema_and_goes_through_a_pydantic_model(game, data, seed):
    state, rng = data.draw(testing.states(game)), Random(seed)
    for value, cls in values_of(game, state):
        validator(cls).validate(json.loads(json.dumps(to_dict(value))))
        text = adapter(cls).dump_json(adapter(cls).validate_python(value))
        assert json.loads(text) == (str(value) if isinstance(value, Card) else to_dict(value))
        assert adapter(cls).validate_json(text) == value
    for move in [
        *rng.sample(attempts(state, rng), 5),
        "chiamo il re",
        "gioco denari",
        "scarto cuori",
        "?",
    ]:
        if not game.is_legal(state, move):
            validator(CardRulesError).validate(
                to_dict(error_of(game.apply_move, state, move, seat=state.to_move))
            )


@pytest.mark.parametrize(
    "change",
    [{"to_move": "0"}, {"hand": ["1h"]}, {"colour": 1}, {"game": "briscola"}, {"ending": "x"}],
)
def test_a_schema_refuses_what_is_never_written(change):
    assert not validator(burraco.View).is_valid(
        to_dict(burraco.observe(burraco.new_game(), 0)) | change
    )


@pytest.mark.parametrize("cls", [int, "View", burraco.Grade, None, int | str])
def test_a_class_that_is_never_written_has_no_schema(cls):
    with pytest.raises(TypeError, match="to_dict takes"):
        json_schema(cls)


def test_a_model_documents_its_fields_and_refuses_another_games_value():
    class Reply(pydantic.BaseModel):
        view: burraco.View
        match: Match[burraco.State, burraco.Move] | None = None
        card: Card = JOKER

    view = burraco.observe(burraco.new_game(), 0)
    for mode in ("validation", "serialization"):
        schema = Reply.model_json_schema(mode=mode)
        assert set(schema["$defs"]) == {"BurracoView", "BurracoMatch", "Card"}
        Draft202012Validator(schema).validate(
            Reply(view=view, match=burraco.new_match()).model_dump(mode="json")
        )
    for bad in [
        {"view": burraco.new_game()},
        {"view": 3},
        {"match": briscola.new_match()},
        {"card": "Xy"},
    ]:
        with pytest.raises(pydantic.ValidationError):
            Reply(**{"view": view, **bad})


def test_written_rules_have_every_option_but_given_ones_need_none():
    adapter = pydantic.TypeAdapter(burraco.Rules)
    assert "jokers" in adapter.json_schema(mode="serialization")["required"]
    assert adapter.json_schema(mode="validation")["required"] == []
    assert "hand" in pydantic.TypeAdapter(burraco.View).json_schema(mode="validation")["required"]


def test_a_field_takes_only_the_exact_text_of_a_move():
    adapter = pydantic.TypeAdapter(burraco.Discard)
    assert adapter.validate_python("Discard Kc") == burraco.Discard("Kc")
    with pytest.raises(pydantic.ValidationError, match="exact text"):
        adapter.validate_python("throw the king of clubs")


@pytest.mark.parametrize("cls", [Record, Match])
def test_a_record_or_a_match_is_of_any_game_unless_its_state_says_which(cls):
    one_game = json_schema(cls[burraco.State, Any])
    assert (one_game["title"], one_game["properties"]["game"]) == (
        f"Burraco{cls.__name__}",
        {"const": "burraco"},
    )
    assert [each["properties"]["game"]["const"] for each in json_schema(cls)["anyOf"]] == [*GAMES]


def test_a_document_within_another_is_named_apart_since_it_has_no_header():
    parts = json_schema(burraco.State)["$defs"]
    assert {"BurracoRulesFields", "BurracoMeld", "Card"} <= parts.keys()
    assert "format" not in parts["BurracoRulesFields"]["properties"]


def test_the_schema_of_rules_has_their_choices_and_no_room_for_other_keys():
    schema = json_schema(briscola.Rules)
    assert schema["properties"]["players"] == {"type": "integer", "enum": [2, 3, 4, 6]}
    assert schema["additionalProperties"] is False


def test_only_the_field_of_a_move_takes_text_as_well_as_an_object():
    assert {"type": "string"} in adapter(burraco.Discard).json_schema(mode="validation")["anyOf"]
    assert adapter(burraco.Discard).json_schema(mode="serialization")["type"] == "object"
    assert adapter(burraco.Meld).json_schema(mode="validation")["type"] == "object"
