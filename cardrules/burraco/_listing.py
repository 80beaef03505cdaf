"""The list of legal moves. A property test holds it equal to what `apply_move` accepts."""

from cardrules._base.arguments import own_value
from cardrules._cards.cards import ALL_CARDS, Cards, Suit
from cardrules._table.sides import find_side
from cardrules.burraco._fast.openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._fast.steps import make_attachment, make_opening, steps
from cardrules.burraco._legality import can_finish_after, can_take, why_not_discard
from cardrules.burraco._melds.layout import SMALLEST_MELD
from cardrules.burraco._melds.meld import LARGEST_MELD, Melds, growths
from cardrules.burraco._moves import Attach, Discard, Draw, Move, OpenMeld, TakePile
from cardrules.burraco._rules import Rules, why_no_set
from cardrules.burraco._state import State, View

_DRAWS = (Draw(), TakePile())
_DISCARDS = {card: Discard(card) for card in ALL_CARDS}


def legal_moves(state: State | View, *, whole_melds: bool = False) -> tuple[Move, ...]:
    """The moves that can be made now: new melds, then attachments, then discards. Empty once the deal is over.

    It lists the smallest steps: open with three cards, attach one. `apply_move` also takes larger
    melds and attachments, and `whole_melds=True` lists those too. For a view, these are the
    viewer's moves: none unless it is their turn.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h Kc", 11], has_drawn=True)
    >>> [str(move) for move in burraco.legal_moves(state)]
    ['meld 3h 4h 5h', 'discard Kc', 'discard 3h', 'discard 4h', 'discard 5h']

    ```
    """
    if isinstance(state, State):
        hand = state.hands[state.to_move]
    else:
        own_value(state, State, View)
        if not (whole_melds and state.legal_moves):
            return state.legal_moves
        hand = state.hand
    if not state.has_drawn:
        return () if state.is_over else _DRAWS if can_take(state, hand) else _DRAWS[:1]

    side = find_side(state.sides, state.to_move)
    melds, picked = state.melds[side], state.picked
    lays = (_whole_melds if whole_melds else steps)(state.rules, hand, melds)
    if lays and (whole_melds or len(hand) <= SMALLEST_MELD + 1):
        lays = [move for move in lays if len(hand) - len(move.cards) > 1 or can_finish_after(state, hand, picked, move)]
    if state.must_meld:
        return tuple(lays)
    discards = dict.fromkeys(hand)
    doubtful = hand[0] if len(hand) == 1 else picked
    if doubtful and why_not_discard(state, side, doubtful, hand, melds, picked):
        del discards[doubtful]
    return (*lays, *map(_DISCARDS.__getitem__, discards))


def _whole_melds(rules: Rules, hand: Cards, melds: Melds) -> list[OpenMeld | Attach]:
    groups = [runs_in(hand, suit, LARGEST_MELD) for suit in Suit]
    groups += [sets_in(hand, rank, LARGEST_MELD) for rank in SET_RANKS if not why_no_set(rules, melds, rank)]
    lays: list[OpenMeld | Attach] = [make_opening(cards) for group in groups for cards in group]
    return lays + [make_attachment(index, cards) for index, meld in enumerate(melds) for cards in growths(meld, hand)]
