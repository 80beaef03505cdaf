"""What Burraco's moves do. Each step below changes a draft of the next state."""

from bisect import insort
from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.cards import ORDER, Card, Cards, in_order
from cardrules._core.frozen import Draft, drafts_of, freeze
from cardrules._core.sides import find_side
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import play_at_random
from cardrules.burraco._legality import can_get_pozzetto, check_move, picked_from, still_picked
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._rules import has_soloist, is_brazilian, never_drawn, sides_for, stall_turns
from cardrules.burraco._state import Discard, Draw, Ending, Move, State, TakePile

_state_draft = drafts_of(State)


def after_move(state: State, move: Move) -> State:
    """The state after a move of the player to move. An illegal move is refused."""
    hand, melds = check_move(state, move)
    draft = _draft_of(state)
    if isinstance(move, Discard):
        _discard(draft, hand, move.card)
    elif isinstance(move, Draw):
        _draw(draft, hand)
    elif not isinstance(move, TakePile):
        _forget(draft, move.cards)
        draft.picked = still_picked(state.picked, move.cards)
        _lay(draft, hand, melds)
    elif move.cards:
        _take_closed_pile(draft, hand, melds, move.cards)
    else:
        _take_pile(draft, hand)
    return freeze(draft, State)


def playout(state: State, rng: Random) -> State:
    """Play the deal to its end, with each move chosen at random from the legal ones.

    ```pycon
    >>> from random import Random
    >>> from cardrules import burraco
    >>> burraco.playout(burraco.new_game(seed=7), Random(1)).is_over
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


def ending_without_closing(state: State) -> Ending | None:
    """The ending, if any, that a turn brings though it does not close."""
    if len(state.stock) <= never_drawn(state.rules):
        return Ending.STOCK
    if state.idle_turns and state.idle_turns >= stall_turns(state.rules):
        return Ending.STALL
    return None


def _draft_of(state: State) -> Draft:
    draft = _state_draft()
    draft.rules = state.rules
    draft.hands = state.hands
    draft.known = state.known
    draft.to_move = state.to_move
    draft.is_over = state.is_over
    draft.sides = state.sides
    draft.melds = state.melds
    draft.pozzetto_taken = state.pozzetto_taken
    draft.discards = state.discards
    draft.has_drawn = state.has_drawn
    draft.picked = state.picked
    draft.idle_turns = state.idle_turns
    draft.ending = state.ending
    draft.stock = state.stock
    draft.pozzetti = state.pozzetti
    draft.must_meld = state.must_meld
    draft.unplayed = state.unplayed
    return draft


def _draw(draft: Draft, hand: Cards) -> None:
    _start_turn(draft)
    cards = list(hand)
    insort(cards, draft.stock[0], key=ORDER)
    draft.hands = replaced(draft.hands, draft.to_move, tuple(cards))
    draft.stock = draft.stock[1:]
    draft.idle_turns = 0


def _take_pile(draft: Draft, hand: Cards) -> None:
    pile = draft.discards
    _start_turn(draft)
    known = in_order(draft.known[draft.to_move] + pile)  # everybody has seen those cards
    draft.known = replaced(draft.known, draft.to_move, known)
    draft.hands = replaced(draft.hands, draft.to_move, in_order(hand + pile))
    draft.discards = ()
    draft.picked = picked_from(pile)
    draft.must_meld = draft.rules.pile == "must_meld"
    draft.idle_turns += 1


def _take_closed_pile(draft: Draft, hand: Cards, melds: Melds, laid: Cards) -> None:
    top = draft.discards[-1]
    buried = draft.discards[:-1]
    _start_turn(draft)
    _forget(draft, without(laid, (top,)))
    draft.discards = ()
    _lay(draft, in_order(hand + buried), melds)


def _lay(draft: Draft, hand: Cards, melds: Melds) -> None:
    side = find_side(draft.sides, draft.to_move)
    draft.hands = replaced(draft.hands, draft.to_move, hand)
    draft.melds = replaced(draft.melds, side, melds)
    draft.must_meld = False
    draft.idle_turns = 0
    if hand:
        return
    if can_get_pozzetto(draft, side):
        _take_pozzetto(draft, side)
    else:
        _end_turn(draft, Ending.CLOSED)


def _discard(draft: Draft, hand: Cards, card: Card) -> None:
    if card in draft.known[draft.to_move]:  # spares the usual case two calls
        _forget(draft, (card,))
    draft.hands = replaced(draft.hands, draft.to_move, hand)
    draft.discards = (*draft.discards, card)
    if not hand:
        side = find_side(draft.sides, draft.to_move)
        if not can_get_pozzetto(draft, side):
            _end_turn(draft, Ending.CLOSED)
            return
        _take_pozzetto(draft, side)
        if is_brazilian(draft.rules):
            draft.unplayed = tuple(sorted((*draft.unplayed, draft.to_move)))
    if not draft.stock and draft.pozzetti:  # only the Brazilian flow draws the last card
        draft.stock = draft.pozzetti[0]
        draft.pozzetti = draft.pozzetti[1:]
    _end_turn(draft, ending_without_closing(draft))


def _start_turn(draft: Draft) -> None:
    draft.has_drawn = True
    if draft.unplayed:
        draft.unplayed = without(draft.unplayed, (draft.to_move,))


def _end_turn(draft: Draft, ending: Ending | None) -> None:
    draft.to_move = (draft.to_move + 1) % len(draft.hands)
    draft.has_drawn = False
    draft.picked = None
    draft.ending = ending
    draft.is_over = ending is not None


def _forget(draft: Draft, cards: Cards) -> None:
    """These cards have left the mover's hand."""
    known = draft.known[draft.to_move]
    if known:
        draft.known = replaced(draft.known, draft.to_move, without(known, cards))


def _take_pozzetto(draft: Draft, side: int) -> None:
    seat = draft.to_move
    draft.hands = replaced(draft.hands, seat, in_order(draft.pozzetti[0]))
    draft.pozzetti = draft.pozzetti[1:]
    if not has_soloist(draft.rules) or any(draft.pozzetto_taken):
        draft.pozzetto_taken = replaced(draft.pozzetto_taken, side, True)
        return
    # The mover now plays alone, and the other two pool their melds.
    draft.sides = sides_for(draft.rules, seat)
    lower, higher = draft.sides[1]
    draft.melds = (draft.melds[seat], draft.melds[lower] + draft.melds[higher])
    draft.pozzetto_taken = (True, False)
