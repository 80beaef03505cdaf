"""The bots that need no search. Each hands the view to its own code for that game."""

from random import Random
from typing import Any

from cardrules._table.values import BaseView
from cardrules.bots._players import any_move, player_for


def random_bot(view: BaseView, rng: Random) -> Any:
    """Any legal move, each as likely as the next."""
    return any_move(view, rng)


def passive_bot(view: BaseView, rng: Random) -> Any:
    """For a player who has run out of time: it draws and discards, plays its cheapest card, and passes.

    It melds or calls only where the rules leave it nothing else.
    """
    return player_for(view, "passive")(view, rng)


def greedy_bot(view: BaseView, rng: Random) -> Any:
    """The fixed yardstick: it takes what it can now, and plans nothing.

    In a trick it leads its cheapest card and answers with the best swing in points. In chiamata it
    bids only on a strong suit. In Burraco it takes the pile when one of its cards can be melded at
    once, melds all that it can, and discards its dearest card that is not wild.
    """
    return player_for(view, "greedy")(view, rng)


def heuristic_bot(view: BaseView, rng: Random) -> Any:
    """Plays like a sound person, and on average in well under a millisecond a move."""
    choose = player_for(view, "heuristic")
    return view.legal_moves[0] if len(view.legal_moves) == 1 else choose(view, rng)
