"""Rating Burraco's moves, and suggesting one as a person would make it."""

from collections.abc import Sequence
from functools import reduce
from math import sqrt
from random import Random
from statistics import fmean

from cardrules._core.cards import Cards
from cardrules._core.tuples import without
from cardrules.bots._burraco.forecasts import MOST_WEIGHED, Forecast, forecasts, ranked
from cardrules.bots._burraco.going_out import empties_hand
from cardrules.bots._burraco.heuristic import heuristic
from cardrules.bots._burraco.inputs import LEAD_SCALE, LEAD_WEIGHT
from cardrules.bots._burraco.moves import count_wilds, draws_left, lay_in, place_of, shortlist
from cardrules.bots._burraco.points import final_lead, scale_of
from cardrules.bots._contract import Rating
from cardrules.bots._samples import final_outlook
from cardrules.burraco import (
    Attach,
    Discard,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    apply_move,
    is_legal,
    observe,
    sample_state,
)
from cardrules.burraco._spec import WILDS

_MOST_WORLDS = 1000
# How far the network's chance lies from the share that experts really win from there, when the
# deal is even. `python -m tests.benchmarks burraco-error` measures it.
_NETWORK_ERROR = 0.11
_GAP_ERROR = 0.09  # and the same for the gap between two moves
_LEAST_NETWORK_ERROR = 0.005
# The expert often holds a natural meld back, since another expert would read it. That may not pay
# against people. So up to this gain a hint lays the meld, and a review does not blame one who does.
_HOLDING_BACK = 0.2


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    """The network's ratings. But where the deal ends in this turn, it is scored in many worlds."""
    world = sample_state(view, rng)
    worlds: list[State] = []
    ratings = []
    for forecast in forecasts(view, moves):
        ending = _ending_after(view, world, forecast.move, rng)
        if ending is None:
            ratings.append(_by_network(view, forecast))
            continue
        if not worlds:
            worlds = [sample_state(view, rng) for _ in range(min(effort, _MOST_WORLDS))]
        ratings.append(_by_counting(view, ending, worlds))
    return ratings


def _is_last_turn(view: View) -> bool:
    return view.has_drawn and draws_left(view) <= 0


def _ending_after(view: View, world: State, move: Move, rng: Random) -> list[Move] | None:
    """The move and the rest of the turn, if the deal then ends with no hidden card turning up."""
    moves = [move]
    state = apply_move(world, move)
    while not state.is_over:
        if not _is_last_turn(view) or state.pozzetto_taken != view.pozzetto_taken:
            return None
        moves.append(heuristic(observe(state, view.to_move), rng))
        state = apply_move(state, moves[-1])
    return moves


def _by_network(view: View, forecast: Forecast) -> Rating:
    doubt = 2 * sqrt(forecast.chance * (1 - forecast.chance))
    error = max(_NETWORK_ERROR * doubt, _LEAST_NETWORK_ERROR)
    points = forecast.lead / scale_of(view.rules)
    # A review blames no loss within two errors.
    gap_error = _HOLDING_BACK / 2 if _is_natural_lay(forecast.move) else _GAP_ERROR * doubt
    return Rating(forecast.chance, points, error, gap_error=gap_error)


def _is_natural_lay(move: Move) -> bool:
    return isinstance(move, (OpenMeld, Attach)) and not count_wilds(move.cards)


def _by_counting(view: View, moves: Sequence[Move], worlds: Sequence[State]) -> Rating:
    ends = [reduce(apply_move, moves, world) for world in worlds]
    shares = [final_outlook(end, view.to_move).chance for end in ends]
    points = fmean(final_lead(end, view.to_move) for end in ends)
    if _are_all_hands_known(view) and ends[0].pozzetto_taken == view.pozzetto_taken:
        return Rating(shares[0], points, 0.0)
    # Worlds that all agree prove no certainty, so one more is counted as a draw.
    chance = fmean([*shares, 0.5])
    return Rating(fmean(shares), points, sqrt(chance * (1 - chance) / len(shares)))


def _are_all_hands_known(view: View) -> bool:
    others = [seat for seat in range(view.rules.players) if seat != view.to_move]
    return all(len(view.known[seat]) == view.hand_sizes[seat] for seat in others)


def point_worth(view: View) -> float:
    """The chance that the expert would give up for a point."""
    return scale_of(view.rules) * LEAD_WEIGHT / LEAD_SCALE


def choices(view: View) -> list[Move]:
    """The legal moves as a person makes them: each meld with all the natural cards that fit it."""
    steps = shortlist(view.legal_moves, MOST_WEIGHED)
    return list(dict.fromkeys(_filled(view, step) for step in steps))


def suggest(view: View, rng: Random, effort: int) -> Move:
    """The best of `choices`, with whatever the expert would next attach to the same meld."""
    world = sample_state(view, rng)
    moves = choices(view)
    if len(moves) == 1:
        return moves[0]
    if _is_last_turn(view):
        ratings = rate(view, moves, rng, effort)
        worths = [rating.chance + point_worth(view) * rating.points for rating in ratings]
        return moves[worths.index(max(worths))]
    move = _best_for_a_person(forecasts(view, moves))
    while cards := _attached_next(view, world, move):
        move = _filled(view, _with_cards(move, cards))
    return move


def _best_for_a_person(found: Sequence[Forecast]) -> Move:
    best, *others = sorted(found, key=lambda forecast: -forecast.worth)
    if isinstance(best.move, Discard):
        for other in others:
            if _is_natural_lay(other.move) and other.worth > best.worth - _HOLDING_BACK:
                return other.move
    return best.move


def _attached_next(view: View, world: State, move: Move) -> Cards:
    """The cards that the expert would next add to the move's meld, if the move could take them."""
    lay = lay_in(move)
    if lay is None or empties_hand(world, move):
        return ()
    after = apply_move(world, move)
    place = place_of(lay)
    if place is None:
        place = len(after.melds[view.side_of(view.to_move)]) - 1
    following = ranked(observe(after, view.to_move))[0].move
    if not isinstance(following, Attach) or following.meld != place:
        return ()
    return following.cards if is_legal(view, _with_cards(move, following.cards)) else ()


def _filled(view: View, move: Move) -> Move:
    """A move that lays cards, with every natural card of the hand that it can take besides."""
    lay = lay_in(move)
    if lay is None:
        return move
    held = view.hand
    if isinstance(move, TakePile):
        held += view.discards[-1:]
    for card in dict.fromkeys(without(held, lay.cards)):
        longer = _with_cards(move, (card,))
        if card not in WILDS and is_legal(view, longer):
            return _filled(view, longer)
    return move


def _with_cards(move: Move, cards: Cards) -> Move:
    if isinstance(move, Attach):
        return Attach(move.meld, move.cards + cards)
    if isinstance(move, TakePile):
        return TakePile(cards=move.cards + cards, meld=move.meld)
    assert isinstance(move, OpenMeld), "Only these moves lay cards."
    return OpenMeld(move.cards + cards)
