import json
from random import Random

import pytest

from cardrules import (
    FormatError,
    Match,
    Record,
    Sheet,
    briscola,
    burraco,
    dumps,
    from_dict,
    loads,
    to_dict,
)
from cardrules._match.sheet import refilled
from tests.storage.samples import values
from tests.support import error_of, mixed_bot

VALUES = values()
STATE = dumps(VALUES["burraco-state"])


@pytest.mark.parametrize("name", VALUES)
def test_a_file_as_editors_save_it_loads_the_same(name):
    value = VALUES[name]
    text, data = dumps(value), to_dict(value)
    assert (json.loads(text), list(data)[:3]) == (data, ["format", "kind", "game"])
    pretty = json.dumps(data, indent=2, sort_keys=True).replace("\n", "\r\n")
    encoded = [pretty.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be")]
    for variant in (pretty, "\ufeff" + text, text.lower(), *encoded):
        assert loads(variant) == value


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (STATE[:-20], "not_json"),
        ("", "not_json"),
        (b"\xff\xfe\xfd", "not_json"),
        ("[" * 200_000, "too_deep"),
        (STATE + " " * 2**20, "too_large"),
        ('"' + "♥" * 2**19 + '"', "too_large"),
        ("9" * 5000, "too_large"),
        (STATE.replace('"format": 1', '"format": 2'), "newer_format"),
        (STATE.replace('"to_move"', '"to_move": 0, "to_move"'), "bad_field"),
        ("[]", "bad_field"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_text_that_cannot_be_read(text, code):
    error = error_of(loads, text)
    assert (type(error), error.code) == (FormatError, code)


def edited(name, path, value):
    data = place = to_dict(VALUES[name])
    *steps, last = path
    for step in steps:
        place = place[step]
    if value is ...:
        del place[last]
    else:
        place[last] = value
    return data


@pytest.mark.parametrize(
    ("name", "path", "value", "cause"),
    [
        ("burraco-state", ["game"], "scopa", "In game"),
        ("burraco-state", ["format"], 0, "In format"),
        ("burraco-state", ["to_move"], "1", "In to_move: a whole number"),
        ("burraco-state", ["to_move"], True, "In to_move: a whole number"),
        ("burraco-state", ["to_move"], 2, "to_move must be"),
        ("burraco-state", ["to_move"], ..., "In to_move: this field is missing"),
        ("burraco-state", ["colour"], "red", "In colour: there is no such field"),
        ("burraco-state", ["hands", 0, 0], "1h", r"In hands\[0\]\[0\]"),
        ("burraco-state", ["stock", 0], ..., "lacks 1"),
        ("burraco-state", ["rules", "players"], 5, "In rules: .*players"),
        ("burraco-state", ["melds", 0, 0, "grade"], "super", r"In melds\[0\]\[0\].grade"),
        ("burraco-state", ["is_over"], True, "is_over"),
        ("burraco-final-state", ["ending"], "stall", "ending|empty|ended"),
        ("burraco-view", ["legal_moves", 0], ..., "In legal_moves"),
        ("burraco-view", ["stock_size"], 1, "In stock_size"),
        ("burraco-final-view", ["score", "points", 0], 9999, r"In score.points\[0\]"),
        ("briscola-state", ["last_trick", "points"], 99, "last_trick"),
        ("briscola-view", ["points", 0], 120, r"In points\[0\]"),
        ("briscola-record", ["moves", 3], "swap", r"In moves\[3\]"),
        ("chiamata-state", ["target"], 120, "target"),
        ("chiamata-state", ["bids", 0, 1, "type"], "call", r"In bids\[0\]\[1\].type"),
        ("burraco-match", ["seed"], "other", "seed and shuffles"),
        ("burraco-match", ["seed"], 7, "In seed"),
        ("burraco-match", ["sheet"], dict(list(to_dict(VALUES["sheet"]).items())[3:]), "more rows"),
        ("sheet", ["rows", 0, 0], 101, "In totals"),
    ],
)
def test_an_edit_is_refused_and_the_field_is_named(name, path, value, cause):
    with pytest.raises(FormatError, match=cause):
        from_dict(edited(name, path, value))


def test_a_match_that_has_lost_a_row_is_refused():
    match = briscola.new_match(seed=1)
    while not match.state.is_over:
        match = match.play(match.state.hands[match.state.to_move][0])
    data = to_dict(match.next_deal())
    data["sheet"] |= {"rows": [], "totals": [0, 0]}
    assert "fewer rows" in str(error_of(from_dict, data))


def test_an_option_that_is_not_stored_has_its_default():
    assert from_dict(edited("burraco-rules", ["soloist"], ...)) == burraco.Rules()


def test_expect_refuses_another_kind_or_game():
    match = dumps(VALUES["burraco-match"])
    assert loads(match, Match[burraco.State, burraco.Move]) == loads(match, Match)
    for text, expect in [(STATE, briscola.State), (STATE, burraco.View), (match, Record)]:
        assert error_of(loads, text, expect).code == "wrong_kind"
    assert error_of(loads, match, Match[briscola.State, briscola.Move]).code == "wrong_kind"


def test_expect_is_one_class():
    with pytest.raises(TypeError, match="one class"):
        loads(STATE, burraco.State | burraco.View)


def test_dumps_refuses_what_loads_would_not_open():
    with pytest.raises(TypeError):
        dumps(burraco.score(VALUES["burraco-state"]))
    assert error_of(dumps, refilled(Sheet(100), [(10**9,) * 100] * 1000, ())).code == "too_large"


def test_a_client_needs_no_rules_to_read_a_view_a_score_or_an_event():
    state = burraco.position(hands=["6h Kc Kd", 11], melds=[["4h 5h JK"], []], has_drawn=True)
    data = to_dict(burraco.observe(state, 0))
    assert data["legal_moves"][0] == {
        "type": "attach",
        "cards": ["6h"],
        "meld": 0,
        "text": "attach 6h to 1",
    }
    assert data["melds"][0] == [
        {"cards": ["JK", "4h", "5h"], "kind": "run", "wild_index": 0, "grade": None}
    ]
    assert to_dict(burraco.score(state))["tallies"][0]["melded"] == 40
    event = json.loads(json.dumps(to_dict(burraco.events(state, "attach 6h")[0])))
    assert event == {
        "kind": "attach",
        "seat": 0,
        "cards": ["6h"],
        "count": None,
        "meld": 0,
        "points": None,
        "rank": None,
        "laid": ["JK", "4h", "5h", "6h"],
    }


def test_a_match_reloaded_before_every_move_ends_like_one_kept_in_memory():
    kept = stored = burraco.new_match(burraco.Rules(players=4), seed=2**80)
    rng = Random(0)
    while not kept.is_over:
        stored = loads(dumps(stored), Match)
        if kept.state.is_over:
            kept, stored = kept.next_deal(), stored.next_deal()
        else:
            move = mixed_bot(0.95)(burraco.observe(kept.state, kept.state.to_move), rng)
            kept, stored = kept.play(move), stored.play(str(move))
    assert (stored, max(stored.sheet.totals) >= 2005) == (kept, True)
