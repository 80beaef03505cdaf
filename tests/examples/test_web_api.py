import asyncio
import json
import re
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import reload

import httpx
import pytest
import schemathesis
import uvicorn
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from schemathesis.specs.openapi.checks import positive_data_acceptance

from cardrules import PRESETS, Match, briscola, burraco, chiamata, loads, to_dict
from examples import web_api
from tests.examples.processes import PATIENCE, interrupt, needs_signals, read_until, running


@pytest.fixture(autouse=True)
def _database(tmp_path, monkeypatch):
    monkeypatch.setenv("CARD_TABLES", str(tmp_path / "tables.sqlite"))


@pytest.fixture
def client():
    return TestClient(web_api.app)


@pytest.fixture
def live_client():
    """A client of a real server on loopback, since `TestClient` waits for a stream's end."""
    config = uvicorn.Config(web_api.app, log_config=None, timeout_graceful_shutdown=5)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


def start(client, rules, **more):
    tokens = client.post("/matches", json={"rules": to_dict(rules), **more}).json()
    return [{"token": token} for token in tokens]


def true_match(seat):
    return loads(web_api.read_save(web_api.find_seat(seat["token"]).match_id), Match)


def resign(client, seat):
    """End the match, without which a test would wait for ever for the end of its stream."""
    action = {"step": true_match(seat).step, "do": "resign"}
    return client.post("/table", json=action, headers=seat).raise_for_status()


def first_action(table):
    moves = table["view"]["legal_moves"]
    if not moves:
        return {"step": table["step"], "do": "next_deal"}
    return {"step": table["step"], "move": moves[0]["text"]}


def events_in(lines):
    """The id and the data of each server-sent event."""
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line and "data" in fields:
            yield int(fields.pop("id")), json.loads(fields.pop("data"))


def events_of(match, seat, since):
    return [(news.step, to_dict(news)) for news in match.news(seat, since=since)]


def test_a_deal_with_a_restart_and_no_reply_holds_another_seats_cards(client):
    seats = start(client, briscola.Rules())
    while not (match := true_match(seats[0])).past_deals:
        if match.step == 25:
            client = TestClient(reload(web_api).app)
        mover = match.state.to_move
        action = first_action(client.get("/table", headers=seats[mover]).json())
        for seat in (1 - mover, mover):
            replies = [
                client.post("/table", json=action, headers=seats[seat]),
                client.get("/table", params={"since": match.step}, headers=seats[seat]),
            ]
            state = true_match(seats[0]).state
            secret = {*state.hands[1 - seat], *state.stock[:-1]} - {*state.known[1 - seat]}
            assert not any(f'"{card}"' in reply.text for card in secret for reply in replies)
        assert true_match(seats[0]).step == match.step + 1
    assert match.step == 41


def test_a_whole_match_against_bots_whose_replies_hold_each_piece_of_news_once(client):
    seats = start(client, briscola.Rules(players=4), bots={0: 1, 1: 3, 3: 2})
    assert [seat["token"] is None for seat in seats] == [True, True, False, True]
    table = client.get("/table?since=-1", headers=seats[2]).json()
    news = table["news"]
    assert [it["seat"] for it in news] == [None, 0, 1]
    while not table["is_over"]:
        table = client.post("/table", json=first_action(table), headers=seats[2]).json()
        news += table["news"]
    match = true_match(seats[2])
    assert news == [data for _, data in events_of(match, 2, -1)]
    assert (table["winner"], table["view"]["legal_moves"]) == (match.sheet.winner, [])


def test_news_is_pushed_to_each_seat_and_resumed_from_the_last_event_id(live_client):
    client = live_client
    seats = start(client, burraco.Rules())
    with (
        client.stream("GET", "/news", params=seats[0]) as mine,
        client.stream("GET", "/news", params=seats[1]) as theirs,
    ):
        assert mine.headers["content-type"].startswith("text/event-stream")
        streams = [events_in(mine.iter_lines()), events_in(theirs.iter_lines())]
        assert [next(stream)[1]["kind"] for stream in streams] == ["deal", "deal"]
        client.post("/table", json={"step": 0, "move": "draw"}, headers=seats[0])
        draws = [next(stream)[1]["events"][0] for stream in streams]
        assert [len(draw["cards"]) for draw in draws] == [1, 0]

    discard = f"discard {true_match(seats[0]).state.hands[0][0]}"
    client.post("/table", json={"step": 1, "move": discard}, headers=seats[0])
    client.post("/table", json={"step": 2, "do": "take_back"}, headers=seats[0])
    again = {"params": seats[1] | {"since": -1}, "headers": {"Last-Event-ID": "1"}}
    with client.stream("GET", "/news", **again) as resumed:
        stream = events_in(resumed.iter_lines())
        got = [next(stream), next(stream)]
        client.post("/table", json={"step": 3, "do": "resign"}, headers=seats[0])
        got += stream  # it ends with the match
    assert [data["kind"] for _, data in got] == ["move", "take_back", "resign"]
    assert got == events_of(true_match(seats[1]), 1, 1)
    finished = client.get("/news", params=seats[1], headers={"Last-Event-ID": "4"})
    assert finished.status_code == 204


def test_one_move_from_eight_threads_at_once_counts_once(client, monkeypatch):
    seats = start(client, burraco.Rules())
    all_have_read = threading.Barrier(8, timeout=PATIENCE)

    def wait_for_the_others(match, levels):
        all_have_read.wait()
        return match

    def draw(_):
        return client.post("/table", json={"step": 0, "move": "draw"}, headers=seats[0])

    monkeypatch.setattr(web_api, "let_bots_play", wait_for_the_others)
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(draw, range(8)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert true_match(seats[0]).record.moves == (burraco.Draw(),)


def test_a_wrong_token_a_refusal_in_italian_and_a_resignation(client):
    seats = start(client, burraco.Rules())
    assert client.get("/table", headers={"token": "guess"}).status_code == 403
    assert client.get("/news?token=guess").status_code == 403
    action = {"step": 0, "move": "pesco", "lang": "it"}
    refused = client.post("/table", json=action, headers=seats[1])
    assert (refused.status_code, refused.json()["message"]) == (400, "Non tocca a te.")
    resigned = client.post("/table", json={"step": 0, "do": "resign"}, headers=seats[1])
    assert resigned.json()["winner"] == 0
    assert client.get("/table", headers=seats[0]).json()["view"]["legal_moves"] == []


ODD_VALUES = [float("nan"), float("inf"), -(10**30), "\ud800", [float("nan")], {"\ud800": 1}, None]


def post(client, path, body, **headers):
    """Python's JSON has NaN and lone surrogates, which the client would refuse to write."""
    headers["content-type"] = "application/json"
    return client.post(path, content=json.dumps(body), headers=headers)


@pytest.mark.parametrize("odd", ODD_VALUES, ids=ascii)
def test_an_odd_value_in_any_field_is_refused(client, odd):
    rules = to_dict(burraco.Rules())
    bodies = [odd, {"rules": odd}, {"rules": rules, "bots": odd}]
    bodies += [{"rules": rules, "bots": {"1": odd}}]
    bodies += [{"rules": rules | {key: odd}} for key in ("players", "game", "scoring", "\ud800")]
    assert {post(client, "/matches", body).status_code for body in bodies} == {422}

    seat = start(client, burraco.Rules())[0]
    statuses = {}
    for key in ("step", "do", "move", "lang", "other"):
        action = {"step": 0, "move": "draw", key: odd}
        statuses[key] = post(client, "/table", action, **seat).status_code
    expected = dict.fromkeys(statuses, 422)
    if isinstance(odd, int):
        expected["step"] = 409
    assert statuses == expected


@pytest.mark.parametrize("seats", [{0: 1, 1: 1}, {2: 1}, {-1: 1}, {1: 6}, {1: True}])
def test_bots_need_real_seats_and_levels_and_a_person_to_play_with(client, seats):
    body = {"rules": to_dict(briscola.Rules()), "bots": seats}
    assert client.post("/matches", json=body).status_code == 422


@pytest.mark.parametrize("step", ["NaN", "-2", "1", "9" * 30, "1.5"])
def test_a_step_that_the_match_never_had_is_refused(client, step):
    seat = start(client, briscola.Rules())[0]
    replies = [
        client.get("/table", params={"since": step}, headers=seat),
        client.get("/news", params=seat | {"since": step}),
        client.get("/news", params=seat, headers={"Last-Event-ID": step}),
    ]
    assert [reply.status_code for reply in replies] == [422] * 3
    locations = [fault["loc"] for reply in replies for fault in reply.json()["detail"]]
    assert locations == [["query", "since"], ["query", "since"], ["header", "last-event-id"]]


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 422), (b"\xff", 422), (b"[" * 60_000, 422), (b" " * 70_000, 413)],
    ids=["cut", "binary", "deep", "large"],
)
def test_a_body_that_is_no_json_or_is_too_large_is_refused(client, body, status):
    reply = client.post("/matches", content=body, headers={"content-type": "application/json"})
    assert reply.status_code == status


def test_no_reply_has_a_card_that_a_closed_pile_has_buried(client):
    seats = start(client, burraco.FECHADO_RULES)
    for seat in seats:
        for kind in ("draw", "discard"):
            table = client.get("/table", headers=seat).json()
            move = next(it for it in table["view"]["legal_moves"] if it["type"] == kind)
            client.post("/table", headers=seat, json={"step": table["step"], "move": move["text"]})
    view = client.get("/table", headers=seats[0]).json()["view"]
    assert (view["discards"], view["pile_size"]) == (move["cards"], 2)


def test_every_preset_starts_a_match_under_its_rules(client):
    presets = client.get("/presets").json()
    assert list(presets) == list(PRESETS)
    for name, rules in presets.items():
        token = client.post("/matches", json={"rules": rules}).json()[0]
        assert true_match({"token": token}).state.rules == PRESETS[name]


def test_the_moves_of_a_turn_go_in_one_request_and_all_count_or_none(client):
    seat = start(client, burraco.Rules())[0]
    card = next(
        it for it in true_match(seat).state.hands[0] if it not in true_match(seat).state.discards
    )
    refused = client.post("/table", json={"step": 0, "move": "take; draw"}, headers=seat)
    assert (refused.status_code, true_match(seat).step) == (400, 0)
    table = client.post("/table", json={"step": 0, "move": f"take; discard {card}"}, headers=seat)
    assert [news["step"] for news in table.json()["news"]] == [1, 2]


# The OpenAPI page

PAGE = schemathesis.openapi.from_asgi("/openapi.json", web_api.app)


def test_the_openapi_page_is_true_of_the_replies(client):
    page = client.get("/openapi.json").json()
    seat = start(client, chiamata.Rules(), bots={0: 1})[1]
    table = client.get("/table?since=-1", headers=seat).json()
    schema = Draft202012Validator({"$ref": "#/components/schemas/Table", **page})
    schema.validate(table)
    assert not schema.is_valid(table | {"view": {}})
    assert not schema.is_valid(table | {"news": [{}]})


def test_every_status_that_the_page_declares_is_given_and_has_the_declared_body(
    client, monkeypatch
):
    monkeypatch.setattr(burraco, "new_match", partial(burraco.new_match, seed=7))
    seat = start(client, burraco.Rules(players=4))[0]
    stranger = {"token": "guess"}
    large = b" " * 70_000
    headers = {"content-type": "application/json"}
    replies = [
        client.get("/presets"),
        client.post("/matches", json={"rules": to_dict(briscola.Rules())}),
        client.post("/matches", content=b"\xff", headers=headers),
        client.post("/matches", content=large, headers=headers),
        client.post("/matches", content=iter([large]), headers=headers),  # of no stated length
        client.get("/table", headers=stranger),
        client.get("/table?since=9", headers=seat),
        client.post("/table", json={"step": 0}, headers=stranger),
        client.post("/table", json={"step": 9}, headers=seat),
        client.post("/table", content=b"\xff", headers=headers | seat),
        client.post("/table", content=large, headers=headers | seat),
        client.post("/table", json={"step": 0, "move": "draw"}, headers=seat),
        client.post("/table", json={"step": 1, "move": "discard the two"}, headers=seat),
        client.post("/table", json={"step": 1, "move": "meld Kc 8h 4s"}, headers=seat),
        resign(client, seat),
        client.get("/table?since=-1", headers=seat),
        client.get("/news", params=stranger),
        *(client.get("/news", params=seat | {"since": step}) for step in (-1, 2, 3)),
    ]
    refusals = [reply.json() for reply in replies if reply.status_code == 400]
    assert [bool(refusal["candidates"]) for refusal in refusals] == [True, False]
    answered = set()
    for reply in replies:
        path, method = reply.request.url.path, reply.request.method.lower()
        PAGE[path][method].validate_response(reply)
        declared = PAGE.raw_schema["paths"][path][method]["responses"][str(reply.status_code)]
        if reply.content:
            assert reply.headers["content-type"].partition(";")[0] in declared["content"]
        answered.add((path, method, str(reply.status_code)))
    assert answered == {
        (path, method, status)
        for path, methods in PAGE.raw_schema["paths"].items()
        for method, operation in methods.items()
        for status in operation["responses"]
    }


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
@pytest.mark.parametrize("name", ["POST /matches", "GET /table", "POST /table", "GET /news"])
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data())
def test_schemathesis_finds_no_mismatch(client, name, mode, data):
    seat = start(client, briscola.Rules())[0]
    if name == "GET /news":
        resign(client, seat)

    method, path = name.split()
    case = data.draw(PAGE[path][method].as_strategy(mode))
    for place in (case.headers, case.query):
        if place and "token" in place and data.draw(st.sampled_from([True, True, False])):
            place["token"] = seat["token"]
    reply = case.call_and_validate(excluded_checks=[positive_data_acceptance])

    # No schema can say which options go together, or which steps a match has had.
    if mode.is_positive and reply.status_code == 422:
        assert {fault["type"] for fault in reply.json()["detail"]} == {"value_error"}


def test_the_page_requires_just_the_keys_of_rules_that_the_server_does(client):
    schema = Draft202012Validator({"$ref": "#/components/schemas/NewMatch", **PAGE.raw_schema})
    rules = to_dict(briscola.Rules())
    for key in rules:
        body = {"rules": {name: value for name, value in rules.items() if name != key}}
        assert schema.is_valid(body) == client.post("/matches", json=body).is_success, key


def test_a_wrong_method_is_told_all_the_right_ones(client):
    allowed = [client.put(path).headers["Allow"] for path in ("/table", "/matches", "/docs")]
    assert allowed == ["GET, POST", "POST", "GET"]


# The command


@needs_signals
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "kill"])
def test_the_command_stops_with_a_stream_open_and_its_log_has_no_token(client, stop):
    [command] = re.findall(r"^ +(uvicorn .*)", web_api.__doc__, re.MULTILINE)
    token = start(client, briscola.Rules())[0]["token"]

    async def main():
        async with running("-m", *command.split(), "--port", "0") as server:
            log = await read_until(server, "Uvicorn running on")
            url = re.search(r"http://\S+", log)[0]
            async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=None) as browser:
                await browser.get(f"/news?since=9&%74oken={token}")
                await browser.get(f"/news/?token={token}")
                async with browser.stream("GET", f"/news?token={token}") as stream:
                    lines = stream.aiter_lines()
                    assert '"kind": "deal"' in await anext(lines)
                    log += await interrupt(server, stop)
                    assert "id: 0" in [line async for line in lines]  # it ends, and is not cut
        return log

    log = asyncio.run(main())
    assert re.findall(r'"GET /news/? HTTP/1.1" (\d+)', log) == ["422", "307", "200"]
    assert token not in log
    assert "Application shutdown complete" in log
    assert "ERROR" not in log
