"""From the tables of a batch of Briscola to the network's inputs, and the exact end game."""

from typing import Any

import numpy as np

from cardrules.bots._trained import briscola_inputs
from cardrules.bots._trained.briscola_inputs import CARDS, INPUTS, SUIT, WORTH, Seen, describe
from cardrules.envs.batch import Batch
from cardrules.envs.batch._briscola_kernel import hand_of
from cardrules.envs.batch._tools import Array, Row, lowest
from examples.training.compiled import allow_compiling, compiled

allow_compiling(briscola_inputs)

SECRETS = (
    4 * CARDS
)  # for the critic: the next player's hand, the partner's, the other rival's or the next draws


@compiled
def _seen(table: Row, rules: Row, takers: Array) -> Seen:
    seat, side, trick = table.to_move, rules.side_of[table.to_move], 0
    hand, rivals, partners = hand_of(table, seat), 0, 0
    for place in range(table.in_trick):
        trick |= 1 << table.trick[place]
    for other in range(rules.players):
        if rules.side_of[other] != side:
            rivals |= table.known[other]
        elif other != seat:
            partners |= table.known[other]
    turned = 1 << table.stock[rules.cards - 1] if table.top < rules.cards else 0
    best = 1 << table.best if table.in_trick else 0
    return Seen(
        trump=np.int64(table.trump),  # type: ignore[arg-type]
        hand=hand,
        unseen=rules.whole_pack & ~(hand | trick | table.gone | turned | rivals | partners),
        takers=hand & takers[table.trump, table.best] if best else 0,
        best=best,
        rest_of_trick=trick & ~best,
        turned=turned,
        with_rivals=rivals,
        with_partners=partners,
        is_partner_winning=1 if best and rules.side_of[table.winner] == side else 0,
        still_to_play=rules.players - 1 - table.in_trick,
        own_points=table.points[side] + 0,
        rival_points=table.points[1 - side] + 0,
        tricks_left=(rules.cards - table.top) // rules.players + table.sizes[seat],
        stock_size=rules.cards - table.top,
    )


@compiled
def _gather(tables: Array, rules_row: Array, takers: Array, inputs: Array, actions: Array) -> None:
    rules, suits, places = rules_row[0], np.zeros(4, np.int64), np.zeros(CARDS, np.int64)
    for index in range(len(tables)):
        table = tables[index]
        describe(_seen(table, rules, takers), inputs[index], suits)
        for place in range(CARDS):
            card = SUIT * suits[place // SUIT] + place % SUIT
            places[card], actions[index, place] = place, (card - SUIT * table.trump) % CARDS
        for step in range(1, rules.players):
            seat = rules.after[table.to_move, step]
            for card in table.hands[seat, : table.sizes[seat]]:
                inputs[index, INPUTS + CARDS * (step - 1) + places[card]] = 1
        for step in range(
            min(rules.players, rules.cards - table.top)
        ):  # the next draws, for two in their order
            plane = rules.players - 1 + step * (rules.players == 2)
            inputs[index, INPUTS + CARDS * plane + places[table.stock[table.top + step]]] = 1


def gather(batch: Batch) -> tuple[Array, Array]:
    """A row for each table: the inputs and then the critic's secrets; and the action of each of the outputs."""
    inputs, actions = (
        np.zeros((batch.size, INPUTS + SECRETS), np.float32),
        np.zeros((batch.size, CARDS), np.int64),
    )
    engine: Any = batch._engine
    _gather(engine.tables, engine.rules, engine.lookup, inputs, actions)
    return inputs, actions


@compiled
def _best_lead(leader: int, follower: int, takers: Array) -> int:
    """By how many points the leader can outscore the other in the tricks that are left."""
    best, leads = -999 if leader else 0, leader
    while leads:
        led, leads = lowest(leads), leads & leads - 1
        worst, answers = 999, follower
        while answers:
            card, answers = lowest(answers), answers & answers - 1
            own, other = leader ^ 1 << led, follower ^ 1 << card
            if takers[led] >> card & 1:
                worst = min(worst, -WORTH[led] - WORTH[card] - _best_lead(other, own, takers))
            else:
                worst = min(worst, WORTH[led] + WORTH[card] + _best_lead(own, other, takers))
        best = max(best, worst)
    return best


@compiled
def _solve(tables: Array, takers: Array) -> Array:
    margins = np.zeros(len(tables), np.float32)
    for index in range(len(tables)):
        table = tables[index]
        lead = _best_lead(
            hand_of(table, table.to_move), hand_of(table, 1 - table.to_move), takers[table.trump]
        )
        margins[index] = table.points[0] - table.points[1] + (-lead if table.to_move else lead)
    return margins


def solved_margins(batch: Batch) -> Array:
    """For two players with the stock gone: seat 0's final lead at each table, if both play perfectly."""
    engine: Any = batch._engine
    return _solve(engine.tables, engine.lookup)
