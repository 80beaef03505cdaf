"""The flow of a deal of Briscola, compiled. What beats what, and what it is worth, come from the plain rules.

A card is its index in the pack, and a set of cards is a mask of bits.
"""

from cardrules.envs.batch._tools import (
    DEAL,
    FINISH,
    NONE,
    RANDOM,
    WAIT,
    Array,
    Row,
    below,
    clear,
    kernel,
    lowest,
    reward_for,
    scale,
    shuffle_into,
)

CARDS, SUIT, HAND = 40, 10, 3
SWAP = CARDS  # its action


@kernel
def deal(table: Row, rules: Row) -> None:
    """The cards are shuffled, so the hands may as well come off the top in blocks, and the last be the turned one."""
    shuffle_into(table, table.stock, rules.pack, rules.cards)
    for seat in range(rules.players):
        for place in range(HAND):
            table.hands[seat, place] = table.stock[HAND * seat + place]
        table.sizes[seat], table.known[seat], table.played[seat] = HAND, 0, 0
    clear(table.won)
    clear(table.points)
    table.top, table.trump = HAND * rules.players, table.stock[rules.cards - 1] // SUIT
    table.to_move = table.leader = below(table, rules.players)
    table.in_trick = table.gone = table.reveals = 0
    table.last_leader = NONE


@kernel
def place_of(table: Row, card: int) -> int:
    """Where in the mover's hand the card is."""
    for place in range(table.sizes[table.to_move]):
        if table.hands[table.to_move, place] == card:
            return place
    return NONE


@kernel
def take_out(table: Row, place: int) -> int:
    seat = table.to_move
    card: int = table.hands[seat, place]
    first, second, third = table.hands[seat, 0], table.hands[seat, 1], table.hands[seat, 2]
    table.hands[seat, 0] = second if place == 0 else first
    table.hands[seat, 1] = second if place == 2 else third
    table.sizes[seat] -= 1
    table.known[seat] &= ~(1 << card)
    return card


@kernel
def receive(table: Row, seat: int, card: int, is_seen: bool) -> None:
    table.hands[seat, table.sizes[seat]] = card
    table.sizes[seat] += 1
    if is_seen:
        table.known[seat] |= 1 << card
        table.reveals += 1
        table.revealed_at[card] = table.reveals


@kernel
def can_swap(table: Row, rules: Row) -> bool:
    if (
        not rules.swap_trump
        or table.top == rules.cards
        or not table.won[rules.side_of[table.to_move]]
    ):
        return False
    return place_of(table, rules.swapped_for[table.stock[rules.cards - 1]]) != NONE


@kernel
def swap(table: Row, rules: Row) -> None:
    turned = table.stock[rules.cards - 1]
    table.stock[rules.cards - 1] = take_out(table, place_of(table, rules.swapped_for[turned]))
    receive(table, table.to_move, turned, True)


@kernel
def play(table: Row, rules: Row, takers: Array, place: int) -> None:
    seat, card = table.to_move, take_out(table, place)
    is_best = (table.in_trick == 0) | (takers[table.trump, table.best] >> card & 1)
    table.best, table.winner = (card, seat) if is_best else (table.best, table.winner)
    table.trick[table.in_trick] = card
    table.in_trick += 1
    table.to_move = rules.after[seat, 1]
    if table.in_trick == rules.players:
        end_trick(table, rules)


@kernel
def end_trick(table: Row, rules: Row) -> None:
    side = rules.side_of[table.winner]
    for place in range(rules.players):
        card = table.trick[place]
        table.taken[side, table.won[side] + place] = card
        table.points[side] += rules.points[card]
        table.played[rules.after[table.leader, place]] |= 1 << card
        table.gone |= 1 << card
    table.won[side] += rules.players
    if table.top < rules.cards:
        for place in range(rules.players):
            index = table.top + place
            receive(
                table,
                rules.drawer[table.winner, place],
                table.stock[index],
                index == rules.cards - 1,
            )
        table.top += rules.players
    table.last_leader, table.leader, table.to_move, table.in_trick = (
        table.leader,
        table.winner,
        table.winner,
        0,
    )


@kernel
def is_over(table: Row) -> bool:
    return bool(table.sizes[table.to_move] == 0)


@kernel
def move_at_random(table: Row, rules: Row, takers: Array) -> None:
    size = table.sizes[table.to_move]
    place = below(table, size + can_swap(table, rules))
    if place == size:
        swap(table, rules)
    else:
        play(table, rules, takers, place)


@kernel
def trumps_first(table: Row, card: int) -> int:
    place: int = card - SUIT * table.trump
    return place + CARDS if place < 0 else place


@kernel
def mark(table: Row, numbers: Array, start: int, cards: int) -> None:
    while cards:
        numbers[start + trumps_first(table, lowest(cards))] = 1
        cards &= cards - 1


@kernel
def hand_of(table: Row, seat: int) -> int:
    cards = 0
    for place in range(table.sizes[seat]):
        cards |= 1 << table.hands[seat, place]
    return cards


@kernel
def known_to(table: Row, rules: Row, viewer: int, seat: int) -> int:
    """The cards that `viewer` knows to be in the hand of `seat`."""
    is_partner = rules.side_of[seat] == rules.side_of[viewer]
    is_shown = rules.open_hands or (
        rules.partners_see_last_hands and is_partner and table.top == rules.cards
    )
    return hand_of(table, seat) if is_shown or seat == viewer else int(table.known[seat])


@kernel
def observe(table: Row, rules: Row, takers: Array, viewer: int, numbers: Array) -> None:
    seen = table.gone
    for step in range(rules.players):
        seat = rules.after[viewer, step]
        known = known_to(table, rules, viewer, seat)
        mark(table, numbers, rules.at_known + CARDS * (step - 1) if step else rules.at_hand, known)
        mark(table, numbers, rules.at_played + CARDS * step, table.played[seat])
        numbers[rules.at_hand_sizes + step] = table.sizes[seat]
        numbers[rules.at_to_move + step] = seat == table.to_move
        numbers[rules.at_leader + step] = seat == table.leader
        for place in range(table.in_trick):
            if rules.after[table.leader, place] == seat:
                mark(table, numbers, rules.at_trick + CARDS * step, 1 << table.trick[place])
                seen |= 1 << table.trick[place]
        if step < rules.sides:
            numbers[rules.at_points + step] = table.points[rules.side_of[seat]]
        seen |= known
    if table.top < rules.cards:
        turned, top = (
            1 << table.stock[rules.cards - 1],
            (1 << table.stock[table.top]) * rules.open_hands,
        )
        mark(table, numbers, rules.at_trump_card, turned)
        mark(table, numbers, rules.at_next_card, top)
        seen |= turned | top
    mark(table, numbers, rules.at_unseen, rules.whole_pack & ~seen)
    if table.in_trick:
        mark(
            table,
            numbers,
            rules.at_takers,
            hand_of(table, viewer) & takers[table.trump, table.best],
        )
    numbers[rules.at_stock_size] = rules.cards - table.top


@kernel
def carry_out(table: Row, rules: Row, takers: Array, order: int) -> None:
    if order == SWAP:
        swap(table, rules)
    elif order >= 0:
        play(table, rules, takers, place_of(table, (order + SUIT * table.trump) % CARDS))
    elif order == RANDOM:
        move_at_random(table, rules, takers)
    elif order == DEAL:
        deal(table, rules)
    while order == FINISH and not is_over(table):
        move_at_random(table, rules, takers)


@kernel
def run(
    rules_row: Array, takers: Array, most: Array, moves: Array, viewer: int, tables: Array, orders: Array,
    observations: Array, masks: Array, to_move: Array, rewards: Array, done: Array,
) -> None:  # fmt: skip
    rules = rules_row[0]
    for index in range(len(tables)):
        table = tables[index]
        if orders[index] == WAIT:
            continue
        carry_out(table, rules, takers, orders[index])
        done[index] = is_over(table)
        for seat in range(rules.players):
            side = rules.side_of[seat]
            rewards[index, seat] = (
                reward_for(table.points, rules.sides, side, rules.pays_margin) if done[index] else 0
            )
        if done[index] and viewer == NONE:
            deal(table, rules)
        clear(observations[index])
        observe(
            table, rules, takers, viewer if is_over(table) else table.to_move, observations[index]
        )
        scale(observations[index], most)
        clear(masks[index])
        mark(table, masks[index], 0, hand_of(table, table.to_move))
        masks[index, SWAP], to_move[index] = can_swap(table, rules), table.to_move
