"""The least of Briscola that self-play needs, in a record that is quick to copy.

A test holds it equal to the rules, and what it shows a network equal to what the bots show theirs.
"""

import numpy as np

from cardrules.bots._briscola import inputs as network
from cardrules.bots._briscola import tells
from cardrules.bots._briscola.inputs import WATCHED, Seen, describe, describe_odds
from cardrules.bots._briscola.tells import Play, note_play
from cardrules.bots._tricks.masks import (
    ALL_POINTS,
    CARDS,
    NO_CARD,
    RANKS,
    WHOLE_PACK,
    cards_over,
    has,
    lowest,
    place_of,
    points_of,
    suit_of,
    takes,
)
from cardrules.briscola._spec import HAND_SIZE
from examples.training.compiled import Array, Table, allow_compiling, kernel
from examples.training.desk import offer_cards

allow_compiling(tells)
allow_compiling(network)

MOST_PLAYERS = 4

TABLE = np.dtype(
    [
        ("players", "i8"),
        ("to_move", "i8"),
        ("is_over", "?"),
        ("trump", "i8"),
        ("hands", "i8", MOST_PLAYERS),
        ("drawn", "i8"),  # the cards that were drawn after the last trick
        ("pack", "i1", CARDS),  # the hands, and then the stock with the turned card last
        ("top", "i8"),
        ("gone", "i8"),
        ("lead", "i8"),  # of side 0, in points, once the deal is over
        ("points", "i8", 2),
        ("tricks_left", "i8"),
        ("trick", "i8"),
        ("best", "i8"),
        ("winner", "i8"),
        ("pot", "i8"),
        ("odds", "f4", (MOST_PLAYERS, CARDS)),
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
    table.to_move = table.gone = table.drawn = table.trick = table.pot = 0
    table.tricks_left = CARDS // players
    table.points[:] = 0
    table.best = NO_CARD
    table.odds[:] = 1


@kernel
def _is_partner_winning(table: Table) -> bool:
    return bool(table.best != NO_CARD and table.winner % 2 == table.to_move % 2)


@kernel
def _still_to_play(table: Table) -> int:
    return int(table.players - 1 - table.trick.bit_count())


@kernel
def as_play(table: Table, card: int) -> Play:
    return Play(
        card=card,
        trump=table.trump,
        best=table.best,
        pot=table.pot,
        was_partner_winning=_is_partner_winning(table),
        still_to_play=_still_to_play(table),
        tricks_left=table.tricks_left,
        unplayed=WHOLE_PACK & ~(table.gone | table.trick | 1 << card),
    )


@kernel
def play(table: Table, card: int, likings: Array) -> None:
    seat = table.to_move
    note_play(table.odds[seat], as_play(table, card), likings)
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
    table.trick = table.pot = table.drawn = 0
    table.best = NO_CARD
    table.tricks_left -= 1
    table.to_move = table.winner
    if table.top < CARDS:
        # Face-down cards are all alike, so each seat draws the same one whoever took the trick.
        # That takes the luck of the draw out of a comparison of moves.
        is_last_draw = table.top + table.players == CARDS
        first = table.winner if is_last_draw else 0
        for place in range(table.players):
            card = 1 << table.pack[table.top + place]
            table.hands[(first + place) % table.players] |= card
            table.drawn |= card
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
    best = 0 if table.best == NO_CARD else 1 << table.best
    on_the_table = turned if table.top < CARDS else 0
    return Seen(
        players=table.players,
        trump=table.trump,
        hand=hand,
        unseen=WHOLE_PACK & ~(hand | table.trick | table.gone | turned),
        takers=hand & cards_over(table.best, table.trump),
        best=best,
        rest_of_trick=table.trick & ~best,
        turned=on_the_table,
        with_rivals=turned & (table.hands[first_rival] | table.hands[first_rival + 2]),
        with_partners=turned & table.hands[(seat + 2) % MOST_PLAYERS],
        is_partner_winning=_is_partner_winning(table),
        still_to_play=_still_to_play(table),
        own_points=table.points[seat % 2],
        rival_points=table.points[1 - seat % 2],
        tricks_left=table.tricks_left,
        stock_size=CARDS - table.top,
    )


@kernel
def look(table: Table, inputs: Array, places: Array, moves: Array) -> int:
    """Write the inputs, the suits' places, and the card of each output; count the cards."""
    seen = _seen(table)
    describe(seen, inputs, places)
    for number in range(table.players - 1):
        seat = (table.to_move + WATCHED[number]) % table.players
        describe_odds(seen, number, table.odds[seat], inputs, places)
    return offer_cards(seen.hand, places, moves)


@kernel
def reveal(table: Table, places: Array, guesses: Array) -> None:
    """Write the right guesses at the hidden cards."""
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
