"""From the tables of a batch of Burraco to the network's inputs, for the position after each legal move."""

from typing import Any

import numpy as np

from cardrules._core.cards import ALL_CARDS
from cardrules.bots._trained import burraco_inputs
from cardrules.bots._trained.burraco_inputs import (
    INPUTS,
    Held,
    MeldFacts,
    Situation,
    describe,
    facts_of,
)
from cardrules.burraco._spec import WILDS
from cardrules.envs.batch import Batch
from cardrules.envs.batch._burraco import _MELDS, MOST_MOVES
from cardrules.envs.batch._burraco_kernel import action_of
from cardrules.envs.batch._burraco_turn import CARDS, DRAW, GOES_ON, PACK_SIZE, apply, list_moves
from cardrules.envs.batch._tools import Array, Row, below
from examples.training.compiled import allow_compiling, compiled

allow_compiling(burraco_inputs)

MOST_TRIED = 60  # of a huge hand's moves, drawn at random
_IS_WILD = np.array([card in WILDS for card in ALL_CARDS])


@compiled
def _held(counts: Array) -> Held:
    once = twice = wilds = size = 0
    for card in range(CARDS):
        once, twice = once | (counts[card] > 0) << card, twice | (counts[card] > 1) << card
        wilds, size = wilds + counts[card] * _IS_WILD[card], size + counts[card]
    return Held(once, twice, wilds, size)


@compiled
def _gone_twice(table: Row, rules: Row, melds: Array, counts: Array) -> int:
    counts[:] = table.hands[table.to_move]
    for seat in range(rules.players):
        if seat != table.to_move:
            counts += table.known[seat]
    for card in table.pile[: table.in_pile]:
        counts[card] += 1
    for side in range(table.sides):
        for row in table.melds[side, : table.opened[side]]:
            for card in melds[row].cards[: melds[row].size]:
                counts[card] += 1
    return _held(counts).twice


@compiled
def _situation(
    before: Row, table: Row, rules: Row, move: int, gone: int, options: Array, counts: Array
) -> tuple[Situation, int]:
    """What the mover knows of `table`, which is `before` after the move; and the rival's side."""
    seat = before.to_move
    side, rival, other_rival, partner = table.side_of[seat], -1, -1, -1
    for step in range(1, rules.players):
        other = (seat + step) % rules.players
        if table.side_of[other] == side:
            partner = other
        elif rival < 0:
            rival = other
        else:
            other_rival = other
    is_new, nothing, points = table.pozzetti_taken > before.pozzetti_taken, Held(0, 0, 0, 0), 0
    counts[:] = 0
    for place in range(table.in_pile):
        counts[table.pile[place]] += 1
    for card in range(0 if is_new else CARDS):
        points += rules.points[card] * table.hands[seat, card]
    hand, with_partner = (
        nothing if is_new else _held(table.hands[seat]),
        nothing if partner < 0 else _held(table.known[partner]),
    )
    return Situation(
        hand=hand,
        pile=_held(counts),
        with_rival=_held(table.known[rival]),
        with_partner=with_partner,
        hand_points=points,
        gone_twice=gone,
        set_ranks=options[0],
        rival_size=table.sizes[rival] + 0,
        other_rival_size=table.sizes[other_rival] * (other_rival >= 0),
        partner_size=table.sizes[partner] * (partner >= 0),
        has_pozzetto=table.has_pozzetto[side] + 0,
        rival_has_pozzetto=table.has_pozzetto[table.side_of[rival]] + 0,
        stock_size=PACK_SIZE - table.top,
        turns_to_stall=min(rules.stall_turns - table.idle_turns, 6),
        will_draw=int(move == DRAW),
        has_new_pozzetto=int(is_new),
        is_turn_over=int(table.to_move != seat),
        is_deal_over=int(table.ending != GOES_ON),
        must_meld=table.must_meld + 0,
        pile_binds=int(rules.must_meld),
        needs_clean=options[1],
    ), table.side_of[rival]


@compiled
def _gather(
    tables: Array,
    rules_row: Array,
    melds: Array,
    facts: Array,
    options: Array,
    inputs: Array,
    actions: Array,
    starts: Array,
) -> None:
    rules, scratch, moves = rules_row[0], tables[:1].copy(), np.empty(MOST_MOVES, np.int64)
    sides, counts, at = facts[:72].copy(), np.empty(CARDS, np.int8), 0
    for index in range(len(tables)):
        before, after, starts[index] = tables[index], scratch[0], at
        number, gone = (
            list_moves(before, rules, melds, moves),
            _gone_twice(before, rules, melds, counts),
        )
        while number > MOST_TRIED:
            moves[below(before, number)], number = moves[number - 1], number - 1
        for move in moves[:number]:
            scratch[0] = tables[index]
            if move != DRAW:
                apply(after, rules, melds, move)
            now, rival = _situation(before, after, rules, move, gone, options, counts)
            own = after.side_of[before.to_move]
            for offset, side in ((0, own + 0), (36, rival + 0)):
                for place in range(after.opened[side]):
                    sides[offset + place] = facts[after.melds[side, place]]
            inputs[at] = 0
            describe(
                now, sides[: after.opened[own]], sides[36 : 36 + after.opened[rival]], inputs[at]
            )  # type: ignore[arg-type]
            actions[at], at = action_of(before, rules, melds, move), at + 1
    starts[len(tables)] = at


class Tables:
    """A batch, and what its moves would lead to."""

    def __init__(self, batch: Batch) -> None:
        rules: Any = batch.encoding.rules
        self.batch = batch
        self._facts = np.array(
            [facts_of(it, rules) for it in _MELDS], [(name, np.int64) for name in MeldFacts._fields]
        )
        self._options = np.array([burraco_inputs.set_ranks_of(rules), rules.clean_to_close])
        self._inputs = np.zeros((batch.size * MOST_TRIED, INPUTS), np.float32)
        self._actions, self._starts = (
            np.zeros(batch.size * MOST_TRIED, np.int64),
            np.zeros(batch.size + 1, np.int64),
        )

    def gather(self) -> tuple[Array, Array, Array]:
        """A row of inputs and an action for each move, table after table; and where each table's rows start."""
        engine: Any = self.batch._engine
        arrays = self._inputs, self._actions, self._starts
        _gather(engine.tables, engine.rules, engine.lookup, self._facts, self._options, *arrays)
        return self._inputs[: self._starts[-1]], self._actions, self._starts
