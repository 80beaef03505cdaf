"""Burraco's four lower levels. Each errs as a person does, and never in a way that looks silly."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import TypeVar

import attrs

from cardrules.bots._burraco.expert import ranked
from cardrules.bots._burraco.going_out import empties_hand, step_towards_closing, way_out
from cardrules.bots._burraco.heuristic import heuristic
from cardrules.bots._burraco.moves import count_wilds, legal_discards, legal_lays
from cardrules.bots._burraco.simple import greedy
from cardrules.bots._contract import Policy
from cardrules.burraco import (
    Attach,
    Discard,
    Draw,
    Move,
    OpenMeld,
    State,
    View,
    apply_move,
    sample_state,
)
from cardrules.burraco._spec import WILDS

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
    forecasts = ranked(view, sample_state(view, rng))
    return max(forecasts, key=lambda forecast: forecast.worth + _MISJUDGES_BY * rng.random()).move


def _any_of(items: Sequence[T], rng: Random) -> T:
    return items[floor(rng.random() * len(items))]


def _with_common_sense(policy: Policy[View, Move]) -> Policy[View, Move]:
    """The policy, but it closes whenever it can, and throws no wild away while it has a choice."""

    def play(view: View, rng: Random) -> Move:
        world = sample_state(view, rng)
        step = step_towards_closing(world)
        if step is not None:
            return step
        sensible = tuple(move for move in view.legal_moves if not _wastes_a_wild(world, move))
        if sensible:
            view = attrs.evolve(view, legal_moves=sensible)
        elif legal_lays(view):
            view = attrs.evolve(view, legal_moves=tuple(legal_lays(view)))
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return policy(view, rng)

    return play


def _wastes_a_wild(state: State, move: Move) -> bool:
    """Whether the move discards a wild, or leaves no other discard, and does not go out by it."""
    if empties_hand(state, move):
        return False
    if isinstance(move, Discard):
        return move.card in WILDS
    if not isinstance(move, (OpenMeld, Attach)):
        return False
    hand = state.hands[state.to_move]
    naturals_left = len(hand) - count_wilds(hand) - len(move.cards)
    if naturals_left > 1:  # at most one may not go back to the pile
        return False
    after = apply_move(state, move)
    if any(discard.card not in WILDS for discard in legal_discards(after)):
        return False
    return way_out(after) is None


LOWER_LEVELS = (
    _with_common_sense(_beginner),
    _with_common_sense(greedy),
    _with_common_sense(heuristic),
    _with_common_sense(_club_player),
)
