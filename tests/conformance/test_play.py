"""What holds of the play in every game, under every rule set."""

import copy
from collections import Counter
from itertools import product
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import IllegalMoveError, SetupError, briscola, burraco, chiamata, testing
from tests.conformance.moves import attempts, every_legal_move
from tests.conformance.places import all_cards, pack
from tests.support import error_of, every_game, played, refusal

pytestmark = every_game
seeds = st.integers(0, 2**32)


def check_deal(game, states):
    """The invariants of every step of a deal. The long run uses this too."""
    whole = pack(states[0].rules)
    for state in states:
        assert all_cards(state) == whole
        assert all(
            Counter(known) <= Counter(hand)
            for known, hand in zip(state.known, state.hands, strict=True)
        )
        moves = game.legal_moves(state)
        assert state.is_over is (not moves)
        assert len(set(moves)) == len(moves)
    final = game.score(states[-1])
    assert states[-1].is_over
    assert sorted(seat for side in final.sides for seat in side) == list(
        range(states[0].rules.players)
    )
    winners = [seat for seat, payoff in enumerate(final.payoffs) if payoff == 1]
    assert winners == ([] if final.winner is None else list(final.sides[final.winner]))
    if game is briscola or (game is chiamata and states[-1].called):
        assert sum(final.points) == 120
    if game is chiamata:
        assert sum(final.match_points) == 0


@given(data=st.data(), seed=seeds, greed=st.sampled_from([0, 0.5, 1]))
def test_every_card_is_in_one_place_and_every_deal_ends(game, data, seed, greed):
    check_deal(
        game, played(game.new_game(data.draw(testing.rules(game)), seed=seed), seed, greed).states()
    )


@given(data=st.data(), seed=seeds)
def test_a_move_is_accepted_exactly_when_it_is_listed(game, data, seed):
    state = data.draw(testing.states(game))
    before, legal = copy.deepcopy(state), every_legal_move(state)
    view, allowed = game.observe(state, state.to_move), set(legal)
    assert len(allowed) == len(legal)
    for move in [*legal[:300], *attempts(state, Random(seed))]:
        assert game.is_legal(state, move) == game.is_legal(view, move) == (move in allowed), move
        if move in allowed:
            assert all_cards(game.apply_move(state, move)) == pack(state.rules)
        else:
            assert isinstance(error_of(game.apply_move, state, move), IllegalMoveError)
    assert state == before


@given(data=st.data())
def test_the_text_of_a_move_parses_back(game, data):
    state = data.draw(testing.states(game))
    for move in game.legal_moves(state):
        assert (
            game.parse_move(state, str(move))
            == game.parse_move(game.observe(state, None), str(move).upper())
            == move
        )
        assert game.apply_move(state, str(move)) == game.apply_move(state, move)


@given(data=st.data())
def test_the_end_and_the_turn_are_checked_before_the_text_is_read(game, data):
    state = data.draw(testing.states(game))
    waiting = (state.to_move + 1) % state.rules.players
    assert refusal(state, "rubbish", seat=waiting) == (
        "game_over" if state.is_over else "not_your_turn"
    )
    assert refusal(state, "rubbish") in (
        ["game_over"] if state.is_over else ["bad_card", "bad_move"]
    )
    assert game.legal_moves(game.observe(state, waiting)) == ()
    for move in game.legal_moves(state)[:1]:
        assert game.apply_move(state, move, seat=state.to_move) == game.apply_move(state, move)
        assert str(error_of(game.apply_move, state, move, seat=waiting)) == "It is not your turn."
        assert not game.is_legal(game.observe(state, waiting), move)


@given(data=st.data())
def test_nobody_wins_before_the_end(game, data):
    state = data.draw(testing.states(game).filter(lambda state: not state.is_over))
    score = game.score(state)
    assert (score.winner, set(score.payoffs), set(score.match_points)) == (None, {0}, {0})


@given(data=st.data(), seed=seeds)
def test_a_playout_is_random_legal_moves(game, data, seed):
    state = plain = data.draw(testing.states(game))
    rng = Random(seed)
    while moves := game.legal_moves(plain):
        plain = game.apply_move(plain, moves[int(rng.random() * len(moves))])
    assert game.playout(state, Random(seed)) == plain


@given(data=st.data(), seed=seeds, turn=st.integers(1, 5))
def test_rotating_the_seats_changes_nothing_else(game, data, seed, turn):
    rules = data.draw(testing.rules(game))
    players = rules.players
    if (
        game is burraco and players == 3
    ):  # melds are pooled by seat number, which changes their indices
        rules = attrs.evolve(rules, soloist=False)
    record = played(game.new_game(rules, seed=seed), seed)
    state = game.new_game(rules, seed=seed, first=turn % players)
    for move in record.moves:
        state = game.apply_move(state, move)
    one, other = game.score(record.state), game.score(state)
    assert [other.payoffs[(seat + turn) % players] for seat in range(players)] == list(one.payoffs)
    assert sorted(one.points) == sorted(other.points)


def test_states_are_frozen_and_hashable(game):
    state = game.new_game(seed=1)
    for value in (
        state,
        game.apply_move(state, game.legal_moves(state)[0]),
        game.observe(state, 0),
    ):
        assert type(value) in (game.State, game.View)
        assert hash(value) == hash(copy.deepcopy(value))
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            value.to_move = 1


@pytest.mark.parametrize("thing", [None, 3, ["Ah"], object()])
def test_an_object_that_is_no_move_is_a_type_error(game, thing):
    foreign = chiamata.Pass() if game is burraco else burraco.Draw()
    for call in (game.apply_move, game.is_legal):
        for move in (thing, foreign):
            with pytest.raises(
                TypeError, match=f"(?i)Expected a move of .*{game.__name__.split('.')[-1]} or"
            ):
                call(game.new_game(seed=1), move)


def test_a_value_of_the_wrong_kind_or_game_is_a_type_error(game):
    state, other = game.new_game(seed=1), briscola if game is burraco else burraco
    view, move, rng = game.observe(state, 0), game.legal_moves(state)[0], Random(0)
    foreign = [other.new_game(), other.observe(other.new_game(), 0), game.new_match(), None]
    for wrong, calls in [
        (
            [view],
            [
                ("apply_move", move),
                ("describe", move),
                ("observe", 0),
                ("playout", rng),
                ("score",),
            ],
        ),
        ([state], [("render",), ("sample_state", rng)]),
        ([], [("legal_moves",), ("is_legal", move), ("parse_move", str(move))]),
    ]:
        for value, (name, *more) in product(wrong + foreign, calls):
            with pytest.raises(
                TypeError, match=rf"Expected an? {game.__name__.split('.')[1]}\.(State|View)"
            ):
                getattr(game, name)(value, *more)
    with pytest.raises(TypeError, match=r"observe\(state, seat\) gives one"):
        game.render(state)
    for call, value in ((game.playout, state), (game.sample_state, view)):
        with pytest.raises(TypeError, match="rng must be"):
            call(value, 1)
    assert {refusal(state, move, seat=seat) for seat in ("0", 9, False, 0.0)} == {"bad_seat"}


def test_a_deck_is_dealt_one_card_at_a_time_from_the_first_seat(game):
    rules = game.Rules()
    deck = list(pack(rules).elements())
    state = game.new_game(deck=deck, first=1)
    size = len(state.hands[0])
    assert state.to_move == 1
    assert sorted(state.hands[1]) == sorted(deck[: size * rules.players : rules.players])
    assert game.new_game(deck=" ".join(map(str, deck)), first=1) == state


def test_a_bad_set_up_names_its_cause(game):
    deck = list(pack(game.Rules()).elements())
    other = (briscola if game is burraco else burraco).Rules()
    for options, code, cause in [
        ({"deck": deck, "seed": 1}, "bad_deck", "not both"),
        ({"deck": deck[1:]}, "bad_deck", "lacks 1 "),
        ({"deck": [deck[-1], *deck[1:]]}, "bad_deck", "more than"),
        ({"deck": "Ah Xy"}, "bad_deck", "'xy'"),
        ({"first": 7}, "bad_seat", "first"),
        ({"first": True}, "bad_seat", "first"),
        ({"seed": 1.5}, "bad_seed", "1.5"),
        ({"rules": other}, "bad_rules", "Rules"),
        ({"rules": 7}, "bad_rules", "Rules"),
    ]:
        error = error_of(game.new_game, **options)
        assert (type(error), error.code) == (SetupError, code)
        assert cause in str(error)
    assert error_of(game.new_match, other).code == "bad_rules"
    assert error_of(game.new_match, 7).code == "bad_rules"
    for seat in (-1, 9, "0"):
        assert error_of(game.observe, game.new_game(), seat).code == "bad_seat"


def test_every_option_refuses_a_value_of_another_kind(game):
    for field in attrs.fields(game.Rules):
        for value in ("no", None, 0, 99, 2.0):
            error = error_of(game.Rules, **{field.name: value})
            assert (error.code, field.name in str(error)) == ("bad_rules", True)
