"""From the values of Briscola chiamata to the records of its kernel, and back."""

from functools import cache

import attrs

from cardrules._core.cards import Card, Rank, Suit, mask_of
from cardrules._core.tricks import PACK, PACK_BIT, PACK_INDEX, STRENGTH, WEAKEST_FIRST
from cardrules.chiamata import Bid, Call, Pass, Phase, Rules, State, legal_moves, new_game
from cardrules.chiamata._spec import LADDERS, PLAYERS, SPEC
from cardrules.envs._chiamata import greedy, kernel
from cardrules.envs._chiamata.records import MOVES, OVER, PASS, CompiledRules, Table
from cardrules.envs._compiled.loops import CompiledGame, Kernels
from cardrules.envs._compiled.records import new_record
from cardrules.envs._compiled.tools import NONE
from cardrules.envs._tricks import conversion as tricks

_PHASES = tuple(Phase)
_ACTIONS = {move: action for action, move in enumerate(MOVES)}
_BIDS_AND_PASS = {action: move for move, action in _ACTIONS.items() if isinstance(move, Bid | Pass)}
_LOWEST_TARGET = Bid(None).target


@cache
def _compile_rules(rules: Rules) -> CompiledRules:
    compiled = new_record(CompiledRules)
    tricks.fill_rules(compiled, rules, piles=PLAYERS)
    tricks.put(compiled.weakest_first, [Card(rank, Suit.CLUBS) for rank in WEAKEST_FIRST])
    for card, index in PACK_INDEX.items():
        weaker = [Card(rank, card.suit) for rank in WEAKEST_FIRST[: STRENGTH[card]]]
        compiled.weaker[index] = mask_of(weaker, PACK_BIT)

    # The plain rules say what may follow each bid, at a table where nobody holds a card.
    start = attrs.evolve(new_game(rules, seed=0), hands=((),) * PLAYERS)
    compiled.bid_rank[:] = NONE
    compiled.bid_target[PASS] = start.target
    compiled.next_bids[PASS] = _next_bids(start)
    for bid in LADDERS[rules.bidding]:
        action = _ACTIONS[bid]
        compiled.bid_target[action] = bid.target
        if bid.rank is not None:
            compiled.bid_rank[action] = WEAKEST_FIRST.index(bid.rank)
        bidding = attrs.evolve(start, bids=((0, bid),))
        compiled.next_bids[action] = _next_bids(bidding)

        calling = attrs.evolve(bidding, phase=Phase.CALL)
        cards = [call.card for call in legal_moves(calling) if isinstance(call, Call)]
        compiled.calls[action] = mask_of(cards, PACK_BIT)
        proved = SPEC.cards_shown(calling, Call(Card(Rank.ACE, Suit.CLUBS))).proved
        compiled.may_call_higher[action] = bool(proved)
    return compiled


def _next_bids(state: State) -> tuple[int, int]:
    """The start and the end of the legal bids, whose actions follow one another."""
    actions = [_ACTIONS[move] for move in legal_moves(state) if isinstance(move, Bid)]
    if not actions:
        return 0, 0
    return actions[0], actions[-1] + 1


def _write(table: Table, state: State) -> None:
    tricks.write_tricks(table, state)
    table.phase = _PHASES.index(state.phase)
    table.caller = NONE if state.caller is None else state.caller
    table.called = NONE if state.called is None else PACK_INDEX[state.called]
    table.partner = NONE if state.partner is None else state.partner
    table.bid = PASS
    table.latest_bids[:] = PASS
    table.spoken = len(state.bids)
    for turn, (seat, move) in enumerate(state.bids):
        table.speakers[turn] = seat
        table.said[turn] = _ACTIONS[move]
        if isinstance(move, Bid):
            table.bid = table.latest_bids[seat] = _ACTIONS[move]
        else:
            table.passed |= 1 << seat


def _read(table: Table, rules: Rules) -> State:
    speakers = table.speakers[: table.spoken].tolist()
    said = [_BIDS_AND_PASS[action] for action in table.said[: table.spoken].tolist()]
    bid = MOVES[table.bid]
    taken = tricks.read_taken(table, piles=PLAYERS)
    finished = tricks.read_tricks(table, rules, taken)
    return State(
        rules=rules,
        hands=tricks.read_hands(table, PLAYERS),
        known=tricks.read_known(table, PLAYERS),
        to_move=table.to_move,
        is_over=table.phase == OVER,
        phase=_PHASES[table.phase],
        bids=tuple(zip(speakers, said, strict=True)),
        caller=None if table.caller == NONE else table.caller,
        called=None if table.called == NONE else PACK[table.called],
        target=bid.target if isinstance(bid, Bid) else _LOWEST_TARGET,
        partner=None if table.partner == NONE else table.partner,
        trick=tricks.cards_of(table.trick[: table.in_trick]),
        last_trick=finished[-1] if finished else None,
        tricks=finished,
        taken=taken,
    )


GAME = CompiledGame[Table, CompiledRules, Rules, State](
    table_class=Table,
    kernels=Kernels(
        deal=kernel.deal,
        is_over=kernel.is_over,
        list_actions=kernel.list_actions,
        act=kernel.act,
        observe=kernel.observe,
        write_margins=kernel.write_margins,
        play_out=kernel.play_out,
        greedy_action=greedy.greedy_action,
        redeal=kernel.redeal,
    ),
    compile_rules=_compile_rules,
    lookup=tricks.lookup,
    write=_write,
    read=_read,
)
