"""What the encodings of the two Briscolas share."""

from typing import TypeAlias, TypeVar

from cardrules import briscola, chiamata
from cardrules._core.cards import Card, Cards, Suit
from cardrules._core.contract import GameSpec, ranking_of
from cardrules._core.tricks import PACK, PACK_INDEX, PLAYS_AS, beats, best_card, points_in
from cardrules._core.type_variables import M, R, S
from cardrules.envs._contract import Numbering
from cardrules.envs._slices import (
    CardOrder,
    Counts,
    Slice,
    cards_slice,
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


def card_order() -> CardOrder[V]:
    """An observation has the trumps first."""
    return CardOrder(len(PACK), lambda view: _PLACES[view.trump])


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


def trick_slices(spec: GameSpec[R, S, V, M], rules: R, piles: int) -> list[Slice[V]]:
    """The slices of the tricks and the points. `piles` is how many piles of won cards there are.

    Briscola has one for each side. Chiamata has one for each seat, since its sides are secret.
    """
    players = rules.players
    order: CardOrder[V] = card_order()
    plays_as = PLAYS_AS[ranking_of(rules)]
    size = players * len(PACK)
    # For a trick that is led from each row, where the rows of its cards start.
    starts = [
        [(row + place) % players * len(PACK) for place in range(players)] for row in range(players)
    ]

    def trick(view: V) -> Counts:
        places = _PLACES[view.trump]
        found = bytearray(size)
        row = seats_of(view).index(view.leader)
        for start, card in zip(starts[row], view.trick, strict=False):
            found[start + places[card]] = 1
        return found

    def played(view: V) -> Counts:
        places = _PLACES[view.trump]
        viewer = seats_of(view)[0]
        found = bytearray(size)
        for finished in view.tricks:
            start = (finished.leader - viewer) * len(PACK)
            for card in finished.cards:
                found[(start + places[card]) % size] = 1
                start += len(PACK)
        return found

    def takers(view: V) -> list[list[Card]]:
        """The viewer's cards that would be winning the trick, if they were played now."""
        if not view.trick:
            return []
        best = best_card(tuple([plays_as[card] for card in view.trick]), view.trump)
        return [[card for card in view.hand if beats(plays_as[card], best, view.trump)]]

    def points(view: V) -> Counts:
        return bytes([view.points[seat % piles] for seat in seats_of(view)[:piles]])

    return [
        seat_slice("leader", players, lambda view: view.leader),
        Slice("trick", size, 1, trick),
        Slice("played", size, 1, played),
        cards_slice("unseen", order, 1, lambda view: [spec.unseen(view)]),
        cards_slice("takers", order, 1, takers),
        Slice("points", piles, ALL_POINTS, points),
    ]
