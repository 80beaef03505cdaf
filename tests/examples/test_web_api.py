from concurrent.futures import ThreadPoolExecutor
from importlib import reload

import pytest
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator

from cardrules import briscola, burraco, chiamata, to_dict
from examples import web_api


@pytest.fixture(autouse=True)
def _database(tmp_path, monkeypatch):
    monkeypatch.setenv("CARD_TABLES", str(tmp_path / "tables.sqlite"))


def start(client, rules):
    return [{"token": token} for token in client.post("/matches", json={"rules": to_dict(rules)}).json()]


def true_match(seat):
    with web_api.transaction() as db:
        return web_api.seated(db, seat["token"])[2]


def test_a_whole_match_with_a_restart_and_no_reply_holds_another_seats_cards():
    client = TestClient(web_api.app)
    seats, restarts = start(client, briscola.Rules()), 0
    while not (match := true_match(seats[0])).is_over:
        if match.step == 25:
            client, restarts = TestClient(reload(web_api).app), restarts + 1
        mover = match.state.to_move
        table = client.get("/table", headers=seats[mover]).json()
        action = {"step": table["step"], "do": "next_deal"}
        if table["view"]["legal_moves"]:
            action |= {"do": "play", "move": table["view"]["legal_moves"][0]["text"]}
        for seat in (1 - mover, mover):
            replies = [
                client.post("/table", json=action, headers=seats[seat]),
                client.get("/table", headers=seats[seat]),
            ]
            state = true_match(seats[0]).state
            secret = {*state.hands[1 - seat], *state.stock[:-1]} - {*state.known[1 - seat]}
            assert not any(f'"{card}"' in reply.text for card in secret for reply in replies)
        assert true_match(seats[0]).step == match.step + 1
    assert (restarts, client.get("/table", headers=seats[0]).json()["winner"]) == (1, match.sheet.winner)


def test_one_move_from_eight_threads_at_once_counts_once():
    client = TestClient(web_api.app)
    seats = start(client, burraco.Rules())
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(
            lambda _: client.post("/table", json={"step": 0, "move": "draw"}, headers=seats[0]), range(8)
        )
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert true_match(seats[0]).record.moves == (burraco.Draw(),)


def test_a_wrong_token_bad_rules_a_refusal_in_italian_and_a_resignation():
    client = TestClient(web_api.app)
    seats = start(client, burraco.Rules())
    assert client.get("/table", headers={"token": "guess"}).status_code == 403
    assert client.post("/matches", json={"rules": to_dict(burraco.Rules()) | {"players": 9}}).status_code == 422
    refused = client.post("/table", json={"step": 0, "move": "pesco", "lang": "it"}, headers=seats[1])
    assert (refused.status_code, refused.json()["message"]) == (400, "Non tocca a te.")
    assert client.post("/table", json={"step": 0, "do": "resign"}, headers=seats[1]).json()["winner"] == 0


def test_the_openapi_page_is_true_of_the_replies():
    client = TestClient(web_api.app)
    page, table = client.get("/openapi.json").json(), client.get("/table", headers=start(client, chiamata.Rules())[0])
    schema = Draft202012Validator({"$ref": "#/components/schemas/Table", **page})
    assert (schema.is_valid(table.json()), schema.is_valid(table.json() | {"view": {}})) == (True, False)
