"""A match's history in its save: what is kept, what is checked, and what older saves lack."""

import json

import pytest

from cardrules import (
    FormatError,
    News,
    briscola,
    burraco,
    dumps,
    from_dict,
    game_of,
    loads,
    to_dict,
)
from cardrules._match.replay import PastDeals
from cardrules._storage import matches
from tests.support import DATA, error_of
from tests.support.matches import play_deal, play_match

RELEASED = DATA / "format-1" / "matches"
# What each release itself came to, when it played its save to the end with `first_by_text`.
TOTALS = json.loads((RELEASED / "totals.json").read_text())


def first_by_text(view, rng):
    return min(game_of(view).legal_moves(view), key=str)


def in_deal(number):
    """A match of Briscola, one card into that deal."""
    match = briscola.new_match(seed=1, deals=100)
    for _ in range(number - 1):
        match = play_deal(match, first_by_text).next_deal()
    return match.play(first_by_text(match.view(match.state.to_move), None))


THIRD = in_deal(3)


@pytest.mark.parametrize("name", TOTALS)
def test_a_match_saved_by_a_release_opens_and_plays_on(name):
    saved = loads((RELEASED / f"{name}.json").read_bytes())
    assert (saved.past_deals, saved.news(since=saved.step)) == ((), ())
    match = loads(dumps(play_match(saved, first_by_text)))
    assert list(match.sheet.totals) == TOTALS[name]
    assert match.past_deals[0].moves[: len(saved.record.moves)] == saved.record.moves

    news = match.news(since=-1)
    if name.endswith("deal-1"):  # its moves are all that has happened
        assert news[0] == News(0, "deal")
    else:
        assert news[0] == News(saved.step, "gap")
    assert [it.step for it in news] == list(range(news[0].step, match.step + 1))


def test_a_match_of_burraco_for_four_stays_under_16_kib():
    match = play_match(burraco.new_match(burraco.Rules(players=4), seed=0))
    assert match.sheet.target == 2005
    assert len(dumps(match)) < 16 * 1024


def test_a_request_replays_no_past_deal(monkeypatch):
    monkeypatch.delattr(PastDeals, "_parts")
    match = loads(dumps(THIRD))
    after = match.play(match.view(match.state.to_move).legal_moves[0])
    assert len(after.tell(since=match.step)) == 1
    assert [news.kind for news in after.news(since=match.step - 2)] == ["deal", "move", "move"]
    assert len(loads(dumps(after)).past_deals) == 2


def saved_within(match, size, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(matches, "MOST_BYTES", size + matches._SPARE_BYTES)
        return dumps(match)


def test_a_save_that_is_too_large_drops_the_oldest_moves_and_no_row(monkeypatch):
    size = len(dumps(THIRD)) - 1
    text = saved_within(THIRD, size, monkeypatch)
    match = loads(text)
    assert len(text) <= size
    assert (match.sheet, match.past_deals) == (THIRD.sheet, THIRD.past_deals[1:])

    last_lost = 40
    kept = THIRD.news(since=last_lost)
    assert match.news(since=last_lost) == kept
    for since in (-1, last_lost - 1):
        assert match.news(since=since) == (News(last_lost, "gap"), *kept)
    assert match.tell()[:2] == (
        "What happened before this point is no longer on record.",
        "Deal 2: Seat 1 starts.",
    )


def test_no_number_of_take_backs_makes_a_match_too_large_to_save(monkeypatch):
    match = burraco.new_match(seed=1)
    size = len(dumps(match)) + 200
    for _ in range(50):
        match = match.play("take").take_back(0)
    match = match.play("take")
    text = saved_within(match, size, monkeypatch)
    assert len(text) <= size
    after = loads(text).take_back(0)
    assert after.news() == (News(101, "gap"), News(102, "take_back", 0))


def with_history(**changes):
    data = to_dict(THIRD)
    data["history"] |= changes
    return data


PAST = to_dict(THIRD)["history"]["past"]
[MOVE] = to_dict(THIRD)["history"]["current"]


@pytest.mark.parametrize(
    "line",
    [
        "rubbish",
        PAST[1],
        PAST[0].replace("first 0", "first 7"),
        PAST[0].replace("points ", "points 1"),
        PAST[0].rpartition(",")[0],
        PAST[0] + ",back 7",
        PAST[0] + ",resign 2",
    ],
    ids=lambda line: line[-9:],
)
def test_a_damaged_past_deal_is_found_when_it_is_asked_for(line):
    match = from_dict(with_history(past=[line, PAST[1]]))
    assert match.past_deals[1] == THIRD.past_deals[1]
    for ask in (match.news, match.tell, lambda: match.past_deals[0]):
        with pytest.raises(FormatError, match=r"In history\.past\[0\]"):
            ask()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"past": [*PAST, PAST[0]]}, "more past deals"),
        ({"past": [1]}, "In history.past[0]"),
        ({"current": []}, "not the moves of the record"),
        ({"current": ["back 0", MOVE]}, "not the moves of the record"),
        ({"current": ["swap", "back 0", MOVE]}, "'swap'"),
        ({"current": [MOVE, "back 1", MOVE]}, "'back 1'"),
        ({"current": [MOVE, "adjust x y"]}, "'adjust x y'"),
    ],
)
def test_a_damaged_history_of_the_current_deal_is_refused_at_once(change, cause):
    error = error_of(from_dict, with_history(**change))
    assert error.code == "bad_field"
    assert str(error).startswith("In history.")
    assert cause in str(error)


@pytest.mark.parametrize(("seat", "stored"), [(1, None), (1, 0), (None, 1)])
def test_a_save_must_say_that_the_same_seat_resigned_as_its_history_does(seat, stored):
    data = to_dict(THIRD if seat is None else THIRD.resign(seat))
    error = error_of(from_dict, data | {"resigned_by": stored})
    assert (error.code, "resigned_by" in str(error)) == ("bad_field", True)


@pytest.mark.parametrize("is_past", [False, True])
@pytest.mark.parametrize("entry", ["adjust 0 -2", "adjust 0"])
def test_a_saves_adjustments_must_be_those_of_its_history(is_past, entry):
    match = briscola.new_match(seed=1, deals=3).adjust([0, -1])
    if is_past:
        match = play_deal(match).next_deal()
    text = dumps(match)
    assert loads(text) == match
    assert error_of(loads, text.replace("adjust 0 -1", entry)).code == "bad_field"


def test_a_resignation_cannot_follow_the_end_of_the_match():
    data = to_dict(briscola.new_match(seed=1).adjust([2, 0]))
    data["history"]["current"].append("resign 0")
    error = error_of(from_dict, data | {"resigned_by": 0, "step": 2})
    assert "had already ended" in str(error)


def test_the_options_alone_give_the_rules_that_are_expected():
    assert from_dict({"players": 4}, burraco.Rules) == burraco.Rules(players=4)
    assert error_of(from_dict, to_dict(briscola.Rules()), burraco.Rules).code == "wrong_kind"
    assert error_of(from_dict, {"players": 4}).code == "bad_field"


def test_a_saved_move_cannot_have_been_taken_back_by_another_seat():
    match = burraco.new_match(seed=7).play_turn("take; discard 3c").play("take").take_back(1)
    assert error_of(loads, dumps(match).replace("back 1", "back 0")).code == "bad_field"


def test_a_save_keeps_as_many_past_deals_as_fit(monkeypatch):
    with_the_last = len(json.dumps(with_history(past=PAST[1:])))
    with_none = len(json.dumps(with_history(past=[])))
    for size, past in [(with_the_last + 2, PAST[1:]), (with_the_last - 1, []), (with_none, [])]:
        saved = json.loads(saved_within(THIRD, size, monkeypatch))
        assert saved["history"] == {"past": past, "current": [MOVE]}


def test_the_largest_save_leaves_room_for_what_a_store_adds(monkeypatch):
    limit = len(dumps(THIRD)) + 10
    monkeypatch.setattr(matches, "MOST_BYTES", limit)
    stored = "\ufeff" + json.dumps({"_id": "0" * 24, **to_dict(THIRD)}) + "\r\n"
    assert len(stored.encode()) <= limit


def test_a_match_that_a_later_adjustment_ended_comes_back():
    match = play_deal(briscola.new_match(seed=1).adjust([0, -1])).next_deal().adjust([5, 0])
    assert match.is_over
    assert loads(dumps(match)) == match


ADJUSTED = play_deal(briscola.new_match(seed=1, deals=3).adjust([0, -1])).next_deal()


def test_a_whole_history_lacks_none_of_the_sheets_adjustments():
    text = dumps(ADJUSTED).replace("adjust 0 -1,", "")
    assert "In sheet.adjustments" in str(error_of(loads, text))


@pytest.mark.parametrize("match", [ADJUSTED, ADJUSTED.adjust([3, 0]), THIRD.adjust([3, 0])])
def test_a_history_that_has_dropped_its_past_has_only_the_later_adjustments(match):
    data = to_dict(match)
    data["history"]["past"] = []
    assert from_dict(data).sheet == match.sheet
    data["history"]["current"].append("adjust 7 7")
    assert "In sheet.adjustments" in str(error_of(from_dict, data))


def test_only_one_seat_can_have_resigned():
    data = to_dict(THIRD.resign(0))
    data["history"]["current"].insert(-1, "resign 1")
    assert "In resigned_by" in str(error_of(from_dict, data))


def test_every_change_takes_a_step():
    data = to_dict(burraco.new_match(seed=1).play("take").take_back(0))
    assert from_dict(data).step == 2
    assert "In step" in str(error_of(from_dict, data | {"step": 1}))


@pytest.mark.parametrize(
    ("match", "first_news"),
    [
        (burraco.new_match(seed=1).play("take"), "deal"),
        (burraco.new_match(seed=1).play("take").resign(1), "deal"),
        (burraco.new_match(seed=1).play("take").take_back(0).play("take"), "gap"),
    ],
)
def test_a_save_with_no_history_is_told_in_full_only_if_its_moves_fill_its_steps(match, first_news):
    data = to_dict(match)
    del data["history"]
    assert from_dict(data).news(since=-1)[0].kind == first_news
