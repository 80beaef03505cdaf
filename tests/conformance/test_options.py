"""Whole deals with each option alone.

Drawn rules seldom have one option by itself, which is when a fast path forgets to stand aside.
"""

from random import Random

import attrs
import pytest

from cardrules import GAMES, Card, bots
from cardrules._core.options import choices_of
from cardrules._core.turns import passes
from tests.conformance.moves import attempts
from tests.conformance.test_following import what_it_shows
from tests.support import played

MOST_STATES = 40


def each_option_alone():
    for name, game in GAMES.items():
        for field in attrs.fields(game.Rules):
            others = [value for value in choices_of(field) if value != field.default]
            for value in others[:3]:
                if passes(game.Rules, **{field.name: value}):
                    rules = game.Rules(**{field.name: value})
                    yield pytest.param(game, rules, id=f"{name}-{field.name}-{value}")


pytestmark = pytest.mark.parametrize(("game", "rules"), list(each_option_alone()))


def steps_of(game, rules):
    """Each state of a deal with its move; of a long deal, the last ones."""
    record = played(game.new_game(rules, seed=1), greed=0.9)
    return list(zip(record.states(), record.moves, strict=False))[-MOST_STATES:]


def test_apply_move_takes_what_is_legal_and_no_more(game, rules):
    rng = Random(0)
    for state, made in steps_of(game, rules):
        moves = state.hands[state.to_move] if isinstance(made, Card) else attempts(state, rng)
        for move in rng.sample(moves, min(len(moves), 10)):
            assert passes(game.apply_move, state, move) == game.is_legal(state, move), move


def test_a_playout_is_random_legal_moves(game, rules):
    for seed in range(3):
        start = game.new_game(rules, seed=seed)
        rng = Random(seed)
        state = start
        while moves := game.legal_moves(state):
            state = game.apply_move(state, moves[int(rng.random() * len(moves))])
        assert game.playout(start, Random(seed)) == state


def test_a_spectator_follows_each_move(game, rules):
    if getattr(rules, "open_hands", False):
        pytest.skip("open hands need no following")
    for state, move in steps_of(game, rules):
        shown = what_it_shows(game, state, move, None)
        followed = game.follow(game.observe(state, None), move, **shown)
        assert followed == game.observe(game.apply_move(state, move), None)


def test_the_expert_makes_legal_moves(game, rules):
    for state, _ in steps_of(game, rules)[::4]:
        move = bots.expert_bot(game.observe(state, state.to_move), Random(0))
        assert game.is_legal(state, move)
