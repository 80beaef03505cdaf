"""The values in a FastAPI application, and in pydantic's other calls."""

import json
from typing import Annotated

import pydantic
import pytest
from fastapi import Depends, FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator

from cardrules import (
    BaseMove,
    Card,
    Sheet,
    briscola,
    burraco,
    chiamata,
    dumps,
    json_schema,
    to_dict,
)
from tests.support import error_of

STATE = burraco.new_game(seed=1)
VIEW = burraco.observe(STATE, 0)


class Request(pydantic.BaseModel):
    card: Card | None = None
    meld: burraco.Meld | None = None
    move: burraco.Move | None = None
    rules: burraco.Rules | None = None
    sheet: Sheet | None = None


class Reply(pydantic.BaseModel):
    view: burraco.View


app = FastAPI()


@app.post("/echo", response_model_exclude_none=True)
def echo(request: Request) -> Request:
    return request


@app.get("/as-json")
def as_json(rules: burraco.Rules) -> burraco.Rules:
    return rules


@app.get("/by-option")
def by_option(rules: Annotated[burraco.Rules, Depends()]) -> burraco.Rules:
    return rules


@app.get("/careless")
def careless() -> Reply:
    reply = Reply(view=VIEW)
    reply.view = STATE
    return reply


client = TestClient(app, raise_server_exceptions=False)


def post(body):
    return client.post("/echo", content=body, headers={"content-type": "application/json"})


def causes(response):
    assert response.status_code == 422
    return " ".join(fault["msg"] for fault in response.json()["detail"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"card": "Xy"}', "is not a card"),
        ('{"card": "Ah Kd"}', "card"),
        ('{"card": "\\ud800"}', "\\ud800"),
        ('{"card": NaN}', "A card as text is needed, not nan"),
        ('{"meld": {"cards": ["3h", "5h", "Kc"]}}', "K♣"),
        ('{"meld": {"cards": ["3h", "4h", Infinity]}}', "In cards[2]"),
        ('{"move": "fly"}', "'fly'"),
        ('{"move": "discard the king"}', "exact text"),
        ('{"move": {"type": "attach", "cards": ["6h"], "meld": NaN}}', "In meld"),
        ('{"rules": {"players": NaN}}', "In players"),
        ('{"rules": {"players": 9}}', "not 9"),
        ('{"rules": {"game": "briscola"}}', "briscola rules"),
        ('{"sheet": ' + "[" * 600 + "]" * 600 + "}", "an object is needed"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_value_gets_422_with_its_cause(body, cause):
    assert cause in causes(post(body))


def test_a_refusal_keeps_its_code_and_the_librarys_own_error():
    assert post('{"rules": 3}').json()["detail"][0]["ctx"]["error"]["code"] == "bad_field"
    with pytest.raises(pydantic.ValidationError) as caught:
        Request(meld={"cards": ["3h", "5h", "Kc"]})
    [fault] = caught.value.errors()
    assert fault["loc"] == ("meld",)
    assert len(fault["ctx"]["error"].__cause__.cards) == 3


def test_rules_in_a_query():
    rules = burraco.Rules(players=4)
    for text in (dumps(rules), '{"players": 4}'):
        assert client.get("/as-json", params={"rules": text}).json() == to_dict(rules)
    assert client.get("/by-option?players=4").json() == to_dict(rules)
    assert "not JSON" in causes(client.get("/as-json?rules=four"))
    assert "not 9" in causes(client.get("/by-option?players=9"))
    assert "not 0" in causes(client.get("/by-option?stall_rounds=0"))
    assert client.get("/openapi.json").status_code == 200


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (burraco, burraco.Draw()),
        (burraco, burraco.TakePile()),
        (burraco, burraco.TakePile(cards="5h 6h 7h")),
        (burraco, burraco.TakePile(cards="7h 8h", meld=0)),
        (burraco, burraco.OpenMeld("3h 4h 5h 6h")),
        (burraco, burraco.Attach(1, "6h")),
        (burraco, burraco.Discard("Kc")),
        (briscola, briscola.SwapTrump()),
        (chiamata, chiamata.Bid("K")),
        (chiamata, chiamata.Bid(None, 70)),
        (chiamata, chiamata.Call("Ah")),
        (chiamata, chiamata.Pass()),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)),
)
def test_a_move_field_takes_the_moves_text_and_its_object(game, move):
    adapter = pydantic.TypeAdapter(game.Move)
    for given in (str(move), str(move).upper(), to_dict(move)):
        assert adapter.validate_python(given) == move


def test_a_field_for_one_kind_of_move_refuses_another():
    with pytest.raises(pydantic.ValidationError, match="type 'discard'"):
        pydantic.TypeAdapter(burraco.Discard).validate_python("draw")


def test_a_state_in_a_views_field_is_never_written():
    assert client.get("/careless").status_code == 500
    for cls in (burraco.View, burraco.View | None, list[burraco.View]):
        value = [STATE] if cls == list[burraco.View] else STATE
        with pytest.raises(ValueError, match="Expected a BurracoView in this field"):
            pydantic.TypeAdapter(cls).dump_json(value)
    with pytest.raises(ValueError, match="Expected a BurracoView"):
        Reply.model_construct(view=STATE).model_dump()


def test_a_field_for_either_writes_both():
    adapter = pydantic.TypeAdapter(burraco.View | burraco.State)
    assert [adapter.dump_python(it) for it in (VIEW, STATE)] == [to_dict(VIEW), to_dict(STATE)]


def test_include_and_exclude_reach_inside_a_value():
    reply = Reply(view=VIEW)
    due = to_dict(VIEW)
    del due["hand"], due["rules"]["players"]
    exclude = {"view": {"hand": True, "rules": {"players"}}}
    assert reply.model_dump(exclude=exclude) == {"view": due}
    assert json.loads(reply.model_dump_json(exclude=exclude)) == {"view": due}
    assert reply.model_dump(include={"view": {"seat"}}) == {"view": {"seat": 0}}


def test_an_error_is_written_in_the_language_that_is_asked_for():
    error = error_of(briscola.apply_move, briscola.new_game(seed=7), "Ah")
    assert to_dict(error, lang="it_IT") == to_dict(error) | {"message": "Non hai l'asso di coppe."}
    assert error_of(to_dict, error, lang="xx").code == "bad_argument"


def test_the_schema_of_rules_as_input_needs_no_option():
    adapter = pydantic.TypeAdapter(burraco.Rules)
    given = {"players": 4, "scoring": {"joker": 50}}
    assert adapter.validate_python(given).scoring == burraco.Scoring(joker=50)
    assert Draft202012Validator(adapter.json_schema(mode="validation")).is_valid(given)
    assert not Draft202012Validator(adapter.json_schema(mode="serialization")).is_valid(given)


@pytest.mark.parametrize("move", [burraco.Draw(), chiamata.Bid("K"), STATE.hands[0][0]], ids=str)
def test_a_field_for_the_move_of_any_game(move):
    adapter = pydantic.TypeAdapter(BaseMove)
    assert adapter.dump_python(move) == to_dict(move)
    assert adapter.validate_python(to_dict(move)) == adapter.validate_python(str(move)) == move
    Draft202012Validator(json_schema(BaseMove)).validate(to_dict(move))
