"""The finished tricks that a state and a view of either Briscola keep."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import briscola, chiamata, dumps, from_dict, loads, parse_record, testing, to_dict
from tests.support import after, error_of, played

both_games = pytest.mark.parametrize("game", [briscola, chiamata], ids=["briscola", "chiamata"])


@both_games
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_the_tricks_are_those_that_were_played(game, data, seed):
    due = []
    for state in played(game.new_game(data.draw(testing.rules(game)), seed=seed)).states():
        if state.last_trick is not None and state.last_trick not in due:
            due.append(state.last_trick)
        assert state.tricks == game.observe(state, None).tricks == tuple(due)


@both_games
@given(data=st.data())
def test_a_save_without_tricks_gets_them_from_its_piles(game, data):
    state = data.draw(testing.states(game))
    for value in state, game.observe(state, 0):
        older = to_dict(value)
        del older["tricks"]
        assert from_dict(older).tricks == value.tricks


def test_piles_that_a_position_made_up_are_no_tricks():
    start = briscola.position(hands=["Ah 4s", "2c Kh"], trump="clubs")
    state = after(start, "Ah", "2c")
    assert (start.tricks, state.tricks) == ((), (state.last_trick,))
    assert loads(dumps(state)) == state


def test_a_deals_text_keeps_the_tricks_of_a_start_in_mid_deal():
    start = played(briscola.new_game(seed=1)).states()[11]
    assert parse_record(briscola.new_record(start).to_text()).start.tricks == start.tricks
    assert len(start.tricks) == 5


def test_stored_tricks_must_agree_with_the_piles():
    data = to_dict(played(briscola.new_game(seed=1)).states()[11])
    data["tricks"][0], data["tricks"][1] = data["tricks"][1], data["tricks"][0]
    assert "tricks" in str(error_of(from_dict, data))


def test_the_sides_of_chiamata_are_secret_until_the_called_card_is_played():
    bids = ["bid K", *["pass"] * 4]
    state = chiamata.position(hands=["4s ?", "Kh ?", 2, 2, 2], bids=bids, called="Kh")
    assert state.sides == chiamata.observe(state, 1).sides == ((0, 1), (2, 3, 4))
    assert chiamata.observe(state, 0).sides == ((0,), (1,), (2,), (3,), (4,))
    assert chiamata.observe(after(state, "4s", "Kh"), 3).side_of(4) == 1
