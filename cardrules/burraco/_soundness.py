"""Whether a state that was loaded or made up is a deal that can go on, or a finished one."""

from collections import Counter

from cardrules._core.arguments import one_each, seat_number, whole_number
from cardrules._core.cards import in_order
from cardrules._core.messages import Message
from cardrules._core.positions import check_common, require
from cardrules.burraco._legality import can_get_pozzetto, has_burraco, why_not_close
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._melds.layout import MeldKind
from cardrules.burraco._melds.meld import Melds, meld_of, set_not_allowed
from cardrules.burraco._play import ending_without_closing
from cardrules.burraco._rules import (
    HAND_SIZE,
    Rules,
    allows_set,
    has_closed_pile,
    has_soloist,
    is_brazilian,
    last_pozzetto_sizes,
    never_drawn,
    pack_for,
    pozzetti_not_taken,
    sides_for,
    stall_turns,
)
from cardrules.burraco._scoring import closer
from cardrules.burraco._state import State
from cardrules.errors import SetupError


def check_state(state: State) -> None:
    """Refuse a state that is neither a deal that can go on nor a finished one."""
    rules = state.rules
    melded = [meld.cards for side in state.melds for meld in side]
    check_common(state, pack_for(rules), state.discards, state.stock, *state.pozzetti, *melded)
    is_sorted = all(cards == in_order(cards) for cards in state.hands + state.known)
    require(is_sorted, "hands and known must be sorted.")
    _check_sides(state)
    _check_pozzetti(state)
    _check_melds(state)
    _check_hands(state)
    _check_unplayed(state)
    least = never_drawn(rules)
    require(len(state.stock) >= least, f"The stock never has fewer than {least} cards.")
    whole_number(state.idle_turns, "idle_turns", 0, stall_turns(rules), "bad_position")
    has_ending = state.ending is not None
    require(state.is_over == has_ending, "The deal is_over when it has an ending, and only then.")
    if state.has_drawn:
        _check_mid_turn(state)
    else:
        _check_between_turns(state)


def _is_pooled(state: State) -> bool:
    """Whether two of three players have joined against a soloist."""
    return has_soloist(state.rules) and any(state.pozzetto_taken)


def _check_sides(state: State) -> None:
    rules = state.rules
    if _is_pooled(state):
        choices = [sides_for(rules, seat) for seat in range(rules.players)]
    else:
        choices = [sides_for(rules)]
    require(
        state.sides in choices,
        "sides must have a soloist exactly when three play so and a pozzetto is taken.",
    )
    one_each(state.melds, len(state.sides), "melds", "side")
    one_each(state.pozzetto_taken, len(state.sides), "pozzetto_taken", "side")
    if _is_pooled(state):
        require(state.pozzetto_taken[0], "pozzetto_taken must be true for the soloist.")


def _check_pozzetti(state: State) -> None:
    left = pozzetti_not_taken(state.rules, state.pozzetto_taken)
    if is_brazilian(state.rules):  # some may have become stock
        left = min(left, state.pozzetti_left)
    sizes = list(last_pozzetto_sizes(state.rules, left))
    require(list(map(len, state.pozzetti)) == sizes, f"pozzetti must have the sizes {sizes}.")


def _check_melds(state: State) -> None:
    for seats, melds in zip(state.sides, state.melds, strict=True):
        check_sets(state.rules, melds, pooled=len(seats) if _is_pooled(state) else 1)
        for meld in melds:
            is_allowed = meld_of(in_order(meld.cards), state.rules) is not None
            require(is_allowed, "In melds, a run with two aces needs the option ace_to_ace.")


def _check_hands(state: State) -> None:
    for seat, hand in enumerate(state.hands):
        if seat == closer(state):
            require(not hand, f"In hands, seat {seat} has closed, so it must be empty.")
        else:
            require(hand, f"In hands, seat {seat} has not closed, so it cannot be empty.")


def _check_unplayed(state: State) -> None:
    if not state.unplayed:
        return
    require(is_brazilian(state.rules), "unplayed needs the option flow='brazilian'.")
    sides = set()
    for seat in state.unplayed:
        side = state.side_of(seat_number(seat, state.rules.players, "unplayed"))
        require(side not in sides, "unplayed has one seat of a side at most.")
        sides.add(side)
        fault = f"Seat {seat} cannot be in unplayed"
        require(state.pozzetto_taken[side], f"{fault}: its side has taken no pozzetto.")
        is_untouched = len(state.hands[seat]) == HAND_SIZE and not state.known[seat]
        require(is_untouched, f"{fault}: it must hold {HAND_SIZE} cards, none of them known.")
        require(seat != state.to_move or not state.has_drawn, f"{fault}: it has drawn.")
    require(list(state.unplayed) == sorted(state.unplayed), "unplayed must be sorted.")


def _check_mid_turn(state: State) -> None:
    require(not state.is_over, "has_drawn must be false once the deal is over.")
    if state.picked is not None:
        is_known = state.picked in state.known[state.to_move]
        require(is_known, "picked must be a known card of the player to move.")
        require(not has_closed_pile(state.rules), "No card is picked under pile='top_card'.")
    if state.must_meld:
        require(state.rules.pile == "must_meld", "must_meld needs the option pile='must_meld'.")
        cause = "they must meld, and cannot"
    else:
        cause = "the last card in their hand cannot be discarded"
    require(legal_moves(state), f"The player to move has no legal move: {cause}.")


def _check_between_turns(state: State) -> None:
    require(state.picked is None and not state.must_meld, "picked and must_meld need has_drawn.")
    if not is_brazilian(state.rules):
        require(state.discards, "discards cannot be empty between turns.")
    seat = closer(state)
    if seat is not None:
        could_close = _could_close(state, state.side_of(seat))
        require(could_close, "ending is 'closed', but that side could not close.")
        return
    require(state.stock or not state.pozzetti, "A pozzetto would have become the empty stock.")
    due = ending_without_closing(state)
    if due is not state.ending:
        fate = f"would have ended by '{due}'" if due else "would have no ending"
        counts = f"With a stock of {len(state.stock)} and {state.idle_turns} idle_turns"
        raise SetupError("bad_position", f"{counts}, the deal {fate}.")


def _could_close(state: State, side: int) -> bool:
    if can_get_pozzetto(state, side):
        return False
    if is_brazilian(state.rules):  # there may have been no last discard
        return has_burraco(state.rules, state.melds[side])
    return why_not_close(state.rules, state.discards[-1], state.melds[side]) is None


def check_sets(rules: Rules, melds: Melds, *, pooled: int) -> None:
    """Refuse sets that a side could not have. So many players have `pooled` their own melds."""
    sets_by_rank: Counter[int] = Counter()
    for meld in melds:
        if meld.kind is not MeldKind.SET:
            continue
        rank = meld.cards[0].rank
        if not allows_set(rules, rank):
            raise set_not_allowed(meld)
        sets_by_rank[rank] += 1
        if sets_by_rank[rank] > pooled and not allows_set(rules, rank, (meld,)):
            fault = Message("A side has more sets of one rank than the rules allow.")
            raise SetupError("duplicate_set", fault)
