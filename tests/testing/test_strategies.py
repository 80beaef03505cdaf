"""The strategies reach all that they promise, or the tests that use them would hold little."""

from collections import Counter
from random import Random

import attrs
import pytest
from hypothesis import Phase, find, settings

from cardrules import briscola, burraco, chiamata, testing
from cardrules.testing import _as_far_as_allowed, _played_out, _somewhere_in
from tests.support import error_of

FIRST_FOUND = settings(max_examples=300, phases=[Phase.generate], database=None)


def found(strategy, condition):
    return find(strategy, condition, settings=FIRST_FOUND, random=Random(0))


@pytest.mark.parametrize("kind", burraco.MeldKind)
def test_melds_are_of_both_kinds(kind):
    assert found(testing.melds(), lambda meld: meld.kind is kind).kind is kind


@pytest.mark.parametrize("closing", [0, burraco.Scoring().closing])
def test_a_house_score_may_be_zero_or_the_usual_one(closing):
    def has_house_scores(rules):
        return rules.scoring != burraco.Scoring() and rules.scoring.closing == closing

    assert has_house_scores(found(testing.rules(burraco), has_house_scores))


def test_an_option_is_kept_if_a_later_one_allows_it_and_dropped_if_none_does():
    options = {"pile": "top_card", "flow": "brazilian"}
    assert _as_far_as_allowed(burraco.Rules, options) == burraco.Rules(**options)
    assert _as_far_as_allowed(burraco.Rules, options | {"flow": "italian"}) == burraco.Rules()


@pytest.mark.parametrize("seat", [0, 1])
def test_states_have_the_rules_that_are_given_and_either_seat_starts(seat):
    rules = briscola.Rules(swap_trump=True)
    state = found(
        testing.states(briscola, rules), lambda it: it.tricks and it.tricks[0].leader == seat
    )
    assert state.rules == rules


def test_the_start_and_the_end_of_a_deal_come_often_but_most_states_lie_between():
    rng = Random(0)
    counts = Counter(_somewhere_in(range(1000), rng) for _ in range(2000))
    assert 30 < counts[0] < counts[999] < 200
    assert len(counts) > 700


@pytest.mark.parametrize(("greed", "is_greedy"), [(0, False), (1, True)])
def test_a_deal_is_played_to_its_end_at_random_or_greedily(greed, is_greedy):
    start = briscola.new_game(seed=1)
    deal = _played_out(start, greed, Random(0))
    assert (deal[0], len(deal), deal[-1].is_over) == (start, 41, True)
    assert (deal == _played_out(start, greed, Random(1))) == is_greedy


def test_some_deals_of_burraco_are_closed():
    def is_closed(state):
        return state.ending is burraco.Ending.CLOSED

    assert is_closed(found(testing.states(burraco, burraco.Rules()), is_closed))


def test_another_games_rules_and_an_unknown_game_are_refused():
    assert error_of(testing.states, briscola, chiamata.Rules()).code == "bad_rules"
    assert error_of(testing.rules, attrs).code == "unknown_game"
