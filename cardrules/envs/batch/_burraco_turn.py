"""The flow of a turn of Burraco, compiled. What a meld is, takes and scores comes from the plain rules.

A card is its index among the 53, a set of cards is a mask of bits, and a meld is its row in the array `melds`.
A move is its action in version 0, which numbers a side's melds in the order opened.
"""

from cardrules.envs.batch._tools import NONE, Array, Row, below, clear, kernel, lowest, shuffle_into

CARDS, PACK_SIZE, HAND = 53, 108, 11
DRAW, TAKE, DISCARD, OPEN, ATTACH = 0, 1, 2, 55, 1387
GOES_ON, CLOSED, STOCK_OUT, STALLED = range(4)


@kernel
def receive(table: Row, seat: int, card: int) -> None:
    table.hands[seat, card] += 1
    table.twice[seat] |= table.once[seat] & 1 << card
    table.once[seat] |= 1 << card
    table.sizes[seat] += 1


@kernel
def spend(table: Row, card: int) -> None:
    seat = table.to_move
    table.hands[seat, card] -= 1
    table.once[seat] &= ~((table.hands[seat, card] < 1) << card)
    table.twice[seat] &= ~((table.hands[seat, card] < 2) << card)
    table.sizes[seat] -= 1
    table.known[seat, card] -= table.known[seat, card] > 0
    table.picked = NONE if card == table.picked else table.picked


@kernel
def deal(table: Row, rules: Row) -> None:
    """The deck stays where it is: the hands come off its top, then the pozzetti and the pile, and the rest is stock."""
    shuffle_into(table, table.deck, rules.pack, PACK_SIZE)
    for seat in range(rules.players):
        clear(table.hands[seat])
        clear(table.known[seat])
        table.once[seat] = table.twice[seat] = table.sizes[seat] = 0
        table.side_of[seat] = seat % rules.sides
        for place in range(HAND):
            receive(table, seat, table.deck[HAND * seat + place])
    clear(table.opened)
    clear(table.has_pozzetto)
    for place in range(rules.in_pozzetti):
        table.pozzetti[place] = table.deck[HAND * rules.players + place]
    turned = HAND * rules.players + rules.in_pozzetti
    table.pile[0], table.in_pile, table.top = table.deck[turned], 1, turned + 1
    table.sides, table.to_move, table.picked, table.ending = (
        rules.sides,
        below(table, rules.players),
        NONE,
        GOES_ON,
    )
    table.pozzetti_taken = table.idle_turns = table.has_drawn = table.must_meld = 0


@kernel
def can_finish(
    table: Row, rules: Row, melds: Array, size: int, last: int, picked: int, index: int, new: int
) -> bool:
    """Whether a turn can end with `size` cards in hand, once the meld at `index` is `new`. One card is `last`."""
    side = table.side_of[table.to_move]
    if size != 1:
        return size > 1 or not table.has_pozzetto[side]
    closes, takes = melds[new].closes, melds[new].takes
    for other in range(table.opened[side]):
        if other != index:
            closes |= melds[table.melds[side, other]].closes
            takes |= melds[table.melds[side, other]].takes
    is_banned = last == picked and not rules.allow_rediscard
    if table.has_pozzetto[side]:
        return bool(closes and not rules.wilds >> last & 1 and not is_banned)
    return bool(not is_banned or takes >> last & 1)


@kernel
def list_lays(table: Row, rules: Row, melds: Array, with_pile: bool, moves: Array) -> int:
    """Write the mover's legal openings and attachments into `moves`, and say how many there are."""
    seat, side, count = table.to_move, table.side_of[table.to_move], 0
    once, twice, size, picked = table.once[seat], table.twice[seat], table.sizes[seat], table.picked
    total = 0  # of the cards' indices, which gives the last card that a lay leaves in a small hand
    for card in range(CARDS if size <= 4 else 0):
        total += card * table.hands[seat, card]
    for place in range(table.in_pile * with_pile):
        card = table.pile[place]
        once, twice, size, total = (
            once | 1 << card,
            twice | once & 1 << card,
            size + 1,
            total + card,
        )
        picked = card if table.in_pile == 1 else NONE

    barred = rules.barred
    for index in range(table.opened[side]):
        meld = melds[table.melds[side, index]]
        barred |= meld.bars
        cards = once & meld.takes
        while cards:
            card, cards = lowest(cards), cards & cards - 1
            still = NONE if card == picked else picked
            if size > 2 or can_finish(
                table, rules, melds, size - 1, total - card, still, index, meld.next[card]
            ):
                moves[count], count = ATTACH + CARDS * index + card, count + 1

    # An opening's three cards are in order, and each that repeats the one before needs a second copy.
    firsts = once
    while firsts:
        first, firsts = lowest(firsts), firsts & firsts - 1
        seconds = rules.seconds[first] & (firsts | twice & 1 << first)
        while seconds:
            second, seconds = lowest(seconds), seconds & seconds - 1
            thirds = rules.thirds[first, second] & (once & ~(1 << second) | twice & 1 << second)
            while thirds:
                third, thirds = lowest(thirds), thirds & thirds - 1
                opening = rules.opening_of[first, second, third]
                if barred & rules.opening_groups[opening]:
                    continue
                still = NONE if picked in (first, second, third) else picked
                last, new = total - first - second - third, rules.opening_melds[opening]
                if size > 4 or can_finish(table, rules, melds, size - 3, last, still, NONE, new):
                    moves[count], count = OPEN + opening, count + 1
    return count


@kernel
def list_moves(table: Row, rules: Row, melds: Array, moves: Array) -> int:
    """Write the legal moves into `moves`, and say how many there are."""
    if table.ending != GOES_ON:
        return 0
    count = (
        list_lays(table, rules, melds, not table.has_drawn, moves)
        if table.has_drawn or rules.must_meld
        else 1
    )
    if not table.has_drawn:
        moves[0], moves[1] = DRAW, TAKE
        return 2 if count else 1
    cards = 0 if table.must_meld else table.once[table.to_move]
    if table.picked != NONE and not rules.allow_rediscard:
        cards &= ~(1 << table.picked) | table.twice[table.to_move]
    while cards:
        moves[count], count, cards = DISCARD + lowest(cards), count + 1, cards & cards - 1
    return count


@kernel
def apply(table: Row, rules: Row, melds: Array, move: int) -> None:
    """Make a legal move."""
    seat, side = table.to_move, table.side_of[table.to_move]
    if move == DRAW:
        receive(table, seat, table.deck[table.top])
        table.top, table.has_drawn, table.idle_turns = table.top + 1, True, 0
    elif move == TAKE:
        for place in range(table.in_pile):
            receive(table, seat, table.pile[place])
            table.known[seat, table.pile[place]] += 1
        table.picked = table.pile[0] if table.in_pile == 1 else NONE
        table.in_pile, table.has_drawn, table.must_meld = 0, True, rules.must_meld
        table.idle_turns += 1
    elif move < OPEN:
        discard(table, rules, move - DISCARD)
    elif move < ATTACH:
        new = rules.opening_melds[move - OPEN]
        for place in range(3):
            spend(table, melds[new].cards[place])
        table.melds[side, table.opened[side]] = new
        table.opened[side] += 1
    else:
        index, card = divmod(move - ATTACH, CARDS)
        spend(table, card)
        table.melds[side, index] = melds[table.melds[side, index]].next[card]
    if move >= OPEN:
        table.idle_turns = table.must_meld = 0
    if table.sizes[seat] == 0 and table.ending != CLOSED:
        take_pozzetto(table, rules, seat)


@kernel
def discard(table: Row, rules: Row, card: int) -> None:
    seat = table.to_move
    spend(table, card)
    table.pile[table.in_pile] = card
    table.in_pile += 1
    if table.sizes[seat] == 0 and table.has_pozzetto[table.side_of[seat]]:
        table.ending = CLOSED
    elif PACK_SIZE - table.top <= rules.never_drawn:
        table.ending = STOCK_OUT
    elif table.idle_turns >= rules.stall_turns:
        table.ending = STALLED
    table.to_move, table.has_drawn, table.picked = (
        seat + 1 if seat + 1 < rules.players else 0,
        False,
        NONE,
    )


@kernel
def take_pozzetto(table: Row, rules: Row, seat: int) -> None:
    for place in range(
        rules.pozzetti[table.pozzetti_taken], rules.pozzetti[table.pozzetti_taken + 1]
    ):
        receive(table, seat, table.pozzetti[place])
    if rules.has_soloist and table.pozzetti_taken == 0:
        pool_against(table, seat)
    table.pozzetti_taken += 1
    table.has_pozzetto[table.side_of[seat]] = True


@kernel
def pool_against(table: Row, soloist: int) -> None:
    """The soloist's melds become those of side 0, and the others' are put together for side 1."""
    for side in range(soloist, 0, -1):  # moves the soloist's to the front
        table.opened[side], table.opened[side - 1] = table.opened[side - 1], table.opened[side]
        for index in range(len(table.melds[side])):
            table.melds[side, index], table.melds[side - 1, index] = (
                table.melds[side - 1, index],
                table.melds[side, index],
            )
    for index in range(table.opened[2]):
        table.melds[1, table.opened[1] + index] = table.melds[2, index]
    table.opened[1], table.opened[2], table.sides = table.opened[1] + table.opened[2], 0, 2
    for seat in range(3):
        table.side_of[seat] = seat != soloist


@kernel
def count_points(table: Row, rules: Row, melds: Array) -> None:
    """Write into `table.points` what decides the deal if it ends now. Two against a soloist get half, rounded up."""
    for side in range(table.sides):
        pays = (rules.penalty_if_none_taken or table.pozzetti_taken) and not table.has_pozzetto[
            side
        ]
        points = rules.no_pozzetto if pays else 0
        for index in range(table.opened[side]):
            points += melds[table.melds[side, index]].points
        for seat in range(rules.players):
            if table.side_of[seat] == side:
                points += rules.closing * (table.sizes[seat] == 0)
                for card in range(CARDS):
                    points -= rules.points[card] * table.hands[seat, card]
        table.points[side] = (
            -(-points // 2) if rules.players == 3 and table.sides == 2 and side else points
        )
