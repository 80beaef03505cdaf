"""The smallest steps of melding: three cards opened, or one attached. Dead ends are not judged here.

A hand becomes a bit mask, so that what it can open and attach is looked up, not searched for.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank, Suit
from cardrules._core.frozen import maker
from cardrules.burraco._melds.fits import FIRST_COPY, LINES, mask_of
from cardrules.burraco._melds.layout import SMALLEST_MELD, WILDS
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._melds.openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._rules import PACK, Rules, why_no_set
from cardrules.burraco._state import Attach, OpenMeld

_ONE_SUIT = (1 << 13) - 1
make_opening, make_attachment = maker(OpenMeld), maker(Attach)


def _table(find: Callable[..., list[Cards]]) -> Callable[[int], tuple[OpenMeld, ...]]:
    """A function that gives the melds of three, among those that `find` finds, that a mask holds."""

    @cache
    def by_wilds() -> list[tuple[int, list[tuple[int, OpenMeld]]]]:
        groups = defaultdict(list)
        for meld in find(PACK, most=SMALLEST_MELD):
            groups[mask_of(meld) & _WILD_BITS].append((mask_of(meld), make_opening(meld)))
        return sorted(groups.items())

    @lru_cache(maxsize=1 << 13)
    def openings(held: int) -> tuple[OpenMeld, ...]:
        lacking = ~held
        groups = [triples for wilds, triples in by_wilds() if not wilds & lacking]
        return tuple(
            [move for triples in groups for needed, move in triples if not needed & lacking]
        )

    return openings


# For each suit and each rank: the bits that matter to it, and what they can open.
_WILD_BITS = mask_of(WILDS)
_RUNS = [
    (
        mask_of(sorted([*LINES[suit][1:], Card(Rank.TWO, suit)])) | _WILD_BITS,
        _table(partial(runs_in, suit=suit)),
    )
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
    # A mask has a row of thirteen bits for each suit, then the joker, and then the same for second copies.
    # Shifting lays the rows over each other, so that one operation compares all the ranks.
    clubs, diamonds, hearts, spades = held, held >> 13, held >> 26, held >> 39
    in_two_suits = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    copies = held >> len(ALL_CARDS)
    twice_in_a_suit = copies | copies >> 13 | copies >> 26 | copies >> 39
    return _ranks_in((in_two_suits | twice_in_a_suit) & _ONE_SUIT)


@cache
def _ranks_in(mask: int) -> tuple[Rank, ...]:
    return tuple(rank for rank in SET_RANKS if mask & FIRST_COPY[Card(rank, Suit.CLUBS)])


@lru_cache(maxsize=1 << 13)
def _attachments(index: int, mask: int) -> tuple[Attach, ...]:
    return tuple(
        [make_attachment(index, (card,)) for card, bit in FIRST_COPY.items() if bit & mask]
    )


def steps(rules: Rules, hand: Cards, melds: Melds) -> list[OpenMeld | Attach]:
    """What a sorted hand can open, and then what it can attach to `melds`."""
    held = mask_of(hand)
    lays: list[OpenMeld | Attach] = []
    if len(hand) >= SMALLEST_MELD:
        for bits, openings in _RUNS:
            lays += openings(held & bits)
        for rank in _paired_ranks(held):
            bits, openings = _SETS[rank]
            if (some := openings(held & bits)) and not why_no_set(rules, melds, rank):
                lays += some
    for index, meld in enumerate(melds):
        if fitting := held & meld._takes:
            lays += _attachments(index, fitting)
    return lays
