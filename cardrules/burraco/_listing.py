"""The list of legal moves. A property test holds it equal to what `apply_move` accepts.

A hand becomes a bit mask, so that what it can open and attach is looked up, not searched for.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial

from cardrules._arguments import own_value
from cardrules._cards import ALL_CARDS, Card, Cards, Rank, Suit
from cardrules._frozen import maker
from cardrules._values import find_side
from cardrules.burraco._fits import FIRST_COPY, LINES, mask_of
from cardrules.burraco._layout import SMALLEST_MELD, WILDS
from cardrules.burraco._legality import Melds, barred_ranks, can_finish_after, why_not_discard
from cardrules.burraco._melds import LARGEST_MELD, growths
from cardrules.burraco._moves import Attach, Discard, Draw, Move, OpenMeld, TakePile
from cardrules.burraco._openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._rules import PACK, Rules
from cardrules.burraco._state import State, View

_DRAWS = (Draw(), TakePile())
_DISCARDS = {card: Discard(card) for card in ALL_CARDS}
_ONE_SUIT = (1 << 13) - 1
_make_opening, _make_attachment = maker(OpenMeld), maker(Attach)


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
        return () if state.is_over else _DRAWS

    side = find_side(state.sides, state.to_move)
    melds, picked = state.melds[side], state.picked
    lays = (_whole_melds if whole_melds else _steps)(state.rules, hand, melds)
    if lays and (whole_melds or len(hand) <= SMALLEST_MELD + 1):
        lays = [move for move in lays if len(hand) - len(move.cards) > 1 or can_finish_after(state, side, hand, move)]
    discards = dict.fromkeys(hand)
    doubtful = hand[0] if len(hand) == 1 else picked
    if doubtful and why_not_discard(state, side, doubtful, hand, melds, picked):
        del discards[doubtful]
    return (*lays, *map(_DISCARDS.__getitem__, discards))


def _table(find: Callable[..., list[Cards]]) -> Callable[[int], tuple[OpenMeld, ...]]:
    """A function that gives the melds of three, among those that `find` finds, that a mask holds."""

    @cache
    def by_wilds() -> list[tuple[int, list[tuple[int, OpenMeld]]]]:
        groups = defaultdict(list)
        for meld in find(PACK, most=SMALLEST_MELD):
            groups[mask_of(meld) & _WILD_BITS].append((mask_of(meld), _make_opening(meld)))
        return sorted(groups.items())

    @lru_cache(maxsize=1 << 13)
    def openings(held: int) -> tuple[OpenMeld, ...]:
        lacking = ~held
        groups = [triples for wilds, triples in by_wilds() if not wilds & lacking]
        return tuple([move for triples in groups for needed, move in triples if not needed & lacking])

    return openings


# For each suit and each rank: the bits that matter to it, and what they can open.
_WILD_BITS = mask_of(WILDS)
_RUNS = [
    (mask_of(sorted([*LINES[suit][1:], Card(Rank.TWO, suit)])) | _WILD_BITS, _table(partial(runs_in, suit=suit)))
    for suit in Suit
]
_SETS = {
    rank: (
        mask_of(sorted(card for card in PACK if card.rank is rank)) | _WILD_BITS,
        _table(partial(sets_in, rank=rank)),
    )
    for rank in SET_RANKS
}


def _paired_ranks(held: int) -> tuple[Rank, ...]:
    """The ranks that a mask has more than once, of which alone it can make a set."""
    clubs, diamonds, hearts, spades, twins = held, held >> 13, held >> 26, held >> 39, held >> len(ALL_CARDS)
    twins |= twins >> 26
    pairs = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades) | twins | twins >> 13
    return _ranks_in(pairs & _ONE_SUIT)


@cache
def _ranks_in(mask: int) -> tuple[Rank, ...]:
    return tuple(rank for rank in SET_RANKS if mask & FIRST_COPY[Card(rank, Suit.CLUBS)])


@lru_cache(maxsize=1 << 13)
def _attachments(index: int, mask: int) -> tuple[Attach, ...]:
    return tuple([_make_attachment(index, (card,)) for card, bit in FIRST_COPY.items() if bit & mask])


def _steps(rules: Rules, hand: Cards, melds: Melds) -> list[OpenMeld | Attach]:
    held = mask_of(hand)
    lays: list[OpenMeld | Attach] = []
    if len(hand) >= SMALLEST_MELD:
        for bits, openings in _RUNS:
            lays += openings(held & bits)
        for rank in _paired_ranks(held):
            bits, openings = _SETS[rank]
            if (some := openings(held & bits)) and rank not in barred_ranks(rules, melds):
                lays += some
    for index, meld in enumerate(melds):
        if fitting := held & meld._takes:
            lays += _attachments(index, fitting)
    return lays


def _whole_melds(rules: Rules, hand: Cards, melds: Melds) -> list[OpenMeld | Attach]:
    groups = [runs_in(hand, suit, LARGEST_MELD) for suit in Suit]
    groups += [sets_in(hand, rank, LARGEST_MELD) for rank in SET_RANKS if rank not in barred_ranks(rules, melds)]
    lays: list[OpenMeld | Attach] = [_make_opening(cards) for group in groups for cards in group]
    return lays + [_make_attachment(index, cards) for index, meld in enumerate(melds) for cards in growths(meld, hand)]
