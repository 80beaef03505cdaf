"""Deals in which a player caught the coach out, and the agreement of hints with reviews."""

from random import Random

import pytest

from cardrules import briscola, chiamata, game_of, loads
from cardrules.bots import analyse, hint, level, play, review
from tests.support import DATA


def saved(name):
    return loads((DATA / "coach" / f"{name}.json").read_text(encoding="utf-8")).record


def remark_on(state, move):
    (remark,) = review(game_of(state).new_record(state).play(move), state.to_move)
    return remark


@pytest.mark.parametrize(
    "rules",
    [briscola.BRISCA_RULES, briscola.Rules(players=4), chiamata.Rules()],
    ids=["brisca", "briscola for 4", "chiamata"],
)
def test_a_review_finds_no_fault_with_a_player_who_follows_every_hint(rules):
    def follower(view, rng):
        return hint(view, rng, effort=1).move

    players = [follower, *[level(3)] * (rules.players - 1)]
    record = play(game_of(rules).new_game(rules, seed=1), players, Random(1))
    assert {remark.grade for remark in review(record, 0, Random(2), effort=30)} == {"best"}


def test_the_hint_keeps_the_last_trump_rather_than_throw_it_under_a_higher_one():
    state = saved("briscola-bad-hint").state
    view = briscola.observe(state, 0)
    assert hint(view).text == "K♠. It saves your best trump, 6♦, for later."
    king, trump = analyse(view)
    assert (str(king.move), king.chance) == ("Ks", 1)
    assert trump.chance < 0.5
    assert remark_on(state, "6d").grade == "blunder"


def test_throwing_a_three_away_in_a_lost_deal_is_not_called_the_best_move():
    # The 3 would be lost in a later trick anyway, so it costs nothing.
    state = saved("briscola-decided-deal").states()[33]
    remark = remark_on(state, "3d")
    assert (remark.text(), remark.points) == ("3♦: a fine move. About as good: 7♥.", 0)


def test_points_decide_once_the_deal_is_lost():
    state = saved("briscola-decided-deal").states()[35]
    remark = remark_on(state, "Ad")
    assert (remark.grade, str(remark.best), remark.loss) == ("blunder", "7h", 0)
    assert "It costs about 22 points of the final margin." in remark.text()
