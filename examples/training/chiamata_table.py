"""The least of chiamata that self-play needs, in a record that is quick to copy.

A test holds it equal to the rules, and what it shows a network equal to what the bots show theirs.
"""

import numpy as np

from cardrules.bots._chiamata import inputs as network
from cardrules.bots._chiamata.inputs import NO_BID, NOBODY, SEATS, Auction, Seen
from cardrules.bots._tricks import masks
from cardrules.bots._tricks.masks import (
    ALL_POINTS,
    CARDS,
    NO_CARD,
    RANKS,
    SUITS,
    WHOLE_PACK,
    has,
    suit_of,
    takes,
)
from cardrules.chiamata._spec import STAKE_STEPS
from examples.training.compiled import Array, Table, allow_compiling, kernel
from examples.training.desk import offer_cards

allow_compiling(network)

# A move is a card, the pass, a call by its card, or a bid by its level.
PASS = CARDS
CALL = PASS + 1
BID = CALL + CARDS

CHANCE, LEAD, STAKES = range(3)  # the values
POINT_WORTH = 0.008  # what a point over the target adds to the stakes
THROWN_IN = -0.7  # as stakes; at 0, beginners would all pass, and never learn to play
WILD_OPENINGS = 0.06  # the share of deals that open with any bid, as a person's may
KINDS = (network.BY_RANKS,) * 4 + (network.BY_POINTS, network.FOR_A_TWO)  # in their shares

TABLE = np.dtype(
    [
        ("to_move", "i8"),
        ("is_over", "?"),
        ("hands", "i8", SEATS),
        ("kind", "i8"),
        ("level", "i8"),
        ("passed", "i8"),
        ("have_bid", "i8"),
        ("caller", "i8"),  # until the auction ends, whoever made the bid that stands
        ("called", "i8"),
        ("partner", "i8"),
        ("gone", "i8"),
        ("trick", "i8"),
        ("best", "i8"),
        ("winner", "i8"),
        ("winners", "i8"),  # the seats that have taken a trick
        ("points", "i8", SEATS),
        ("points_in_turn", "i8", SEATS),  # scratch: the points, from the seat to move on
        ("habits", "i2", (SEATS, network.HABITS)),
    ],
    align=True,
)


@kernel
def deal(table: Table) -> None:
    table.hands[:] = 0
    for card in range(CARDS):
        # Each seat gets the card as often as it has room.
        place = np.random.randint(CARDS - card)
        for seat in range(SEATS):
            place -= CARDS // SEATS - table.hands[seat].bit_count()
            if place < 0:
                table.hands[seat] |= 1 << card
                break
    start(table, KINDS[np.random.randint(len(KINDS))])
    if np.random.random() < WILD_OPENINGS:
        highest = network.highest_bid(table.kind, RANKS)
        play(table, BID + int(highest * np.random.random() ** 2))


@kernel
def start(table: Table, kind: int) -> None:
    """Open the auction on `table.hands`."""
    table.kind = kind
    table.is_over = False
    table.level = NO_BID
    table.caller = table.partner = NOBODY
    table.called = table.best = NO_CARD
    table.to_move = table.passed = table.have_bid = 0
    table.gone = table.trick = table.winner = table.winners = 0
    table.points[:] = 0
    table.habits[:] = 0


@kernel
def play(table: Table, move: int) -> None:
    if move < CARDS:
        _play_card(table, move)
    elif CALL <= move < BID:
        table.called = move - CALL
        table.to_move = 0
        for seat in range(SEATS):
            if has(table.hands[seat], table.called):
                table.partner = seat
    else:
        _speak(table, move)


@kernel
def _speak(table: Table, move: int) -> None:
    if move == PASS:
        table.passed |= 1 << table.to_move
    else:
        table.have_bid |= 1 << table.to_move
        table.level = move - BID
        table.caller = table.to_move
    table.is_over = table.passed.bit_count() == SEATS
    for _ in range(SEATS):
        table.to_move = (table.to_move + 1) % SEATS
        if not has(table.passed, table.to_move):
            break


@kernel
def _play_card(table: Table, card: int) -> None:
    seat = table.to_move
    trump = suit_of(table.called)
    is_lead = table.best == NO_CARD
    is_caller_winning = not is_lead and table.winner == table.caller
    is_caller_to_come = 0 < _from_mover(table, table.caller) < SEATS - table.trick.bit_count()
    habits = table.habits[seat]
    network.note_play(habits, card, table.best, trump, is_caller_winning, is_caller_to_come)

    table.hands[seat] ^= 1 << card
    table.trick |= 1 << card
    if is_lead or takes(card, table.best, trump):
        table.best = card
        table.winner = seat
    table.to_move = (seat + 1) % SEATS
    if table.trick.bit_count() == SEATS:
        table.points[table.winner] += masks.total_points(table.trick)
        table.winners |= 1 << table.winner
        table.gone |= table.trick
        table.trick = 0
        table.best = NO_CARD
        table.to_move = table.winner
        table.is_over = table.gone == WHOLE_PACK


@kernel
def _from_mover(table: Table, seat: int) -> int:
    return NOBODY if seat == NOBODY else (seat - table.to_move) % SEATS


@kernel
def _all_from_mover(table: Table, seats: int) -> int:
    """A mask of seats, rotated so that the seat to move is its lowest bit."""
    return int((seats | seats << SEATS) >> table.to_move & (1 << SEATS) - 1)


@kernel
def _seen(table: Table) -> Seen:
    hand = table.hands[table.to_move]
    is_partner_known = has(hand | table.gone | table.trick, table.called)
    for step in range(SEATS):
        table.points_in_turn[step] = table.points[(table.to_move + step) % SEATS]
    return Seen(
        hand=hand,
        gone=table.gone,
        trick=table.trick,
        best=table.best,
        winner=_from_mover(table, table.winner),
        called=table.called,
        target=network.target_of(table.kind, table.level),
        caller=_from_mover(table, table.caller),
        partner=_from_mover(table, table.partner) if is_partner_known else NOBODY,
        have_bid=_all_from_mover(table, table.have_bid),
    )


@kernel
def look(table: Table, inputs: Array, places: Array, moves: Array) -> int:
    """Write the inputs, the suits' places, and the move of each output; count the moves."""
    if table.called == NO_CARD:
        return _look_at_auction(table, inputs, places, moves)
    seen = _seen(table)
    network.describe_play(seen, table.points_in_turn, inputs, places)
    for step in range(SEATS):
        seat = (table.to_move + step) % SEATS
        network.describe_seat(step, table.points[seat], table.habits[seat], inputs)
    return offer_cards(seen.hand, places, moves)


@kernel
def _look_at_auction(table: Table, inputs: Array, places: Array, moves: Array) -> int:
    seen = Auction(
        hand=table.hands[table.to_move],
        kind=table.kind,
        level=table.level,
        is_calling=table.caller == table.to_move,
        passed=_all_from_mover(table, table.passed),
        have_bid=_all_from_mover(table, table.have_bid),
        top_bidder=_from_mover(table, table.caller),
        first=_from_mover(table, 0),
    )
    network.describe_auction(seen, inputs, places)
    if seen.is_calling:
        for suit in range(SUITS):
            card = network.card_to_call(seen.hand, suit, seen.kind, seen.level)
            moves[network.FIRST_CALL + places[suit]] = CALL + card
        return SUITS
    moves[network.PASS] = PASS
    count = 1
    for number, step in enumerate(network.RAISES):
        if seen.level + step <= network.highest_bid(seen.kind, seen.level):
            moves[network.FIRST_RAISE + number] = BID + seen.level + step
            count += 1
    return count


@kernel
def match_points(table: Table, seat: int) -> int:
    """What a seat wins or pays, in a finished deal that was not thrown in."""
    target = network.target_of(table.kind, table.level)
    callers = 1 << table.caller | 1 << table.partner
    stake = 1
    for step in STAKE_STEPS:
        if target > step:
            stake += 1
    if not (table.winners & callers and table.winners & ~callers):  # one side took every trick
        stake *= 2
    if seat == table.caller:  # who has two shares, or all four when alone
        stake *= 4 if seat == table.partner else 2
    is_made = _callers_points(table) >= target
    return stake if is_made == has(callers, seat) else -stake


@kernel
def _callers_points(table: Table) -> int:
    points: int = table.points[table.caller]
    if table.partner != table.caller:
        points += table.points[table.partner]
    return points


@kernel
def settle(table: Table, seat: int, values: Array) -> None:
    if table.called == NO_CARD:  # thrown in
        values[CHANCE] = 0.5
        values[LEAD] = 0
        values[STAKES] = THROWN_IN
        return
    sign = 1 if seat in (table.caller, table.partner) else -1
    points = _callers_points(table)
    over_target = points - network.target_of(table.kind, table.level)
    won = match_points(table, seat)
    values[CHANCE] = 1 if won > 0 else 0
    values[LEAD] = sign * (2 * points - ALL_POINTS) / network.LEAD_UNIT
    values[STAKES] = won / 2 + POINT_WORTH * sign * over_target


@kernel
def banked(table: Table) -> float:
    """The part of the mover's lead that they can count already, which the network leaves out."""
    if table.called == NO_CARD:
        return 0.0
    own, other = network.known_points(_seen(table), table.points_in_turn)
    return (own - other) / network.LEAD_UNIT


@kernel
def worth(values: Array) -> float:
    """The stakes are what counts, but the chance is learned more exactly."""
    return float(values[CHANCE] + values[STAKES]) / 2


@kernel
def reveal(table: Table, guesses: Array) -> None:
    """Write the right guesses at the hidden cards."""
    if table.called == NO_CARD:
        return
    seen = table.hands[table.to_move] | table.gone | table.trick
    for rank in range(RANKS):
        card = RANKS * suit_of(table.called) + rank
        if not has(seen, card):
            for step in range(1, SEATS):
                hand = table.hands[(table.to_move + step) % SEATS]
                guesses[RANKS * (step - 1) + rank] = has(hand, card)
