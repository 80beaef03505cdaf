"""Cards as numbers and masks follow the plain rules."""

from itertools import product
from random import Random

import pytest

from cardrules import briscola
from cardrules._core.tricks import PACK
from cardrules.bots._tricks import masks
from tests.support import cards


def cards_in(mask):
    return [card for number, card in enumerate(PACK) if masks.has(mask, number)]


@pytest.mark.parametrize(("suit", "trump"), masks.SUIT_NUMBERS.items())
def test_a_card_takes_another_as_it_does_in_a_trick(suit, trump):
    for best, led in enumerate(PACK):
        others = [card for card in PACK if card is not led]
        takers = [card for card in others if briscola.trick_winner([led, card], suit) == 1]
        assert cards_in(masks.cards_over(best, trump)) == takers
        assert [it for card, it in enumerate(PACK) if masks.takes(card, best, trump)] == takers
    assert masks.cards_over(masks.NO_CARD, trump) == 0


@pytest.mark.parametrize("size", [1, 3, 20, 40])
def test_a_mask_has_the_points_the_suits_and_the_first_card_of_its_cards(size):
    held = sorted(Random(size).sample(PACK, size), key=PACK.index)
    mask = masks.as_mask(held)
    assert cards_in(mask) == held
    assert masks.total_points(mask) == sum(map(briscola.card_points, held))
    assert PACK[masks.lowest(mask)] is held[0]
    for suit, number in masks.SUIT_NUMBERS.items():
        assert cards_in(mask & masks.all_of(number)) == [it for it in held if it.suit is suit]


def test_the_named_sets_of_cards():
    assert masks.as_mask(PACK) == masks.WHOLE_PACK
    assert masks.as_mask(cards("Ac 3c Ad 3d Ah 3h As 3s")) == masks.LOADS


def test_each_suit_gets_its_own_place_and_the_heaviest_comes_first():
    for weights in product(range(3), repeat=4):
        places = [9] * 4
        masks.order_suits(weights, places)
        in_order = [weights[places.index(place)] for place in range(4)]
        assert in_order == sorted(weights, reverse=True)
