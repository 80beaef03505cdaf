"""The flow of a deal of Briscola, compiled. What beats what comes from the plain rules."""

from cardrules.briscola._spec import HAND_SIZE
from cardrules.envs._briscola.records import SWAP, CompiledRules, Table
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Floats, Int64s
from cardrules.envs._compiled.tools import (
    NONE,
    first_seat,
    has_bit,
    lead_of,
    shuffle_into,
    take_at_random,
)
from cardrules.envs._tricks.encoder import SUIT_SIZE
from cardrules.envs._tricks.kernel import (
    action_of,
    card_of,
    collect_hidden,
    deal_hands,
    greedy_card,
    hand_of,
    list_cards,
    mark_cards,
    observe_tricks,
    play_card,
    refill_hidden,
    reveal,
    take_out,
)
from cardrules.envs._tricks.records import CARDS, Takers


@kernel
def deal(table: Table, rules: CompiledRules, first: int) -> None:
    shuffle_into(table, table.stock[: rules.cards], rules.pack)
    start(table, rules, first_seat(table, rules.players, first))


@kernel
def start(table: Table, rules: CompiledRules, leader: int) -> None:
    """Deal the shuffled deck that is in `table.stock`."""
    deal_hands(table, rules, table.stock, leader)
    table.top = HAND_SIZE * rules.players
    table.trump = _turned(table, rules) // SUIT_SIZE


@kernel
def redeal(table: Table, rules: CompiledRules, takers: Takers, hidden: int, pool: Int64s) -> bool:
    """Shuffle the hidden hands and the stock together. Any result fits the play so far."""
    count = collect_hidden(table, rules, hidden, pool)
    # The turned card is face up, and so with open hands is the top of the stock.
    first = table.top + 1 if rules.open_hands else table.top
    for place in range(first, rules.cards - 1):
        pool[count] = table.stock[place]
        count += 1
    for place in range(first, rules.cards - 1):
        table.stock[place] = take_at_random(table, pool, count)
        count -= 1
    refill_hidden(table, rules, hidden, pool, count)
    return True


@kernel
def _turned(table: Table, rules: CompiledRules) -> int:
    return int(table.stock[rules.cards - 1])


@kernel
def is_over(table: Table) -> bool:
    return bool(table.sizes[table.to_move] == 0)


@kernel
def list_actions(table: Table, rules: CompiledRules, takers: Takers, actions: Int64s) -> int:
    count = list_cards(table, actions)
    if rules.swap_trump and _can_swap(table, rules):
        actions[count] = SWAP
        count += 1
    return count


@kernel
def _can_swap(table: Table, rules: CompiledRules) -> bool:
    if table.top == rules.cards or table.won[rules.side_of[table.to_move]] == 0:
        return False
    needed = rules.swapped_for[_turned(table, rules)]
    return needed != NONE and has_bit(hand_of(table, table.to_move), needed)


@kernel
def act(table: Table, rules: CompiledRules, takers: Takers, action: int) -> None:
    if action == SWAP:
        _swap(table, rules)
        return
    is_trick_over = play_card(table, rules, takers, card_of(table, action))
    if is_trick_over and table.top < rules.cards:
        _draw(table, rules)


@kernel
def _swap(table: Table, rules: CompiledRules) -> None:
    turned = _turned(table, rules)
    given = rules.swapped_for[turned]
    take_out(table, given)
    table.stock[rules.cards - 1] = given
    _receive(table, table.to_move, turned)
    reveal(table, table.to_move, turned)


@kernel
def _draw(table: Table, rules: CompiledRules) -> None:
    """Everybody draws. They all see who gets the turned card."""
    for place in range(rules.players):
        _receive(table, rules.drawer[table.leader, place], table.stock[table.top + place])
    table.top += rules.players
    if table.top == rules.cards:
        reveal(table, rules.drawer[table.leader, rules.players - 1], _turned(table, rules))


@kernel
def _receive(table: Table, seat: int, card: int) -> None:
    table.hands[seat, table.sizes[seat]] = card
    table.sizes[seat] += 1


@kernel
def observe(
    table: Table, rules: CompiledRules, takers: Takers, viewer: int, numbers: Floats
) -> None:
    at = rules.at
    seen = observe_tricks(table, rules, takers, viewer, numbers)
    for step in range(1, rules.players):
        known = _known_to(table, rules, viewer, rules.after[viewer, step])
        if known:
            mark_cards(table, known, numbers, at.known + CARDS * (step - 1))
        seen |= known
    if table.top < rules.cards:
        numbers[at.trump_card + action_of(table, _turned(table, rules))] = 1
        seen |= 1 << _turned(table, rules)
        if rules.open_hands:
            numbers[at.next_card + action_of(table, table.stock[table.top])] = 1
            seen |= 1 << table.stock[table.top]
    mark_cards(table, rules.whole_pack & ~seen, numbers, at.unseen)
    numbers[at.stock_size] = rules.cards - table.top


@kernel
def _known_to(table: Table, rules: CompiledRules, viewer: int, seat: int) -> int:
    """The cards that the viewer knows to be in another seat's hand."""
    is_partner = rules.side_of[seat] == rules.side_of[viewer]
    are_last_hands_shown = rules.partners_see_last_hands and table.top == rules.cards
    if rules.open_hands or (is_partner and are_last_hands_shown):
        return hand_of(table, seat)
    return int(table.known[seat])


@kernel
def write_margins(table: Table, rules: CompiledRules, takers: Takers, margins: Floats) -> None:
    for seat in range(rules.players):
        margins[seat] = lead_of(table.points, rules.sides, rules.side_of[seat])


@kernel
def greedy_action(table: Table, rules: CompiledRules, takers: Takers, scratch: Int64s) -> int:
    friends = 0
    for seat in range(rules.players):
        if rules.side_of[seat] == rules.side_of[table.to_move]:
            friends |= 1 << seat
    return action_of(table, greedy_card(table, rules, takers, friends))
