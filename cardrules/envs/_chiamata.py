"""Briscola chiamata for the environments."""

from cardrules import chiamata
from cardrules._core.cards import Rank
from cardrules._core.tricks import WEAKEST_FIRST
from cardrules._core.values import Score
from cardrules.envs._slices import (
    Slice,
    by_seat_slice,
    card_slice,
    choice_slice,
    common_slices,
    number_slice,
    seat_slice,
    seats_of,
)
from cardrules.envs._tricks import ORDERS, TrumpsFirst, trick_slices

NUMBERING = TrumpsFirst
WIDEST_MARGIN = 120


def standing(state: chiamata.State, score: Score) -> tuple[float, ...]:
    """The caller's side is measured against its target, or overbidding would cost nothing."""
    return (score.points[0] + 0.5, state.target) if state.called else score.points


def places_in_deck(start: chiamata.State) -> dict[str, list[int]]:
    return {}


def slices(rules: chiamata.Rules, version: int) -> list[Slice]:
    players, order = rules.players, ORDERS[version]

    def bids(view: chiamata.View, seat: int) -> list[chiamata.Bid]:
        return [
            move
            for speaker, move in view.bids
            if speaker == seat and isinstance(move, chiamata.Bid)
        ]

    def ranks(view: chiamata.View) -> list[int]:
        latest: list[list[Rank | None]] = [
            [bid.rank for bid in bids(view, seat)[-1:]] for seat in seats_of(view)
        ]
        width = len(WEAKEST_FIRST)
        return [
            row * width + WEAKEST_FIRST.index(rank)
            for row, some in enumerate(latest)
            for rank in some
            if rank
        ]

    return [
        *common_slices(order, players, 1, 8),
        *trick_slices(players, players, version),
        choice_slice("phase", list(chiamata.Phase)),
        by_seat_slice(
            "passed", players, 1, lambda view, seat: (seat, chiamata.Pass()) in view.bids
        ),
        Slice("bid_ranks", players * len(WEAKEST_FIRST), 1, ranks),
        by_seat_slice(
            "bid_targets",
            players,
            120,
            lambda view, seat: max([0, *(bid.target for bid in bids(view, seat))]),
        ),
        seat_slice("caller", players),
        card_slice("called", order),
        seat_slice("partner", players),
        number_slice("target", 120),
    ]
