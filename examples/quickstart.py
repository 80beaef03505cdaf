"""Play a deal of each game, and print what happens."""

import sys
from random import Random
from typing import Any

from cardrules import AnyGame, briscola, burraco, chiamata
from cardrules.bots import heuristic_bot

NAMES = ["North", "South", "East", "West", "Centre"]


def play(game: AnyGame, seed: str) -> Any:
    """Play a deal, with a line for each trick or turn. Return its last state."""
    state, rng = game.new_game(seed=seed), Random(seed)
    names = NAMES[: state.rules.players]
    print(game.render(game.observe(state, 0), names=names), end="\n\n")
    while not state.is_over:
        move = heuristic_bot(game.observe(state, state.to_move), rng)
        story = game.describe(state, move, names=names)
        state = game.apply_move(state, move)
        print(story, end=" " if (state.has_drawn if game is burraco else state.trick) else "\n")
    return state


def main(seed: str = "7") -> None:
    print("BRISCOLA\n")
    play(briscola, seed)
    print("\nBRISCOLA CHIAMATA\n")
    play(chiamata, seed)
    print("\nBURRACO\n")
    state = play(burraco, seed)
    print("", burraco.render(burraco.observe(state, None), names=NAMES[:2]), "", sep="\n")
    print(f"{'':10}{NAMES[0]:>7}{NAMES[1]:>7}")
    for item in ("melded", "burracos", "closing", "in_hand", "pozzetto", "total"):
        north, south = (getattr(tally, item) for tally in burraco.score(state).tallies)
        print(f"{item.replace('_', ' '):10}{north:7}{south:7}")


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # for suit symbols in a Windows pipe
    main(*sys.argv[1:2])
