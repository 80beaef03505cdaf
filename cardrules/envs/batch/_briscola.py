"""Briscola as its kernel has it: the rules as tables of numbers, and a state as a record."""

from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any

import attrs
import numpy as np

from cardrules import briscola
from cardrules._core.cards import Card, Cards, Suit
from cardrules._core.contract import pack_of, spec_of
from cardrules._core.sides import usual_sides
from cardrules._core.tricks import DRAWING_ORDER, PACK, finish_trick, points_in, winning_place
from cardrules.envs._tricks import played_by
from cardrules.envs.batch._briscola_kernel import CARDS, HAND, run
from cardrules.envs.batch._engines import offsets
from cardrules.envs.batch._tools import NONE, Array, Row, row_type
from cardrules.envs.encoding import Encoding

__all__ = ["MOST_MOVES", "TABLE", "from_state", "lookup", "rules_row", "run", "to_state"]

MOST_MOVES = HAND + 1
_SEATS, _SIDES = 6, 3
_INDEX = {card: index for index, card in enumerate(PACK)}
_PARTS = Encoding("briscola", briscola.Rules(open_hands=True), version=1).slices

TABLE = row_type(
    rng=np.uint64,
    known=(np.int64, _SEATS),
    played=(np.int64, _SEATS),  # by seat, in finished tricks
    gone=np.int64,  # all the cards of finished tricks
    points=(np.int32, _SIDES),
    won=(np.int32, _SIDES),  # how many cards each side has taken
    sizes=(np.int32, _SEATS),
    **dict.fromkeys(["top", "trump", "to_move", "leader", "last_leader", "in_trick"], np.int32),
    **dict.fromkeys(
        ["best", "winner"], np.int32
    ),  # the card that is winning the trick, and its seat
    reveals=np.int32,
    hands=(np.int8, (_SEATS, HAND)),
    trick=(np.int8, _SEATS),
    stock=(np.int8, CARDS),  # what is left to draw is from `top` to the end of the pack
    taken=(np.int8, (_SIDES, CARDS)),
    revealed_at=(np.int8, CARDS),  # only so that a state's `known` keeps its order
)
_RULES = row_type(
    **dict.fromkeys(
        ["players", "sides", "cards", "whole_pack", *(f"at_{name}" for name in _PARTS)], np.int64
    ),
    **dict.fromkeys(
        ["swap_trump", "open_hands", "partners_see_last_hands", "pays_margin"], np.bool_
    ),
    **dict.fromkeys(["pack", "points", "swapped_for"], (np.int8, CARDS)),
    **dict.fromkeys(["after", "drawer"], (np.int8, (_SEATS, _SEATS))),
    side_of=(np.int8, _SEATS),
)


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << _INDEX[card] for card in cards)


def _put(array: Array, cards: Iterable[Card]) -> None:
    indices = [_INDEX[card] for card in cards]
    array[: len(indices)] = indices


def _cards(indices: Array) -> Cards:
    return tuple([PACK[index] for index in indices.tolist()])


def rules_row(encoding: Encoding) -> Array:
    rules: Any = encoding.rules
    array, start, seats = (
        np.zeros(1, _RULES),
        briscola.new_game(rules, seed=0),
        range(rules.players),
    )
    row = array[0]
    offsets(encoding, row)
    for name in ("players", "swap_trump", "open_hands", "partners_see_last_hands"):
        row[name] = getattr(rules, name)
    row["sides"], row["cards"], row["whole_pack"] = (
        len(start.sides),
        len(pack_of(rules)),
        _mask(pack_of(rules)),
    )
    _put(row["pack"], pack_of(rules))
    row["points"] = [briscola.card_points(card, rules=rules) for card in PACK]
    for index, turned in enumerate(PACK):
        table = attrs.evolve(start, trump=turned.suit or start.trump, stock=(turned,))
        given, _ = spec_of(rules).cards_shown(table, briscola.SwapTrump())
        row["swapped_for"][index] = _INDEX[given[0]] if given else NONE
    for seat in seats:
        row["side_of"][seat] = start.side_of(seat)
        row["after"][seat, seats] = [(seat + step) % rules.players for step in seats]
        row["drawer"][seat, seats] = [drawer for _, drawer in DRAWING_ORDER[rules.players][seat]]
    return array


def lookup(rules: briscola.Rules) -> Array:
    return _takers(rules.ranking)


@cache
def _takers(ranking: str) -> Array:
    """By trumps and the card that is winning: the cards that would take the trick from it."""
    return np.array(
        [
            [_mask(it for it in PACK if winning_place((best, it), trump, ranking)) for best in PACK]
            for trump in Suit
        ]
    )


def from_state(table: Row, state: briscola.State) -> None:
    for seat, (hand, known, played) in enumerate(
        zip(state.hands, state.known, played_by(state), strict=True)
    ):
        _put(table["hands"][seat], hand)
        table["sizes"][seat], table["known"][seat], table["played"][seat] = (
            len(hand),
            _mask(known),
            _mask(played),
        )
        table["revealed_at"][[_INDEX[card] for card in known]] = range(-len(known), 0)
    for side, pile in enumerate(state.taken):
        _put(table["taken"][side], pile)
        table["won"][side], table["points"][side] = len(pile), points_in(pile, state.rules.ranking)
    table["top"] = len(pack_of(state.rules)) - len(state.stock)
    _put(table["stock"][table["top"] :], state.stock)
    _put(table["trick"], state.trick)
    table["gone"], table["in_trick"] = _mask(chain(*state.taken)), len(state.trick)
    table["trump"], table["to_move"], table["leader"] = (
        list(Suit).index(state.trump),
        state.to_move,
        state.leader,
    )
    table["last_leader"] = state.last_trick.leader if state.last_trick else NONE
    if state.trick:
        place = winning_place(state.trick, state.trump, state.rules.ranking)
        table["best"], table["winner"] = (
            _INDEX[state.trick[place]],
            (state.leader + place) % state.rules.players,
        )


def to_state(table: Row, rules: briscola.Rules) -> briscola.State:
    players, trump = rules.players, list(Suit)[table["trump"]]
    hands = tuple(_cards(table["hands"][seat, : table["sizes"][seat]]) for seat in range(players))
    taken = tuple(
        _cards(table["taken"][side, : table["won"][side]])
        for side in range(len(usual_sides(players)))
    )
    known = [
        [card for card in hand if table["known"][seat] >> _INDEX[card] & 1]
        for seat, hand in enumerate(hands)
    ]
    last_cards, last_seat = (
        taken[table["leader"] % len(taken)][-players:],
        int(table["last_leader"] - 1) % players,
    )
    return briscola.State(
        rules=rules,
        hands=hands,
        known=tuple(
            tuple(sorted(cards, key=lambda card: table["revealed_at"][_INDEX[card]]))
            for cards in known
        ),
        to_move=int(table["to_move"]),
        is_over=not any(hands),
        trump=trump,
        trick=_cards(table["trick"][: table["in_trick"]]),
        last_trick=None
        if table["last_leader"] == NONE
        else finish_trick(last_seat, last_cards, trump, rules.ranking),
        taken=taken,
        stock=_cards(table["stock"][table["top"] : len(pack_of(rules))]),
    )
