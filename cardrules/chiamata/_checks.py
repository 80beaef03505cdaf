"""Whether a state of Briscola chiamata is sound. Positions and stored states must pass."""

from collections.abc import Iterable
from itertools import chain

from cardrules._base.arguments import one_each, seat_number
from cardrules._cards.cards import Cards
from cardrules._table.positions import check_common, require
from cardrules._tricks.positions import check_in_step, check_taken
from cardrules._tricks.tricks import PACK
from cardrules.chiamata._auction import callable_cards, holder, proof
from cardrules.chiamata._moves import Bid, Pass
from cardrules.chiamata._play import apply_move
from cardrules.chiamata._rules import HAND_SIZE, LOWEST_TARGET, PLAYERS, Rules
from cardrules.chiamata._state import Phase, State, changed
from cardrules.errors import IllegalMoveError, ParseError, SetupError


def before_the_auction(rules: Rules, hands: tuple[Cards, ...], first: int) -> State:
    """The state in which `first` has yet to speak."""
    empty: tuple[Cards, ...] = ((),) * PLAYERS
    return State(
        hands=hands,
        known=empty,
        to_move=first,
        is_over=False,
        rules=rules,
        phase=Phase.BID,
        bids=(),
        caller=None,
        called=None,
        target=LOWEST_TARGET,
        partner=None,
        trick=(),
        last_trick=None,
        taken=empty,
    )


def replay_auction(rules: Rules, first: int, bids: Iterable[tuple[int | None, Bid | Pass | str]]) -> State:
    """The state after `bids`, without any cards."""
    state = before_the_auction(rules, ((),) * PLAYERS, first)
    for seat, move in bids:
        require(state.phase is Phase.BID, "bids go on after the auction has ended.")
        require(seat in (None, state.to_move), f"In bids, seat {state.to_move} is next to speak: see first.")
        try:
            state = apply_move(state, move)
        except (IllegalMoveError, ParseError, TypeError) as error:
            raise SetupError("bad_position", f"In bids: {error}") from None
    return state


def check_state(state: State) -> None:
    """Refuse a state that is neither a deal that can go on nor a finished one."""
    check_common(state, PACK, state.trick, *state.taken)
    one_each(state.taken, PLAYERS, "taken", "seat")
    first = seat_number(state.bids[0][0], PLAYERS, "The first seat of bids") if state.bids else state.to_move
    auction = replay_auction(state.rules, first, state.bids)
    if state.called is None:
        require(all(len(hand) == HAND_SIZE for hand in state.hands), f"Before the call, hands hold {HAND_SIZE} cards.")
        same = changed(auction, hands=state.hands, known=state.known) == state
        require(same, "phase, to_move, caller, target, partner and last_trick must be as the bids leave them.")
        return
    require(auction.phase is Phase.CALL, "called needs bids that finish the auction.")
    require((state.caller, state.target) == (auction.caller, auction.target), "caller and target must follow bids.")
    check_in_step(state, state.trick)
    check_taken(state, state.leader, state.last_trick, state.taken, state.trump)
    is_over = not any(state.hands)
    phase = Phase.OVER if is_over else Phase.PLAY
    require((state.is_over, state.phase) == (is_over, phase), "is_over and phase must follow the hands.")
    _check_call(state, auction.to_move)


def _check_call(state: State, caller: int) -> None:
    require(state.called in PACK, "called must be a card of the Italian pack.")
    shown = proof(state, state.called)
    require(state.called in callable_cards(state, shown), "called must be of the rank that was bid.")
    partner = seat_number(state.partner, PLAYERS, "partner")
    require(whereabouts(state) in (None, partner), "partner must be the seat that has or had the called card.")
    if shown:
        played = [*chain(*state.taken), *state.trick[(caller - state.leader) % PLAYERS :][:1]]
        holds = partner != caller and all(card in state.known[caller] or card in played for card in shown)
        require(holds, "called is above the 2, so the caller must have had the weaker cards of its suit, and not it.")


def whereabouts(state: State) -> int | None:
    """The seat that holds the called card or has played it to this trick, if any."""
    if state.called in state.trick:
        return (state.leader + state.trick.index(state.called)) % PLAYERS
    return holder(state.hands, state.called)
