"""Which moves Briscola allows, what they do, and who wins."""

import attrs

from cardrules._core.arguments import check_type
from cardrules._core.bases import Score
from cardrules._core.cards import Card, Cards, Rank
from cardrules._core.contract import CardsShown
from cardrules._core.frozen import freeze
from cardrules._core.messages import Message
from cardrules._core.sides import outcome
from cardrules._core.tricks import DRAWING_ORDER, POINTS, finish_trick, points_by_pile
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import hand_to_play, not_a_move, refusal, take_from
from cardrules.briscola._state import Move, State, SwapTrump, View, new_state

_SWAP = SwapTrump()


def legal_moves(state: State | View) -> tuple[Move, ...]:
    """List the moves that the player to move can make.

    They are the cards in hand, and then the swap if it is allowed.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.legal_moves(briscola.new_game(seed=7))[:3]
    (<2c>, <Kc>, <7h>)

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
    if state.rules.swap_trump and _can_swap(state, hand):
        return (*hand, _SWAP)
    return hand


def _can_swap(state: State, hand: Cards) -> bool:
    # The first test is the quick one, and seldom passes.
    return card_to_swap(state) in hand and _why_no_swap(state, hand) is None


def after_move(state: State, move: Move) -> State:
    """The state after a move of the player to move. An illegal move is refused."""
    mover = state.to_move
    hands = list(state.hands)
    hand = list(hands[mover])
    # A fast path: any card in hand may be played, so that needs no other check.
    if type(move) is not Card or move not in hand:
        check_move(state, move)  # which lets only a legal swap through
        return _after_swap(state)

    hand.remove(move)
    hands[mover] = tuple(hand)
    known = state.known
    if move in known[mover]:
        known = replaced(known, mover, without(known[mover], (move,)))
    trick = (*state.trick, move)
    if len(trick) == len(hands):
        return _after_trick(state, hands, known, trick)

    after = new_state()
    after.hands = tuple(hands)
    after.known = known
    after.trick = trick
    after.to_move = (mover + 1) % len(hands)
    after.rules = state.rules
    after.is_over = False
    after.trump = state.trump
    after.last_trick = state.last_trick
    after.tricks = state.tricks
    after.taken = state.taken
    after.stock = state.stock
    return freeze(after, State)


def _after_trick(state: State, hands: list[Cards], known: tuple[Cards, ...], trick: Cards) -> State:
    """The trick goes to its winner's side, and everybody draws."""
    won = finish_trick(state.to_move, trick, state.trump, state.rules.ranking)
    taken = list(state.taken)
    taken[won.winner % len(taken)] += trick  # the sides sit alternately
    stock = state.stock
    if stock:
        order = DRAWING_ORDER[len(hands)][won.winner]
        for place, drawer in order:
            hands[drawer] += (stock[place],)
        stock = stock[len(hands) :]
        if not stock:  # everybody saw the last to draw take the turned card
            _, last_drawer = order[-1]
            known = replaced(known, last_drawer, (*known[last_drawer], state.stock[-1]))

    after = new_state()
    after.hands = tuple(hands)
    after.known = known
    after.trick = ()
    after.to_move = won.winner
    after.rules = state.rules
    after.is_over = not hands[0]
    after.trump = state.trump
    after.last_trick = won
    after.tricks = (*state.tricks, won)
    after.taken = tuple(taken)
    after.stock = stock
    return freeze(after, State)


def check_move(state: State | View, move: Move) -> None:
    """Refuse a move that is not legal."""
    hand = hand_to_play(state)
    if isinstance(move, Card):
        take_from(state, hand, (move,))
    elif isinstance(move, SwapTrump):
        fault = _why_no_swap(state, hand)
        if fault:
            raise refusal(state, "cannot_swap", fault)
    else:
        raise not_a_move(move, "Briscola")


def card_to_swap(state: State | View) -> Card | None:
    """The trump that can take the turned card: the 7 for one with points, the 2 for a 4 to 7."""
    turned = state.trump_card
    if turned is None or turned.rank is Rank.TWO:
        return None
    return Card(Rank.SEVEN if POINTS[turned] else Rank.TWO, state.trump)


def cards_shown(state: State | View, move: Move) -> CardsShown:
    """The card that the move takes from its maker's hand. It proves no other to be there."""
    card = move if isinstance(move, Card) else card_to_swap(state)
    if card is None:
        return CardsShown()
    return CardsShown(spent=(card,))


def _why_no_swap(state: State | View, hand: Cards) -> Message | None:
    if not state.rules.swap_trump:
        return Message("This table does not play with the swap.")
    if state.trump_card is None:
        return Message("The turned card has been drawn, so it is too late to swap.")
    if not state.taken[state.side_of(state.to_move)]:
        return Message("Your side must win a trick before you can swap.")
    needed = card_to_swap(state)
    if needed is None:
        return Message("No card can be swapped for {turned}.", turned=state.trump_card)
    if needed not in hand:
        return Message(
            "You need {needed} to take {turned}.", needed=needed, turned=state.trump_card
        )
    return None


def _after_swap(state: State) -> State:
    """The mover takes the turned card, lays a trump in its place, and is still to move."""
    mover = state.to_move
    turned = state.stock[-1]
    given = cards_shown(state, _SWAP).spent
    hand = (*without(state.hands[mover], given), turned)
    known = (*without(state.known[mover], given), turned)
    return attrs.evolve(
        state,
        hands=replaced(state.hands, mover, hand),
        known=replaced(state.known, mover, known),
        stock=state.stock[:-1] + given,
    )


def score(state: State) -> Score:
    """Count the points of a deal, as if it ended now.

    The side with the most points wins.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.score(briscola.position(hands=[3, 3], trump="7c", taken=["Ah 4h", ""])).points
    (11, 0)

    ```

    Args:
        state: The state of the deal.

    Returns:
        The score. It has a winner and match points only once the deal is over.

    Raises:
        TypeError: The state is not one of this game.
    """
    check_type(state, State)
    points = points_by_pile(state.taken, state.rules.ranking)
    winner, payoffs = outcome(state.sides, points, state.is_over)
    if state.is_over and state.rules.match_points == "cards":
        match_points = points
    else:
        match_points = tuple(1 if side == winner else 0 for side in range(len(points)))
    return Score(state.sides, points, winner, payoffs, match_points)
