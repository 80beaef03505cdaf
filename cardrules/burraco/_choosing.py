"""Which cards of a hand could be the ones that a player's words name for a meld."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank, Suit, in_order
from cardrules._core.tuples import without
from cardrules._text.reading.phrases import Named, Reading
from cardrules._text.reading.said import Said
from cardrules._text.roles import Role
from cardrules.burraco._melds.fits import LINES
from cardrules.burraco._melds.layout import (
    LARGEST_MELD,
    MOST_COPIES,
    SMALLEST_MELD,
    WHOLE_SET,
    WILD_RANKS,
    WILDS,
)
from cardrules.burraco._melds.openings import SET_RANKS

_MOST_WILDS = 2  # one of them in its own place
_ONLY_WILD = ((Rank.TWO,), (Rank.JOKER,), WILD_RANKS)  # "the 2", "the joker" and "a wild"
_ANY_HAND = Counter(ALL_CARDS * MOST_COPIES)

# The natural cards of a meld are all of one suit or of one rank. Trying one such family at a time
# keeps the search small.
_RUNS = [frozenset(Named((), suit).options) for suit in Suit]
_SETS = [frozenset(Named((rank,)).options) for rank in SET_RANKS]


def options_of(named: Named) -> Cards:
    """The cards that it could be. A wild is used only when it is named."""
    if named.ranks:
        return named.options
    return tuple(card for card in named.options if card not in WILDS)


def holds_all(cards: Cards, content: Iterable[Named]) -> bool:
    """Whether there is one of `cards` for each that is named."""
    for named in sorted(content, key=lambda named: len(named.options)):
        found = [card for card in cards if card in named.options]
        if not found:
            return False
        cards = without(cards, found[:1])
    return True


def choices_for(said: Said, hand: Cards | None) -> Iterator[Cards]:
    """Each choice of cards that fits and could lie in one meld, sorted.

    Cards that are named in full need not be held.
    """
    if said.names_its_cards and not any(named.is_in_range for named in said.cards):
        yield in_order([named.options[0] for named in said.cards])
        return
    held = _ANY_HAND if hand is None else Counter(hand)
    seen: set[Cards] = set()
    for exact in _exact_readings(said, hand):
        reading = _without_the_gap(exact, held)
        wilds = [named for named in reading if _is_wild(named)]
        if said.names_its_cards:
            yield in_order([named.options[0] for named in reading])
        elif len(reading) <= LARGEST_MELD and len(wilds) <= _MOST_WILDS:
            for cards in _held_choices(reading, held):
                if cards not in seen:
                    seen.add(cards)
                    yield cards


def nearest_cards(said: Said, hand: Cards) -> Cards:
    """A card for each that was named: from the hand where it has one, and of one suit if it can."""
    reading = said.cards
    if not reading:
        reading = (Named(SET_RANKS[:1], is_plural=True),)
    if not said.names_its_cards and (said.shape or any(named.is_plural for named in reading)):
        reading += reading[:1] * (SMALLEST_MELD - len(reading))  # "the kings" are three
    cards: Cards = ()
    for named in reading:
        options = options_of(named)
        held = [card for card in options if card in without(hand, cards)]
        if held:
            options = tuple(held)
        of_the_suit = [card for card in options if cards and card.suit is cards[0].suit]
        cards += (of_the_suit[0] if of_the_suit else options[0],)
    return cards


def _is_wild(named: Named) -> bool:
    return not named.is_in_range and named.ranks in _ONLY_WILD


def _exact_readings(said: Said, hand: Cards | None) -> Iterator[Reading]:
    """The readings with one entry for each card, which "a run of hearts" leaves open."""
    wilds = tuple(named for named in said.cards if _is_wild(named))
    naturals = [named for named in said.cards if not _is_wild(named)]
    is_open = len(naturals) <= 1
    has_ranks = any(named.ranks for named in naturals)
    suits = [named.suit for named in naturals if named.suit]
    if said.shape in (Role.RUN, Role.BURRACO) and is_open and not has_ranks:
        if not suits:
            suits = list(Suit)
        for suit in suits:
            yield from _runs(suit, wilds, hand)
    elif said.shape in (Role.SET, Role.BURRACO) and is_open and not suits:
        if not naturals:
            naturals = [Named((rank,)) for rank in SET_RANKS]
        most = said.size or WHOLE_SET
        fewest = _fewest_naturals(wilds, said.size or SMALLEST_MELD)
        for named in naturals:
            for size in range(most, fewest - 1, -1):
                yield (named,) * size + wilds
    elif any(named.is_in_range and not named.suit for named in naturals):
        for suit in Suit:
            yield tuple(
                named._replace(suit=suit) if named.is_in_range else named for named in said.cards
            )
    elif hand is not None:
        yield tuple(chain.from_iterable(_all_held(named, hand) for named in said.cards))
    elif not any(named.is_plural for named in said.cards):
        yield said.cards


def _fewest_naturals(wilds: Reading, size: int = SMALLEST_MELD) -> int:
    return size - 1 if wilds else size


def _runs(suit: Suit, wilds: Reading, hand: Cards | None) -> Iterator[Reading]:
    """Each run of the suit that the hand has with these wilds, the longest first."""
    line = LINES[suit]
    most_lacking = 1 if wilds else 0
    for length in range(len(line), _fewest_naturals(wilds) - 1, -1):
        for low in range(len(line) - length + 1):
            run = line[low : low + length]
            if hand is None or len(without(run, hand)) <= most_lacking:
                yield (*(Named((card.rank,), suit, is_in_range=True) for card in run), *wilds)


def _all_held(named: Named, hand: Cards) -> Reading:
    """A plural is all that the hand has, and two at least."""
    if not named.is_plural:
        return (named,)
    held = [card for card in hand if card in named.options]
    return (named,) * max(2, len(held))


def _without_the_gap(reading: Reading, held: Counter[Card]) -> Reading:
    """A wild that is named with a range stands for the one card of it that the hand lacks."""
    lacking = [named for named in reading if named.is_in_range and not held[named.options[0]]]
    if len(lacking) == 1 and any(map(_is_wild, reading)):
        return without(reading, lacking)
    return reading


def _held_choices(reading: Reading, held: Counter[Card]) -> Iterator[Cards]:
    """Each way to pick a held card for each that is named, within one suit or one rank."""
    # For the cards that were named alike: what they could be, and how many they are.
    groups: list[tuple[list[Card], int]] = []
    for options, number in Counter(map(options_of, reading)).items():
        copies = [card for card in options for _ in range(held.get(card, 0))]
        if len(copies) < number:
            return
        groups.append((copies, number))

    naturals = [copies for copies, _ in groups if not any(card in WILDS for card in copies)]
    for family in _families(reading):
        if any(map(family.isdisjoint, naturals)):
            continue
        ways = []
        for copies, number in groups:
            fitting = [card for card in copies if card in family or card in WILDS]
            ways.append(dict.fromkeys(combinations(fitting, number)))
        for parts in product(*ways):
            cards = in_order(chain(*parts))
            if all(cards.count(card) <= held[card] for card in cards):
                yield cards


def _families(reading: Reading) -> list[frozenset[Card]]:
    """The suits and the ranks to try. Only a run can hold two wilds."""
    wilds = [named for named in reading if _is_wild(named)]
    if len(wilds) == len(reading):
        return _RUNS[:1]  # any one will do
    return _RUNS if len(wilds) > 1 else _RUNS + _SETS
