"""Briscola chiamata for the environments."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from cardrules._core.bases import Score
from cardrules._core.tricks import WEAKEST_FIRST
from cardrules.chiamata import Bid, Move, Pass, Phase, Rules, State, View
from cardrules.chiamata._spec import HAND_SIZE, SPEC
from cardrules.envs._contract import Encoder
from cardrules.envs._slices import (
    CardOrder,
    Counts,
    Slice,
    card_slice,
    choice_slice,
    common_slices,
    numbers_slice,
    one_hot,
    remembered,
    seat_slice,
    seats_of,
)
from cardrules.envs._tricks.encoder import ALL_POINTS, TrumpsFirst, card_order, trick_slices

if TYPE_CHECKING:
    from cardrules.envs._compiled.loops import CompiledGame

HALF_A_POINT = 0.5
"""Added to the points of the caller's side, so that to reach the target exactly is a win."""

_RANK_COUNTS = one_hot(WEAKEST_FIRST)


def _slices(rules: Rules) -> list[Slice[View]]:
    players = rules.players
    order: CardOrder[View] = card_order()
    of_bids = [
        numbers_slice("passed", players, 1, _passed),
        Slice("bid_ranks", players * len(WEAKEST_FIRST), 1, _bid_ranks),
        numbers_slice("bid_targets", players, ALL_POINTS, _bid_targets),
    ]
    slices = common_slices(order, players, copies=1, largest_hand=HAND_SIZE)
    slices += trick_slices(SPEC, rules, players)
    slices += [
        choice_slice("phase", list(Phase), lambda view: view.phase),
        *(remembered(part, attrgetter("bids")) for part in of_bids),
        seat_slice("caller", players, lambda view: view.caller),
        card_slice("called", order, lambda view: view.called),
        seat_slice("partner", players, lambda view: view.partner),
        numbers_slice("target", 1, ALL_POINTS, lambda view: [view.target]),
    ]
    return slices


def _passed(view: View) -> list[bool]:
    passed = [seat for seat, move in view.bids if isinstance(move, Pass)]
    return [seat in passed for seat in seats_of(view)]


def _latest_bids(view: View) -> list[Bid | None]:
    """Each seat's last bid, from the viewer's."""
    latest = {seat: move for seat, move in view.bids if isinstance(move, Bid)}
    return [latest.get(seat) for seat in seats_of(view)]


def _bid_ranks(view: View) -> Counts:
    ranks = [None if bid is None else bid.rank for bid in _latest_bids(view)]
    return b"".join([_RANK_COUNTS[rank] for rank in ranks])


def _bid_targets(view: View) -> list[int]:
    return [0 if bid is None else bid.target for bid in _latest_bids(view)]


def _standing(state: State, score: Score) -> Sequence[float]:
    """The caller's side is measured against its target, or overbidding would cost nothing."""
    if state.called is None:
        return score.points
    return score.points[0] + HALF_A_POINT, state.target


def _compiled() -> CompiledGame[Any, Any, Rules, State]:
    from cardrules.envs._chiamata.conversion import GAME  # it needs Numba

    return GAME


ENCODER = Encoder[Rules, State, View, Move](
    spec=SPEC,
    slices=_slices,
    numbering=TrumpsFirst,
    standing=_standing,
    widest_margin=lambda rules: ALL_POINTS,
    compiled=_compiled,
)
