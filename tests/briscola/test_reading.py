"""Which move of Briscola a typed text is."""

import pytest

from cardrules import briscola
from tests.support import error_of
from tests.support.readings import read_as

SWAPPING = briscola.Rules(swap_trump=True)
STATE = briscola.position(SWAPPING, hands=["7h Kd 2s", 3], trump="Ah", taken=[2, 0])


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("swap", "swap"),
        ("swap the 7", "swap"),
        ("swap the 7 for the ace", "swap"),
        ("swap the king", "bad_move"),
        ("swap the 7 for the 3", "bad_move"),
        ("swap the 7 of spades", "bad_move"),
    ],
)
def test_a_swap_names_no_card_but_the_two_that_change_places(text, answer):
    assert read_as(STATE, text) == answer


def test_with_no_card_to_swap_for_the_rules_refuse_the_swap():
    state = briscola.position(SWAPPING, hands=["7h Kd 2s", 3], trump="hearts", stock_size=0)
    assert read_as(state, "swap the 7 for the ace") == "swap"


def test_a_card_that_is_named_in_part_must_be_in_the_hand():
    assert read_as(STATE, "play the king") == "Kd"
    assert read_as(STATE, "play the jack") == "not_in_hand"


def test_the_swap_is_offered_as_an_example_only_where_it_is_played():
    for rules in (SWAPPING, briscola.Rules()):
        error = error_of(briscola.parse_move, briscola.new_game(rules, seed=0), "draw")
        assert ("'swap'" in str(error)) == rules.swap_trump
