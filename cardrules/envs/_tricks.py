"""What the encodings of the two Briscolas share."""

from collections.abc import Sequence
from typing import Any

from cardrules._core.cards import Card, Cards, Suit
from cardrules._core.contract import ranking_of, unseen_by
from cardrules._core.tricks import PACK, winning_place
from cardrules.envs._slices import (
    Numbering,
    Order,
    Slice,
    cards_slice,
    choice_slice,
    fixed_order,
    seat_slice,
    seats_of,
)

_SUIT = len(PACK) // len(Suit)
# By trumps: the pack, turned round so that they come first. Before there are any, it stays as it is.
_TURNED = {
    suit: PACK[_SUIT * index :] + PACK[: _SUIT * index] for index, suit in enumerate(Suit)
} | {None: PACK}
_PLACES = {
    suit: {card: index for index, card in enumerate(cards)} for suit, cards in _TURNED.items()
}

ORDERS = fixed_order(PACK), Order(len(PACK), lambda view: _PLACES[view.trump])  # by version


class TrumpsFirst(Numbering):
    """The cards are the first forty actions, in the order that trumps give them."""

    def action(self, move: Any, table: Any) -> int | None:
        return _PLACES[table.trump].get(move) if isinstance(move, Card) else self.actions.get(move)

    def move(self, action: int, table: Any) -> Any:
        return _TURNED[table.trump][action] if action < len(PACK) else self.moves[action]


def trick_slices(players: int, piles: int, version: int) -> list[Slice]:
    def trick(view: Any) -> list[Cards]:
        return [view.trick[(seat - view.leader) % players :][:1] for seat in seats_of(view)]

    def own_first(view: Any, values: Sequence[Any]) -> list[Any]:
        return [values[seat % piles] for seat in seats_of(view)[:piles]]

    def played(view: Any) -> list[list[Card]]:
        by_seat = played_by(view)
        return [by_seat[seat] for seat in seats_of(view)]

    order = ORDERS[version]
    on_table = [seat_slice("leader", players), cards_slice("trick", order, players, trick)]
    points = Slice("points", piles, 120, lambda view: own_first(view, view.points), sparse=False)
    if not version:
        taken = cards_slice("taken", order, piles, lambda view: own_first(view, view.taken))
        return [choice_slice("trump", list(Suit)), *on_table, taken, points]
    return [
        *on_table,
        cards_slice("played", order, players, played),
        cards_slice("unseen", order, 1, lambda view: [unseen_by(view)]),
        cards_slice("takers", order, 1, lambda view: [_takers(view)]),
        points,
    ]


def _takers(view: Any) -> list[Card]:
    """The viewer's cards that would be winning the trick, if they were played now."""
    trick, ranking = view.trick, ranking_of(view.rules)
    return [
        card
        for card in view.hand
        if trick and winning_place((*trick, card), view.trump, ranking) == len(trick)
    ]


def played_by(table: Any) -> list[list[Card]]:
    """By seat, its cards in the finished tricks.

    Whoever leads won the last trick, and the place of its winning card says who led it, and so on backwards.
    In a made-up position that chain can break. A pile of one seat's still says who won its tricks; a side's does not.
    """
    players, piles = table.rules.players, [[*pile] for pile in table.taken]
    played: list[list[Card]] = [[] for _ in range(players)]
    winner = table.leader
    while any(piles):
        if not piles[winner % len(piles)]:
            if len(piles) < players:
                break
            winner = next(seat for seat, pile in enumerate(piles) if pile)
        pile = piles[winner % len(piles)]
        trick, pile[-players:] = tuple(pile[-players:]), []
        winner = (
            winner - winning_place(trick, table.trump, ranking_of(table.rules))
        ) % players  # its leader
        for place, card in enumerate(trick):
            played[(winner + place) % players].append(card)
    return played
