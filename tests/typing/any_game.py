"""What a program gets from the types when it picks its game at run time. It is never run.

Both checkers report an `ignore` that is not needed, so they fail if a wrong line is let through.
"""

# pyright: strict, reportUnnecessaryTypeIgnoreComment=error

from random import Random
from typing import assert_type

from cardrules import (
    GAMES,
    PRESETS,
    BaseMove,
    BaseRules,
    BaseState,
    BaseView,
    Game,
    IllegalMoveError,
    arena,
    bots,
    burraco,
    game_of,
    get_game,
    parse_record,
)

SomeGame = Game[BaseRules, BaseState, BaseView, BaseMove]


def right(name: str, rng: Random) -> None:
    game = get_game(name)
    assert_type(game, SomeGame)
    assert_type(GAMES[name], SomeGame)
    assert_type(game_of(PRESETS[name]), SomeGame)

    match = game.new_match(game.Rules())
    view = match.view(0)
    assert_type(view, BaseView)
    assert_type(bots.hint(view).move, BaseMove)
    match = bots.advance(match.play(view.legal_moves[0]), {1: bots.level(3)}, rng)
    assert_type(match.view(0), BaseView)

    game.observe(burraco.new_game(), 0)
    if isinstance(view, burraco.View):
        print(view.melds)


def wrong(name: str, rng: Random) -> None:
    game = get_game(name)
    match = game.new_match()
    print(match.state.melds)  # type: ignore[attr-defined]
    print(match.view(0).melds)  # type: ignore[attr-defined]
    print(bots.advance(match, {}, rng).state.melds)  # type: ignore[attr-defined]
    print(bots.review(parse_record(name), 0)[0].view.melds)  # type: ignore[attr-defined]
    game.render(match.state)  # type: ignore[arg-type]
    burraco.render(match.view(0))  # type: ignore[arg-type]

    for record in arena.simulate(name, [bots.greedy_bot, bots.random_bot], deals=1):
        print(record.start.melds)  # type: ignore[attr-defined]


def caught(name: str, rng: Random) -> None:
    try:
        bots.advance(get_game(name).new_match(), {0: bots.random_bot}, rng)
    except bots.BotError as error:
        print(error.record.start.melds)  # type: ignore[attr-defined]
    except IllegalMoveError as error:
        print(error.candidates[0].cards)  # type: ignore[attr-defined]
