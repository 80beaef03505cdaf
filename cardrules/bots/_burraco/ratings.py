"""What the coach expects after each move of Burraco."""

from collections.abc import Sequence
from functools import reduce
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

import attrs

from cardrules.bots._burraco.closing import calls_for_closing
from cardrules.bots._burraco.expert import expert
from cardrules.bots._burraco.forecasts import Forecast, forecasts, ranked
from cardrules.bots._burraco.going_out import forces_closing
from cardrules.bots._burraco.guesses import any_guess
from cardrules.bots._burraco.heuristic import heuristic
from cardrules.bots._burraco.inputs import LEAD_SCALE, LEAD_WEIGHT
from cardrules.bots._burraco.kinds import Kind, kind_of, real_share_of_gap
from cardrules.bots._burraco.moves import is_last_turn
from cardrules.bots._burraco.points import final_lead, scale_of
from cardrules.bots._burraco.sense import keeping_wilds
from cardrules.bots._burraco.standing import Result, lead_in_match, result_of
from cardrules.bots._contract import Rating
from cardrules.bots._samples import final_outlook
from cardrules.burraco import Draw, Move, State, TakePile, View, apply_move, observe, sample_state

_MOST_SAMPLES = 1000
_EFFORT_TO_LOOK_AHEAD = 50
_MOST_MOVES_AHEAD = 6

# How far the network's chance lies from the share that experts really win from there, when the
# deal is even. `python -m tests.benchmarks burraco-error` measures it.
_NETWORK_ERROR = 0.11
_LEAST_NETWORK_ERROR = 0.005
# The coach trusts no gap of less than twice these.
_GAP_ERROR = 0.04
_GAP_ERROR_IN_MID_TURN = 0.1
_TO_DISCARD_WHAT_FITS = 0.3
_SPREAD_OF_A_LEAD = 250  # a rough figure for how far a final lead lies from its forecast

_MATCH_SHARES = {Result.WON: 1.0, Result.OPEN: 0.5, Result.LOST: 0.0}


class _Line(NamedTuple):
    """A move, and what the expert would go on with in the same turn."""

    moves: list[Move]
    last_view: View
    """The view in which the last of the moves is made."""
    ends_deal: bool
    takes_pozzetto: bool


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    """The chance and the lead after each move.

    The network judges a finished turn better than half of one, so the turn is played out first. If
    that ends the deal, it is scored in many samples. Otherwise a move's gap to the best is cut to
    what is likely to be real. Where closing would decide the match, the chances are the match's.
    """
    ahead = _MOST_MOVES_AHEAD if effort >= _EFFORT_TO_LOOK_AHEAD else 0
    state = any_guess(view)
    # Gaps are taken from the network's own choice, so that one is rated too.
    favourite = ranked(keeping_wilds(view))[0].move
    lines = {move: _line_from(view, state, move, ahead) for move in [*moves, favourite]}
    samples = []
    if any(line.ends_deal for line in lines.values()):
        samples = [sample_state(view, rng) for _ in range(min(effort, _MOST_SAMPLES))]
    gap_error = _GAP_ERROR if ahead else _GAP_ERROR_IN_MID_TURN
    ratings = {}
    for forecast in forecasts(view, list(lines)):
        line = lines[forecast.move]
        if line.ends_deal:
            rating = _by_counting(view, line.moves, samples)
        elif len(line.moves) == 1:
            rating = _by_network(view, forecast, gap_error)
        else:
            (last,) = forecasts(line.last_view, line.moves[-1:])
            rating = _by_network(view, last, gap_error)
        ratings[forecast.move] = rating
    ratings = _with_real_gaps(view, ratings, lines)
    return [ratings[move] for move in moves]


def _with_real_gaps(
    view: View, ratings: dict[Move, Rating], lines: dict[Move, _Line]
) -> dict[Move, Rating]:
    """The ratings, with each gap that only the network sees cut to its real share."""
    worth = point_worth(view)
    best = max(ratings, key=lambda move: ratings[move].chance + worth * ratings[move].points)
    if lines[best].ends_deal:
        return ratings
    better = kind_of(view, best)
    real = dict(ratings)
    for move, line in lines.items():
        if not line.ends_deal:
            misses_pozzetto = lines[best].takes_pozzetto and not line.takes_pozzetto
            share = real_share_of_gap(kind_of(view, move), better, misses_pozzetto=misses_pozzetto)
            real[move] = _nearer_to(ratings[best], ratings[move], share)
    return real


def _nearer_to(best: Rating, rating: Rating, share: float) -> Rating:
    """The rating, with only this share of its gap to the best."""
    return rating._replace(
        chance=best.chance + share * (rating.chance - best.chance),
        points=best.points + share * (rating.points - best.points),
    )


def _line_from(view: View, state: State, move: Move, ahead: int) -> _Line:
    """It stops at a hidden card; and after `ahead` more moves, unless the deal is sure to end."""
    is_ending = is_last_turn(view) or forces_closing(state, move)
    player = heuristic if is_last_turn(view) else expert
    moves = [move]
    while True:
        after = apply_move(state, moves[-1])
        is_turn_over = after.is_over or after.to_move != view.to_move
        is_far_enough = len(moves) > ahead and not is_ending
        if is_turn_over or is_far_enough or _shows_a_hidden_card(view, moves[-1], after):
            takes_pozzetto = after.pozzetto_taken != view.pozzetto_taken
            return _Line(moves, view, after.is_over, takes_pozzetto)
        state = after
        view = attrs.evolve(observe(state, state.to_move), standing=view.standing)
        moves.append(player(view, Random(0)))


def _shows_a_hidden_card(view: View, move: Move, after: State) -> bool:
    if isinstance(move, TakePile) and view.pile_size > len(view.discards):
        return True
    return isinstance(move, Draw) or after.pozzetto_taken != view.pozzetto_taken


def _by_network(view: View, forecast: Forecast, gap_error: float) -> Rating:
    scale = scale_of(view.rules)
    chance = forecast.chance
    if _is_match_at_stake(view):
        lead = scale * lead_in_match(view) + forecast.lead
        chance = NormalDist(0, _SPREAD_OF_A_LEAD).cdf(lead)
    doubt = 2 * sqrt(chance * (1 - chance))
    error = max(_NETWORK_ERROR * doubt, _LEAST_NETWORK_ERROR)
    return Rating(chance, forecast.lead / scale, error, gap_error=gap_error)


def _by_counting(view: View, moves: Sequence[Move], samples: Sequence[State]) -> Rating:
    ends = [reduce(apply_move, moves, sample) for sample in samples]
    if _is_match_at_stake(view):
        shares = [_MATCH_SHARES[result_of(view, end)] for end in ends]
    else:
        shares = [final_outlook(end, view.to_move).chance for end in ends]
    points = fmean(final_lead(end, view.to_move) for end in ends)
    if _are_all_hands_known(view) and ends[0].pozzetto_taken == view.pozzetto_taken:
        return Rating(shares[0], points, 0.0)
    # Samples that all agree prove no certainty, so one more is counted as a draw.
    chance = fmean([*shares, 0.5])
    return Rating(fmean(shares), points, sqrt(chance * (1 - chance) / len(shares)))


def _are_all_hands_known(view: View) -> bool:
    others = [seat for seat in range(view.rules.players) if seat != view.to_move]
    return all(len(view.known[seat]) == view.hand_sizes[seat] for seat in others)


def _is_match_at_stake(view: View) -> bool:
    return calls_for_closing(view) is not None


def point_worth(view: View) -> float:
    """The chance that the expert would give up for a point."""
    if _is_match_at_stake(view):
        return 0.0
    return scale_of(view.rules) * LEAD_WEIGHT / LEAD_SCALE


def margin(view: View, move: Move, rival: Move) -> float:
    """To throw away a card that could be attached, the gain must be beyond doubt."""
    return _TO_DISCARD_WHAT_FITS if kind_of(view, rival) is Kind.FITTING_DISCARD else 0.0
