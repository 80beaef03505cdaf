"""Finishing a deal of Briscola at random, with no record of who played what.

It makes the same choices as random steps would, and a test holds the two equal. A hand is packed
into one number, a byte for each card and the first card lowest.
"""

from cardrules.briscola._spec import HAND_SIZE
from cardrules.envs._briscola.kernel import act, is_over, list_actions
from cardrules.envs._briscola.records import CompiledRules, Table
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Int64s
from cardrules.envs._compiled.tools import STRIDE, below, clear, has_bit, number_below
from cardrules.envs._tricks.records import Takers

_BYTE = 8
_ONE_CARD = (1 << _BYTE) - 1
_LAST_PLACE = _BYTE * (HAND_SIZE - 1)


@kernel
def play_out(table: Table, rules: CompiledRules, takers: Takers, actions: Int64s) -> None:
    while not is_over(table):
        may_swap = rules.swap_trump and table.top < rules.cards
        if rules.players == 2 and table.in_trick == 0 and not may_swap:
            _play_out_for_two(table, rules, takers[table.trump])
        else:
            count = list_actions(table, rules, takers, actions)
            act(table, rules, takers, actions[below(table, count)])


@kernel
def _play_out_for_two(table: Table, rules: CompiledRules, takers: Int64s) -> None:
    """From the start of a trick. All that changes is in local names, and so in registers."""
    leader = table.leader
    leaders_hand = _packed(table, leader)
    others_hand = _packed(table, 1 - leader)
    size = int(table.sizes[leader])
    top = table.top
    rng = table.rng
    points = points_of_seat_1 = 0
    while size:
        rng += STRIDE
        led, leaders_hand = _take(leaders_hand, number_below(rng, size))
        rng += STRIDE
        answer, others_hand = _take(others_hand, number_below(rng, size))

        # If the answer wins, the two change roles. A branch here would be a toss-up to predict.
        is_beaten = has_bit(takers[led], answer)
        exchange = (leaders_hand ^ others_hand) * is_beaten
        leaders_hand ^= exchange
        others_hand ^= exchange
        leader ^= is_beaten
        worth = rules.points[led] + rules.points[answer]
        points += worth
        points_of_seat_1 += worth * leader

        if top < rules.cards:
            leaders_hand |= table.stock[top] << _LAST_PLACE
            others_hand |= table.stock[top + 1] << _LAST_PLACE
            top += 2
        else:
            size -= 1

    table.points[0] += points - points_of_seat_1
    table.points[1] += points_of_seat_1
    table.rng = rng
    clear(table.sizes)


@kernel
def _packed(table: Table, seat: int) -> int:
    hand = 0
    for place in range(table.sizes[seat]):
        hand |= table.hands[seat, place] << _BYTE * place
    return hand


@kernel
def _take(hand: int, place: int) -> tuple[int, int]:
    """The card at a place of a packed hand, and the hand without it."""
    shift = _BYTE * place
    earlier = (1 << shift) - 1
    return hand >> shift & _ONE_CARD, hand & earlier | hand >> _BYTE & ~earlier
