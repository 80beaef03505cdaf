"""What a program for one game gets from the types. It is never run.

Both checkers report an `ignore` that is not needed, so they fail if a wrong line is let through.
"""

# pyright: strict, reportUnnecessaryTypeIgnoreComment=error

from random import Random
from typing import assert_type

from cardrules import Game, Match, Record, Turn, bots, briscola, burraco, game_of, get_game

Burraco = Game[burraco.Rules, burraco.State, burraco.View, burraco.Move]


def briscola_bot(view: briscola.View, rng: Random) -> briscola.Move:
    return rng.choice(view.legal_moves)


def burraco_bot(view: burraco.View, rng: Random) -> burraco.Move:
    return rng.choice(view.legal_moves)


def right(rng: Random) -> list[burraco.Move]:
    match = burraco.new_match()
    view = match.view(0)
    assert_type(match, Match[burraco.State, burraco.Move])
    assert_type(view, burraco.View)
    assert_type(get_game("burraco"), Burraco)
    assert_type(game_of(match), Burraco)

    record = bots.play(match.state, [burraco_bot, bots.expert_bot], rng)
    assert_type(record, Record[burraco.State, burraco.Move])
    assert_type(record.turns[0], Turn[burraco.Move])
    assert_type(bots.advance(match, {1: bots.level(3)}, rng), Match[burraco.State, burraco.Move])
    assert_type(bots.expert_bot(view, rng), burraco.Move)
    assert_type(bots.level(3)(view, rng), burraco.Move)
    assert_type(bots.hint(view).move, burraco.Move)
    assert_type(bots.analyse(view)[0].move, burraco.Move)
    assert_type(bots.review(record, 0)[0].best, burraco.Move)
    assert_type(bots.review(record, 0)[0].view, burraco.View)

    refusal = burraco.why_not(view, "attach 7")
    if refusal is not None and record.events()[0][0].kind == burraco.EventKind.DRAW:
        return list(refusal.candidates)
    return []


def wrong(rng: Random) -> None:
    match = burraco.new_match()
    other = briscola.new_match()
    print(match.view(0).trump)  # type: ignore[attr-defined]
    briscola.render(match.view(0))  # type: ignore[arg-type]
    briscola_bot(match.view(0), rng)  # type: ignore[arg-type]
    bots.play(match.state, [briscola_bot, briscola_bot], rng)  # type: ignore
    bots.advance(match, {1: briscola_bot}, rng)  # type: ignore
    bots.take_turn(other, burraco_bot, rng)  # type: ignore
    other.play(bots.hint(match.view(0)).move)  # type: ignore[arg-type]
    match.play(bots.hint(other.view(0)).move)  # type: ignore[arg-type]
