"""Chiamata for self-play: the kernels of `Batch` play it, and this shows it to the network.

A move is a card's index, or else its action in the encoding. A test holds the inputs equal to
those that the bots give the network.
"""

from itertools import product
from typing import Annotated, NamedTuple

import attrs
import numpy as np

from cardrules import chiamata
from cardrules._core.tricks import PACK
from cardrules.bots._chiamata import inputs as network
from cardrules.bots._chiamata.inputs import NO_BID, NOBODY, SEATS, Auction, Seen
from cardrules.bots._tricks.masks import ALL_POINTS, CARDS, RANKS, SUITS, has
from cardrules.chiamata._spec import HAND_SIZE, LOWEST_TARGET
from cardrules.envs._chiamata import kernel as engine
from cardrules.envs._chiamata import records
from cardrules.envs._chiamata.records import CALLING, FIRST_CALL, PASS, PLAYING, CompiledRules
from cardrules.envs._compiled.engine import setup_for
from cardrules.envs._compiled.records import Int16s, Int64s
from cardrules.envs._compiled.tools import NONE
from cardrules.envs._tricks.kernel import action_of, hand_of
from examples.training.compiled import Array, allow_compiling, kernel
from examples.training.self_play import offer_cards
from examples.training.trick_positions import best_of, compiled_rules, trick_of

allow_compiling(network)

CHANCE, LEAD, STAKES = range(3)  # the values
POINT_WORTH = 0.008  # what a point over the target adds to the stakes
THROWN_IN = -0.7  # as stakes; at 0, beginners would all pass, and never learn to play
WILD_OPENINGS = 0.06  # the share of deals that open with any bid, as a person's may
KINDS = (network.BY_RANKS,) * 4 + (network.BY_POINTS, network.FOR_A_TWO)  # in their shares
RULES = (  # by kind
    chiamata.Rules(bidding="ranks"),
    chiamata.Rules(bidding="points"),
    chiamata.Rules(bidding="two"),
)


class Table(records.Table):
    """A table of `Batch`, with what training adds to it."""

    kind: int  # of the auction
    habits: Annotated[Int16s, SEATS, network.HABITS]
    scratch: Annotated[Int64s, SEATS]  # since a kernel can make no array


class Game(NamedTuple):
    """What a move needs besides the table."""

    rules: Array  # by kind
    takers: Array
    stakes: Array


def new_game() -> Game:
    return Game(compiled_rules(RULES), setup_for(RULES[0]).lookup, _stakes())


def _stakes() -> Array:
    """The match points that a seat wins or pays, as the plain rules count them.

    They are by the target, whether the caller is alone, whether one side took every trick, and
    whether the seat is the caller's.
    """
    stakes = np.zeros((ALL_POINTS + 1, 2, 2, 2), np.int64)
    called = attrs.evolve(chiamata.new_game(seed=0), is_over=True, caller=0, called=PACK[0])
    targets = range(LOWEST_TARGET, ALL_POINTS + 1)
    for target, is_alone, is_sweep in product(targets, (0, 1), (0, 1)):
        lost = 0 if is_sweep else SEATS  # cards, to the last seat
        taken = (PACK[lost:], (), (), (), PACK[:lost])
        end = attrs.evolve(called, target=target, partner=0 if is_alone else 1, taken=taken)
        won = chiamata.score(end).match_points
        stakes[target, is_alone, is_sweep] = abs(won[-1]), abs(won[0])
    return stakes


@kernel
def deal(table: Table, game: Game) -> None:
    """Shuffle with Numba's generator, which is the one that the seeds of the weights are for."""
    table.sizes[:] = 0
    for card in range(CARDS):
        # Each seat gets the card as often as it has room.
        place = np.random.randint(CARDS - card)
        for seat in range(SEATS):
            place -= HAND_SIZE - table.sizes[seat]
            if place < 0:
                table.deck[HAND_SIZE * seat + table.sizes[seat]] = card
                table.sizes[seat] += 1
                break
    start(table, game, KINDS[np.random.randint(len(KINDS))])
    if np.random.random() < WILD_OPENINGS:
        level = int(network.highest_bid(table.kind) * np.random.random() ** 2)
        play(table, game, _first_bid(game.rules[table.kind]) + level)


@kernel
def start(table: Table, game: Game, kind: int) -> None:
    """Deal `table.deck`, which has the hands one after the other. Seat 0 opens the auction."""
    engine.start(table, game.rules[kind], 0)
    table.kind = kind
    table.habits[:] = 0


@kernel
def _first_bid(rules: CompiledRules) -> int:
    """The action of the bid whose level is 0. The higher ones follow it."""
    return int(rules.next_bids[PASS, 0])


@kernel
def play(table: Table, game: Game, move: int) -> None:
    action = move
    if table.phase == PLAYING:
        _note_card(table, move)
        action = action_of(table, move)
    engine.act(table, game.rules[table.kind], game.takers, action)


@kernel
def _note_card(table: Table, card: int) -> None:
    is_caller_winning = table.in_trick > 0 and table.winner == table.caller
    is_caller_to_come = 0 < _from_mover(table, table.caller) < SEATS - table.in_trick
    habits = table.habits[table.to_move]
    network.note_play(
        habits, card, best_of(table), table.trump, is_caller_winning, is_caller_to_come
    )


@kernel
def _from_mover(table: Table, seat: int) -> int:
    return (seat - table.to_move) % SEATS


@kernel
def _bidders(table: Table) -> tuple[int, int, int]:
    """From the mover: the masks of those who have passed and have bid, and the top bidder."""
    passed = have_bid = 0
    top_bidder = NOBODY
    for step in range(SEATS):
        seat = (table.to_move + step) % SEATS
        if has(table.passed, seat):
            passed |= 1 << step
        if table.latest_bids[seat] != PASS:
            have_bid |= 1 << step
            if table.latest_bids[seat] == table.bid:
                top_bidder = step
    return passed, have_bid, top_bidder


@kernel
def _target(table: Table, game: Game) -> int:
    return int(np.int64(game.rules[table.kind].bid_target[table.bid]))


@kernel
def _write_points(table: Table, points: Array) -> None:
    """Write each seat's points, from the seat to move on."""
    for step in range(SEATS):
        points[step] = table.points[(table.to_move + step) % SEATS]


@kernel
def _seen(table: Table, game: Game) -> Seen:
    is_partner_known = engine.knows_partner(table, table.to_move)
    _, have_bid, _ = _bidders(table)
    return Seen(
        hand=hand_of(table, table.to_move),
        gone=table.gone,
        trick=trick_of(table),
        best=best_of(table),
        winner=_from_mover(table, table.winner),
        called=table.called,
        target=_target(table, game),
        caller=_from_mover(table, table.caller),
        partner=_from_mover(table, table.partner) if is_partner_known else NOBODY,
        have_bid=have_bid,
    )


@kernel
def look(table: Table, game: Game, inputs: Array, places: Array, moves: Array) -> int:
    """Write the inputs, the suits' places, and the move of each output; count the moves."""
    if table.phase != PLAYING:
        return _look_at_auction(table, game.rules[table.kind], inputs, places, moves)
    seen = _seen(table, game)
    points: Array = table.scratch
    _write_points(table, points)
    network.describe_play(seen, points, inputs, places)
    for step in range(SEATS):
        seat = (table.to_move + step) % SEATS
        network.describe_seat(step, table.points[seat], table.habits[seat], inputs)
    return offer_cards(seen.hand, places, moves)


@kernel
def _look_at_auction(
    table: Table, rules: CompiledRules, inputs: Array, places: Array, moves: Array
) -> int:
    passed, have_bid, top_bidder = _bidders(table)
    seen = Auction(
        hand=hand_of(table, table.to_move),
        kind=table.kind,
        level=NO_BID if table.bid == PASS else table.bid - _first_bid(rules),
        is_calling=table.phase == CALLING,
        passed=passed,
        have_bid=have_bid,
        top_bidder=top_bidder,
        first=_from_mover(table, table.leader),
    )
    network.describe_auction(seen, inputs, places)
    if seen.is_calling:
        for suit in range(SUITS):
            card = network.card_to_call(seen.hand, suit, seen.kind, seen.level)
            moves[network.FIRST_CALL + places[suit]] = FIRST_CALL + card
        return SUITS
    moves[network.PASS] = PASS
    count = 1
    for number, step in enumerate(network.RAISES):
        bid = _first_bid(rules) + seen.level + step
        if bid < rules.next_bids[table.bid, 1]:
            moves[network.FIRST_RAISE + number] = bid
            count += 1
    return count


@kernel
def match_points(table: Table, game: Game, seat: int) -> int:
    """What a seat wins or pays, in a finished deal that was not thrown in."""
    target = _target(table, game)
    callers = (table.caller, table.partner)
    cards_taken = 0
    for pile in range(SEATS):
        if pile in callers:
            cards_taken += table.won[pile]
    is_alone = int(table.caller == table.partner)
    is_sweep = int(cards_taken in (0, CARDS))
    stake: int = game.stakes[target, is_alone, is_sweep, int(seat == table.caller)]
    is_made = engine.callers_points(table) >= target
    return stake if is_made == (seat in callers) else -stake


@kernel
def settle(table: Table, game: Game, seat: int, values: Array) -> None:
    """Write what a finished deal is worth to a seat."""
    if table.called == NONE:  # thrown in
        values[CHANCE] = 0.5
        values[LEAD] = 0
        values[STAKES] = THROWN_IN
        return
    sign = 1 if seat in (table.caller, table.partner) else -1
    points = engine.callers_points(table)
    over_target = points - _target(table, game)
    won = match_points(table, game, seat)
    values[CHANCE] = 1 if won > 0 else 0
    values[LEAD] = sign * (2 * points - ALL_POINTS) / network.LEAD_UNIT
    values[STAKES] = won / 2 + POINT_WORTH * sign * over_target


@kernel
def banked(table: Table, game: Game) -> float:
    """The part of the mover's lead that they can count already, which the network leaves out."""
    if table.called == NONE:
        return 0.0
    points: Array = table.scratch
    _write_points(table, points)
    own, other = network.known_points(_seen(table, game), points)
    return (own - other) / network.LEAD_UNIT


@kernel
def worth(values: Array) -> float:
    """The stakes are what counts, but the chance is learned more exactly."""
    return float(values[CHANCE] + values[STAKES]) / 2


@kernel
def reveal(table: Table, guesses: Array) -> None:
    """Write the right guesses at the hidden trumps."""
    if table.called == NONE:
        return
    seen = hand_of(table, table.to_move) | table.gone | trick_of(table)
    for step in range(1, SEATS):
        hand = hand_of(table, (table.to_move + step) % SEATS)
        for rank in range(RANKS):
            card = RANKS * table.trump + rank
            if not has(seen, card):
                guesses[RANKS * (step - 1) + rank] = has(hand, card)
