"""Burraco's compiled tables in the encoding: actions and observations."""

from cardrules.envs._burraco.encoder import GRADES
from cardrules.envs._burraco.listing import list_moves
from cardrules.envs._burraco.records import ATTACH, CARDS, CompiledRules, MeldRow, Melds, Table
from cardrules.envs._burraco.slots import SHOWN_RUNS, SHOWN_SLOTS
from cardrules.envs._burraco.turn import apply, is_over
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Floats, Int8s, Int64s
from cardrules.envs._compiled.tools import NONE, has_bit, lowest

_GRADES = len(GRADES)


@kernel
def _slot_of(table: Table, melds: Melds, side: int, index: int) -> int:
    """The first slot of the meld's group, and one more for each of the group that sorts first."""
    own = table.melds[side, index]
    first_slot = melds[own].first_slot
    earlier = 0
    for other in range(table.opened[side]):
        row = table.melds[side, other]
        sorts_first = (row < own) | (row == own) & (other < index)
        earlier += sorts_first & (melds[row].first_slot == first_slot)
    return int(first_slot + earlier)


@kernel
def action_of(table: Table, rules: CompiledRules, melds: Melds, move: int) -> int:
    if move < ATTACH:
        return move
    index, card = divmod(move - ATTACH, CARDS)
    slot = _slot_of(table, melds, table.side_of[table.to_move], index)
    return int(rules.attach_actions[slot, card])


@kernel
def list_actions(table: Table, rules: CompiledRules, melds: Melds, actions: Int64s) -> int:
    count = list_moves(table, rules, melds, actions)
    for place in range(count):
        actions[place] = action_of(table, rules, melds, actions[place])
    return count


@kernel
def act(table: Table, rules: CompiledRules, melds: Melds, action: int) -> None:
    move = action
    if action >= ATTACH:
        side = table.side_of[table.to_move]
        for index in range(table.opened[side]):
            if _slot_of(table, melds, side, index) == rules.action_slots[action]:
                move = ATTACH + CARDS * index + rules.action_cards[action]
                break
    apply(table, rules, melds, move)


@kernel
def observe(table: Table, rules: CompiledRules, melds: Melds, viewer: int, numbers: Floats) -> None:
    at = rules.at
    sides_shown = 0  # a bit for each
    rows = 0
    for step in range(rules.players):
        seat = (viewer + step) % rules.players
        side = table.side_of[seat]
        start = at.known + CARDS * (step - 1) if step else at.hand
        is_shown = seat == viewer or is_over(table)
        _copy(table.hands[seat] if is_shown else table.known[seat], numbers[start : start + CARDS])
        numbers[at.hand_sizes + step] = table.sizes[seat]
        numbers[at.to_move + step] = seat == table.to_move
        numbers[at.own_side + step] = side == table.side_of[viewer]
        numbers[at.pozzetto_taken + step] = table.has_pozzetto[side]
        if rules.is_brazilian:
            numbers[at.unplayed + step] = has_bit(table.unplayed, seat)
        if not has_bit(sides_shown, side):
            _observe_melds(table, rules, melds, side, rows, numbers)
            sides_shown |= 1 << side
            rows += 1

    for place in range(table.in_pile):
        numbers[at.discards + table.pile[place]] += 1
    if table.picked != NONE:
        numbers[at.picked + table.picked] = 1
    numbers[at.has_drawn] = table.has_drawn
    numbers[at.must_meld] = table.must_meld
    numbers[at.stock_size] = rules.cards - table.top
    numbers[at.idle_turns] = table.idle_turns
    if rules.is_brazilian:
        numbers[at.pozzetti_left] = table.pozzetti_left


@kernel
def _copy(counts: Int8s, numbers: Floats) -> None:
    for card in range(len(numbers)):
        numbers[card] = counts[card]


@kernel
def _observe_melds(
    table: Table, rules: CompiledRules, melds: Melds, side: int, row: int, numbers: Floats
) -> None:
    """Write a side's melds into that `row` of each slice that has one for each side."""
    at = rules.at
    takes = 0
    for index in range(table.opened[side]):
        meld: MeldRow = melds[table.melds[side, index]]
        takes |= meld.takes
        for place in range(meld.length):
            numbers[at.melded + CARDS * row + meld.cards[place]] += 1
        if meld.grade != NONE:
            numbers[at.burracos + _GRADES * row + int(meld.grade)] += 1
        shown = rules.shown_at[_slot_of(table, melds, side, index)]
        if shown != NONE:
            numbers[at.meld_sizes + SHOWN_SLOTS * row + shown] = meld.length
            numbers[at.meld_wilds + SHOWN_SLOTS * row + shown] = meld.has_wild
            if shown < SHOWN_RUNS:
                numbers[at.run_lows + SHOWN_RUNS * row + shown] = meld.low
    while takes:
        numbers[at.takes + CARDS * row + lowest(takes)] = 1
        takes &= takes - 1
