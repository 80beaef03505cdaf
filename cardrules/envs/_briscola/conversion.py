"""From Briscola's values to the records of its kernel, and back."""

import attrs

from cardrules._core.sides import usual_sides
from cardrules._core.tricks import DRAWING_ORDER, PACK, PACK_INDEX
from cardrules.briscola import Rules, State, SwapTrump, new_game
from cardrules.briscola._spec import SPEC
from cardrules.envs._briscola import kernel, playout
from cardrules.envs._briscola.records import CompiledRules, Table
from cardrules.envs._compiled.loops import CompiledGame, Kernels
from cardrules.envs._compiled.records import new_record
from cardrules.envs._compiled.tools import NONE
from cardrules.envs._tricks import conversion as tricks


def _compile_rules(rules: Rules) -> CompiledRules:
    compiled = new_record(CompiledRules)
    tricks.fill_rules(compiled, rules, piles=len(usual_sides(rules.players)))
    compiled.swap_trump = rules.swap_trump
    compiled.open_hands = rules.open_hands
    compiled.partners_see_last_hands = rules.partners_see_last_hands
    for winner, draws in enumerate(DRAWING_ORDER[rules.players]):
        for place, seat in draws:
            compiled.drawer[winner, place] = seat

    start = new_game(rules, seed=0)
    for index, turned in enumerate(PACK):
        assert turned.suit is not None
        state = attrs.evolve(start, trump=turned.suit, stock=(turned,))
        given = SPEC.cards_shown(state, SwapTrump()).spent
        compiled.swapped_for[index] = PACK_INDEX[given[0]] if given else NONE
    return compiled


def _write(table: Table, state: State) -> None:
    tricks.write_tricks(table, state)
    table.top = len(SPEC.pack(state.rules)) - len(state.stock)
    tricks.put(table.stock[table.top :], state.stock)


def _read(table: Table, rules: Rules) -> State:
    hands = tricks.read_hands(table, rules.players)
    taken = tricks.read_taken(table, piles=len(usual_sides(rules.players)))
    finished = tricks.read_tricks(table, rules, taken)
    return State(
        rules=rules,
        hands=hands,
        known=tricks.read_known(table, rules.players),
        to_move=table.to_move,
        is_over=not any(hands),
        trump=tricks.SUIT_AT[table.trump],
        trick=tricks.cards_of(table.trick[: table.in_trick]),
        last_trick=finished[-1] if finished else None,
        tricks=finished,
        taken=taken,
        stock=tricks.cards_of(table.stock[table.top : len(SPEC.pack(rules))]),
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
        play_out=playout.play_out,
        greedy_action=kernel.greedy_action,
        redeal=kernel.redeal,
    ),
    compile_rules=_compile_rules,
    lookup=tricks.lookup,
    write=_write,
    read=_read,
)
