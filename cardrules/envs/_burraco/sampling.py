"""Dealing Burraco's hidden cards afresh, compiled."""

from cardrules.envs._burraco.listing import list_moves
from cardrules.envs._burraco.records import CARDS, CompiledRules, Melds, Table
from cardrules.envs._burraco.turn import receive
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Int8s, Int64s
from cardrules.envs._compiled.tools import has_bit, take_at_random


@kernel
def redeal(table: Table, rules: CompiledRules, melds: Melds, hidden: int, pool: Int64s) -> bool:
    """Shuffle the hidden hands, the pozzetti and the stock together.

    Gives false if that leaves the mover with no move, as with only a wild card to close with.
    """
    stock = table.deck[table.top : rules.cards]
    pozzetti = table.pozzetti[rules.pozzetti_from[table.pozzetti_left] : rules.pozzetti_from[0]]
    count = _collect(stock, pool, 0)
    count = _collect(pozzetti, pool, count)
    for seat in range(rules.players):
        if has_bit(hidden, seat):
            count = _collect_hand(table, seat, pool, count)

    count = _refill(table, stock, pool, count)
    count = _refill(table, pozzetti, pool, count)
    for seat in range(rules.players):
        if has_bit(hidden, seat):
            count = _refill_hand(table, seat, pool, count)
    return not has_bit(hidden, table.to_move) or list_moves(table, rules, melds, pool) > 0


# Each of these takes the number of cards in the pool, and gives the new number.


@kernel
def _collect(cards: Int8s, pool: Int64s, count: int) -> int:
    for place in range(len(cards)):
        pool[count + place] = cards[place]
    return count + len(cards)


@kernel
def _collect_hand(table: Table, seat: int, pool: Int64s, count: int) -> int:
    for card in range(CARDS):
        for _ in range(table.hands[seat, card] - table.known[seat, card]):
            pool[count] = card
            count += 1
    return count


@kernel
def _refill(table: Table, cards: Int8s, pool: Int64s, count: int) -> int:
    for place in range(len(cards)):
        cards[place] = take_at_random(table, pool, count - place)
    return count - len(cards)


@kernel
def _refill_hand(table: Table, seat: int, pool: Int64s, count: int) -> int:
    size = table.sizes[seat]
    table.once[seat] = table.twice[seat] = table.sizes[seat] = 0
    for card in range(CARDS):
        table.hands[seat, card] = 0
        for _ in range(table.known[seat, card]):
            receive(table, seat, card)
    while table.sizes[seat] < size:
        receive(table, seat, take_at_random(table, pool, count))
        count -= 1
    return count
