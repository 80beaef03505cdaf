"""A deal for analysts and readers: its rows, its story and its page."""

import csv
import io
import re

import pytest

from cardrules import PRESETS, Standing, briscola, burraco, chiamata, dumps, game_of, loads
from tests.support import error_of, every_game, played
from tests.support.matches import match_from, play_deal, play_match

KEYS = ["turn", "move_index", "move", "kind", "seat", "cards", "count", "meld", "points", "rank"]


def deal_of(preset, seed=1):
    rules = PRESETS[preset]
    return played(game_of(rules).new_game(rules, seed=seed), seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rows_are_flat_and_have_every_event_and_every_drawn_card(preset):
    record = deal_of(preset)
    rows = record.rows()
    assert [row["kind"] for row in rows] == [
        event.kind for move in record.events() for event in move
    ]
    for row in rows:
        assert list(row) == KEYS
        assert {type(value) for value in row.values()} <= {int, str, type(None)}
        assert row["move"] == str(record.moves[row["move_index"]])
        assert record.moves[row["move_index"]] in record.turns[row["turn"]].moves
        if row["kind"] in ("draw", "pozzetto", "take"):
            assert len(row["cards"].split()) == row["count"] > 0
    assert rows[-1]["turn"] == len(record.turns) - 1
    csv.DictWriter(io.StringIO(), KEYS).writerows(rows)


def test_the_rows_of_a_meld_and_of_a_bid():
    state = burraco.position(hands=["3h 4h 5h Kc Qd", 11], melds=[["9c 9d 9s"], []], has_drawn=True)
    (row,) = burraco.new_record(state).play("meld 3h 4h 5h").rows()
    assert list(row.values()) == [0, 0, "meld 3h 4h 5h", "meld", 0, "3h 4h 5h", 3, 2, 0, ""]
    row = chiamata.new_record(chiamata.new_game(seed=1)).play("pass").play("bid K").rows()[1]
    assert list(row.values()) == [1, 1, "bid K", "bid", 1, "", 0, 0, 61, "K"]


@every_game
@pytest.mark.parametrize("seat", [None, 1])
def test_a_deals_story_is_the_one_that_its_match_tells(game, seat):
    match = play_deal(game.new_match(seed=3))
    *turns, result = match.record.tell(seat, lang="it")
    *in_match, result_and_standings = match.tell(seat, lang="it")
    assert turns == in_match
    assert result_and_standings.startswith(result + " ")


def test_the_story_of_a_deal_that_is_thrown_in():
    record = match_from(chiamata.new_game(seed=1), *["pass"] * 5).record
    assert record.tell()[-1] == "The deal is thrown in, and does not count."
    assert error_of(record.tell, 5).code == "bad_seat"


@every_game
def test_the_page_has_a_line_for_each_move_and_loads_nothing(game):
    record = played(game.new_game(seed=1))
    names = ["<script>alert(1)</script>", "$lines", *"ABC"][: record.state.rules.players]
    page = record.to_html(names=names, lang="pt-BR")
    assert page.count("<li>") == len(record.moves) + 1
    assert page.count("<script") == 1
    assert "&lt;script&gt;alert(1)" in page
    assert '<html lang="pt">' in page
    assert not re.search(r"\b(src|href)=|url\(|@import", page)


def test_a_notebook_shows_a_record_only_once_it_has_no_secrets():
    record = played(briscola.new_game(seed=1))
    assert record._repr_html_().startswith('<iframe sandbox="allow-scripts"')
    assert record.undo()._repr_html_() is None


def test_the_deals_of_a_match_include_the_last():
    match = play_match(briscola.new_match(seed=1, deals=3))
    assert list(match.deals) == [*match.past_deals, match.record]
    assert [briscola.score(deal.state).match_points for deal in match.deals] == [*match.sheet.rows]
    assert match.deals[-1] == loads(dumps(match)).deals[2] == match.record


def test_a_view_of_a_match_has_its_standing():
    match = burraco.new_match(seed=1).adjust([50, 0])
    view = match.view(0)
    bare = burraco.observe(match.state, 0)
    assert (view.standing, bare.standing) == (Standing((50, 0), 2005, None), None)
    assert (view, hash(view)) == (bare, hash(bare))
    assert burraco.follow(view, "take").standing == view.standing
    assert loads(dumps(view)).standing == view.standing
    assert loads(dumps(bare)).standing is None


def test_the_standing_before_each_deal_is_the_one_that_its_players_saw():
    match = chiamata.new_match(seed=1, deals=3)
    seen = [match.view(0).standing]
    for _ in range(5):
        match = match.play("pass")
    while not match.is_over:
        match = match.next_deal()
        seen.append(match.view(0).standing)
        match = play_deal(match)
    assert seen[0] == seen[1] == Standing((0,) * 5, None, 3)
    assert [match.standing_before(deal) for deal in range(len(seen))] == seen
    assert match.standing_before() == seen[-1]
    assert match.adjust([9, 0, 0, 0, 0]).standing_before() == seen[-1]
    assert error_of(match.standing_before, len(seen)).code == "bad_argument"
