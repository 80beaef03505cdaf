"""The list of legal moves. A property test holds it equal to what `apply_move` accepts.

A hand becomes a bit mask, so that what it can open and attach is looked up, not searched for.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from cardrules._cards import ALL_CARDS, Card, Cards, Rank, Suit
from cardrules._frozen import maker
from cardrules._values import find_side
from cardrules.burraco._layout import SMALLEST_MELD, WILDS
from cardrules.burraco._legality import Melds, barred_ranks, can_finish_after, why_not_discard
from cardrules.burraco._melds import CACHED, LARGEST_MELD, accepted_by, growths
from cardrules.burraco._moves import Attach, Discard, Draw, Move, OpenMeld, TakePile
from cardrules.burraco._openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._rules import PACK
from cardrules.burraco._state import State, View

_DRAWS = (Draw(), TakePile())
_DISCARDS = {card: Discard(card) for card in ALL_CARDS}
_FIRST_COPY = {card: 1 << index for index, card in enumerate(ALL_CARDS)}
_SECOND_COPY = {card: bit << len(ALL_CARDS) for card, bit in _FIRST_COPY.items()}
_make_opening = maker(OpenMeld)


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
    elif whole_melds and state.legal_moves:
        hand = state.hand
    else:
        return state.legal_moves
    if not state.has_drawn:
        return () if state.is_over else _DRAWS

    side = find_side(state.sides, state.to_move)
    melds, picked = state.melds[side], state.picked
    barred = barred_ranks(state.rules, melds)
    lays = _whole_melds(hand, melds, barred) if whole_melds else _steps(hand, melds, barred)
    if whole_melds or len(hand) <= SMALLEST_MELD + 1:
        lays = [move for move in lays if len(hand) - len(move.cards) > 1 or can_finish_after(state, side, hand, move)]
    discards = dict.fromkeys(hand)
    doubtful = hand[0] if len(hand) == 1 else picked
    if doubtful and why_not_discard(state, side, doubtful, hand, melds, picked):
        del discards[doubtful]
    return (*lays, *map(_DISCARDS.__getitem__, discards))


def _mask(cards: Iterable[Card]) -> int:
    """A bit for each card, and one more for its second copy. The cards must be sorted."""
    mask, last = 0, None
    for card in cards:
        mask |= _SECOND_COPY[card] if card is last else _FIRST_COPY[card]
        last = card
    return mask


def _table(cards: list[Card], find: Callable[..., list[Cards]]) -> tuple[int, Callable[[int], tuple[OpenMeld, ...]]]:
    """The mask of some cards and the wilds, and what each choice of them can open."""

    @cache
    def triples() -> list[tuple[int, OpenMeld]]:
        return [(_mask(meld), _make_opening(meld)) for meld in find(PACK, most=SMALLEST_MELD)]

    @lru_cache(maxsize=1 << 13)
    def openings(held: int) -> tuple[OpenMeld, ...]:
        return tuple([move for needed, move in triples() if needed & held == needed])

    return _mask(sorted(cards * 2)) | _mask(WILDS), openings


_RUNS = [_table([card for card in ALL_CARDS if card.suit is suit], partial(runs_in, suit=suit)) for suit in Suit]
_SETS = {rank: _table([Card(rank, suit) for suit in Suit], partial(sets_in, rank=rank)) for rank in SET_RANKS}


@lru_cache(maxsize=CACHED)
def _accepted_mask(cards: Cards) -> int:
    return _mask(accepted_by(cards))


@lru_cache(maxsize=1 << 13)
def _attachments(index: int, mask: int) -> tuple[Attach, ...]:
    return tuple(Attach(index, card) for card, bit in _FIRST_COPY.items() if bit & mask)


def _steps(hand: Cards, melds: Melds, barred: list[Rank]) -> list[OpenMeld | Attach]:
    held = _mask(hand)
    lays: list[OpenMeld | Attach] = []
    if len(hand) >= SMALLEST_MELD:
        for cards, openings in _RUNS:
            lays += openings(held & cards)
        for rank, (cards, openings) in _SETS.items():
            if (some := openings(held & cards)) and rank not in barred:
                lays += some
    for index, meld in enumerate(melds):
        if fitting := held & _accepted_mask(meld.cards):
            lays += _attachments(index, fitting)
    return lays


def _whole_melds(hand: Cards, melds: Melds, barred: list[Rank]) -> list[OpenMeld | Attach]:
    groups = [runs_in(hand, suit, LARGEST_MELD) for suit in Suit]
    groups += [sets_in(hand, rank, LARGEST_MELD) for rank in SET_RANKS if rank not in barred]
    lays: list[OpenMeld | Attach] = [_make_opening(cards) for group in groups for cards in group]
    return lays + [Attach(index, cards) for index, meld in enumerate(melds) for cards, _ in growths(meld, hand)]
