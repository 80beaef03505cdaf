"""The deal, the moves and the count of Burraco, compiled.

What a meld is, what it takes and what anything scores all come from the plain rules.
"""

from cardrules.burraco._spec import SMALLEST_MELD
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
from cardrules.envs._compiled.tools import NONE, clear, first_seat, lead_of, shuffle_into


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
        for place in range(rules.hand_size):
            _receive(table, seat, table.deck[top + place])
        top += rules.hand_size
    for place in range(rules.in_pozzetti):
        table.pozzetti[place] = table.deck[top + place]
    top += rules.in_pozzetti
    table.pile[0] = table.deck[top]
    table.in_pile = 1
    table.top = top + 1

    clear(table.opened)
    clear(table.has_pozzetto)
    table.sides = rules.sides
    table.to_move = first_seat(table, rules.players, first)
    table.picked = NONE
    table.ending = GOES_ON
    table.pozzetti_taken = table.idle_turns = 0
    table.has_drawn = table.must_meld = False


@kernel
def is_over(table: Table) -> bool:
    return table.ending != GOES_ON


@kernel
def _receive(table: Table, seat: int, card: int) -> None:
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
    seat = table.to_move
    if move == DRAW:
        _draw(table)
    elif move == TAKE:
        _take_pile(table, rules)
    elif move < OPEN:
        _discard(table, rules, move - DISCARD)
    else:
        _lay(table, rules, melds, move)
    if table.sizes[seat] == 0 and table.ending != CLOSED:
        _take_pozzetto(table, rules, seat)


@kernel
def _draw(table: Table) -> None:
    _receive(table, table.to_move, table.deck[table.top])
    table.top += 1
    table.has_drawn = True
    table.idle_turns = 0


@kernel
def _take_pile(table: Table, rules: CompiledRules) -> None:
    for place in range(table.in_pile):
        _receive(table, table.to_move, table.pile[place])
        table.known[table.to_move, table.pile[place]] += 1
    table.picked = table.pile[0] if table.in_pile == 1 else NONE
    table.in_pile = 0
    table.has_drawn = True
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
def _discard(table: Table, rules: CompiledRules, card: int) -> None:
    seat = table.to_move
    _spend(table, card)
    table.pile[table.in_pile] = card
    table.in_pile += 1
    if table.sizes[seat] == 0 and table.has_pozzetto[table.side_of[seat]]:
        table.ending = CLOSED
    elif rules.cards - table.top <= rules.never_drawn:
        table.ending = STOCK_OUT
    elif table.idle_turns >= rules.stall_turns:
        table.ending = STALLED
    table.to_move = seat + 1 if seat + 1 < rules.players else 0
    table.has_drawn = False
    table.picked = NONE


@kernel
def _take_pozzetto(table: Table, rules: CompiledRules, seat: int) -> None:
    taken = table.pozzetti_taken
    for place in range(rules.pozzetti[taken], rules.pozzetti[taken + 1]):
        _receive(table, seat, table.pozzetti[place])
    if rules.has_soloist and taken == 0:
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
        if table.side_of[seat] == side:
            if table.sizes[seat] == 0:
                points += rules.closing
            for card in range(CARDS):
                points -= rules.points[card] * table.hands[seat, card]
    return points
