"""Burraco's legal moves, compiled."""

from typing import NamedTuple

from cardrules.burraco._spec import SMALLEST_MELD
from cardrules.envs._burraco.records import (
    ATTACH,
    CARDS,
    DISCARD,
    DRAW,
    OPEN,
    TAKE,
    CompiledRules,
    MeldRow,
    Melds,
    Table,
)
from cardrules.envs._burraco.turn import apply, is_over
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Int64s
from cardrules.envs._compiled.tools import NONE, below, has_bit, lowest


class Hand(NamedTuple):
    """The mover's cards, as they are or as they would be with the pile."""

    once: int
    twice: int
    size: int
    picked: int
    total: int
    """Of a small hand, the sum of the cards' indices. It gives the last card that a lay leaves."""


@kernel
def list_moves(table: Table, rules: CompiledRules, melds: Melds, moves: Int64s) -> int:
    """Write the legal moves into `moves`, and say how many there are."""
    if is_over(table):
        return 0
    count = 0
    if table.has_drawn or rules.must_meld:
        count = list_lays(table, rules, melds, moves)
    if not table.has_drawn:
        moves[0] = DRAW
        moves[1] = TAKE
        return 1 if rules.must_meld and count == 0 else 2
    cards = discards(table, rules)
    while cards:
        moves[count] = DISCARD + lowest(cards)
        count += 1
        cards &= cards - 1
    return count


@kernel
def discards(table: Table, rules: CompiledRules) -> int:
    """The cards that the mover may discard. No legal move leaves a last card that cannot close."""
    if table.must_meld:
        return 0
    cards: int = table.once[table.to_move]
    if table.picked != NONE and not rules.allow_rediscard:
        cards &= ~(1 << table.picked) | table.twice[table.to_move]
    return cards


@kernel
def list_lays(table: Table, rules: CompiledRules, melds: Melds, moves: Int64s) -> int:
    """Write the legal attachments and openings. Before the draw, those that the pile allows."""
    hand = _hand(table)
    side = table.side_of[table.to_move]
    barred = rules.barred
    count = 0
    for index in range(table.opened[side]):
        meld: MeldRow = melds[table.melds[side, index]]
        barred |= int(meld.bars)
        cards = hand.once & meld.takes
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            picked = NONE if card == hand.picked else hand.picked
            left = Hand(0, 0, hand.size - 1, picked, hand.total - card)
            if left.size > 1 or _can_finish(table, rules, melds, left, index, meld.next[card]):
                moves[count] = ATTACH + CARDS * index + card
                count += 1
    return _list_openings(table, rules, melds, hand, barred, moves, count)


@kernel
def _hand(table: Table) -> Hand:
    seat = table.to_move
    once = table.once[seat]
    twice = table.twice[seat]
    size = table.sizes[seat] + 0  # as a whole word, like the rest of a `Hand`
    picked = table.picked
    total = 0
    if size <= SMALLEST_MELD + 1:
        for card in range(CARDS):
            total += card * table.hands[seat, card]
    if not table.has_drawn:
        for place in range(table.in_pile):
            twice |= once & 1 << table.pile[place]
            once |= 1 << table.pile[place]
            total += table.pile[place]
        size += table.in_pile
        picked = table.pile[0] if table.in_pile == 1 else NONE
    return Hand(once, twice, size, picked, total)


@kernel
def _list_openings(
    table: Table,
    rules: CompiledRules,
    melds: Melds,
    hand: Hand,
    barred: int,
    moves: Int64s,
    count: int,
) -> int:
    """Write the openings after the first `count` moves, but none in a `barred` group.

    An opening's three cards are in order, and one that repeats the last needs a second copy.
    """
    firsts = hand.once
    while firsts:
        first = lowest(firsts)
        firsts &= firsts - 1
        seconds = rules.seconds[first] & (firsts | hand.twice & 1 << first)
        while seconds:
            second = lowest(seconds)
            seconds &= seconds - 1
            held = hand.once & ~(1 << second) | hand.twice & 1 << second
            thirds = rules.thirds[first, second] & held
            while thirds:
                third = lowest(thirds)
                thirds &= thirds - 1
                opening = rules.opening_of[first, second, third]
                if barred & rules.opening_groups[opening]:
                    continue
                picked = NONE if hand.picked in (first, second, third) else hand.picked
                total = hand.total - first - second - third
                left = Hand(0, 0, hand.size - SMALLEST_MELD, picked, total)
                new = rules.opening_melds[opening]
                if left.size > 1 or _can_finish(table, rules, melds, left, NONE, new):
                    moves[count] = OPEN + opening
                    count += 1
    return count


@kernel
def _can_finish(
    table: Table, rules: CompiledRules, melds: Melds, left: Hand, index: int, new: int
) -> bool:
    """Whether a turn can end with one card `left` or none, once the meld at `index` is `new`."""
    side = table.side_of[table.to_move]
    if left.size == 0:
        return not table.has_pozzetto[side]
    closes = melds[new].closes
    takes = melds[new].takes
    for other in range(table.opened[side]):
        if other != index:
            closes |= melds[table.melds[side, other]].closes
            takes |= melds[table.melds[side, other]].takes
    last = left.total
    is_banned = last == left.picked and not rules.allow_rediscard
    if table.has_pozzetto[side]:
        return bool(closes and not has_bit(rules.wilds, last) and not is_banned)
    return not is_banned or has_bit(takes, last)  # attaching it takes the pozzetto


@kernel
def play_out(table: Table, rules: CompiledRules, melds: Melds, moves: Int64s) -> None:
    while not is_over(table):
        count = list_moves(table, rules, melds, moves)
        apply(table, rules, melds, moves[below(table, count)])
