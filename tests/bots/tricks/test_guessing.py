"""Guesses at hidden trumps, and samples that follow them. Clubs are trumps."""

from collections import Counter
from itertools import count
from math import exp, log
from random import Random

import pytest

from cardrules import briscola
from cardrules._core.tricks import PACK_INDEX
from cardrules.bots._tricks.guessing import draw_evenly, guesses_at_trumps, likely_samples
from tests.bots.tricks.positions import view_of
from tests.support import cards

FOUR = briscola.Rules(players=4)
(KING,) = cards("Kc")


def odds_of_the_king(state, chances):
    """By seat, if the network gives these chances to the seats after the viewer."""
    outputs = [0.0] * 30
    for step, chance in enumerate(chances):
        outputs[10 * step + PACK_INDEX[KING] % 10] = log(chance / (1 - chance))
    guesses = guesses_at_trumps(view_of(state), outputs)
    return {seat: exp(guess) for (seat, card), guess in guesses.items() if card is KING}


def with_a_stock():
    """Seat 2 sees 3 hidden cards with seat 3, 2 with seat 0, none with seat 1, and 7 in stock."""
    hands = ["4h ? ?", "4s 5s 6s", "4d 5d 6d", "Kc ? ?"]
    known = ["4h", "4s 5s 6s", "", ""]
    return briscola.position(FOUR, hands=hands, known=known, trump="7c", stock_size=8, to_move=2)


@pytest.mark.parametrize(
    ("chances", "odds"),
    [
        pytest.param((3 / 12, 2 / 12, 0.5), {3: 1, 0: 1}, id="every place is as likely"),
        pytest.param((12 / 20, 1 / 20, 0.5), {3: 4, 0: 1 / 2}, id="the stock has 7 in 20"),
    ],
)
def test_a_guess_is_how_much_likelier_a_hidden_place_is_than_one_in_the_stock(chances, odds):
    assert odds_of_the_king(with_a_stock(), chances) == pytest.approx(odds)


def test_no_place_is_ruled_out_however_sure_the_network_is():
    odds = odds_of_the_king(with_a_stock(), (1 - 1e-9, 1e-9, 0.5))
    assert 100 < odds[3] < 1000
    assert 100 > odds[3] / odds[0] > 10


def test_without_a_stock_the_hidden_places_are_compared_with_each_other():
    state = briscola.position(FOUR, hands=["4h 5h", "Kc ?", 2, 1], trick="6h", trump="c")
    odds = odds_of_the_king(state, (0.6, 0.2, 0.2))
    assert (odds[1] / odds[2], odds[3] / odds[2]) == pytest.approx((3, 2))


@pytest.mark.parametrize("seed", range(5))
def test_an_even_draw_gives_each_item_its_share_to_within_one(seed):
    drawn = Counter(draw_evenly("abcde", [0, 2.5, 0.25, 0, 2.25], 10, Random(seed)))
    assert drawn in (Counter(b=5, c=1, e=4), Counter(b=5, e=5))


def test_an_item_with_less_than_a_whole_share_is_drawn_as_often_as_its_weight_says():
    rng = Random(0)
    drawn = Counter(item for _ in range(400) for item in draw_evenly("abc", [1, 6, 1], 2, rng))
    assert drawn == pytest.approx({"a": 100, "b": 600, "c": 100}, abs=25)


def test_without_guesses_every_deal_is_kept():
    assert likely_samples(count().__next__, {}, 3, Random(0)) == [0, 1, 2]
