"""Which moves Briscola chiamata allows, what they do, and who wins."""

from bisect import bisect_left
from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.bases import Score
from cardrules._core.cards import Card
from cardrules._core.contract import CardsShown
from cardrules._core.frozen import freeze
from cardrules._core.messages import Message, sentence
from cardrules._core.sides import outcome
from cardrules._core.tricks import PACK, finish_trick, points_by_pile
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import hand_to_play, not_a_move, play_at_random, take_from
from cardrules.chiamata._auction import (
    after_bid_or_pass,
    after_call,
    bids_over,
    callable_cards,
    check_bid,
    check_call,
    last_bid,
    proved_by_call,
)
from cardrules.chiamata._rules import PLAYERS
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, State, View, draft_of
from cardrules.errors import IllegalMoveError

STAKE_STEPS = (70, 80, 90, 100)  # the highest target that counts once, twice, and so on
_PASS = Pass()
_CALLS = {card: Call(card) for card in PACK}
_PHASE_OF_MOVE = {Bid: Phase.BID, Pass: Phase.BID, Call: Phase.CALL, Card: Phase.PLAY}
_WRONG_PHASE = {
    Phase.BID: sentence("You must bid or pass now."),
    Phase.CALL: sentence("You must call a card now."),
    Phase.PLAY: sentence("You must play a card now."),
}


def legal_moves(state: State | View) -> tuple[Move, ...]:
    """List the moves that the player to move can make.

    In the auction they are the pass and then the bids, from the lowest. Then come the cards that
    may be called. In play they are the cards in hand.

    ```pycon
    >>> from cardrules import chiamata
    >>> chiamata.legal_moves(chiamata.new_game(seed=7))[:3]
    (Pass(), Bid('A', 61), Bid('3', 61))

    ```

    Args:
        state: A state, or a view. A view has moves only when its viewer is to move.

    Returns:
        The moves. There are none once the deal is over.

    Raises:
        TypeError: The state is not one of this game.
    """
    if not isinstance(state, State):
        check_type(state, State, View)
        return state.legal_moves
    hand = state.hands[state.to_move]
    if state.phase is Phase.PLAY:
        return hand
    if state.phase is Phase.BID:
        return (_PASS, *bids_over(state.rules.bidding, last_bid(state)))
    if state.phase is Phase.CALL:
        return tuple(_CALLS[card] for card in callable_cards(state, hand))
    return ()


def check_move(state: State | View, move: Move) -> None:
    """Refuse a move that is not legal."""
    hand = hand_to_play(state)
    if type(move) not in _PHASE_OF_MOVE:
        raise not_a_move(move, "Briscola chiamata")
    if _PHASE_OF_MOVE[type(move)] is not state.phase:
        raise IllegalMoveError("wrong_phase", Message(_WRONG_PHASE[state.phase], phase=state.phase))
    if isinstance(move, Card):
        take_from(state, hand, (move,))
    elif isinstance(move, Bid):
        check_bid(state, move)
    elif isinstance(move, Call):
        check_call(state, hand, move.card)


def after_move(state: State, move: Move) -> State:
    """The state after a move of the player to move. An illegal move is refused."""
    check_move(state, move)
    if isinstance(move, Card):
        return _after_card(state, move)
    if isinstance(move, Call):
        return after_call(state, move.card)
    return after_bid_or_pass(state, move)


def playout(state: State, rng: Random) -> State:
    """Play the deal to its end, with each move chosen at random from the legal ones.

    Random players bid up to 120 and nearly always fail, so a playout that starts in the auction
    says little about a hand.

    ```pycon
    >>> from random import Random
    >>> from cardrules import chiamata
    >>> chiamata.playout(chiamata.new_game(seed=7), Random(1)).is_over
    True

    ```

    Args:
        state: The state to start from.
        rng: The source of randomness.

    Returns:
        The state at the end of the deal.

    Raises:
        TypeError: The state is not one of this game, or `rng` is not a `random.Random`.
    """
    check_type(state, State)
    return play_at_random(state, rng, legal_moves, after_move)


def cards_shown(state: State | View, move: Move) -> CardsShown:
    """The card that the move takes from its maker's hand, and those that it proves to be there."""
    if isinstance(move, Card):
        return CardsShown(spent=(move,))
    if isinstance(move, Call):
        return CardsShown(proved=proved_by_call(state, move.card))
    return CardsShown()


def _after_card(state: State, card: Card) -> State:
    mover = state.to_move
    after = draft_of(state)
    after.hands = replaced(state.hands, mover, without(state.hands[mover], (card,)))
    if card in state.known[mover]:
        after.known = replaced(state.known, mover, without(state.known[mover], (card,)))
    trick = (*state.trick, card)
    if len(trick) < PLAYERS:
        after.trick = trick
        after.to_move = (mover + 1) % PLAYERS
        return freeze(after, State)

    won = finish_trick(mover, trick, state.trump)
    after.trick = ()
    after.last_trick = won
    after.tricks = (*state.tricks, won)
    after.taken = replaced(state.taken, won.winner, state.taken[won.winner] + trick)
    after.to_move = won.winner
    if not after.hands[mover]:
        after.phase = Phase.OVER
        after.is_over = True
    return freeze(after, State)


def score(state: State) -> Score:
    """Count the points of a deal, as if it ended now.

    Side 0 is the caller's. Before the call, each seat is a side. The match points are by seat, and
    add up to zero.

    ```pycon
    >>> from random import Random
    >>> from cardrules import chiamata
    >>> score = chiamata.score(chiamata.playout(chiamata.new_game(seed=7), Random(1)))
    >>> sum(score.points), sum(score.match_points)
    (120, 0)

    ```

    Args:
        state: The state of the deal.

    Returns:
        The score. It has a winner and match points only once the deal is over. Until then it may
        give hidden cards away, so show players `points_so_far`.

    Raises:
        TypeError: The state is not one of this game.
    """
    check_type(state, State)
    if state.called is None:
        zeros = (0,) * PLAYERS
        return Score(state.sides, zeros, None, zeros, zeros)

    sides = state.sides
    piles = [[card for seat in seats for card in state.taken[seat]] for seats in sides]
    points = points_by_pile(piles)
    # The target decides the deal, whichever side has more points.
    is_target_made = points[0] >= state.target
    winner, payoffs = outcome(sides, (1, 0) if is_target_made else (0, 1), state.is_over)

    stake = stake_for(state.target)
    if is_sweep(state):
        stake *= 2
    # The caller wins or pays what the other four do not balance among themselves.
    callers_shares = 4 if state.partner == state.caller else 2
    match_points = []
    for seat, payoff in enumerate(payoffs):
        shares = callers_shares if seat == state.caller else 1
        match_points.append(payoff * stake * shares)
    return Score(sides, points, winner, payoffs, tuple(match_points))


def stake_for(target: int) -> int:
    """What each player wins or pays for this target, unless one side takes every trick."""
    return 1 + bisect_left(STAKE_STEPS, target)


def is_sweep(state: State | View) -> bool:
    """Whether one side has taken no trick."""
    has_a_trick = [any(state.taken[seat] for seat in seats) for seats in state.sides]
    return not all(has_a_trick)
