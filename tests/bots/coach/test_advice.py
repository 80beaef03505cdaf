"""`analyse`."""

from random import Random
from statistics import stdev

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import briscola, burraco, chiamata, testing
from cardrules.arena import duel
from cardrules.bots import analyse, hint, random_bot
from cardrules.bots._players import coach_for
from tests.bots.coach import every_coached_game
from tests.support import error_of, played


@every_coached_game
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=st.integers())
def test_advice_has_each_legal_move_once_with_a_chance_and_the_best_first(game, data, seed):
    state = data.draw(testing.states(game))
    view = game.observe(state, state.to_move)
    if state.is_over:
        assert error_of(analyse, view, Random(seed)).code == "game_over"
        return
    advice = analyse(view, Random(seed), effort=3)
    chances = [it.chance for it in advice]
    assert sorted(str(it.move) for it in advice) == sorted(map(str, view.legal_moves))
    assert 1 >= chances[0] >= chances[-1] >= 0
    assert all(0 <= it.error <= 0.5 for it in advice)
    assert chances == sorted(chances, reverse=True)
    assert advice == analyse(view, Random(seed), effort=3)


def perfect_lead(state, seat):
    if state.is_over:
        points = briscola.score(state).points
        return points[seat] - points[1 - seat]
    moves = briscola.legal_moves(state)
    leads = [perfect_lead(briscola.apply_move(state, move), seat) for move in moves]
    return max(leads) if state.to_move == seat else min(leads)


@given(seed=st.integers(), ranking=st.sampled_from(["briscola", "jack_high", "bisca"]))
def test_advice_is_exact_in_the_last_three_tricks_for_two(seed, ranking):
    record = played(briscola.new_game(briscola.Rules(ranking=ranking), seed=seed))
    for state in record.states()[34:40]:
        for advice in analyse(briscola.observe(state, state.to_move), Random(0), effort=1):
            lead = perfect_lead(briscola.apply_move(state, advice.move), state.to_move)
            share = 0.5 if lead == 0 else float(lead > 0)
            assert (advice.chance, advice.points, advice.error) == (share, lead, 0)


def test_following_the_advice_beats_random_play():
    def advised(view, rng):
        return analyse(view, rng, effort=3)[0].move

    assert duel(briscola, advised, random_bot, deals=10).interval[0] > 0.5


def test_the_points_to_expect_count_those_that_are_taken():
    setup = {"hands": ["4s 5s 6d", "2h 4h 5d"], "trump": "7c"}
    leads = []
    for taken in (["Ah 3h Ad 3d", ""], ["", "Ah 3h Ad 3d"]):
        view = briscola.observe(briscola.position(taken=taken, **setup), 0)
        leads.append(analyse(view, Random(0), effort=30)[0].points)
    assert leads[0] - leads[1] == pytest.approx(2 * 42, abs=15)


@pytest.mark.parametrize("game", [briscola, chiamata])
def test_the_error_says_how_much_a_chance_varies(game):
    view = game.observe(game.new_game(seed=1), 0)
    moves = view.legal_moves[1:2]
    ratings = [coach_for(view).rate(view, moves, Random(seed), 50)[0] for seed in range(12)]
    spread = stdev(it.chance for it in ratings)
    assert spread < 0.05
    assert spread / 2 < analyse(view, effort=50, moves=moves)[0].error < spread * 2


@pytest.mark.parametrize("game", [briscola, chiamata])
def test_the_order_of_piles_that_were_set_up_by_hand_does_not_change_the_advice(game):
    # As `position` makes it: cards are taken, but in no trick.
    state = attrs.evolve(played(game.new_game(seed=1), greed=1).states()[-22], last_trick=None)
    turned_over = attrs.evolve(state, taken=tuple(pile[::-1] for pile in state.taken))
    views = [game.observe(it, state.to_move) for it in (state, turned_over)]
    assert analyse(views[0], Random(0), effort=10) == analyse(views[1], Random(0), effort=10)


def test_any_legal_moves_can_be_rated_as_values_or_as_text():
    state = burraco.position(hands=["4h 5h 6h 7h 8h Kc Qd", 11], has_drawn=True)
    view = burraco.observe(state, 0)
    whole = burraco.parse_move(view, "meld 4h 5h 6h 7h 8h")
    assert whole not in view.legal_moves
    advice = analyse(view, Random(0), moves=iter([whole, "discard Kc", "discard kc"]))
    assert sorted(str(it.move) for it in advice) == ["discard Kc", str(whole)]
    assert analyse(view, Random(0), moves=[]) == ()


def test_the_move_that_begins_a_hinted_meld_comes_first():
    state = burraco.position(hands=["Ac Ad Ah As 7d 6s 4d 5h 9s Jd Jh Kc", 11], has_drawn=True)
    view = burraco.observe(state, 0)
    hinted = hint(view)
    best = analyse(view)[0]
    assert hinted.move not in view.legal_moves
    assert best.move in view.legal_moves
    assert set(best.move.cards) < set(hinted.move.cards)
    assert best.chance == pytest.approx(hinted.chance)


def test_moves_are_read_in_the_callers_language():
    view = burraco.observe(burraco.new_game(seed=1), 0)
    assert [str(it.move) for it in analyse(view, moves=["compro"], lang="pt")] == ["draw"]
    assert error_of(analyse, view, lang="xx").code == "bad_argument"


def test_bad_questions_are_refused():
    state = briscola.position(hands=["4s 5s 6d", 3], trump="7c")
    view = briscola.observe(state, 0)
    assert error_of(analyse, briscola.observe(state, 1), Random(0)).code == "not_your_turn"
    assert error_of(analyse, view, Random(0), effort=0).code == "bad_argument"
    assert error_of(analyse, view, Random(0), moves=["Ah"]).code == "not_in_hand"
    assert error_of(analyse, view, Random(0), moves=[briscola.SwapTrump()]).code == "cannot_swap"
    for moves in ("4s", view.hand[0], [7]):
        with pytest.raises(TypeError):
            analyse(view, Random(0), moves=moves)


def test_moves_with_the_same_chance_are_in_the_order_of_their_points():
    won = "Ac Ad As 3c 3d 3s Kc Kd"
    state = briscola.position(hands=["4h Ah", "5d"], trick="2h", trump="diamonds", taken=[won, ""])
    advice = analyse(briscola.observe(state, 0), Random(1))
    assert [(str(it.move), it.chance) for it in advice] == [("Ah", 1), ("4h", 1)]
