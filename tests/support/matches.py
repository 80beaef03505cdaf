"""Helpers that set up and play matches."""

from random import Random

import attrs

from cardrules import bots, game_of


def match_from(state, *moves):
    """A match whose deal began at `state`."""
    game = game_of(state)
    match = attrs.evolve(game.new_match(state.rules, seed=0), record=game.new_record(state))
    for move in moves:
        match = match.play(move)
    return match


def play_deal(match, bot=bots.greedy_bot):
    """The match at the end of its current deal."""
    rng = Random(match.step)
    while not match.state.is_over:
        match = match.play(bot(match.view(match.state.to_move), rng))
    return match


def play_match(match, bot=bots.greedy_bot):
    """The match at its end."""
    match = play_deal(match, bot)
    while not match.is_over:
        match = play_deal(match.next_deal(), bot)
    return match
