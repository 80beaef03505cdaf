"""What the types give: a function for any game, a bot for one, and loading with a known result."""

from collections.abc import Callable
from random import Random
from typing import TypeVar, assert_type

from cardrules import (
    BaseRules,
    BaseState,
    BaseView,
    Game,
    Match,
    briscola,
    burraco,
    chiamata,
    dumps,
    loads,
)

R = TypeVar("R", bound=BaseRules)
S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
M = TypeVar("M")


def play_deal(game: Game[R, S, V, M], bot: Callable[[V, Random], M] | None = None) -> S:
    """A finished deal of any game, played by `bot` or at random."""
    state, rng = game.new_game(seed=1), Random(1)
    while not state.is_over:
        view = game.observe(state, state.to_move)
        state = game.apply_move(
            state, bot(view, rng) if bot else rng.choice(game.legal_moves(view))
        )
    return state


def eager_bot(view: burraco.View, rng: Random) -> burraco.Move:
    """Meld whatever can be melded."""
    lays = [
        move for move in view.legal_moves if isinstance(move, burraco.OpenMeld | burraco.Attach)
    ]
    return lays[0] if lays else rng.choice(view.legal_moves)


def main() -> None:
    print("Trumps were", play_deal(briscola).trump)
    print("The caller was seat", play_deal(chiamata).caller)
    state = loads(dumps(play_deal(burraco, eager_bot)), burraco.State)
    assert_type(state, burraco.State)
    print("Burraco ended:", state.ending, burraco.score(state).points)
    match = loads(dumps(burraco.new_match(seed=1)), Match[burraco.State, burraco.Move])
    print("The next match starts with", match.state.discards[0].symbol)


if __name__ == "__main__":
    main()
