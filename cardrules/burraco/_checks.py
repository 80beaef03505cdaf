"""Whether a state of Burraco is sound. Positions and stored states must pass."""

from cardrules._base.arguments import one_each, whole_number
from cardrules._cards.cards import in_order
from cardrules._table.positions import check_common, require
from cardrules.burraco._audit import check_sets
from cardrules.burraco._legality import why_not_close
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._play import ending_without_closing
from cardrules.burraco._rules import NEVER_DRAWN, PACK, pozzetto_sizes, sides_for
from cardrules.burraco._scoring import closer
from cardrules.burraco._state import State


def check_state(state: State) -> None:
    """Refuse a state that is neither a deal that can go on nor a finished one."""
    melded = (meld.cards for side in state.melds for meld in side)
    check_common(state, PACK, state.discards, state.stock, *state.pozzetti, *melded)
    require(all(cards == in_order(cards) for cards in state.hands + state.known), "hands and known must be sorted.")
    _check_sides(state)
    for seat, hand in enumerate(state.hands):
        fault = "has closed, so it must be empty" if hand else "has not closed, so it cannot be empty"
        require(bool(hand) != (seat == closer(state)), f"In hands, seat {seat} {fault}.")
    require(len(state.stock) >= NEVER_DRAWN, f"The stock never has fewer than {NEVER_DRAWN} cards.")
    whole_number(state.idle_turns, "idle_turns", 0, state.rules._stall_turns, "bad_position")
    require(state.is_over == (state.ending is not None), "The deal is_over when it has an ending, and only then.")
    if state.has_drawn:
        _check_mid_turn(state)
    else:
        _check_between_turns(state)


def _check_sides(state: State) -> None:
    rules = state.rules
    pooled = rules._has_soloist and any(state.pozzetto_taken)
    choices = [sides_for(rules, seat) for seat in range(rules.players)] if pooled else [sides_for(rules)]
    require(state.sides in choices, "sides must have a soloist exactly when three play so and a pozzetto is taken.")
    one_each(state.melds, len(state.sides), "melds", "side")
    one_each(state.pozzetto_taken, len(state.sides), "pozzetto_taken", "side")
    require(not pooled or state.pozzetto_taken[0], "pozzetto_taken must be true for the soloist.")
    sizes = pozzetto_sizes(rules)[sum(state.pozzetto_taken) :]
    require(tuple(map(len, state.pozzetti)) == sizes, f"pozzetti must have the sizes {list(sizes)}.")
    for seats, melds in zip(state.sides, state.melds, strict=True):
        check_sets(rules, melds, pooled=len(seats) if pooled else 1)


def _check_mid_turn(state: State) -> None:
    require(not state.is_over, "has_drawn must be false once the deal is over.")
    require(state.picked in (None, *state.known[state.to_move]), "picked must be a known card of the player to move.")
    require(state.rules.pile == "must_meld" or not state.must_meld, "must_meld needs the option pile='must_meld'.")
    cause = "they must meld, and cannot" if state.must_meld else "the last card in their hand cannot be discarded"
    require(legal_moves(state), f"The player to move has no legal move: {cause}.")


def _check_between_turns(state: State) -> None:
    require(state.picked is None and not state.must_meld, "picked and must_meld need has_drawn.")
    require(state.discards, "discards cannot be empty between turns.")
    if (seat := closer(state)) is not None:
        side = state.side_of(seat)
        closed = state.pozzetto_taken[side] and not why_not_close(state.rules, state.discards[-1], state.melds[side])
        require(closed, "ending is 'closed', but that side could not close.")
    elif (due := ending_without_closing(state)) is not state.ending:
        fate = f"would have ended by '{due}'" if due else "would have no ending"
        require(False, f"With a stock of {len(state.stock)} and {state.idle_turns} idle_turns, the deal {fate}.")
