"""From Burraco's values to the records of its kernel, and back."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, chain, pairwise

import attrs
import numpy as np

from cardrules._core.cards import ALL_CARDS, INDEX, Card, Cards, Rank, in_order, mask_of
from cardrules.burraco import Attach, OpenMeld, Rules, State, legal_moves, new_game
from cardrules.burraco._spec import (
    SPEC,
    WILDS,
    allows_set,
    has_soloist,
    is_brazilian,
    never_drawn,
    points_by_card,
    pozzetto_sizes,
    stall_turns,
)
from cardrules.envs._burraco import greedy, listing, observing, sampling, turn
from cardrules.envs._burraco.melds import MELDS, lookup, row_of
from cardrules.envs._burraco.records import (
    ACTIONS,
    CARDS,
    ENDINGS,
    GOES_ON,
    OPENINGS,
    CompiledRules,
    Table,
)
from cardrules.envs._burraco.slots import GROUPS, SHOWN_AT, SLOTS, key_of
from cardrules.envs._compiled.loops import CompiledGame, Kernels
from cardrules.envs._compiled.records import Int8s, copy_record, new_record
from cardrules.envs._compiled.tools import NONE, has_bit


def _indices(cards: Iterable[Card]) -> list[int]:
    return [INDEX[card] for card in cards]


def _put(array: Int8s, cards: Iterable[Card]) -> None:
    """Write the cards at the start of the array."""
    indices = _indices(cards)
    array[: len(indices)] = indices


def _cards(indices: Int8s) -> Cards:
    return tuple([ALL_CARDS[index] for index in indices.tolist()])


def _counts(cards: Cards) -> list[int]:
    """How many there are of each card."""
    counts = [0] * CARDS
    for card in cards:
        counts[INDEX[card]] += 1
    return counts


def _counted(counts: Int8s) -> Cards:
    return _cards(np.repeat(np.arange(CARDS, dtype=np.int8), counts))


def _pozzetti_bounds(rules: Rules, left: int) -> list[int]:
    """Where each of the pozzetti that are left starts among a table's, and where the last ends."""
    bounds = list(accumulate(pozzetto_sizes(rules), initial=0))
    return bounds[-1 - left :]


def _compile_rules(rules: Rules) -> CompiledRules:
    compiled = copy_record(_under_any_rules())
    start = new_game(rules, seed=0)
    compiled.players = rules.players
    compiled.sides = len(start.sides)
    compiled.cards = len(SPEC.pack(rules))
    compiled.turned_up = len(start.discards)
    compiled.pozzetti = start.pozzetti_left
    for left in range(start.pozzetti_left + 1):
        compiled.pozzetti_from[left] = _pozzetti_bounds(rules, left)[0]
    _put(compiled.pack, SPEC.pack(rules))

    compiled.allow_rediscard = rules.allow_rediscard
    compiled.penalty_if_none_taken = rules.penalty_if_none_taken
    compiled.must_meld = rules.pile == "must_meld"
    compiled.has_soloist = has_soloist(rules)
    compiled.is_brazilian = is_brazilian(rules)
    compiled.stall_turns = stall_turns(rules)
    compiled.never_drawn = never_drawn(rules)
    compiled.wilds = mask_of(WILDS)
    for index, group in enumerate(GROUPS):
        if isinstance(group, Rank) and not allows_set(rules, group):
            compiled.barred |= 1 << index

    compiled.closing = rules.scoring.closing
    compiled.no_pozzetto = -rules.scoring.no_pozzetto
    compiled.points[:] = [points_by_card(rules)[card] for card in ALL_CARDS]
    return compiled


@cache
def _under_any_rules() -> CompiledRules:
    """The arrays of the openings and the attachments, which no option changes."""
    compiled = new_record(CompiledRules)
    places = {move: place for place, move in enumerate(_openings_as_listed())}
    for opening, move in enumerate(OPENINGS):
        first, second, third = _indices(move.cards)
        row = row_of(move.cards)
        compiled.seconds[first] |= 1 << second
        compiled.thirds[first, second] |= 1 << third
        compiled.opening_of[first, second, third] = opening
        compiled.opening_melds[opening] = row
        compiled.opening_groups[opening] = 1 << key_of(MELDS[row]).group
        compiled.opening_places[opening] = places[move]

    for action, attachment in enumerate(ACTIONS):
        if isinstance(attachment, Attach):
            (card,) = _indices(attachment.cards)
            compiled.attach_actions[attachment.meld, card] = action
            compiled.action_slots[action] = attachment.meld
            compiled.action_cards[action] = card
    compiled.shown_at[:] = [SHOWN_AT.get(slot, NONE) for slot in range(SLOTS)]
    return compiled


def _openings_as_listed() -> list[OpenMeld]:
    """Every opening, in the order of `legal_moves`. A hand of the whole pack has them all."""
    start = new_game(seed=0)
    state = attrs.evolve(start, hands=(in_order(SPEC.pack(start.rules)), ()), has_drawn=True)
    return [move for move in legal_moves(state) if isinstance(move, OpenMeld)]


def _write(table: Table, state: State) -> None:
    table.to_move = state.to_move
    table.has_drawn = state.has_drawn
    table.must_meld = state.must_meld
    table.idle_turns = state.idle_turns
    table.picked = NONE if state.picked is None else INDEX[state.picked]

    for seat, hand in enumerate(state.hands):
        table.hands[seat] = _counts(hand)
        table.known[seat] = _counts(state.known[seat])
        table.once[seat] = mask_of(hand)
        table.twice[seat] = mask_of(card for card in hand if hand.count(card) > 1)
        table.sizes[seat] = len(hand)
        table.side_of[seat] = state.side_of(seat)
        if seat in state.unplayed:
            table.unplayed |= 1 << seat

    table.sides = len(state.sides)
    for side, melds in enumerate(state.melds):
        table.melds[side, : len(melds)] = [row_of(meld.cards) for meld in melds]
        table.opened[side] = len(melds)
        table.has_pozzetto[side] = state.pozzetto_taken[side]

    _put(table.pile, state.discards)
    table.in_pile = len(state.discards)
    table.top = len(SPEC.pack(state.rules)) - len(state.stock)
    _put(table.deck[table.top :], state.stock)
    table.pozzetti_taken = state.pozzetto_taken.count(True)
    table.pozzetti_left = state.pozzetti_left
    start = _pozzetti_bounds(state.rules, state.pozzetti_left)[0]
    _put(table.pozzetti[start:], chain(*state.pozzetti))


def _read(table: Table, rules: Rules) -> State:
    seats = range(rules.players)
    sides = range(table.sides)
    rows = [table.melds[side, : table.opened[side]].tolist() for side in sides]
    bounds = _pozzetti_bounds(rules, table.pozzetti_left)
    return State(
        rules=rules,
        hands=tuple(_counted(table.hands[seat]) for seat in seats),
        known=tuple(_counted(table.known[seat]) for seat in seats),
        to_move=table.to_move,
        is_over=table.ending != GOES_ON,
        sides=tuple(tuple(seat for seat in seats if table.side_of[seat] == side) for side in sides),
        melds=tuple(tuple(MELDS[row] for row in rows[side]) for side in sides),
        pozzetto_taken=tuple(bool(table.has_pozzetto[side]) for side in sides),
        discards=_cards(table.pile[: table.in_pile]),
        has_drawn=table.has_drawn,
        picked=None if table.picked == NONE else ALL_CARDS[table.picked],
        idle_turns=table.idle_turns,
        ending=ENDINGS[table.ending],
        stock=_cards(table.deck[table.top : len(SPEC.pack(rules))]),
        pozzetti=tuple(_cards(table.pozzetti[start:stop]) for start, stop in pairwise(bounds)),
        must_meld=table.must_meld,
        unplayed=tuple(seat for seat in seats if has_bit(table.unplayed, seat)),
    )


GAME = CompiledGame[Table, CompiledRules, Rules, State](
    table_class=Table,
    kernels=Kernels(
        deal=turn.deal,
        is_over=turn.is_over,
        list_actions=observing.list_actions,
        act=observing.act,
        observe=observing.observe,
        write_margins=turn.write_margins,
        play_out=listing.play_out,
        greedy_action=greedy.greedy_action,
        redeal=sampling.redeal,
    ),
    compile_rules=_compile_rules,
    lookup=lookup,
    write=_write,
    read=_read,
)
