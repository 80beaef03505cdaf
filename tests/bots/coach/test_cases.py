"""Deals in which a player caught the coach out, and the agreement of hints with reviews."""

from random import Random

import attrs
import pytest

from cardrules import briscola, chiamata, game_of, loads
from cardrules._core.contract import spec_of
from cardrules.bots import analyse, expert_bot, hint, level, play, review
from cardrules.bots._briscola.solver import solve
from cardrules.bots._contract import Rating
from cardrules.bots._players import _BY_GAME
from tests.support import DATA, played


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


@pytest.mark.parametrize("rules", [briscola.Rules(), chiamata.Rules()], ids=["two", "chiamata"])
def test_a_gap_in_the_networks_chances_alone_does_not_overrule_the_expert(monkeypatch, rules):
    game = game_of(rules)
    state = played(game.new_game(rules, seed=1), greed=1).states()[-38]
    view = game.observe(state, state.to_move)
    usual = expert_bot(view, Random(0))

    def rate(view, moves, rng, effort):
        return [Rating(0.3 if move is usual else 0.7, 0, 0.01) for move in moves]

    name = spec_of(view).name
    monkeypatch.setitem(_BY_GAME, name, attrs.evolve(_BY_GAME[name], rate=rate))
    assert hint(view).move is analyse(view)[0].move is usual


def test_with_open_hands_the_last_two_draws_are_solved_in_both_orders_of_the_hidden_cards():
    state = played(briscola.new_game(briscola.Rules(open_hands=True), seed=3)).states()[31]
    top, second, third, turned = state.stock
    orders = [state, attrs.evolve(state, stock=(top, third, second, turned))]
    for advice in analyse(briscola.observe(state, state.to_move)):
        ends = [briscola.apply_move(order, advice.move) for order in orders]
        points = [solve(end, state.to_move) for end in ends]
        assert (advice.points, advice.error) == (sum(points) - 120, 0)
