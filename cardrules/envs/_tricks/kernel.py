"""The steps that the two Briscolas share, compiled: hands, tricks, and what a seat sees of them."""

import numpy as np

from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Floats, Int8s, Int64s
from cardrules.envs._compiled.tools import NONE, clear, has_bit, take_at_random
from cardrules.envs._tricks.encoder import SUIT_SIZE
from cardrules.envs._tricks.records import CARDS, Takers, TrickRules, TrickTable

_BYTE = 8
# By byte, its bits as the numbers of an observation.
_BITS = np.array([[byte >> bit & 1 for bit in range(_BYTE)] for byte in range(256)], np.float32)


@kernel
def deal_hands(table: TrickTable, rules: TrickRules, deck: Int8s, leader: int) -> None:
    """Clear the table, and fill the hands. The deck is shuffled, so each takes a block of it."""
    size = table.hands.shape[1]
    for seat in range(rules.players):
        for place in range(size):
            table.hands[seat, place] = deck[size * seat + place]
        table.sizes[seat] = size
    clear(table.known)
    clear(table.played)
    clear(table.won)
    clear(table.points)
    table.to_move = table.leader = leader
    table.in_trick = table.gone = table.reveals = 0


@kernel
def collect_hidden(table: TrickTable, rules: TrickRules, hidden: int, pool: Int64s) -> int:
    """List in `pool` the unknown cards of the seats in the mask `hidden`, and count them."""
    count = 0
    for seat in range(rules.players):
        for place in range(table.sizes[seat]):
            if _is_hidden(table, hidden, seat, place):
                pool[count] = table.hands[seat, place]
                count += 1
    return count


@kernel
def refill_hidden(
    table: TrickTable, rules: TrickRules, hidden: int, pool: Int64s, count: int
) -> None:
    """Replace the cards that `collect_hidden` listed with the first `count` of `pool`, shuffled."""
    for seat in range(rules.players):
        for place in range(table.sizes[seat]):
            if _is_hidden(table, hidden, seat, place):
                table.hands[seat, place] = take_at_random(table, pool, count)
                count -= 1


@kernel
def _is_hidden(table: TrickTable, hidden: int, seat: int, place: int) -> bool:
    return has_bit(hidden, seat) and not has_bit(table.known[seat], table.hands[seat, place])


@kernel
def hand_of(table: TrickTable, seat: int) -> int:
    """A seat's cards, as a mask."""
    cards = 0
    for place in range(table.hands.shape[1]):
        cards |= (place < table.sizes[seat]) << table.hands[seat, place]
    return cards


@kernel
def reveal(table: TrickTable, seat: int, card: int) -> None:
    """Let everybody know that the seat holds the card."""
    table.known[seat] |= 1 << card
    table.reveals += 1
    table.revealed_at[card] = table.reveals


@kernel
def take_out(table: TrickTable, card: int) -> None:
    """Take a card from the mover's hand. The others keep their order."""
    seat = table.to_move
    is_past = False
    for place in range(table.hands.shape[1] - 1):
        is_past |= table.hands[seat, place] == card
        table.hands[seat, place] = table.hands[seat, place + is_past]
    table.sizes[seat] -= 1
    table.known[seat] &= ~(1 << card)


@kernel
def would_win(table: TrickTable, takers: Takers, card: int) -> bool:
    """Whether the card would be winning the trick, if it were played now."""
    return (table.in_trick == 0) | has_bit(takers[table.trump, table.best], card)


@kernel
def play_card(table: TrickTable, rules: TrickRules, takers: Takers, card: int) -> bool:
    """Play one of the mover's cards, and say whether it ended the trick."""
    take_out(table, card)
    is_best = would_win(table, takers, card)
    table.best = card if is_best else table.best
    table.winner = table.to_move if is_best else table.winner
    table.trick[table.in_trick] = card
    table.in_trick += 1
    table.to_move = rules.after[table.to_move, 1]
    if table.in_trick < rules.players:
        return False
    _gather_trick(table, rules)
    return True


@kernel
def _gather_trick(table: TrickTable, rules: TrickRules) -> None:
    """The trick goes to its winner's pile, and the winner leads."""
    pile = rules.side_of[table.winner]
    for place in range(rules.players):
        card = table.trick[place]
        table.taken[pile, table.won[pile] + place] = card
        table.points[pile] += rules.points[card]
        table.played[rules.after[table.leader, place]] |= 1 << card
        table.gone |= 1 << card
    table.won[pile] += rules.players
    table.to_move = table.leader = table.winner
    table.in_trick = 0


@kernel
def action_of(table: TrickTable, card: int) -> int:
    """The card's action, which is also its place in a row of an observation: trumps come first."""
    place = card - SUIT_SIZE * table.trump
    return place + CARDS if place < 0 else place


@kernel
def card_of(table: TrickTable, action: int) -> int:
    card = action + SUIT_SIZE * table.trump
    return card - CARDS if card >= CARDS else card


@kernel
def list_cards(table: TrickTable, actions: Int64s) -> int:
    """Write the action of each of the mover's cards, and say how many there are."""
    for place in range(table.hands.shape[1]):
        actions[place] = action_of(table, table.hands[table.to_move, place])
    return int(table.sizes[table.to_move])


@kernel
def greedy_card(table: TrickTable, rules: TrickRules, takers: Takers, friends: int) -> int:
    """The card with the best swing in points; on a tie or on the lead, the cheapest.

    `friends` has a bit for each seat that the mover takes to be on their side.
    """
    at_stake = 0
    for place in range(table.in_trick):
        at_stake += rules.points[table.trick[place]]
    choice = NONE
    most = 0
    for place in range(table.sizes[table.to_move]):
        card = table.hands[table.to_move, place]
        swing = at_stake + rules.points[card] if table.in_trick else 0
        if not (would_win(table, takers, card) or has_bit(friends, table.winner)):
            swing = -swing
        cost = rules.strength[card] + SUIT_SIZE * (card // SUIT_SIZE == table.trump)
        merit = 2 * SUIT_SIZE * swing - cost  # a point outweighs any cost
        if choice == NONE or merit > most:
            choice = card
            most = merit
    return choice


@kernel
def mark_cards(table: TrickTable, cards: int, numbers: Floats, start: int) -> None:
    """Write a set of cards as the row of an observation that begins at `start`."""
    shift = SUIT_SIZE * table.trump
    trumps_first = cards >> shift | cards << CARDS - shift
    for first in range(0, CARDS, _BYTE):
        bits = trumps_first >> first & 0xFF
        # With no test for a negative index, each byte is copied by one vector instruction.
        place = np.uint64(start + first)
        for bit in range(_BYTE):
            numbers[place + np.uint64(bit)] = _BITS[bits, bit]


@kernel
def observe_tricks(
    table: TrickTable, rules: TrickRules, takers: Takers, viewer: int, numbers: Floats
) -> int:
    """Write the viewer's hand, the seats, the trick and the piles. Gives the cards so seen."""
    at = rules.at
    hand = hand_of(table, viewer)
    mark_cards(table, hand, numbers, at.hand)
    for step in range(rules.players):
        seat = rules.after[viewer, step]
        numbers[at.hand_sizes + step] = table.sizes[seat]
        numbers[at.to_move + step] = seat == table.to_move
        numbers[at.leader + step] = seat == table.leader
        if table.gone:
            mark_cards(table, table.played[seat], numbers, at.played + CARDS * step)
        if step < rules.sides:
            numbers[at.points + step] = table.points[rules.side_of[seat]]

    seen = hand | table.gone
    for place in range(table.in_trick):
        step = steps_to(rules, viewer, rules.after[table.leader, place])
        numbers[at.trick + CARDS * step + action_of(table, table.trick[place])] = 1
        seen |= 1 << table.trick[place]
    if table.in_trick:
        mark_cards(table, hand & takers[table.trump, table.best], numbers, at.takers)
    return seen


@kernel
def steps_to(rules: TrickRules, viewer: int, seat: int) -> int:
    """How many places after the viewer the seat sits."""
    steps = seat - viewer
    return steps + rules.players if steps < 0 else steps
