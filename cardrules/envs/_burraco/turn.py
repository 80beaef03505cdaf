"""The deal, the moves and the count of Burraco, compiled.

What a meld is, what it takes and what anything scores all come from the plain rules.
"""

from cardrules.burraco._spec import HAND_SIZE, SMALLEST_MELD
from cardrules.envs._burraco.encoder import MOST_MELDS
from cardrules.envs._burraco.records import (
    ATTACH,
    CARDS,
    CLOSED,
    DISCARD,
    DRAW,
    GOES_ON,
    OPEN,
    STALLED,
    STOCK_OUT,
    TAKE,
    CompiledRules,
    MeldRow,
    Melds,
    Table,
)
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Floats
from cardrules.envs._compiled.tools import NONE, clear, first_seat, has_bit, lead_of, shuffle_into


@kernel
def deal(table: Table, rules: CompiledRules, first: int) -> None:
    """The hands come off the top of the deck, then the pozzetti and the pile. The rest is stock."""
    shuffle_into(table, table.deck[: rules.cards], rules.pack)
    top = 0
    for seat in range(rules.players):
        clear(table.hands[seat])
        clear(table.known[seat])
        table.once[seat] = table.twice[seat] = table.sizes[seat] = 0
        table.side_of[seat] = seat % rules.sides
        for place in range(HAND_SIZE):
            receive(table, seat, table.deck[top + place])
        top += HAND_SIZE
    in_pozzetti = rules.pozzetti_from[0]
    for place in range(in_pozzetti):
        table.pozzetti[place] = table.deck[top + place]
    top += in_pozzetti
    table.pile[0] = table.deck[top]
    table.in_pile = rules.turned_up
    table.top = top + rules.turned_up

    clear(table.opened)
    clear(table.has_pozzetto)
    table.sides = rules.sides
    table.to_move = first_seat(table, rules.players, first)
    table.picked = NONE
    table.ending = GOES_ON
    table.pozzetti_left = rules.pozzetti
    table.pozzetti_taken = table.unplayed = table.idle_turns = 0
    table.has_drawn = table.must_meld = False


@kernel
def is_over(table: Table) -> bool:
    return table.ending != GOES_ON


@kernel
def can_get_pozzetto(table: Table) -> bool:
    """Whether the mover takes a pozzetto on running out of cards. If not, they close."""
    return not table.has_pozzetto[table.side_of[table.to_move]] and table.pozzetti_left > 0


@kernel
def receive(table: Table, seat: int, card: int) -> None:
    table.hands[seat, card] += 1
    table.twice[seat] |= table.once[seat] & 1 << card
    table.once[seat] |= 1 << card
    table.sizes[seat] += 1


@kernel
def _spend(table: Table, card: int) -> None:
    """Take a card from the mover's hand. A copy that everybody knew of goes first."""
    seat = table.to_move
    table.hands[seat, card] -= 1
    table.once[seat] &= ~((table.hands[seat, card] < 1) << card)
    table.twice[seat] &= ~((table.hands[seat, card] < 2) << card)
    table.sizes[seat] -= 1
    table.known[seat, card] -= table.known[seat, card] > 0
    if card == table.picked:
        table.picked = NONE


@kernel
def apply(table: Table, rules: CompiledRules, melds: Melds, move: int) -> None:
    """Make a legal move."""
    if move == DRAW:
        _draw(table)
        return
    if move == TAKE:
        _take_pile(table, rules)
        return

    is_discard = move < OPEN
    if is_discard:
        _discard(table, move - DISCARD)
    else:
        _lay(table, rules, melds, move)
    if table.sizes[table.to_move] == 0:
        if not can_get_pozzetto(table):
            _end_turn(table, rules, CLOSED)
            return
        _take_pozzetto(table, rules)
        if is_discard and rules.is_brazilian:
            table.unplayed |= 1 << table.to_move
    if is_discard:
        if table.top == rules.cards and table.pozzetti_left:
            _restock(table, rules)
        _end_turn(table, rules, _ending_without_closing(table, rules))


@kernel
def _start_turn(table: Table) -> None:
    table.has_drawn = True
    table.unplayed &= ~(1 << table.to_move)


@kernel
def _draw(table: Table) -> None:
    receive(table, table.to_move, table.deck[table.top])
    table.top += 1
    _start_turn(table)
    table.idle_turns = 0


@kernel
def _take_pile(table: Table, rules: CompiledRules) -> None:
    for place in range(table.in_pile):
        receive(table, table.to_move, table.pile[place])
        table.known[table.to_move, table.pile[place]] += 1
    table.picked = table.pile[0] if table.in_pile == 1 else NONE
    table.in_pile = 0
    _start_turn(table)
    table.must_meld = rules.must_meld
    table.idle_turns += 1


@kernel
def _lay(table: Table, rules: CompiledRules, melds: Melds, move: int) -> None:
    side = table.side_of[table.to_move]
    if move < ATTACH:
        row = rules.opening_melds[move - OPEN]
        for place in range(SMALLEST_MELD):
            _spend(table, melds[row].cards[place])
        table.melds[side, table.opened[side]] = row
        table.opened[side] += 1
    else:
        index, card = divmod(move - ATTACH, CARDS)
        _spend(table, card)
        table.melds[side, index] = melds[table.melds[side, index]].next[card]
    table.idle_turns = 0
    table.must_meld = False


@kernel
def _discard(table: Table, card: int) -> None:
    _spend(table, card)
    table.pile[table.in_pile] = card
    table.in_pile += 1


@kernel
def _ending_without_closing(table: Table, rules: CompiledRules) -> int:
    if rules.cards - table.top <= rules.never_drawn:
        return STOCK_OUT
    if table.idle_turns >= rules.stall_turns:
        return STALLED
    return GOES_ON


@kernel
def _end_turn(table: Table, rules: CompiledRules, ending: int) -> None:
    table.ending = ending
    table.to_move = table.to_move + 1 if table.to_move + 1 < rules.players else 0
    table.has_drawn = False
    table.picked = NONE


@kernel
def _lift_pozzetto(table: Table, rules: CompiledRules) -> tuple[int, int]:
    """Where the next pozzetto starts and ends. It is then gone."""
    start = rules.pozzetti_from[table.pozzetti_left]
    table.pozzetti_left -= 1
    return start, rules.pozzetti_from[table.pozzetti_left]


@kernel
def _restock(table: Table, rules: CompiledRules) -> None:
    start, stop = _lift_pozzetto(table, rules)
    table.top -= stop - start
    for place in range(stop - start):
        table.deck[table.top + place] = table.pozzetti[start + place]


@kernel
def _take_pozzetto(table: Table, rules: CompiledRules) -> None:
    seat = table.to_move
    start, stop = _lift_pozzetto(table, rules)
    for place in range(start, stop):
        receive(table, seat, table.pozzetti[place])
    if rules.has_soloist and table.pozzetti_taken == 0:
        _pool_against(table, rules, seat)
    table.pozzetti_taken += 1
    table.has_pozzetto[table.side_of[seat]] = True


@kernel
def _pool_against(table: Table, rules: CompiledRules, soloist: int) -> None:
    """The soloist's melds become those of side 0, and the others' are put together for side 1."""
    for side in range(soloist, 0, -1):
        _exchange_melds(table, side, side - 1)
    for index in range(table.opened[2]):
        table.melds[1, table.opened[1] + index] = table.melds[2, index]
    table.opened[1] += table.opened[2]
    table.opened[2] = 0
    table.sides = 2
    for seat in range(rules.players):
        table.side_of[seat] = 0 if seat == soloist else 1


@kernel
def _exchange_melds(table: Table, one: int, other: int) -> None:
    table.opened[one], table.opened[other] = table.opened[other], table.opened[one]
    for index in range(MOST_MELDS):
        row = table.melds[one, index]
        table.melds[one, index] = table.melds[other, index]
        table.melds[other, index] = row


@kernel
def write_margins(table: Table, rules: CompiledRules, melds: Melds, margins: Floats) -> None:
    for side in range(table.sides):
        table.points[side] = _points_of(table, rules, melds, side)
    if rules.has_soloist and table.pozzetti_taken:  # the other two get half each, rounded up
        table.points[1] = (table.points[1] + 1) // 2
    for seat in range(rules.players):
        margins[seat] = lead_of(table.points, table.sides, table.side_of[seat])


@kernel
def _points_of(table: Table, rules: CompiledRules, melds: Melds, side: int) -> int:
    points = 0
    if not table.has_pozzetto[side] and (rules.penalty_if_none_taken or table.pozzetti_taken):
        points += rules.no_pozzetto
    for index in range(table.opened[side]):
        meld: MeldRow = melds[table.melds[side, index]]
        points += int(meld.points)
    for seat in range(rules.players):
        if table.side_of[seat] != side:
            continue
        if has_bit(table.unplayed, seat):  # the side pays as if it had none
            points += rules.no_pozzetto
        elif table.sizes[seat] == 0:
            points += rules.closing
        else:
            for card in range(CARDS):
                points -= rules.points[card] * table.hands[seat, card]
    return points
