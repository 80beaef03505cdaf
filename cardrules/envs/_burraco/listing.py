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
from cardrules.envs._burraco.turn import apply, can_get_pozzetto, is_over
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


class Left(NamedTuple):
    """What a lay would leave in hand."""

    size: int
    picked: int
    last: int
    """The card, if it leaves just one."""


@kernel
def list_moves(table: Table, rules: CompiledRules, melds: Melds, moves: Int64s) -> int:
    """Write the legal moves into `moves`, and say how many there are."""
    if is_over(table):
        return 0
    count = 0
    if table.has_drawn or rules.must_meld:
        count = list_lays(table, rules, melds, moves)
    if not table.has_drawn:  # the lays were listed only to learn whether there is one
        moves[0] = DRAW
        moves[1] = TAKE
        may_take = count > 0 if rules.must_meld else table.in_pile > 0
        return 2 if may_take else 1
    cards = discards(table, rules, melds)
    while cards:
        moves[count] = DISCARD + lowest(cards)
        count += 1
        cards &= cards - 1
    return count


@kernel
def discards(table: Table, rules: CompiledRules, melds: Melds) -> int:
    """The cards that the mover may discard."""
    cards: int = table.once[table.to_move]
    if table.must_meld:
        return 0
    if table.sizes[table.to_move] == 1:
        burracos = _burracos(table, melds, NONE, NONE)
        if not _can_discard_last(table, rules, lowest(cards), table.picked, burracos):
            return 0
        return cards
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
            left = Left(hand.size - 1, picked, hand.total - card)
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
    new_index = table.opened[table.side_of[table.to_move]]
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
                left = Left(hand.size - SMALLEST_MELD, picked, total)
                new = rules.opening_melds[opening]
                if left.size > 1 or _can_finish(table, rules, melds, left, new_index, new):
                    moves[count] = OPEN + opening
                    count += 1
    return count


@kernel
def _can_finish(
    table: Table, rules: CompiledRules, melds: Melds, left: Left, index: int, new: int
) -> bool:
    """Whether a turn can end with one card `left` or none, once the meld at `index` is `new`."""
    burracos = _burracos(table, melds, index, new)
    if left.size == 0:
        return _can_lay_all(table, rules, burracos)
    if _can_discard_last(table, rules, left.last, left.picked, burracos):
        return True
    side = table.side_of[table.to_move]
    for other in range(max(table.opened[side], index + 1)):
        meld: MeldRow = melds[new if other == index else table.melds[side, other]]
        if has_bit(meld.takes, left.last):
            grown: MeldRow = melds[meld.next[left.last]]
            if _can_lay_all(table, rules, burracos - meld.closes + grown.closes):
                return True
    return False


@kernel
def _burracos(table: Table, melds: Melds, index: int, new: int) -> int:
    """How many of the mover's melds allow closing, once that at `index`, if any, is `new`."""
    side = table.side_of[table.to_move]
    count = 0
    for other in range(max(table.opened[side], index + 1)):
        count += int(melds[new if other == index else table.melds[side, other]].closes)
    return count


@kernel
def _can_lay_all(table: Table, rules: CompiledRules, burracos: int) -> bool:
    return can_get_pozzetto(table) or (rules.is_brazilian and burracos > 0)


@kernel
def _can_discard_last(
    table: Table, rules: CompiledRules, card: int, picked: int, burracos: int
) -> bool:
    if card == picked and not rules.allow_rediscard:
        return False
    if can_get_pozzetto(table):
        return True
    return burracos > 0 and (rules.is_brazilian or not has_bit(rules.wilds, card))


@kernel
def play_out(table: Table, rules: CompiledRules, melds: Melds, moves: Int64s) -> None:
    while not is_over(table):
        count = list_moves(table, rules, melds, moves)
        apply(table, rules, melds, moves[below(table, count)])
