"""`bots.greedy_bot` in Briscola chiamata, compiled. A test holds the two equal, ties and all."""

from cardrules._core.cards import Rank
from cardrules._core.tricks import WEAKEST_FIRST
from cardrules.envs._chiamata.kernel import knows_partner, list_actions
from cardrules.envs._chiamata.records import (
    CALLING,
    EVERYBODY,
    FIRST_CALL,
    PASS,
    PLAYING,
    CompiledRules,
    Table,
)
from cardrules.envs._compiled.compiling import kernel
from cardrules.envs._compiled.records import Int64s
from cardrules.envs._compiled.tools import NONE, has_bit
from cardrules.envs._tricks.encoder import SUIT_SIZE
from cardrules.envs._tricks.kernel import action_of, greedy_card, hand_of
from cardrules.envs._tricks.records import SUITS, Takers

_STRONG_SUIT = 4  # cards
_THREE = WEAKEST_FIRST.index(Rank.THREE)  # its strength
_BOLDEST = 65  # the highest target


@kernel
def greedy_action(table: Table, rules: CompiledRules, takers: Takers, actions: Int64s) -> int:
    if table.phase == PLAYING:
        return action_of(table, greedy_card(table, rules, takers, _friends(table)))
    hand = hand_of(table, table.to_move)
    suit = _best_suit(rules, hand)
    count = list_actions(table, rules, takers, actions)
    if table.phase == CALLING:
        return _call(rules, hand, suit, actions[:count])
    return _bid(rules, hand, suit, actions[1:count])


@kernel
def _friends(table: Table) -> int:
    """A bit for each seat that is more likely on the mover's side than not."""
    callers = 1 << table.caller
    if knows_partner(table, table.to_move):
        callers |= 1 << table.partner
    return callers if has_bit(callers, table.to_move) else EVERYBODY & ~callers


@kernel
def _best_suit(rules: CompiledRules, hand: int) -> int:
    """The longest and strongest."""
    best = most = 0
    for suit in range(SUITS):
        weight = 0
        for card in range(SUIT_SIZE * suit, SUIT_SIZE * (suit + 1)):
            if has_bit(hand, card):
                weight += SUIT_SIZE + rules.strength[card]
        if weight > most:
            best = suit
            most = weight
    return best


@kernel
def _call(rules: CompiledRules, hand: int, suit: int, calls: Int64s) -> int:
    """The strongest card of the suit that the caller lacks; or else the strongest held."""
    choice = most = NONE
    for call in calls:
        card = call - FIRST_CALL
        merit = rules.strength[card] + SUIT_SIZE * (not has_bit(hand, card))
        if card // SUIT_SIZE == suit and merit > most:
            choice = call
            most = merit
    return choice


@kernel
def _bid(rules: CompiledRules, hand: int, suit: int, bids: Int64s) -> int:
    """The least that will do, for a long suit with its ace or 3, on a rank that it lacks."""
    strengths = length = 0  # a bit for each strength that is held in the suit, and how many
    for card in range(SUIT_SIZE * suit, SUIT_SIZE * (suit + 1)):
        if has_bit(hand, card):
            strengths |= 1 << rules.strength[card]
            length += 1
    if length >= _STRONG_SUIT and strengths >= 1 << _THREE:
        for bid in bids:
            is_held = rules.bid_rank[bid] != NONE and has_bit(strengths, rules.bid_rank[bid])
            if rules.bid_target[bid] <= _BOLDEST and not is_held:
                return int(bid)
    return PASS
