"""A second network, for training only, that sees every hand and judges a deal between two tricks.

It need not guess what the plays have told, so it is nearer the truth than the player's own network.
It is not shown the cards just drawn, whose luck would only be noise in a comparison of moves.
"""

import numpy as np

from cardrules.bots._briscola.card_odds import MOST_TRICKS
from cardrules.bots._briscola.inputs import LEAD_UNIT, SCORE_SIZE, describe_score
from cardrules.bots._tricks.masks import (
    CARDS,
    RANKS,
    WHOLE_PACK,
    all_of,
    cards_over,
    lowest,
    mark_cards,
    order_suits,
    ranks_in,
    suit_of,
    total_points,
)
from cardrules.envs._tricks.kernel import hand_of
from examples.training.briscola_positions import MOST_PLAYERS, Table, tricks_left
from examples.training.compiled import Array, kernel
from examples.training.self_play import Buffers, Shape
from examples.training.sparse_network import Layers, run

CHANCE, LEAD = range(2)  # the values

# Where each group of inputs starts. The seats come in their order of play, from the leader.
_SEAT_SIZE = CARDS + 2 * RANKS
_STOCK = MOST_PLAYERS * _SEAT_SIZE
_TURNED = _STOCK + CARDS
_STOCK_SUMMARY = _TURNED + RANKS
_SCORES = _STOCK_SUMMARY + 4
_POINTS_AHEAD = _SCORES + 2 * SCORE_SIZE
_TRICKS_LEFT = _POINTS_AHEAD + 1

SHAPE = Shape(inputs=_TRICKS_LEFT + MOST_TRICKS, hidden=(256, 64), moves=0, values=2, guesses=0)


@kernel
def banked(table: Table, seat: int) -> float:
    """The part of a seat's lead that is won already, which both networks leave out."""
    return float(table.points[seat % 2] - table.points[1 - seat % 2]) / LEAD_UNIT


@kernel
def judge(table: Table, seat: int, critic: Layers, buffers: Buffers) -> tuple[float, float]:
    """The seat's chance and final lead, at a table where no trick is under way."""
    if table.is_settled:
        return settle(table, seat)
    buffers.inputs[:] = 0
    _describe(table, buffers.inputs, buffers.places)
    run(critic, buffers.inputs, buffers.scratch)
    sign = 1 if seat % 2 == table.to_move % 2 else -1
    chance = 1 / (1 + np.exp(-sign * buffers.scratch.outputs[CHANCE]))
    return chance, banked(table, seat) + sign * buffers.scratch.outputs[LEAD]


@kernel
def settle(table: Table, seat: int) -> tuple[float, float]:
    """The seat's share of the win and its lead, in a deal that is settled."""
    lead = table.lead if seat % 2 == 0 else -table.lead
    return (np.sign(lead) + 1) / 2, lead / LEAD_UNIT


@kernel
def _describe(table: Table, inputs: Array, places: Array) -> None:
    weights = (_weight(table, 0), _weight(table, 1), _weight(table, 2), _weight(table, 3))
    order_suits(weights, places)
    stock = WHOLE_PACK & ~table.gone
    for step in range(table.players):
        kept = hand_of(table, (table.to_move + step) % table.players) & ~table.drawn
        _describe_hand(table, kept, step * _SEAT_SIZE, inputs, places)
        stock &= ~kept
    if stock:
        _describe_stock(table, stock, inputs, places)

    side = table.to_move % 2
    describe_score(inputs, _SCORES, table.points[side], 0)
    describe_score(inputs, _SCORES + SCORE_SIZE, table.points[1 - side], 0)
    inputs[_POINTS_AHEAD] = banked(table, side)
    inputs[_TRICKS_LEFT + tricks_left(table) - 1] = 1


@kernel
def _weight(table: Table, suit: int) -> int:
    """The suit's key for `order_suits`: trumps come first, and then the richest suit."""
    if suit == table.trump:
        return 1 << CARDS
    ranks = ranks_in(~table.gone, suit)
    return total_points(ranks) << RANKS | ranks


@kernel
def _describe_hand(table: Table, hand: int, start: int, inputs: Array, places: Array) -> None:
    """Its cards; then its plain ones by rank, and its trumps by how many would take them."""
    mark_cards(inputs, start, hand, places)
    while hand:
        card = lowest(hand)
        hand ^= 1 << card
        if suit_of(card) == table.trump:
            higher = cards_over(card, table.trump) & ~table.gone
            inputs[start + CARDS + RANKS + higher.bit_count()] = 1
        else:
            inputs[start + CARDS + card % RANKS] += 1


@kernel
def _describe_stock(table: Table, stock: int, inputs: Array, places: Array) -> None:
    turned = table.stock[CARDS - 1]
    inputs[_TURNED + turned % RANKS] = 1
    stock &= ~(1 << turned)
    mark_cards(inputs, _STOCK, stock, places)

    # Each of these is scaled to about 1.
    size = stock.bit_count()
    trumps = all_of(table.trump)
    inputs[_STOCK_SUMMARY] = size / 32
    inputs[_STOCK_SUMMARY + 1] = 2 * (stock & trumps).bit_count() / size
    inputs[_STOCK_SUMMARY + 2] = total_points(stock & trumps) / size / 2
    inputs[_STOCK_SUMMARY + 3] = total_points(stock & ~trumps) / size / 3
