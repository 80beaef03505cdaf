"""Train Briscola's networks: python -m examples.training.briscola --out FILE

The table here is the least that self-play needs, and is quick to copy. A test holds it equal to
the rules.
"""

import numpy as np

from cardrules.bots import _masks
from cardrules.bots._briscola import inputs as network
from cardrules.bots._briscola.inputs import Play, Seen, describe, describe_play
from cardrules.bots._masks import (
    ALL_POINTS,
    CARDS,
    NO_CARD,
    RANKS,
    WHOLE_PACK,
    has,
    place_of,
    points_of,
    suit_of,
    takes,
)
from cardrules.briscola._spec import HAND_SIZE
from examples.training.compiled import Array, Table, allow_compiling, kernel, lowest
from examples.training.learning import Plan, train
from examples.training.lookahead import Game

allow_compiling(_masks)
allow_compiling(network)

CHANCE, LEAD = range(2)  # the values
MOST_PLAYERS = 4
POINT_WORTH = 0.0025  # what a point of lead adds to the 1 of a win

TABLE = np.dtype(
    [
        ("players", "i8"),
        ("to_move", "i8"),
        ("is_over", "?"),
        ("trump", "i8"),
        ("hands", "i8", MOST_PLAYERS),
        ("pack", "i1", CARDS),  # the hands, and then the stock with the turned card last
        ("top", "i8"),
        ("gone", "i8"),
        ("lead", "i8"),  # of side 0, in points
        ("points", "i8", 2),
        ("tricks", "i8"),  # how many are finished
        ("trick", "i8"),
        ("best", "i8"),
        ("winner", "i8"),
        ("pot", "i8"),
        ("plays", "i1", (CARDS, len(Play._fields))),  # by trick, and then by seat
    ],
    align=True,
)


@kernel
def deal(table: Table, players: int) -> None:
    for card in range(CARDS):
        other = np.random.randint(card + 1)
        table.pack[card] = table.pack[other]
        table.pack[other] = card
    start(table, players)


@kernel
def start(table: Table, players: int) -> None:
    """Deal from `table.pack`."""
    table.players = players
    table.top = HAND_SIZE * players
    table.hands[:] = 0
    for place in range(table.top):
        table.hands[place % players] |= 1 << table.pack[place]
    table.trump = suit_of(table.pack[CARDS - 1])
    table.is_over = False
    table.to_move = table.gone = table.tricks = table.trick = table.pot = 0
    table.points[:] = 0
    table.best = NO_CARD


@kernel
def _is_partner_winning(table: Table) -> bool:
    return bool(table.best != NO_CARD and table.winner % 2 == table.to_move % 2)


@kernel
def play(table: Table, card: int) -> None:
    seat = table.to_move
    noted = table.plays[table.tricks * table.players + seat]
    noted[0] = card
    noted[1] = table.best
    noted[2] = table.pot
    noted[3] = _is_partner_winning(table)

    table.hands[seat] ^= 1 << card
    table.trick |= 1 << card
    table.pot += points_of(card)
    if table.best == NO_CARD or takes(card, table.best, table.trump):
        table.best = card
        table.winner = seat
    table.to_move = (seat + 1) % table.players
    if table.trick.bit_count() == table.players:
        _finish_trick(table)


@kernel
def _finish_trick(table: Table) -> None:
    table.points[table.winner % 2] += table.pot
    table.gone |= table.trick
    table.trick = table.pot = 0
    table.best = NO_CARD
    table.tricks += 1
    table.to_move = table.winner
    if table.top < CARDS:
        # Face-down cards are all alike, so each seat draws the same one whoever took the trick.
        # That takes the luck of the draw out of a comparison of moves.
        is_last_draw = table.top + table.players == CARDS
        first = table.winner if is_last_draw else 0
        for place in range(table.players):
            table.hands[(first + place) % table.players] |= 1 << table.pack[table.top + place]
        table.top += table.players

    table.lead = table.points[0] - table.points[1]
    table.is_over = table.gone == WHOLE_PACK
    if table.players == 2 and table.top == CARDS:  # nothing is hidden, so nothing needs learning
        table.is_over = True
        leader = table.to_move
        to_come = _best_lead(table.hands[leader], table.hands[1 - leader], table.trump)
        table.lead += to_come if leader == 0 else -to_come


@kernel
def _best_lead(leader: int, follower: int, trump: int) -> int:
    """By how many points the leader's hand can outscore the other."""
    if not leader:
        return 0
    best = -ALL_POINTS
    leads = leader
    while leads:
        led = lowest(leads)
        leads ^= 1 << led
        worst = ALL_POINTS
        answers = follower
        while answers:
            card = lowest(answers)
            answers ^= 1 << card
            own = leader ^ (1 << led)
            other = follower ^ (1 << card)
            pot = points_of(led) + points_of(card)
            if takes(card, led, trump):
                worst = min(worst, -pot - _best_lead(other, own, trump))
            else:
                worst = min(worst, pot + _best_lead(own, other, trump))
        best = max(best, worst)
    return best


@kernel
def _seen(table: Table) -> Seen:
    seat = table.to_move
    hand = table.hands[seat]
    turned = 1 << table.pack[CARDS - 1]
    # The turned card is the only one that can be known to be in another hand.
    first_rival = (seat + 1) % 2
    rivals = turned & (table.hands[first_rival] | table.hands[first_rival + 2])
    partners = turned & table.hands[(seat + 2) % MOST_PLAYERS]
    best = takers = 0
    if table.best != NO_CARD:
        best = 1 << table.best
        rest = hand
        while rest:
            card = lowest(rest)
            rest ^= 1 << card
            if takes(card, table.best, table.trump):
                takers |= 1 << card
    return Seen(
        trump=table.trump,
        hand=hand,
        unseen=WHOLE_PACK & ~(hand | table.trick | table.gone | turned),
        takers=takers,
        best=best,
        rest_of_trick=table.trick & ~best,
        turned=turned if table.top < CARDS else 0,
        with_rivals=rivals,
        with_partners=partners,
        is_partner_winning=_is_partner_winning(table),
        still_to_play=table.players - 1 - table.trick.bit_count(),
        own_points=table.points[seat % 2],
        rival_points=table.points[1 - seat % 2],
        tricks_left=CARDS // table.players - table.tricks,
        stock_size=CARDS - table.top,
    )


@kernel
def look(table: Table, inputs: Array, places: Array, moves: Array) -> int:
    seen = _seen(table)
    describe(seen, inputs, places)
    recalled = network.RECALLED_BY_TWO if table.players == 2 else network.RECALLED_BY_FOUR
    for number, (step, ago) in enumerate(recalled):
        seat = (table.to_move + step) % table.players
        is_yet_to_play = ago == 0 and step % table.players <= seen.still_to_play
        if ago <= table.tricks and not is_yet_to_play:
            noted = table.plays[(table.tricks - ago) * table.players + seat]
            past = Play(noted[0], noted[1], noted[2], noted[3] == 1)
            describe_play(past, number, table.trump, inputs, places)
    rest = seen.hand
    while rest:
        card = lowest(rest)
        rest ^= 1 << card
        moves[place_of(card, places)] = card
    return seen.hand.bit_count()


@kernel
def settle(table: Table, seat: int, values: Array) -> None:
    lead = table.lead if seat % 2 == 0 else -table.lead
    values[CHANCE] = (np.sign(lead) + 1) / 2
    values[LEAD] = lead / network.LEAD_UNIT


@kernel
def banked(table: Table, seat: int, values: Array) -> None:
    values[LEAD] = (table.points[seat % 2] - table.points[1 - seat % 2]) / network.LEAD_UNIT


@kernel
def worth(values: Array) -> float:
    return float(values[CHANCE] + POINT_WORTH * network.LEAD_UNIT * values[LEAD])


@kernel
def reveal(table: Table, places: Array, guesses: Array) -> None:
    unseen = _seen(table).unseen
    for card in range(CARDS):
        if not has(unseen, card):
            continue
        if table.players == 2:
            guesses[place_of(card, places)] = has(table.hands[1 - table.to_move], card)
        elif suit_of(card) == table.trump:
            for step in range(1, table.players):
                hand = table.hands[(table.to_move + step) % table.players]
                guesses[RANKS * (step - 1) + card % RANKS] = has(hand, card)


GAME = Game(
    table=TABLE,
    inputs=network.INPUTS,
    moves=CARDS,
    values=network.GUESSES - network.CHANCE,
    guesses=network.OUTPUTS - network.GUESSES,
    longest_deal=CARDS,
    deal=deal,
    look=look,
    play=play,
    settle=settle,
    banked=banked,
    worth=worth,
    reveal=reveal,
)
PLAN = Plan("briscola", GAME, tables=[2, 4], hidden=(256, 128), emphasis=(16, 1, 0.1, 3))

if __name__ == "__main__":
    train(PLAN)
