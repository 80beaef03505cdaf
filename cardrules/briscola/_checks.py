"""Whether a state of Briscola is sound. Positions and stored states must pass."""

from cardrules._base.arguments import one_each
from cardrules._table.positions import check_common, require
from cardrules._tricks.positions import check_in_step, check_taken
from cardrules.briscola._rules import HAND_SIZE
from cardrules.briscola._state import State


def check_state(state: State) -> None:
    """Refuse a state that is neither a deal that can go on nor a finished one."""
    players = state.rules.players
    check_common(state, state.rules._pack, state.trick, state.stock, *state.taken)
    one_each(state.taken, len(state.sides), "taken", "side")
    size = len(state.hands[state.to_move])
    require(size <= HAND_SIZE, f"hands hold at most {HAND_SIZE} cards.")
    check_in_step(state, state.trick)
    if state.stock:
        require(size == HAND_SIZE, f"hands hold {HAND_SIZE} cards while there is a stock.")
        require(state.stock[-1].suit is state.trump, "trump must be the suit of the stock's last card.")
    require(len(state.stock) % players == 0, f"The size of the stock must be a multiple of {players}.")
    check_taken(state, state.leader, state.last_trick, state.taken, state.trump)
    require(state.is_over == (size == 0), "The deal is_over when the hands are empty, and only then.")
