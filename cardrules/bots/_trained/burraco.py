"""Asking Burraco's network what moves lead to."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from cardrules._core.cards import ALL_CARDS, Cards, in_order
from cardrules._core.contract import spec_of
from cardrules.bots._trained.burraco_inputs import (
    BIT,
    INPUTS,
    LEAD_WEIGHT,
    Held,
    Situation,
    describe,
    facts_of,
    set_ranks_of,
)
from cardrules.bots._trained.network import chance_of, network
from cardrules.burraco import Draw, Move, Rules, State, View, apply_move, card_points
from cardrules.burraco._spec import WILDS, stall_turns

_NOTHING = Held(0, 0, 0, 0)
_POINTS = {card: card_points(card) for card in ALL_CARDS}


class Outlook(NamedTuple):
    chance: float
    worth: float  # the chance, and something for the lead in points, which counts in a match


def outlooks(view: View, world: State, moves: Iterable[Move]) -> list[Outlook]:
    """What each move leads to. `world` is any state that gives the view: nothing unseen in it is read."""
    net, found = network(f"burraco-{view.rules.players}"), []
    for logit, lead in map(net, inputs_after(view, world, moves)):
        found.append(Outlook(chance_of(logit), chance_of(logit) + LEAD_WEIGHT * lead))
    return found


def inputs_after(view: View, world: State, moves: Iterable[Move]) -> Iterator[list[float]]:
    seen = in_order(chain(*view.known, *spec_of(view).on_table(view).values()))
    me, rules, gone_twice = view.to_move, view.rules, _held(seen).twice
    for move in moves:
        state = world if isinstance(move, Draw) else apply_move(world, move)
        side, others = (
            state.side_of(me),
            [(me + step) % rules.players for step in range(1, rules.players)],
        )
        partners = [seat for seat in others if state.side_of(seat) == side]
        rival, *more = [seat for seat in others if seat not in partners]
        is_new = state.pozzetti != world.pozzetti
        now = Situation(
            hand=_NOTHING if is_new else _held(state.hands[me]),
            pile=_held(state.discards),
            with_rival=_held(view.known[rival]),
            with_partner=_held(view.known[partners[0]]) if partners else _NOTHING,
            hand_points=0 if is_new else sum(map(_POINTS.__getitem__, state.hands[me])),
            gone_twice=gone_twice,
            set_ranks=set_ranks_of(rules),
            rival_size=view.hand_sizes[rival],
            other_rival_size=view.hand_sizes[more[0]] if more else 0,
            partner_size=view.hand_sizes[partners[0]] if partners else 0,
            has_pozzetto=state.pozzetto_taken[side],
            rival_has_pozzetto=state.pozzetto_taken[state.side_of(rival)],
            stock_size=state.stock_size,
            turns_to_stall=min(stall_turns(rules) - state.idle_turns, 6),
            will_draw=isinstance(move, Draw),
            has_new_pozzetto=is_new,
            is_turn_over=state.to_move != me,
            is_deal_over=state.is_over,
            must_meld=state.must_meld,
            pile_binds=rules.pile == "must_meld",
            needs_clean=rules.clean_to_close,
        )
        inputs = [0.0] * INPUTS
        describe(
            now,
            _facts(state.melds[side], rules),
            _facts(state.melds[state.side_of(rival)], rules),
            inputs,
        )
        yield inputs


@lru_cache(maxsize=256)
def _facts(melds: tuple[Any, ...], rules: Rules) -> list[Any]:
    return [facts_of(meld, rules) for meld in melds]


@lru_cache(maxsize=256)
def _held(cards: Cards) -> Held:
    once = twice = 0
    for card in cards:
        once, twice = once | BIT[card], twice | once & BIT[card]
    return Held(once, twice, sum(map(cards.count, WILDS)), len(cards))
