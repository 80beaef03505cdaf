"""Briscola for self-play: the kernels of `Batch` play it, and this shows it to the network.

A test holds the inputs equal to those that the bots give the network.
"""

from typing import Annotated, NamedTuple

import numpy as np

from cardrules import briscola
from cardrules.bots._briscola import card_odds
from cardrules.bots._briscola import inputs as network
from cardrules.bots._briscola.card_odds import Play, note_play
from cardrules.bots._briscola.inputs import WATCHED, Seen, describe, describe_odds
from cardrules.bots._tricks.masks import (
    ALL_POINTS,
    CARDS,
    RANKS,
    WHOLE_PACK,
    cards_over,
    has,
    place_of,
    suit_of,
    total_points,
)
from cardrules.briscola._spec import HAND_SIZE
from cardrules.envs._briscola import kernel as engine
from cardrules.envs._briscola import records
from cardrules.envs._compiled.engine import setup_for
from cardrules.envs._compiled.records import Floats
from cardrules.envs._tricks.kernel import action_of, hand_of
from examples.training.compiled import Array, allow_compiling, kernel
from examples.training.self_play import offer_cards
from examples.training.trick_positions import best_of, compiled_rules, trick_of

allow_compiling(card_odds)
allow_compiling(network)

MOST_PLAYERS = 4
_USUAL, _FIXED_DRAWS = range(2)  # the records of `Game.rules`


class Table(records.Table):
    """A table of `Batch`, with what training adds to it."""

    players: int
    is_settled: bool  # whether the result is known
    lead: int  # that result: side 0's lead in points
    drawn: int  # the cards that were drawn after the last trick
    odds: Annotated[Floats, MOST_PLAYERS, CARDS]  # by seat, what its plays tell of its hand


class Game(NamedTuple):
    """What a move needs besides the table."""

    rules: Array
    takers: Array
    play_logits: Array  # from which the odds of cards are inferred; training learns them
    searched: Array  # tables to search the last tricks at


def game_for(players: int) -> Game:
    usual = briscola.Rules(players=players)
    rules = compiled_rules([usual, usual])
    # Face-down cards are all alike, so each seat can draw the same one whoever took the trick.
    # That takes the luck of the draw out of a comparison of moves.
    rules["drawer"][_FIXED_DRAWS] = rules["drawer"][_USUAL, 0]
    return Game(
        rules=rules,
        takers=setup_for(usual).lookup,
        play_logits=np.zeros((card_odds.ROWS, card_odds.KINDS), np.float32),
        searched=np.zeros(2 * HAND_SIZE + 1, Table.DTYPE),
    )


@kernel
def deal(table: Table, game: Game) -> None:
    """Shuffle with Numba's generator, which is the one that the seeds of the weights are for."""
    deck = game.searched[0].stock
    for card in range(CARDS):
        other = np.random.randint(card + 1)
        deck[card] = deck[other]
        deck[other] = card
    start(table, game, deck)


@kernel
def start(table: Table, game: Game, deck: Array) -> None:
    """Deal the deck a card at a time, from seat 0. Its last card is the turned one."""
    rules = game.rules[_USUAL]
    for place, card in enumerate(deck):
        number, seat = divmod(place, rules.players)
        table.stock[HAND_SIZE * seat + number if number < HAND_SIZE else place] = card
    engine.start(table, rules, 0)
    table.players = rules.players
    table.is_settled = False
    table.drawn = 0
    table.odds[:] = 1


@kernel
def tricks_left(table: Table) -> int:
    return (CARDS - table.gone.bit_count()) // table.players


@kernel
def _is_partner_winning(table: Table) -> bool:
    return table.in_trick > 0 and table.winner % 2 == table.to_move % 2


@kernel
def as_play(table: Table, card: int) -> Play:
    trick = trick_of(table)
    return Play(
        card=card,
        trump=table.trump,
        best=best_of(table),
        pot=total_points(trick),
        was_partner_winning=_is_partner_winning(table),
        still_to_play=table.players - 1 - table.in_trick,
        tricks_left=tricks_left(table),
        unplayed=WHOLE_PACK & ~(table.gone | trick | 1 << card),
    )


@kernel
def play(table: Table, game: Game, card: int) -> None:
    note_play(table.odds[table.to_move], as_play(table, card), game.play_logits)
    top = table.top
    is_last_draw = top + table.players == CARDS  # the turned card is face up, so the order counts
    rules = game.rules[_USUAL if is_last_draw else _FIXED_DRAWS]
    engine.act(table, rules, game.takers, action_of(table, card))
    if table.in_trick:
        return

    table.drawn = 0
    for place in range(top, table.top):
        table.drawn |= 1 << table.stock[place]
    # Once two players have drawn the stock nothing is hidden, so nothing needs learning.
    if engine.is_over(table) or (table.players == 2 and table.top == CARDS):
        table.is_settled = True
        game.searched[0] = table
        table.lead = _final_lead(game, 0, -ALL_POINTS, ALL_POINTS)


@kernel
def _final_lead(game: Game, depth: int, least: int, most: int) -> int:
    """Side 0's lead after the best play at `game.searched[depth]`, by alpha-beta search."""
    table = game.searched[depth]
    if engine.is_over(table):
        return int(table.points[0] - table.points[1])
    for card in table.hands[table.to_move, : table.sizes[table.to_move]]:
        game.searched[depth + 1] = table
        engine.act(
            game.searched[depth + 1], game.rules[_USUAL], game.takers, action_of(table, card)
        )
        lead = _final_lead(game, depth + 1, least, most)
        if table.to_move == 0:
            least = max(least, lead)
        else:
            most = min(most, lead)
        if least >= most:
            break
    return least if table.to_move == 0 else most


@kernel
def _seen(table: Table) -> Seen:
    seat = table.to_move
    hand = hand_of(table, seat)
    trick = trick_of(table)
    best = 1 << table.best if table.in_trick else 0
    # The turned card is the only one that can be known to be in another hand.
    turned = 1 << table.stock[CARDS - 1]
    on_the_table = turned if table.top < CARDS else 0
    first_rival = (seat + 1) % 2
    return Seen(
        players=table.players,
        trump=table.trump,
        hand=hand,
        unseen=WHOLE_PACK & ~(hand | trick | table.gone | turned),
        takers=hand & cards_over(best_of(table), table.trump),
        best=best,
        rest_of_trick=trick & ~best,
        turned=on_the_table,
        with_rivals=table.known[first_rival] | table.known[first_rival + 2],
        with_partners=table.known[(seat + 2) % MOST_PLAYERS],
        is_partner_winning=_is_partner_winning(table),
        still_to_play=table.players - 1 - table.in_trick,
        own_points=table.points[seat % 2],
        rival_points=table.points[1 - seat % 2],
        tricks_left=tricks_left(table),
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
    for step in range(1, table.players):
        hand = hand_of(table, (table.to_move + step) % table.players)
        for card in range(CARDS):
            if not has(unseen, card):
                continue
            if table.players == 2:
                guesses[place_of(card, places)] = has(hand, card)
            elif suit_of(card) == table.trump:
                guesses[RANKS * (step - 1) + card % RANKS] = has(hand, card)
