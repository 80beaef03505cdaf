"""Two things that no sensible player does: waste a wild, and spoil the meld that is to close."""

from cardrules.bots._burraco.going_out import empties_hand, way_out
from cardrules.bots._burraco.guesses import any_guess
from cardrules.bots._burraco.moves import (
    count_wilds,
    is_last_turn,
    lay_in,
    legal_discards,
    legal_lays,
    with_moves,
)
from cardrules.burraco import (
    Attach,
    Discard,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    apply_move,
    is_wild,
    legal_moves,
)
from cardrules.burraco._spec import can_get_pozzetto


def keeping_wilds(view: View) -> View:
    """The view without the moves that throw a wild away, if there are others."""
    state = any_guess(view)
    sensible = [move for move in view.legal_moves if not _wastes_a_wild(state, move)]
    return with_moves(view, sensible if sensible else legal_lays(view))


def keeping_a_clean_meld(view: View) -> View:
    """Where closing needs a clean burraco, the view without the moves that would spoil it."""
    if not view.rules.clean_to_close:
        return view
    state = any_guess(view)
    sensible = [move for move in view.legal_moves if not _spoils_the_clean_meld(state, move)]
    return with_moves(view, sensible)


def _wastes_a_wild(state: State, move: Move) -> bool:
    """Whether the move discards a wild, or leaves no other discard, and does not go out by it."""
    if empties_hand(state, move):
        return False
    if isinstance(move, Discard):
        return is_wild(move.card)
    if not isinstance(move, (OpenMeld, Attach)):
        return False
    hand = state.hands[state.to_move]
    naturals_left = len(hand) - count_wilds(hand) - len(move.cards)
    if naturals_left > 1:  # at most one may not go back to the pile
        return False
    after = apply_move(state, move)
    if any(not is_wild(discard.card) for discard in legal_discards(after)):
        return False
    return way_out(after) is None


def _spoils_the_clean_meld(state: State, move: Move) -> bool:
    """Whether the move puts a wild on the side's only clean burraco.

    A side that has none yet keeps its only clean meld, unless the wild takes it to the pozzetto
    or the deal is ending.
    """
    lay = lay_in(move)
    if isinstance(move, TakePile) and state.rules.pile == "must_meld":
        taken = apply_move(state, move)
        return all(_spoils_the_clean_meld(taken, forced) for forced in legal_moves(taken))
    if not isinstance(lay, Attach):
        return False

    side = state.side_of(state.to_move)
    melds = state.melds[side]
    clean = [index for index, meld in enumerate(melds) if meld.wild is None]
    burracos = [index for index in clean if melds[index].grade is not None]
    is_the_only_one = [lay.meld] == (burracos if burracos else clean)
    if not is_the_only_one or melds[lay.meld].attach(lay.cards).wild is None:
        return False
    if burracos:
        return True
    if is_last_turn(state) or empties_hand(state, move):
        return False
    if isinstance(move, TakePile) or not can_get_pozzetto(state, side):
        return True
    return way_out(apply_move(state, move)) is None
