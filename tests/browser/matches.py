"""Matches for the Play page to show. This needs no browser."""

from pathlib import Path
from random import Random

from cardrules import Match, bots, burraco, chiamata, loads


def saved(name):
    """A match from the folder `saves`. Those named "crowded" have 19 or 20 melds on the table."""
    path = Path(__file__).parent / "saves" / f"{name}.json"
    return loads(path.read_text(encoding="utf-8"), Match)


def played(match, until):
    """The match once bots have played every seat up to a turn of seat 0 at which `until` holds."""
    rng = Random(0)
    while not match.state.is_over and not (match.state.to_move == 0 and until(match)):
        match = match.play(bots.heuristic_bot(match.view(match.state.to_move), rng))
    return match


def finished(match):
    return played(match, until=lambda _: False)


def before_the_last_move(match):
    """The same deal before the move that ends it, and that move."""
    moves = finished(match).record.moves
    for move in moves[:-1]:
        match = match.play(move)
    return match, moves[-1]


def about_to_call(points=110):
    """Seat 0 has won an auction of points, and may call any card."""
    match = chiamata.new_match(chiamata.Rules(bidding="points"), seed=2).play(f"bid {points}")
    for _ in range(4):
        match = match.play("pass")
    return match


def only_discarding(match, until):
    """The match of Burraco once everybody has only drawn and discarded, up to `until`."""
    while not match.state.is_over and not (match.state.to_move == 0 and until(match)):
        match = match.play("draw")
        match = match.play(burraco.Discard(match.state.hands[match.state.to_move][0]))
    return match


def with_a_pile_of(size):
    return only_discarding(burraco.new_match(seed=3), lambda it: len(it.state.discards) >= size)
