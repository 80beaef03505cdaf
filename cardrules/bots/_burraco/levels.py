"""Burraco's four lower levels. Each errs as a person does, and never in a way that looks silly."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import TypeVar

from cardrules.bots._burraco.closing import margin_calls_for_closing, narrowed
from cardrules.bots._burraco.forecasts import ranked
from cardrules.bots._burraco.heuristic import heuristic
from cardrules.bots._burraco.moves import legal_discards, legal_lays
from cardrules.bots._burraco.sense import keeping_a_clean_meld, keeping_wilds
from cardrules.bots._burraco.simple import greedy
from cardrules.bots._contract import Policy
from cardrules.burraco import Draw, Move, View

T = TypeVar("T")

_OVERLOOKS_THE_PILE = 0.85  # how often a beginner does
_OVERLOOKS_A_LAY = 0.45
_MISJUDGES_BY = 0.2  # the most that a club player adds to the worth of a move


def _beginner(view: View, rng: Random) -> Move:
    """It mostly forgets the pile, overlooks some melds, and gives no thought to its discard."""
    if not view.has_drawn:
        return Draw() if rng.random() < _OVERLOOKS_THE_PILE else greedy(view, rng)
    discards = legal_discards(view)
    if discards and (not legal_lays(view) or rng.random() < _OVERLOOKS_A_LAY):
        return _any_of(discards, rng)
    return greedy(view, rng)


def _club_player(view: View, rng: Random) -> Move:
    """It sees what the expert sees, but cannot tell the best move from one nearly as good."""
    forecasts = ranked(view)
    return max(forecasts, key=lambda forecast: forecast.worth + _MISJUDGES_BY * rng.random()).move


def _any_of(items: Sequence[T], rng: Random) -> T:
    return items[floor(rng.random() * len(items))]


def _with_sense(
    policy: Policy[View, Move], *, keeps_clean: bool = True, minds_match: bool = True
) -> Policy[View, Move]:
    """The policy, but it closes unless the match forbids, and keeps its wilds while it can."""

    def play(view: View, rng: Random) -> Move:
        plays_on = minds_match and margin_calls_for_closing(view) is False
        view = narrowed(view, closes=not plays_on)
        if keeps_clean:
            view = keeping_a_clean_meld(view)
        view = keeping_wilds(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return policy(view, rng)

    return play


def sound_player(view: View, rng: Random) -> Move:
    """The rules of thumb, with an eye on the match."""
    view = narrowed(view, margin_calls_for_closing(view))
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    return heuristic(view, rng)


LOWER_LEVELS = (
    _with_sense(_beginner, keeps_clean=False, minds_match=False),
    _with_sense(greedy, minds_match=False),
    _with_sense(heuristic),
    _with_sense(_club_player),
)
