"""The list of legal moves. A property test holds it equal to what `check_move` accepts."""

from cardrules._core.arguments import check_type
from cardrules._core.cards import ALL_CARDS, Cards, Suit, in_order
from cardrules._core.sides import find_side
from cardrules._core.tuples import without
from cardrules._core.turns import passes
from cardrules.burraco._legality import can_finish_after, can_take, check_move, why_not_discard
from cardrules.burraco._melds.layout import LARGEST_MELD, SMALLEST_MELD
from cardrules.burraco._melds.meld import Melds, growths
from cardrules.burraco._melds.openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._melds.steps import make_attachment, make_opening, steps
from cardrules.burraco._rules import Rules, allows_set, has_closed_pile
from cardrules.burraco._state import (
    Discard,
    Draw,
    Lay,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    as_take,
)

_DRAW = Draw()
_DRAW_OR_TAKE = (_DRAW, TakePile())
_DISCARDS = {card: Discard(card) for card in ALL_CARDS}


def legal_moves(state: State | View, *, whole_melds: bool = False) -> tuple[Move, ...]:
    """List the moves that the player to move can make.

    New melds come first, then attachments, then discards. By default it lists only the smallest
    steps: a meld of three cards, one card attached, or a closed pile taken with as few cards as
    will do. `apply_move` accepts the larger moves too.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h Kc", 11], has_drawn=True)
    >>> [str(move) for move in burraco.legal_moves(state)]
    ['meld 3h 4h 5h', 'discard Kc', 'discard 3h', 'discard 4h', 'discard 5h']

    ```

    Args:
        state: A state, or a view. A view has moves only when its viewer is to move.
        whole_melds: Whether to list the larger melds and attachments too. There may be thousands.

    Returns:
        The moves. There are none once the deal is over.

    Raises:
        TypeError: The state is not one of this game.
    """
    if isinstance(state, State):
        hand = state.hands[state.to_move]
    else:
        check_type(state, State, View)
        if not (whole_melds and state.legal_moves):
            return state.legal_moves
        hand = state.hand

    if not state.has_drawn:
        if state.is_over:
            return ()
        if has_closed_pile(state.rules):
            return (_DRAW, *_closed_takes(state, hand, whole_melds))
        return _DRAW_OR_TAKE if can_take(state, hand) else (_DRAW,)

    side = find_side(state.sides, state.to_move)
    melds = state.melds[side]
    if whole_melds:
        lays = _without_dead_ends(state, hand, whole_lays(state.rules, hand, melds))
    else:
        lays = steps(state.rules, hand, melds)
        if lays and len(hand) <= SMALLEST_MELD + 1:
            lays = _without_dead_ends(state, hand, lays)
    if state.must_meld:
        return tuple(lays)

    # Only the last card in hand, or the one under the ban, can fail to be a discard.
    kept = hand[0] if len(hand) == 1 else state.picked
    if kept and not why_not_discard(state, side, kept, hand, melds, state.picked):
        kept = None
    moves: list[Move] = [*lays]
    previous = None
    for card in hand:  # it is sorted, so two copies lie side by side
        if card is not previous and card is not kept:
            moves.append(_DISCARDS[card])
        previous = card
    return tuple(moves)


def _without_dead_ends(state: State | View, hand: Cards, lays: list[Lay]) -> list[Lay]:
    """The lays after which the turn can be finished, as it always can with two cards in hand."""
    return [
        lay
        for lay in lays
        if len(hand) - len(lay.cards) > 1 or can_finish_after(state, hand, state.picked, lay)
    ]


def whole_lays(rules: Rules, hand: Cards, melds: Melds) -> list[Lay]:
    """Each meld that the hand can open, and each choice of cards that it can attach."""
    lays: list[Lay] = []
    for suit in Suit:
        lays += map(make_opening, runs_in(hand, suit, LARGEST_MELD, rules.ace_to_ace))
    for rank in SET_RANKS:
        if allows_set(rules, rank, melds):
            lays += map(make_opening, sets_in(hand, rank, LARGEST_MELD))
    for index, meld in enumerate(melds):
        lays += [make_attachment(index, cards) for cards in growths(meld, hand)]
    return lays


def _closed_takes(state: State | View, hand: Cards, whole_melds: bool) -> list[TakePile]:
    """The ways to take a closed pile: every one, or only the smallest."""
    if not state.discards:
        return []
    rules = state.rules
    melds = state.melds[state.side_of(state.to_move)]
    top = state.discards[-1]
    with_top = in_order((*hand, top))

    def legal_takes(lays: list[Lay]) -> list[TakePile]:
        takes = [as_take(lay) for lay in lays if top in lay.cards]
        return [take for take in takes if passes(check_move, state, take)]

    if whole_melds:
        return legal_takes(whole_lays(rules, with_top, melds))
    takes = legal_takes([lay for lay in steps(rules, with_top, melds) if isinstance(lay, OpenMeld)])
    for index, meld in enumerate(melds):
        choices = sorted(growths(meld, with_top))
        takes += _smallest(legal_takes([make_attachment(index, cards) for cards in choices]))
    return takes


def _smallest(takes: list[TakePile]) -> list[TakePile]:
    """Those that have no other inside them."""
    return [take for take in takes if not any(_is_inside(other, take) for other in takes)]


def _is_inside(part: TakePile, whole: TakePile) -> bool:
    return len(part.cards) < len(whole.cards) and not without(part.cards, whole.cards)
