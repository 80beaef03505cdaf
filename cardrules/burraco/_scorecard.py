"""A side's melds as a scorecard has them: so many burracos of each grade, and so many points."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from cardrules._core.cards import JOKER, Card, Cards, Rank, Suit, in_order
from cardrules._core.messages import Message, sentence
from cardrules._core.numbers import number_between
from cardrules._core.tuples import without
from cardrules.burraco._melds.layout import (
    MOST_COPIES,
    SMALLEST_BURRACO,
    SMALLEST_MELD,
    WILDS,
    Grade,
    MeldKind,
)
from cardrules.burraco._melds.meld import Meld, Melds, meld_of
from cardrules.burraco._rules import PACK, Rules, allows_set, pack_for, points_by_card
from cardrules.errors import SetupError

_MOST_BURRACOS = len(PACK) // SMALLEST_BURRACO
_BAD_COUNT = sentence(
    "The number of burracos must be a whole number from {low} to {high}, not {value:quoted}."
)


def burracos_named(rules: Rules, counts: Mapping[Grade, int]) -> Melds:
    """A meld to stand for each burraco: the cheapest of its grade."""
    melds: list[Meld] = []
    for grade, given in counts.items():
        if count := number_between(given, 0, _MOST_BURRACOS, "bad_argument", _BAD_COUNT):
            cheapest = _cheapest_melds(rules)
            # Where no burraco is semi-clean, one that is called so scores as dirty.
            melds += [cheapest.get(grade, cheapest[Grade.DIRTY])] * count
    return tuple(melds)


def check_scorecard(rules: Rules, burracos: Melds, melded: int) -> None:
    """Refuse more burracos than the packs can make, and too few points for them."""
    pack = pack_for(rules)
    cards = sum(len(meld.cards) for meld in burracos)
    wilds = len([meld for meld in burracos if meld.wild])
    has_the_wilds = wilds <= len([card for card in pack if card in WILDS])
    has_the_naturals = cards - wilds <= len(pack) - pack.count(JOKER)
    if cards > len(pack) or not has_the_wilds or not has_the_naturals:
        fault = Message("The packs do not have the cards for so many burracos.")
        raise SetupError("bad_position", fault)

    # Each burraco is worth at least its cheapest kind, and the packs have only so many cheap cards.
    cheapest_cards = sorted(map(points_by_card(rules).__getitem__, pack))[:cards]
    least = max(sum(meld.points for meld in burracos), sum(cheapest_cards))
    if melded < least:
        too_few = sentence(
            "The cards of those burracos are worth at least {least} points, not {points}."
        )
        raise SetupError("bad_position", Message(too_few, least=least, points=melded))
    if 0 < melded < _cheapest_melds(rules)[None].points:
        raise SetupError(
            "bad_position", Message("No meld is worth {points} points.", points=melded)
        )


@lru_cache(maxsize=64)
def _cheapest_melds(rules: Rules) -> Mapping[Grade | None, Meld]:
    """For each grade that the rules have, and for no burraco, the meld that is worth least."""
    cheapest: dict[Grade | None, Meld] = {}
    for cards in _shortest_melds(rules):
        meld = meld_of(in_order(cards), rules)
        if meld is None or (
            meld.kind is MeldKind.SET and not allows_set(rules, meld.cards[0].rank)
        ):
            continue
        if meld.grade not in cheapest or meld.points < cheapest[meld.grade].points:
            cheapest[meld.grade] = meld
    return cheapest


def _shortest_melds(rules: Rules) -> Iterator[Cards]:
    """Every meld contains one of these with the same grade, but for its suits. Some are no meld."""
    wilds = [card for card in (Card(Rank.TWO, Suit.CLUBS), JOKER) if card in pack_for(rules)]
    for size in (SMALLEST_MELD, SMALLEST_BURRACO):
        for naturals in _natural_melds(size):
            yield naturals
            for wild in wilds:
                yield (*naturals, wild)
                yield from ((*without(naturals, [card]), wild) for card in naturals)


def _natural_melds(size: int) -> Iterator[Cards]:
    """A set of each rank, and each run of hearts, of that many cards."""
    ranks = [rank for rank in Rank if rank is not Rank.JOKER]
    for rank in ranks:
        yield (tuple(Card(rank, suit) for suit in Suit) * MOST_COPIES)[:size]
    whole_suit = tuple(Card(rank, Suit.HEARTS) for rank in [*ranks, Rank.ACE])
    for start in range(len(whole_suit) - size + 1):
        yield whole_suit[start : start + size]
