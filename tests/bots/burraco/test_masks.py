"""Counting cards by their bits gives what counting them one by one does."""

from collections import Counter
from random import Random

import pytest

from cardrules import Card, Rank, Suit, parse_cards
from cardrules._core.cards import mask_of
from cardrules.bots._burraco import masks
from cardrules.bots._burraco.remembering import remembered

PLAIN_CARDS = [Card(rank, suit) for suit in Suit for rank in Rank if rank is not Rank.JOKER]
HIGH_ACE = 14


def some_hands():
    """From no card to both packs."""
    rng = Random(0)
    return [rng.sample(2 * PLAIN_CARDS, size) for size in range(0, 105, 2)]


def held(cards, wilds=0):
    twice = [card for card, copies in Counter(cards).items() if copies == 2]
    return masks.Held(mask_of(set(cards)), mask_of(twice), wilds, len(cards), 10 * len(cards))


def places_of(cards):
    """Each card's suit and rank. An ace has a second place, above the king."""
    places = {(card.suit, int(card.rank)) for card in cards}
    return places | {(suit, HIGH_ACE) for suit, rank in places if rank == Rank.ACE}


def as_line(places):
    return sum(1 << (16 * list(Suit).index(suit) + rank - 1) for suit, rank in places)


def line(text):
    return as_line(places_of(parse_cards(text)))


def test_joining_the_halves_of_a_hand_gives_the_hand():
    for hand in some_hands():
        whole = held(hand, wilds=5)
        assert masks.joined(held(hand[::2], wilds=2), held(hand[1::2], wilds=3)) == whole
        assert masks.joined(whole, masks.NOTHING) == whole


def test_both_copies_of_a_card_are_counted():
    hearts = mask_of(card for card in PLAIN_CARDS if card.suit is Suit.HEARTS)
    for hand in some_hands():
        assert masks.among(held(hand), hearts) == [card.suit for card in hand].count(Suit.HEARTS)


def test_a_repeated_rank_has_a_card_in_every_suit():
    for hand in some_hands():
        copies = Counter(card.rank for card in hand)
        found = masks.repeated_ranks(held(hand).once, held(hand).twice)
        for least, ranks in enumerate(found, 1):
            cards = [card for card in PLAIN_CARDS if copies[card.rank] >= least]
            assert masks.cards_of_ranks(ranks) == mask_of(cards)


def test_a_line_has_each_ace_at_both_ends_and_turns_back_into_its_mask():
    for hand in some_hands():
        assert masks.line_of(held(hand).once) == as_line(places_of(hand))
        assert masks.mask_from(as_line(places_of(hand))) == held(hand).once


@pytest.mark.parametrize("suit", Suit)
@pytest.mark.parametrize("end", [1, HIGH_ACE])
def test_either_end_of_a_line_is_the_ace(suit, end):
    assert masks.mask_from(as_line([(suit, end)])) == mask_of([Card(Rank.ACE, suit)])


@pytest.mark.parametrize("distance", [1, 2])
def test_the_places_beside_a_card_are_in_its_own_suit(distance):
    for hand in some_hands():
        places = places_of(hand)
        near = {(suit, rank + step) for suit, rank in places for step in (distance, -distance)}
        inside = [(suit, rank) for suit, rank in near if 1 <= rank <= HIGH_ACE]
        assert masks.beside(as_line(places), distance) == as_line(inside)


def test_a_run_grows_at_both_ends_as_far_as_a_gap():
    cards = line("3h 5h 6h 8h 10h Jh Kh 10s")
    assert masks.grown(line("7h 8h 9h"), cards) == line("5h 6h 7h 8h 9h 10h Jh")
    assert masks.grown(line("7h 9h"), line("8h")) == line("7h 8h 9h")
    assert masks.grown(line("4c 5c 6c"), cards) == line("4c 5c 6c")


def test_every_stretch_of_seven_ranks_is_counted():
    for hand in some_hands():
        places = places_of(hand)
        counts = {
            (suit, low): len(places & {(suit, rank) for rank in range(low, low + 7)})
            for suit in Suit
            for low in range(Rank.ACE, Rank.NINE)
        }
        for least, starts in enumerate(masks.stretches(as_line(places)), 4):
            assert starts == as_line(start for start in counts if counts[start] >= least)


def test_a_remembered_part_is_worked_out_once_and_written_where_it_is_asked_for():
    asked = []

    @remembered
    def write_part(inputs, at, number):
        asked.append(number)
        inputs[at] = number
        return at + 2  # the second input is left at 0

    inputs = [9.0] * 8
    assert write_part(inputs, 1, 5) == 3
    assert write_part(inputs, 3, 6) == 5
    assert write_part(inputs, 5, 5) == 7
    assert inputs == [9, 5, 0, 6, 0, 5, 0, 9]
    assert asked == [5, 6]
