"""The flow of a deal of Briscola chiamata, compiled. Its bids come from the plain rules."""

from cardrules.chiamata._spec import PLAYERS
from cardrules.envs._chiamata.encoder import HALF_A_POINT
from cardrules.envs._chiamata.records import (
    BIDDING,
    CALLING,
    EVERYBODY,
    FIRST_CALL,
    OVER,
    PASS,
    PLAYING,
    CompiledRules,
    Table,
)
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Floats, Int64s
from cardrules.envs._compiled.tools import NONE, below, first_seat, has_bit, shuffle_into
from cardrules.envs._tricks.encoder import SUIT_SIZE
from cardrules.envs._tricks.kernel import (
    action_of,
    card_of,
    collect_hidden,
    deal_hands,
    hand_of,
    list_cards,
    mark_cards,
    observe_tricks,
    play_card,
    refill_hidden,
    reveal,
    steps_to,
)
from cardrules.envs._tricks.records import CARDS, Takers


@kernel
def deal(table: Table, rules: CompiledRules, first: int) -> None:
    shuffle_into(table, table.deck, rules.pack)
    start(table, rules, first_seat(table, PLAYERS, first))


@kernel
def start(table: Table, rules: CompiledRules, leader: int) -> None:
    """Deal the shuffled `table.deck`, and open the auction."""
    deal_hands(table, rules, table.deck, leader)
    table.phase = BIDDING
    table.bid = PASS
    for seat in range(PLAYERS):
        table.latest_bids[seat] = PASS
    table.trump = table.passed = table.spoken = 0
    table.caller = table.called = table.partner = NONE


@kernel
def redeal(table: Table, rules: CompiledRules, takers: Takers, hidden: int, pool: Int64s) -> bool:
    """Shuffle the hidden hands together, and say whether the call was legal with them."""
    count = collect_hidden(table, rules, hidden, pool)
    refill_hidden(table, rules, hidden, pool, count)
    if table.called == NONE:
        return True
    _find_partner(table)
    # A call that proves the weaker cards also proves that the caller lacks the called one.
    lacks_it = rules.may_call_higher[table.bid] and rules.weaker[table.called] != 0
    return not (lacks_it and table.partner == table.caller)


@kernel
def _find_partner(table: Table) -> None:
    """The partner is whoever holds the called card, if it is in a hand."""
    for seat in range(PLAYERS):
        if has_bit(hand_of(table, seat), table.called):
            table.partner = seat


@kernel
def is_over(table: Table) -> bool:
    return table.phase == OVER


@kernel
def list_actions(table: Table, rules: CompiledRules, takers: Takers, actions: Int64s) -> int:
    if table.phase == PLAYING:
        return list_cards(table, actions)
    count = 0
    if table.phase == BIDDING:
        actions[0] = PASS
        count = 1
        for bid in range(rules.next_bids[table.bid, 0], rules.next_bids[table.bid, 1]):
            actions[count] = bid
            count += 1
    elif table.phase == CALLING:
        hand = hand_of(table, table.to_move)
        for card in range(CARDS):
            if _may_call(table, rules, hand, card):
                actions[count] = FIRST_CALL + card
                count += 1
    return count


@kernel
def _may_call(table: Table, rules: CompiledRules, hand: int, card: int) -> bool:
    if has_bit(rules.calls[table.bid], card):
        return True
    is_weakest_lacking = not has_bit(hand, card) and rules.weaker[card] & ~hand == 0
    return bool(rules.may_call_higher[table.bid] and is_weakest_lacking)


@kernel
def act(table: Table, rules: CompiledRules, takers: Takers, action: int) -> None:
    if table.phase == BIDDING:
        _speak(table, rules, action)
    elif table.phase == CALLING:
        _call(table, rules, action - FIRST_CALL)
    else:
        play_card(table, rules, takers, card_of(table, action))
        if table.sizes[table.to_move] == 0:
            table.phase = OVER


@kernel
def _speak(table: Table, rules: CompiledRules, action: int) -> None:
    seat = table.to_move
    table.speakers[table.spoken] = seat
    table.said[table.spoken] = action
    table.spoken += 1
    if action == PASS:
        table.passed |= 1 << seat
    else:
        table.bid = table.latest_bids[seat] = action

    table.to_move = rules.after[seat, 1]
    if table.passed == EVERYBODY:  # the deal is thrown in
        table.phase = OVER
        return
    while has_bit(table.passed, table.to_move):
        table.to_move = rules.after[table.to_move, 1]
    is_last_in = table.passed | 1 << table.to_move == EVERYBODY
    if is_last_in and table.bid != PASS:
        table.phase = CALLING
        table.caller = table.to_move


@kernel
def _call(table: Table, rules: CompiledRules, card: int) -> None:
    table.phase = PLAYING
    table.called = card
    table.trump = card // SUIT_SIZE
    table.to_move = table.leader
    _find_partner(table)
    if rules.may_call_higher[table.bid]:  # the call proves that the caller has the weaker cards
        for strength in range(rules.strength[card]):
            proved = SUIT_SIZE * table.trump + rules.weakest_first[strength]
            if not has_bit(table.known[table.caller], proved):
                reveal(table, table.caller, proved)


@kernel
def knows_partner(table: Table, viewer: int) -> bool:
    """The partner is secret while the called card is in a hand, unseen by this viewer."""
    if table.called == NONE:
        return False
    unseen = hand_of(table, table.partner) & ~table.known[table.partner]
    return viewer == table.partner or not has_bit(unseen, table.called)


@kernel
def observe(
    table: Table, rules: CompiledRules, takers: Takers, viewer: int, numbers: Floats
) -> None:
    at = rules.at
    seen = observe_tricks(table, rules, takers, viewer, numbers)
    for step in range(PLAYERS):
        seat = rules.after[viewer, step]
        if step and table.known[seat]:
            mark_cards(table, table.known[seat], numbers, at.known + CARDS * (step - 1))
            seen |= table.known[seat]
        numbers[at.passed + step] = has_bit(table.passed, seat)
        bid = table.latest_bids[seat]
        if bid != PASS:
            numbers[at.bid_targets + step] = rules.bid_target[bid]
        if rules.bid_rank[bid] != NONE:
            numbers[at.bid_ranks + SUIT_SIZE * step + rules.bid_rank[bid]] = 1
    mark_cards(table, rules.whole_pack & ~seen, numbers, at.unseen)

    numbers[at.phase + table.phase] = 1
    numbers[at.target] = rules.bid_target[table.bid]
    if table.caller != NONE:
        numbers[at.caller + steps_to(rules, viewer, table.caller)] = 1
    if table.called != NONE:
        numbers[at.called + action_of(table, table.called)] = 1
    if knows_partner(table, viewer):
        numbers[at.partner + steps_to(rules, viewer, table.partner)] = 1


@kernel
def write_margins(table: Table, rules: CompiledRules, takers: Takers, margins: Floats) -> None:
    """The caller's side is measured against its target, or overbidding would cost nothing."""
    if table.called == NONE:
        return
    lead = callers_points(table) + HALF_A_POINT - rules.bid_target[table.bid]
    for seat in range(PLAYERS):
        margins[seat] = lead if seat in (table.caller, table.partner) else -lead


@kernel
def callers_points(table: Table) -> int:
    """The points that the caller's side has taken."""
    points: int = table.points[table.caller]
    if table.partner != table.caller:
        points += table.points[table.partner]
    return points


@kernel
def play_out(table: Table, rules: CompiledRules, takers: Takers, actions: Int64s) -> None:
    while not is_over(table):
        count = list_actions(table, rules, takers, actions)
        act(table, rules, takers, actions[below(table, count)])
