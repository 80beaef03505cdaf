"""Which cards of a hand could be the ones that were named for a meld."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product

from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank, Suit, in_order
from cardrules._core.tuples import without
from cardrules._text.grammar import Said
from cardrules._text.phrases import Named, Reading
from cardrules.burraco._melds.fits import LINES
from cardrules.burraco._melds.layout import LARGEST_MELD, MOST_COPIES, SMALLEST_MELD, WILDS
from cardrules.burraco._melds.openings import SET_RANKS

_LARGEST_SET = 8
_MOST_WILDS = 2  # one of them in its own place
_WILD_RANKS = ((Rank.TWO,), (Rank.JOKER,), (Rank.TWO, Rank.JOKER))
_ANY_HAND = Counter(ALL_CARDS * MOST_COPIES)

# The natural cards of a meld are all of one suit or of one rank. Trying one family at a time keeps the search small.
_RUNS = [frozenset(Named((), suit).options) for suit in Suit]
_SETS = [frozenset(Named((rank,)).options) for rank in SET_RANKS]


def options_of(named: Named) -> Cards:
    """The cards that it could be. A wild is used only when it is named."""
    return (
        named.options if named.ranks else tuple(card for card in named.options if card not in WILDS)
    )


def holds_all(cards: Cards, content: Iterable[Named]) -> bool:
    """Whether there is one of `cards` for each that is named."""
    for named in sorted(content, key=lambda named: len(named.options)):
        if not (found := [card for card in cards if card in named.options]):
            return False
        cards = without(cards, found[:1])
    return True


def choices_for(said: Said, hand: Cards | None) -> Iterator[Cards]:
    """Each choice of cards that fits and could lie in one meld, sorted. Cards named in full need not be held."""
    held, seen = _ANY_HAND if hand is None else Counter(hand), set()
    is_named = said.names_its_cards
    for reading in _exact_readings(said, hand):
        reading = _spared(reading, held)
        if is_named:
            yield in_order(named.options[0] for named in reading)
        elif len(reading) <= LARGEST_MELD and sum(map(_is_wild, reading)) <= _MOST_WILDS:
            for cards in _held_choices(reading, held):
                if cards not in seen:
                    seen.add(cards)
                    yield cards


def nearest_cards(said: Said, hand: Cards) -> Cards:
    """A card for each that was named: from the hand where it has one, and of one suit where it can be."""
    reading = said.cards or (Named(SET_RANKS[:1], is_plural=True),)
    if said.shape or any(named.is_plural for named in reading):
        reading += reading[:1] * (SMALLEST_MELD - len(reading))
    cards: Cards = ()
    for named in reading:
        left, options = without(hand, cards), options_of(named)
        cards += (
            max(
                options, key=lambda card: (card in left, bool(cards) and card.suit is cards[0].suit)
            ),
        )
    return cards


def _is_wild(named: Named) -> bool:
    return not named.is_in_range and named.ranks in _WILD_RANKS


def _exact_readings(said: Said, hand: Cards | None) -> Iterator[Reading]:
    """The readings with one entry for each card, which "a run of hearts" and "the kings" leave open. Longest first."""
    wilds = tuple(filter(_is_wild, said.cards))
    naturals = [named for named in said.cards if not _is_wild(named)]
    if (
        said.shape in ("run", "burraco")
        and len(naturals) <= 1
        and not any(named.ranks for named in naturals)
    ):
        for suit in [named.suit for named in naturals if named.suit] or Suit:
            line = [Named((card.rank,), suit, is_in_range=True) for card in LINES[suit]]
            lacks = [hand is not None and card not in hand for card in LINES[suit]]
            for length in range(len(line) - 1, SMALLEST_MELD - len(wilds[:1]) - 1, -1):
                lows = (
                    low
                    for low in range(len(line) - length + 1)
                    if sum(lacks[low : low + length]) <= len(wilds[:1])
                )
                yield from ((*line[low : low + length], *wilds) for low in lows)
    elif (
        said.shape in ("set", "burraco")
        and len(naturals) <= 1
        and not any(named.suit for named in naturals)
    ):
        for named in naturals or [Named((rank,)) for rank in SET_RANKS]:
            yield from (
                (named,) * size + wilds
                for size in range(_LARGEST_SET, SMALLEST_MELD - len(wilds[:1]) - 1, -1)
            )
    elif any(named.is_in_range and not named.suit for named in naturals):
        for suit in Suit:
            yield tuple(
                named._replace(suit=suit) if named.is_in_range else named for named in said.cards
            )
    elif hand is not None or not any(named.is_plural for named in said.cards):
        # A plural is all that the hand has.
        copies = [
            max(2, sum(card in it.options for card in hand or ())) if it.is_plural else 1
            for it in said.cards
        ]
        yield tuple(
            chain(*([named] * number for named, number in zip(said.cards, copies, strict=True)))
        )


def _spared(reading: Reading, held: Counter[Card]) -> Reading:
    """A wild that is named with a range stands for the one card of it that the hand lacks."""
    lacking = [named for named in reading if named.is_in_range and not held[named.options[0]]]
    return (
        without(reading, lacking) if len(lacking) == 1 and any(map(_is_wild, reading)) else reading
    )


def _held_choices(reading: Reading, held: Counter[Card]) -> Iterator[Cards]:
    groups = []  # for the cards that were named alike: what they could be, and how many they are
    for named, number in Counter(
        named._replace(word="", has_own_suit=False) for named in reading
    ).items():
        options = [card for card in options_of(named) for _ in range(held[card])]
        if len(options) < number:
            return
        groups.append((options, number))
    wilds = sum(map(_is_wild, reading))
    families = _RUNS[:1] if wilds == len(reading) else _RUNS if wilds > 1 else _RUNS + _SETS
    naturals = [options for options, _ in groups if not any(card in WILDS for card in options)]
    for family in families:
        if any(map(family.isdisjoint, naturals)):
            continue
        kept = [
            ([card for card in options if card in family or card in WILDS], number)
            for options, number in groups
        ]
        if all(len(options) >= number for options, number in kept):
            for parts in product(*(dict.fromkeys(combinations(*group)) for group in kept)):
                cards = in_order(chain(*parts))
                if all(copies <= held[card] for card, copies in Counter(cards).items()):
                    yield cards
