"""The smallest steps of melding: three cards opened, or one attached. Dead ends are not judged.

A hand becomes a bit mask, so that what it can open and attach is looked up, not searched for.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple, TypeAlias

from cardrules._core.cards import BIT, Card, Cards, Rank, Suit, cards_in, in_order, mask_of
from cardrules._core.frozen import drafts_of, freeze
from cardrules.burraco._melds.fits import SECOND_COPIES, mask_with_copies
from cardrules.burraco._melds.layout import SMALLEST_MELD, WHOLE_SUIT, WILDS
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._melds.openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._rules import PACK, Rules, why_no_set
from cardrules.burraco._state import Attach, Lay, OpenMeld

_CACHED = 1 << 13
_WILD_BITS = mask_of(WILDS)
_ONE_SUIT = (1 << WHOLE_SUIT) - 1

_opening_draft = drafts_of(OpenMeld)
_attachment_draft = drafts_of(Attach)


def make_opening(cards: Cards) -> OpenMeld:
    """`OpenMeld(cards)`, for cards that are sorted already."""
    draft = _opening_draft()
    draft.cards = cards
    return freeze(draft, OpenMeld)


def make_attachment(meld: int, cards: Cards) -> Attach:
    """`Attach(meld, cards)`, for cards that are sorted already."""
    draft = _attachment_draft()
    draft.meld = meld
    draft.cards = cards
    return freeze(draft, Attach)


_Openings: TypeAlias = Callable[[int], tuple[OpenMeld, ...]]


class _Family(NamedTuple):
    """The runs of one suit, or the sets of one rank."""

    bits: int
    """The cards that can be in them."""
    openings: _Openings
    """Gives the melds of three that some of those cards hold."""


def _family(naturals: list[Card], find: Callable[[], list[Cards]]) -> _Family:
    """The family whose melds of three `find` lists. It is not called until they are needed."""

    @cache
    def by_wilds() -> list[tuple[int, list[tuple[int, OpenMeld]]]]:
        """Each meld with the mask that it needs, in groups by the wilds in that mask."""
        groups = defaultdict(list)
        for cards in find():
            needed = mask_with_copies(cards)
            groups[needed & _WILD_BITS].append((needed, make_opening(cards)))
        return sorted(groups.items())

    @lru_cache(maxsize=_CACHED)
    def given_any_wild(held: int) -> list[tuple[int, list[OpenMeld]]]:
        """Those groups, cut down to the melds whose natural cards are held."""
        lacking = ~held
        groups = []
        for wilds, group in by_wilds():
            if moves := [move for needed, move in group if not needed & lacking]:
                groups.append((wilds, moves))
        return groups

    @lru_cache(maxsize=_CACHED)
    def openings(held: int) -> tuple[OpenMeld, ...]:
        moves: list[OpenMeld] = []
        for wilds, group in given_any_wild(held | _WILD_BITS):
            if wilds & held == wilds:
                moves += group
        return tuple(moves)

    return _Family(mask_with_copies(in_order(naturals)) | _WILD_BITS, openings)


def _runs_of(suit: Suit) -> _Family:
    # Only the 2 can be twice in a run of three: once natural, and once wild.
    naturals = [*{card for card in PACK if card.suit is suit}, Card(Rank.TWO, suit)]
    return _family(naturals, partial(runs_in, PACK, suit, SMALLEST_MELD))


@cache
def _sets_of(rank: Rank) -> _Family:
    naturals = [card for card in PACK if card.rank is rank]
    return _family(naturals, partial(sets_in, PACK, rank, SMALLEST_MELD))


# A plain tuple unpacks sooner than a named one.
_RUNS = [(family.bits, family.openings) for family in map(_runs_of, Suit)]


def _ranks_for_sets(held: int) -> int:
    """A bit for each rank that may make a set: those that a mask has more than once."""
    # A mask has a row of thirteen bits for each suit. Shifting lays the rows over each other, so
    # that one operation compares all the ranks.
    clubs = held
    diamonds = clubs >> WHOLE_SUIT
    hearts = diamonds >> WHOLE_SUIT
    spades = hearts >> WHOLE_SUIT
    in_two_suits = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    copies = held >> SECOND_COPIES
    copies |= copies >> WHOLE_SUIT
    twice_in_a_suit = copies | copies >> 2 * WHOLE_SUIT
    return (in_two_suits | twice_in_a_suit) & _ONE_SUIT


@cache
def _sets_of_ranks(ranks: int) -> list[tuple[Rank, int, _Openings]]:
    wanted = [rank for rank in SET_RANKS if ranks & BIT[Card(rank, Suit.CLUBS)]]
    return [(rank, *_sets_of(rank)) for rank in wanted]


@lru_cache(maxsize=_CACHED)
def _attachments(index: int, mask: int) -> tuple[Attach, ...]:
    return tuple(make_attachment(index, (card,)) for card in cards_in(mask))


def steps(rules: Rules, hand: Cards, melds: Melds) -> list[Lay]:
    """What a sorted hand can open, and then what it can attach to `melds`."""
    held = mask_with_copies(hand)
    lays: list[Lay] = []
    if len(hand) >= SMALLEST_MELD:
        for bits, openings in _RUNS:
            lays += openings(held & bits)
        for rank, bits, openings in _sets_of_ranks(_ranks_for_sets(held)):
            sets = openings(held & bits)
            if sets and not why_no_set(rules, melds, rank):
                lays += sets
    for index, meld in enumerate(melds):
        if fitting := held & meld._takes:
            lays += _attachments(index, fitting)
    return lays
