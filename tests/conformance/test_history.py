"""Records, matches, and storing every kind of value, in every game."""

import copy
import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import bots, dumps, from_dict, game_of, loads, testing, to_dict
from tests.support import error_of, every_game, mixed_bot, played

pytestmark = every_game


def check_round_trip(value):
    assert loads(dumps(value), type(value)) == value
    assert pickle.loads(pickle.dumps(value)) == value == copy.deepcopy(value)


def finish_deal(match, rng):
    while not match.state.is_over:
        view = game_of(match).observe(match.state, match.state.to_move)
        match = match.play(bots.heuristic_bot(view, rng))
    return match


@settings(max_examples=settings().max_examples // 10)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_every_kind_round_trips_all_through_a_deal(game, data, seed):
    match, rng = game.new_match(data.draw(testing.rules(game)), seed=seed), Random(seed)
    while True:
        state = match.state
        views = [game.observe(state, seat) for seat in [None, *range(state.rules.players)]]
        for value in (state, *views):
            check_round_trip(value)
        if state.is_over or match.step % 7 == 0:  # loading these replays the deal
            for value in (match.record, match.sheet, match, state.rules):
                check_round_trip(value)
        if state.is_over:
            break
        match = match.play(mixed_bot(0.9)(views[state.to_move + 1], rng))
    assert from_dict(to_dict(match)) == match


@given(data=st.data())
def test_every_state_and_view_round_trips(game, data):
    state = data.draw(testing.states(game))
    for value in (
        state,
        *(game.observe(state, seat) for seat in [None, *range(state.rules.players)]),
    ):
        check_round_trip(value)
        assert game_of(value) is game


def test_a_record_keeps_moves_not_their_text_and_can_go_back(game):
    record = played(game.new_game(seed=5))
    again = game.new_record(record.start)
    assert error_of(again.undo).code == "nothing_to_undo"
    for move in record.moves:
        again = again.play(str(move).upper())
    states = record.states()
    assert again == record
    assert (states[0], states[-1], len(states)) == (
        record.start,
        record.state,
        len(record.moves) + 1,
    )
    assert (record.undo().state, record.undo().moves) == (states[-2], record.moves[:-1])
    with pytest.raises(TypeError):
        game.new_record(game.observe(record.start, 0))


def test_a_match_writes_each_deal_once_and_moves_the_first_seat_on(game):
    match, rng, starts, rows = game.new_match(seed="cup", first=1, deals=3), Random(0), [], []
    assert error_of(match.next_deal).code == "deal_not_over"
    assert error_of(match.play, game.legal_moves(match.state)[0], seat=0).code == "not_your_turn"
    while True:
        start, match = match.state, finish_deal(match, rng)
        if any(game.score(match.state).points):
            starts.append(start)
            rows.append(game.score(match.state).match_points)
        assert match.sheet.rows == tuple(rows)
        assert error_of(match.play, "anything").code == "game_over"
        if match.is_over:
            break
        match = match.next_deal()
    assert [start.to_move for start in starts] == [seat % start.rules.players for seat in (1, 2, 3)]
    assert len({frozenset(start.hands) for start in starts}) == 3
    assert error_of(match.next_deal).code == "match_over"


@given(data=st.data())
def test_a_seats_column_is_its_number_modulo_the_columns(game, data):
    score = game.score(game.playout(data.draw(testing.states(game)), Random(0)))
    row, players = score.match_points, len(score.payoffs)
    assert len(row) == (players if players % 2 else 2)
    if score.winner is not None:
        assert all(
            (row[seat % len(row)] == max(row)) <= (seat in score.sides[score.winner])
            for seat in range(players)
        )
        assert players % 2 or score.sides == (
            tuple(range(0, players, 2)),
            tuple(range(1, players, 2)),
        )


def test_a_match_without_a_seed_draws_one_and_hides_it(game):
    match = game.new_match()
    assert match.state != game.new_match().state
    assert to_dict(match)["seed"] not in repr(match)
