"""What the encodings of the two Briscolas share."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from cardrules import briscola, chiamata
from cardrules._core.cards import Card, Cards, Suit
from cardrules._core.contract import ranking_of, unseen_by
from cardrules._core.tricks import PACK, PACK_INDEX, points_in, winning_place
from cardrules._core.type_variables import M
from cardrules.envs._contract import Numbering
from cardrules.envs._slices import (
    Order,
    Slice,
    cards_slice,
    numbers_slice,
    seat_slice,
    seats_of,
)

TrickView: TypeAlias = briscola.View | chiamata.View
TrickState: TypeAlias = briscola.State | chiamata.State
V = TypeVar("V", bound=TrickView)
T = TypeVar("T", bound=TrickState | TrickView)

ALL_POINTS = points_in(PACK)
SUIT_SIZE = len(PACK) // len(Suit)


def _trumps_first(trump: Suit | None) -> Cards:
    """The pack, rotated so that trumps come first. Until the call it stays as it is."""
    if trump is None:
        return PACK
    start = SUIT_SIZE * list(Suit).index(trump)
    return PACK[start:] + PACK[:start]


_ROTATED = {trump: _trumps_first(trump) for trump in (None, *Suit)}
_PLACES = {trump: {card: cards.index(card) for card in PACK} for trump, cards in _ROTATED.items()}


def card_order() -> Order[V]:
    """An observation has the trumps first."""
    return Order(len(PACK), lambda view: _PLACES[view.trump])


class TrumpsFirst(Numbering[T, M]):
    """The cards are the first forty actions, in the order that trumps give them."""

    def action(self, move: M, view: T) -> int | None:
        if isinstance(move, Card):
            return _PLACES[view.trump].get(move)
        return self.actions.get(move)

    def move(self, action: int, view: T) -> M:
        if action < len(PACK):
            return self.moves[PACK_INDEX[_ROTATED[view.trump][action]]]
        return self.moves[action]


def trick_slices(players: int, piles: int) -> list[Slice[V]]:
    """The trick and the cards won, of which there are so many `piles`."""
    order: Order[V] = card_order()

    def trick(view: V) -> list[Cards]:
        places = [(seat - view.leader) % players for seat in seats_of(view)]
        return [view.trick[place : place + 1] for place in places]

    def points(view: V) -> list[int]:
        return [view.points[seat % piles] for seat in seats_of(view)[:piles]]

    def played(view: V) -> list[Iterable[Card]]:
        by_seat = played_by(view)
        return [by_seat[seat] for seat in seats_of(view)]

    return [
        seat_slice("leader", players, lambda view: view.leader),
        cards_slice("trick", order, players, trick),
        cards_slice("played", order, players, played),
        cards_slice("unseen", order, 1, lambda view: [unseen_by(view)]),
        cards_slice("takers", order, 1, lambda view: [_takers(view)]),
        numbers_slice("points", piles, ALL_POINTS, points),
    ]


def _takers(view: TrickView) -> list[Card]:
    """The viewer's cards that would be winning the trick, if they were played now."""
    trick = view.trick
    if not trick:
        return []
    ranking = ranking_of(view.rules)
    return [
        card
        for card in view.hand
        if winning_place((*trick, card), view.trump, ranking) == len(trick)
    ]


def played_by(state: TrickState | TrickView) -> list[list[Card]]:
    """By seat, its cards in the finished tricks."""
    players = state.rules.players
    played: list[list[Card]] = [[] for _ in range(players)]
    for trick in state.tricks:
        for place, card in enumerate(trick.cards):
            played[(trick.leader + place) % players].append(card)
    return played
