"""From the values of the two Briscolas to the records that their kernels share, and back."""

from collections.abc import Iterable
from functools import cache
from itertools import chain

import numpy as np

from cardrules._core.bases import BaseRules
from cardrules._core.cards import Card, Cards, Suit, mask_of
from cardrules._core.contract import pack_of, ranking_of
from cardrules._core.tricks import (
    PACK,
    PACK_BIT,
    PACK_INDEX,
    PLAYS_AS,
    STRENGTH,
    Trick,
    points_in,
    tricks_in_piles,
    winning_place,
)
from cardrules.envs._compiled.records import Int8s
from cardrules.envs._compiled.tools import has_bit
from cardrules.envs._tricks.encoder import TrickState
from cardrules.envs._tricks.records import Takers, TrickRules, TrickTable

SUIT_AT = tuple(Suit)  # by index


def put(array: Int8s, cards: Iterable[Card]) -> None:
    """Write the cards at the start of the array."""
    indices = [PACK_INDEX[card] for card in cards]
    array[: len(indices)] = indices


def cards_of(indices: Int8s) -> Cards:
    return tuple([PACK[index] for index in indices.tolist()])


def lookup(rules: BaseRules) -> Takers:
    """By trump suit and by the card that is winning a trick, the mask of the cards that beat it."""
    return _takers(ranking_of(rules))


@cache
def _takers(ranking: str) -> Takers:
    def takers_of(best: Card, trump: Suit) -> int:
        cards = [card for card in PACK if winning_place((best, card), trump, ranking) == 1]
        return mask_of(cards, PACK_BIT)

    return np.array([[takers_of(best, trump) for best in PACK] for trump in Suit], np.int64)


def fill_rules(compiled: TrickRules, rules: BaseRules, piles: int) -> None:
    """Write what the rules of both games have."""
    pack = pack_of(rules)
    ranking = ranking_of(rules)
    compiled.players = rules.players
    compiled.sides = piles
    compiled.cards = len(pack)
    compiled.whole_pack = mask_of(pack, PACK_BIT)
    put(compiled.pack, pack)
    compiled.points[:] = [points_in([card], ranking) for card in PACK]
    compiled.strength[:] = [STRENGTH[PLAYS_AS[ranking][card]] for card in PACK]
    for seat in range(rules.players):
        compiled.side_of[seat] = seat % piles
        for step in range(rules.players):
            compiled.after[seat, step] = (seat + step) % rules.players


def write_tricks(table: TrickTable, state: TrickState) -> None:
    """Write what the states of both games have."""
    ranking = ranking_of(state.rules)
    table.to_move = state.to_move
    table.leader = state.leader
    if state.trump is not None:
        table.trump = SUIT_AT.index(state.trump)

    for seat, played in enumerate(_played_by_seat(state)):
        put(table.hands[seat], state.hands[seat])
        table.sizes[seat] = len(state.hands[seat])
        table.played[seat] = mask_of(played, PACK_BIT)
        table.known[seat] = mask_of(state.known[seat], PACK_BIT)
        for card in state.known[seat]:
            table.reveals += 1
            table.revealed_at[PACK_INDEX[card]] = table.reveals

    for pile, cards in enumerate(state.taken):
        put(table.taken[pile], cards)
        table.won[pile] = len(cards)
        table.points[pile] = points_in(cards, ranking)
    table.gone = mask_of(chain(*state.taken), PACK_BIT)

    put(table.trick, state.trick)
    table.in_trick = len(state.trick)
    if state.trick:
        place = winning_place(state.trick, state.trump, ranking)
        table.best = PACK_INDEX[state.trick[place]]
        table.winner = (state.leader + place) % state.rules.players


def _played_by_seat(state: TrickState) -> list[list[Card]]:
    """By seat, its cards in the finished tricks."""
    players = state.rules.players
    played: list[list[Card]] = [[] for _ in range(players)]
    for trick in state.tricks:
        for place, card in enumerate(trick.cards):
            played[(trick.leader + place) % players].append(card)
    return played


def read_hands(table: TrickTable, players: int) -> tuple[Cards, ...]:
    return tuple(cards_of(table.hands[seat, : table.sizes[seat]]) for seat in range(players))


def read_known(table: TrickTable, players: int) -> tuple[Cards, ...]:
    """By seat, its cards that everybody knows, in the order in which they became known."""
    known = []
    for seat in range(players):
        hand = table.hands[seat, : table.sizes[seat]].tolist()
        cards = [card for card in hand if has_bit(table.known[seat], card)]
        cards.sort(key=table.revealed_at.tolist().__getitem__)
        known.append(tuple(PACK[card] for card in cards))
    return tuple(known)


def read_taken(table: TrickTable, piles: int) -> tuple[Cards, ...]:
    return tuple(cards_of(table.taken[pile, : table.won[pile]]) for pile in range(piles))


def read_tricks(table: TrickTable, rules: BaseRules, taken: tuple[Cards, ...]) -> tuple[Trick, ...]:
    """The finished tricks. Cards that a position put in the piles were played by no seat."""
    count = sum(cards.bit_count() for cards in table.played.tolist()) // rules.players
    if not count:
        return ()
    trump = SUIT_AT[table.trump]
    return tricks_in_piles(taken, table.leader, rules.players, trump, ranking_of(rules))[-count:]
