"""The bots that need no search. Each hands the view to its own code for that game."""

from math import floor
from random import Random
from typing import Any

from cardrules import briscola, burraco, chiamata
from cardrules._text import quote
from cardrules._turns import hand_to_play
from cardrules._values import BaseView
from cardrules.bots import _bidding, _burraco, _tricks


def moves_of(view: BaseView) -> tuple[Any, ...]:
    """The viewer's moves, of which there must be one."""
    if not isinstance(view, BaseView):
        raise TypeError(f"A bot takes a view, from observe(state, seat), not {quote(view)}.")
    hand_to_play(view, None)
    return view.legal_moves


def random_bot(view: BaseView, rng: Random) -> Any:
    """Any legal move, each as likely as the next."""
    moves = moves_of(view)
    return moves[floor(rng.random() * len(moves))]


def greedy_bot(view: BaseView, rng: Random) -> Any:
    """The fixed yardstick: it takes what it can now, and plans nothing.

    In a trick it leads its cheapest card and answers with the best swing in points. In chiamata it
    bids only on a strong suit. In Burraco it takes the pile when one of its cards can be melded at
    once, melds all that it can, and discards its dearest card that is not wild.
    """
    moves_of(view)
    if isinstance(view, burraco.View):
        return _burraco.greedy(view, rng)
    if isinstance(view, chiamata.View) and view.called is None:
        return _bidding.greedy(view)
    assert isinstance(view, briscola.View | chiamata.View)
    return _tricks.greedy(view)


def heuristic_bot(view: BaseView, rng: Random) -> Any:
    """Plays like a sound person, and on average in well under a millisecond a move."""
    if len(moves := moves_of(view)) == 1:
        return moves[0]
    if isinstance(view, burraco.View):
        return _burraco.ranked(view, rng)[0]
    if isinstance(view, chiamata.View) and view.called is None:
        return _bidding.heuristic(view)
    assert isinstance(view, briscola.View | chiamata.View)
    return briscola.SwapTrump() if briscola.SwapTrump() in moves else _tricks.heuristic(view)
