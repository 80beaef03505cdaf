"""What the types give: a function for any game, a bot for one, and loading with a known result."""

from random import Random
from typing import TypeVar, assert_type

from cardrules import (
    BaseMove,
    BaseRules,
    BaseState,
    BaseView,
    Game,
    Match,
    bots,
    briscola,
    burraco,
    chiamata,
    dumps,
    loads,
)

R = TypeVar("R", bound=BaseRules)
S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
M = TypeVar("M", bound=BaseMove)


def play_deal(game: Game[R, S, V, M], bot: bots.Bot[V, M]) -> S:
    """A finished deal of any game, with `bot` in every seat."""
    rng = Random(1)
    state = game.new_game(seed=1)
    while not state.is_over:
        view = game.observe(state, state.to_move)
        move = bot(view, rng)
        state = game.apply_move(state, move)
    return state


def eager_bot(view: burraco.View, rng: Random) -> burraco.Move:
    """Meld whatever can be melded."""
    for move in view.legal_moves:
        if isinstance(move, burraco.OpenMeld | burraco.Attach):
            return move
    return rng.choice(view.legal_moves)


def main() -> None:
    print("Trumps were", play_deal(briscola, bots.random_bot).trump)
    print("The caller was seat", play_deal(chiamata, bots.greedy_bot).caller)

    saved = dumps(play_deal(burraco, eager_bot))
    state = loads(saved, burraco.State)
    assert_type(state, burraco.State)
    print("Burraco ended:", state.ending, burraco.score(state).points)

    saved = dumps(burraco.new_match(seed=1))
    match = loads(saved, Match[burraco.State, burraco.Move])
    print("The next match starts with", match.state.discards[0].symbol)


if __name__ == "__main__":
    main()
