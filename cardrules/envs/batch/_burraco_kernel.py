"""Burraco's compiled tables in version 1 of the encoding: observations, masks and actions."""

from cardrules.envs._slots import SHOWN_RUNS, SHOWN_SLOTS
from cardrules.envs.batch._burraco_turn import (
    ATTACH,
    CARDS,
    GOES_ON,
    PACK_SIZE,
    apply,
    count_points,
    deal,
    list_moves,
)
from cardrules.envs.batch._tools import (
    DEAL,
    FINISH,
    LOOK,
    NONE,
    WAIT,
    Array,
    Row,
    below,
    clear,
    kernel,
    lowest,
    reward_for,
    scale,
)


@kernel
def slot_of(table: Row, melds: Array, side: int, index: int) -> int:
    """The rows of `melds` are sorted as the slots of a group are."""
    own = table.melds[side, index]
    slot: int = melds[own].first_slot
    for other in range(table.opened[side]):
        row = table.melds[side, other]
        slot += melds[row].first_slot == melds[own].first_slot and (
            row < own or (row == own and other < index)
        )
    return slot


@kernel
def action_of(table: Row, rules: Row, melds: Array, move: int) -> int:
    if move < ATTACH:
        return move
    index, card = divmod(move - ATTACH, CARDS)
    return int(
        rules.attach_actions[slot_of(table, melds, table.side_of[table.to_move], index), card]
    )


@kernel
def move_of(table: Row, rules: Row, melds: Array, action: int) -> int:
    side = table.side_of[table.to_move]
    for index in range(table.opened[side] if action >= ATTACH else 0):
        if slot_of(table, melds, side, index) == rules.action_slots[action]:
            return int(ATTACH + CARDS * index + rules.action_cards[action])
    return action


@kernel
def observe_melds(
    table: Row, rules: Row, melds: Array, side: int, row: int, numbers: Array
) -> None:
    takes = 0
    for index in range(table.opened[side]):
        meld = melds[table.melds[side, index]]
        takes |= meld.takes
        for place in range(meld.size):
            numbers[rules.at_melded + CARDS * row + meld.cards[place]] += 1
        if meld.grade != NONE:
            numbers[rules.at_burracos + 3 * row + meld.grade] += 1
        shown = rules.shown_at[slot_of(table, melds, side, index)]
        if shown != NONE:
            numbers[rules.at_meld_sizes + SHOWN_SLOTS * row + shown] = meld.size
            numbers[rules.at_meld_wilds + SHOWN_SLOTS * row + shown] = meld.has_wild
            if shown < SHOWN_RUNS:
                numbers[rules.at_run_lows + SHOWN_RUNS * row + shown] = meld.low
    while takes:
        numbers[rules.at_takes + CARDS * row + lowest(takes)] = 1
        takes &= takes - 1


@kernel
def observe(table: Row, rules: Row, melds: Array, viewer: int, numbers: Array) -> None:
    sides_shown = rows = 0
    for step in range(rules.players):
        seat = (viewer + step) % rules.players
        side, start = (
            table.side_of[seat],
            rules.at_known + CARDS * (step - 1) if step else rules.at_hand,
        )
        cards = table.known[seat] if step and table.ending == GOES_ON else table.hands[seat]
        for card in range(CARDS):
            numbers[start + card] = cards[card]
        numbers[rules.at_hand_sizes + step] = table.sizes[seat]
        numbers[rules.at_to_move + step] = seat == table.to_move
        numbers[rules.at_own_side + step] = side == table.side_of[viewer]
        numbers[rules.at_pozzetto_taken + step] = table.has_pozzetto[side]
        if not sides_shown >> side & 1:
            observe_melds(table, rules, melds, side, rows, numbers)
            sides_shown, rows = sides_shown | 1 << side, rows + 1
    for place in range(table.in_pile):
        numbers[rules.at_discards + table.pile[place]] += 1
    if table.picked != NONE:
        numbers[rules.at_picked + table.picked] = 1
    numbers[rules.at_has_drawn], numbers[rules.at_must_meld] = table.has_drawn, table.must_meld
    numbers[rules.at_stock_size], numbers[rules.at_idle_turns] = (
        PACK_SIZE - table.top,
        table.idle_turns,
    )


@kernel
def carry_out(table: Row, rules: Row, melds: Array, moves: Array, order: int) -> None:
    if order == DEAL:
        deal(table, rules)
    while order != DEAL and order != LOOK and table.ending == GOES_ON:
        is_random = order < 0
        move = moves[below(table, list_moves(table, rules, melds, moves))] if is_random else order
        apply(table, rules, melds, move if is_random else move_of(table, rules, melds, move))
        if order != FINISH:
            break


@kernel
def run(
    rules_row: Array, melds: Array, most: Array, moves: Array, viewer: int, tables: Array, orders: Array,
    observations: Array, masks: Array, to_move: Array, rewards: Array, done: Array,
) -> None:  # fmt: skip
    rules = rules_row[0]
    for index in range(len(tables)):
        table = tables[index]
        if orders[index] == WAIT:
            continue
        carry_out(table, rules, melds, moves, orders[index])
        done[index] = table.ending != GOES_ON
        clear(rewards[index])
        if done[index]:
            count_points(table, rules, melds)
            for seat in range(rules.players):
                rewards[index, seat] = reward_for(
                    table.points, table.sides, table.side_of[seat], rules.pays_margin
                )
            if viewer == NONE:
                deal(table, rules)
        clear(observations[index])
        observe(
            table,
            rules,
            melds,
            table.to_move if table.ending == GOES_ON else viewer,
            observations[index],
        )
        scale(observations[index], most)
        clear(masks[index])
        for place in range(list_moves(table, rules, melds, moves)):
            masks[index, action_of(table, rules, melds, moves[place])] = 1
        to_move[index] = table.to_move
