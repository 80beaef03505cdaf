"""Playing a turn out before choosing its next move, since the network judges best at its end."""

from math import ceil
from random import Random
from statistics import fmean

from cardrules.bots._burraco.expert import MOST_WEIGHED, Outlook, ranked
from cardrules.burraco import Discard, Draw, Move, State, View, apply_move, observe, sample_state

_MOVES_SEARCHED = 3
_CLOSE_ENOUGH = 0.08
# For each unit of effort
_WORLDS = 0.12
_POSITIONS = 6


def search(view: View, rng: Random, effort: int) -> Move:
    """The best of the likely moves, when each is played on to the end of the turn."""
    likely = ranked(view, sample_state(view, rng))[:_MOVES_SEARCHED]
    close = [each for each in likely if each.worth > likely[0].worth - _CLOSE_ENOUGH]
    if len(close) == 1:
        return close[0].move
    worlds = [sample_state(view, rng) for _ in range(ceil(effort * _WORLDS))]

    def worth(outlook: Outlook) -> float:
        tried = worlds if outlook.move == Draw() else worlds[:1]
        allowance = effort * _POSITIONS // (len(close) * len(tried))
        return fmean(_after_turn(world, outlook, allowance).worth for world in tried)

    return max(close, key=worth).move


def _after_turn(state: State, outlook: Outlook, allowance: int) -> Outlook:
    """The outlook once the expert has finished the turn, as far as `allowance` positions go."""
    pozzetti = state.pozzetti
    while not isinstance(outlook.move, Discard):
        state = apply_move(state, outlook.move)
        view = observe(state, state.to_move)
        allowance -= min(len(view.legal_moves), MOST_WEIGHED)
        if state.is_over or state.pozzetti != pozzetti or allowance < 0:
            break
        outlook = ranked(view, state)[0]
    return outlook
