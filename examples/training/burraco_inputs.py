"""From a batch of Burraco's tables to the network's inputs, for the position after each legal move.

This is the compiled twin of `positions_after`, and a test holds the two equal.
"""

from typing import NamedTuple, get_type_hints

import numpy as np

from cardrules import burraco
from cardrules._core.cards import ALL_CARDS
from cardrules.bots._burraco import counts, inputs, masks, prospects
from cardrules.bots._burraco.counts import Melds
from cardrules.bots._burraco.forecasts import MOST_WEIGHED
from cardrules.bots._burraco.inputs import INPUTS, describe
from cardrules.bots._burraco.masks import NOTHING, Held
from cardrules.bots._burraco.points import scale_of, scaled_cards
from cardrules.bots._burraco.situation import (
    NOBODY,
    MeldFacts,
    Player,
    RuleFacts,
    Situation,
    meld_facts,
    rule_facts,
)
from cardrules.burraco._spec import HAND_SIZE, WILDS
from cardrules.envs._burraco.encoder import MOST_MELDS
from cardrules.envs._burraco.listing import list_moves
from cardrules.envs._burraco.melds import MELDS
from cardrules.envs._burraco.observing import action_of
from cardrules.envs._burraco.records import CARDS, DRAW, GOES_ON, MOVES, CompiledRules, Table
from cardrules.envs._burraco.turn import apply
from cardrules.envs._compiled.records import Array
from cardrules.envs._compiled.tools import below
from cardrules.envs.batch import Batch
from examples.training.compiled import allow_compiling, compiled

for module in (masks, counts, prospects, inputs):
    allow_compiling(module, fastmath=True, forceinline=True)

_NO_SEAT = -1
_MOST_MOVES = len(MOVES)
_IS_WILD = np.array([card in WILDS for card in ALL_CARDS])


class Choices(NamedTuple):
    """The legal moves of a batch, table after table."""

    inputs: Array
    """For each move, the network's inputs after it."""
    actions: Array
    starts: Array
    """The index of each table's first move, and last the number of moves."""


class Tables:
    """A batch, and what its moves would lead to."""

    def __init__(self, batch: Batch) -> None:
        rules = batch.encoding.rules
        assert isinstance(rules, burraco.Rules)
        self.batch = batch
        self.scale = scale_of(rules)
        self._rule_facts = rule_facts(rules)
        # The network counts cards by the usual scores, whatever the table's are.
        self._rules = batch._engine.rules.copy()
        self._rules["points"] = [scaled_cards(rules)[card] for card in ALL_CARDS]
        fields = np.dtype(list(get_type_hints(MeldFacts).items()), align=True)
        self._meld_facts = np.array([meld_facts(meld, rules) for meld in MELDS], fields)
        self._room = Choices(
            inputs=np.zeros((batch.size * MOST_WEIGHED, INPUTS), np.float32),
            actions=np.zeros(batch.size * MOST_WEIGHED, np.int64),
            starts=np.zeros(batch.size + 1, np.int64),
        )

    def choices(self) -> Choices:
        """The legal moves at each table. The next call writes over them."""
        engine = self.batch._engine
        room = self._room
        _gather(engine.tables, self._rules, engine.lookup, self._rule_facts, self._meld_facts, room)
        count = room.starts[-1]
        return Choices(room.inputs[:count], room.actions[:count], room.starts)


@compiled
def _gather(
    tables: Array, rules_row: Array, melds: Array, options: RuleFacts, facts: Array, out: Choices
) -> None:
    rules = rules_row[0]
    scratch = tables[:1].copy()
    moves = np.empty(_MOST_MOVES, np.int64)
    copies = np.empty(CARDS, np.int8)
    own_room = facts[:MOST_MELDS].copy()
    rival_room = facts[:MOST_MELDS].copy()
    row = 0
    for index in range(len(tables)):
        before = tables[index]
        out.starts[index] = row
        count = list_moves(before, rules, melds, moves)
        while count > MOST_WEIGHED:  # a huge hand's moves are thinned at random
            count -= 1
            moves[below(before, count + 1)] = moves[count]
        unseen = _unseen(before, rules, melds, copies)
        for move in moves[:count]:
            scratch[0] = before
            after = scratch[0]
            if move != DRAW:
                apply(after, rules, melds, move)
            now = _situation(before, after, rules, options, unseen, move == DRAW)
            rival, _, _ = _others(after, rules, before.to_move)
            own_melds = _melds_of(after, before.to_move, facts, own_room)
            rival_melds = _melds_of(after, rival, facts, rival_room)
            out.inputs[row] = 0
            describe(now, own_melds, rival_melds, out.inputs[row])
            out.actions[row] = action_of(before, rules, melds, move)
            row += 1
    out.starts[len(tables)] = row


@compiled
def _situation(
    before: Table,
    after: Table,
    rules: CompiledRules,
    options: RuleFacts,
    unseen: Held,
    will_draw: bool,
) -> Situation:
    mover = before.to_move
    rival, other_rival, partner = _others(after, rules, mover)
    has_new_pozzetto = after.pozzetti_taken > before.pozzetti_taken
    hand = NOTHING if has_new_pozzetto else _held(after.hands[mover], rules)
    pile = NOTHING
    for place in range(after.in_pile):
        pile = masks.joined(pile, _one_card(after.pile[place], rules))
    return Situation(
        rules=options,
        hand=hand,
        pile=pile,
        unseen=unseen,
        rival=_player(after, rules, rival),
        other_rival=_player(after, rules, other_rival),
        partner=_player(after, rules, partner),
        has_pozzetto=_is_past_the_pozzetto(after, mover),
        rival_has_pozzetto=_is_past_the_pozzetto(after, rival),
        draws_left=_draws_left(after, rules),
        turns_to_stall=rules.stall_turns - after.idle_turns,
        will_draw=will_draw,
        has_new_pozzetto=has_new_pozzetto,
        is_turn_over=after.to_move != mover,
        is_deal_over=after.ending != GOES_ON,
        must_meld=bool(after.must_meld),
    )


@compiled
def _is_past_the_pozzetto(table: Table, seat: int) -> bool:
    return bool(table.has_pozzetto[table.side_of[seat]]) or table.pozzetti_left == 0


@compiled
def _draws_left(table: Table, rules: CompiledRules) -> int:
    draws = rules.cards - table.top - rules.never_drawn
    if rules.is_brazilian:
        draws += HAND_SIZE * table.pozzetti_left
    return draws


@compiled
def _others(table: Table, rules: CompiledRules, seat: int) -> tuple[int, int, int]:
    """The seats of the next rival, the other rival and the partner."""
    rival = other_rival = partner = _NO_SEAT
    for step in range(1, rules.players):
        other = (seat + step) % rules.players
        if table.side_of[other] == table.side_of[seat]:
            partner = other
        elif rival == _NO_SEAT:
            rival = other
        else:
            other_rival = other
    return rival, other_rival, partner


@compiled
def _player(table: Table, rules: CompiledRules, seat: int) -> Player:
    if seat == _NO_SEAT:
        return NOBODY
    return Player(_held(table.known[seat], rules), int(np.int64(table.sizes[seat])))


@compiled
def _melds_of(table: Table, seat: int, facts: Array, room: Array) -> Melds:
    """The facts of the melds of a seat's side, written into `room`."""
    side = table.side_of[seat]
    for index in range(table.opened[side]):
        room[index] = facts[table.melds[side, index]]
    return room[: table.opened[side]]  # type: ignore[return-value]  # Numba reads rows by name


@compiled
def _unseen(table: Table, rules: CompiledRules, melds: Array, copies: Array) -> Held:
    """The cards whose place the mover does not know. They are counted in `copies`."""
    copies[:] = 0
    for card in rules.pack[: rules.cards]:
        copies[card] += 1
    for seat in range(rules.players):
        copies -= table.hands[seat] if seat == table.to_move else table.known[seat]
    for card in table.pile[: table.in_pile]:
        copies[card] -= 1
    for side in range(table.sides):
        for row in table.melds[side, : table.opened[side]]:
            for card in melds[row].cards[: melds[row].length]:
                copies[card] -= 1
    return _held(copies, rules)


@compiled
def _held(copies: Array, rules: CompiledRules) -> Held:
    """Cards that are given as how many there are of each."""
    once = twice = wilds = size = points = 0
    for card in range(CARDS):
        # Without branches, this loop is compiled to vector instructions.
        naturals = copies[card] * (not _IS_WILD[card])
        once |= (naturals > 0) << card
        twice |= (naturals > 1) << card
        wilds += copies[card] - naturals
        size += copies[card]
        points += copies[card] * rules.points[card]
    return Held(once, twice, wilds, size, points)


@compiled
def _one_card(card: int, rules: CompiledRules) -> Held:
    points = int(np.int64(rules.points[card]))
    if _IS_WILD[card]:
        return Held(0, 0, 1, 1, points)
    return Held(1 << card, 0, 0, 1, points)
