"""The bots' play in Burraco."""

from math import ceil
from random import Random
from statistics import fmean

from cardrules import burraco
from cardrules.bots import _melding
from cardrules.bots._trained.burraco import Outlook, outlooks
from cardrules.bots._worlds import share_of
from cardrules.burraco import Discard, Move, State, View, apply_move, observe, sample_state

passive, greedy, heuristic = _melding.passive, _melding.greedy, _melding.heuristic

_MOST_WEIGHED = 60  # of a huge hand's moves
_MOVES_SEARCHED, _CLOSE_ENOUGH = 3, 0.08
_WORLDS, _POSITIONS = (
    0.12,
    6,
)  # for a unit of effort: how many worlds to try, and how many positions to judge


def expert(view: View, rng: Random) -> Move:
    return _ranked(view, sample_state(view, rng))[0][0]


def search(view: View, rng: Random, effort: int) -> Move:
    """The network judges best at the end of a turn, so each likely move is played on to there."""
    ranked = _ranked(view, sample_state(view, rng))[:_MOVES_SEARCHED]
    close = {
        move: outlook.worth
        for move, outlook in ranked
        if outlook.worth > ranked[0][1].worth - _CLOSE_ENOUGH
    }
    if len(close) == 1:
        return ranked[0][0]
    worlds = [sample_state(view, rng) for _ in range(ceil(effort * _WORLDS))]

    def worth(move: Move) -> float:
        tried = worlds if move == burraco.Draw() else worlds[:1]
        allowance = effort * _POSITIONS // (len(close) * len(tried))
        return fmean(_after_turn(world, move, close[move], allowance) for world in tried)

    return max(close, key=worth)


def chances(view: View, rng: Random, effort: int) -> tuple[float, ...]:
    """The network's, but for a move that ends the deal: that is scored in sampled worlds."""
    worlds = [
        sample_state(view, rng)
        for _ in range(1 if not view.has_drawn else min(effort, _MOST_WEIGHED))
    ]
    found = []
    for move, outlook in zip(
        view.legal_moves, outlooks(view, worlds[0], view.legal_moves), strict=True
    ):
        ends_the_deal = apply_move(worlds[0], move).is_over
        found.append(
            fmean(share_of(apply_move(it, move), view.to_move) for it in worlds)
            if ends_the_deal
            else outlook.chance
        )
    return tuple(found)


def _ranked(view: View, world: State) -> list[tuple[Move, Outlook]]:
    """The moves and what they lead to, the best first. Of very many, those that spend no wild are weighed first."""
    moves = _melding.shortlist(view.legal_moves, _MOST_WEIGHED)
    return sorted(
        zip(moves, outlooks(view, world, moves), strict=True), key=lambda pair: -pair[1].worth
    )


def _after_turn(state: State, move: Move, worth: float, allowance: int) -> float:
    """What the move's `worth` becomes once the expert has finished the turn, as far as `allowance` positions go."""
    seat, pozzetti = state.to_move, state.pozzetti
    while not isinstance(move, Discard) and (state := apply_move(state, move)).pozzetti == pozzetti:
        view = observe(state, seat)
        if (allowance := allowance - min(len(view.legal_moves), _MOST_WEIGHED)) < 0:
            break
        move, (_, worth) = _ranked(view, state)[0]
    return worth
