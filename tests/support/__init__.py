"""Helpers for the tests of every game."""

from pathlib import Path
from random import Random

import pytest

import cardrules
from cardrules import CardRulesError, bots, game_of, parse_cards

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"

cards = parse_cards
every_game = pytest.mark.parametrize("game", cardrules.GAMES.values(), ids=list(cardrules.GAMES))


def error_of(call, *arguments, **options):
    with pytest.raises(CardRulesError) as caught:
        call(*arguments, **options)
    assert str(caught.value).endswith("."), "Every error is a sentence."
    return caught.value


def refusal(state, move, **options):
    """The code with which the move is refused."""
    game = game_of(state)
    assert options or not game.is_legal(state, move)
    return error_of(game.apply_move, state, move, **options).code


def after(state, *moves):
    for move in moves:
        state = game_of(state).apply_move(state, move)
    return state


def listed(state, **options):
    return [str(move) for move in game_of(state).legal_moves(state, **options)]


def seen(state, move, seat=None):
    """The move's events, each as its kind and seat and then its cards as text."""
    events = game_of(state).events(state, move, seat=seat)
    return [(event.kind, event.seat, " ".join(map(str, event.cards))) for event in events]


def mixed_bot(greed):
    """Random play seldom closes a deal of Burraco, so this bot is greedy for some of its moves."""
    return lambda view, rng: (bots.greedy_bot if rng.random() < greed else bots.random_bot)(
        view, rng
    )


def played(state, seed=0, greed=0.8):
    """The record of the deal, played to its end."""
    return bots.play(state, [mixed_bot(greed)] * state.rules.players, Random(seed))
