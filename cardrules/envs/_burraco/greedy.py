"""`bots.greedy_bot` in Burraco, compiled. A test holds the two equal, ties and all."""

from cardrules.burraco._spec import SMALLEST_MELD
from cardrules.envs._burraco.listing import discards, list_lays
from cardrules.envs._burraco.observing import action_of
from cardrules.envs._burraco.records import (
    ATTACH,
    CARDS,
    DISCARD,
    DRAW,
    OPEN,
    TAKE,
    CompiledRules,
    Melds,
    Table,
)
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Int64s
from cardrules.envs._compiled.tools import NONE, has_bit, lowest


@kernel
def greedy_action(table: Table, rules: CompiledRules, melds: Melds, scratch: Int64s) -> int:
    lays = scratch[: list_lays(table, rules, melds, scratch)]
    if not table.has_drawn:
        return TAKE if _uses_pile(table, rules, melds, lays) else DRAW
    if len(lays):
        return action_of(table, rules, melds, _with_fewest_wilds(rules, melds, lays))
    return DISCARD + _dearest(rules, discards(table, rules, melds))


@kernel
def _cards_of(rules: CompiledRules, melds: Melds, lay: int) -> int:
    if lay >= ATTACH:
        return 1 << (lay - ATTACH) % CARDS
    cards = 0
    for place in range(SMALLEST_MELD):
        cards |= 1 << melds[rules.opening_melds[lay - OPEN]].cards[place]
    return cards


@kernel
def _uses_pile(table: Table, rules: CompiledRules, melds: Melds, lays: Int64s) -> bool:
    used = 0
    for lay in lays:
        used |= _cards_of(rules, melds, lay)
    pile = 0
    for place in range(table.in_pile):
        pile |= 1 << table.pile[place]
    return used & pile != 0


@kernel
def _wilds_in(rules: CompiledRules, melds: Melds, lay: int) -> int:
    """A 2 counts even where it is natural."""
    if lay >= ATTACH:
        return int(has_bit(rules.wilds, (lay - ATTACH) % CARDS))
    wilds = 0
    for place in range(SMALLEST_MELD):
        wilds += has_bit(rules.wilds, melds[rules.opening_melds[lay - OPEN]].cards[place])
    return wilds


@kernel
def _with_fewest_wilds(rules: CompiledRules, melds: Melds, lays: Int64s) -> int:
    """The lay with the fewest wilds; of those, the first that `legal_moves` lists."""
    choice = NONE
    least = (0, 0)
    for lay in lays:
        place = lay if lay >= ATTACH else rules.opening_places[lay - OPEN]
        cost = (_wilds_in(rules, melds, lay), place)
        if choice == NONE or cost < least:
            choice = lay
            least = cost
    return choice


@kernel
def _dearest(rules: CompiledRules, cards: int) -> int:
    """The first of the cards that are worth most. A wild goes only if there is nothing else."""
    if cards & ~rules.wilds:
        cards &= ~rules.wilds
    choice = lowest(cards)
    while cards:
        if rules.points[lowest(cards)] > rules.points[choice]:
            choice = lowest(cards)
        cards &= cards - 1
    return choice
