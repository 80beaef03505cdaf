"""One seat against bots, as Gymnasium's own tools expect it."""

import copy
import pickle
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

import cardrules.envs.gymnasium  # noqa: F401 (it registers the games)
from cardrules import GAMES, IllegalMoveError, SetupError, bots, briscola, burraco, to_dict
from cardrules.envs._options import rewards
from tests.envs.rule_sets import every_rule_set
from tests.support import error_of, played


def make(name, rules=None, **options):
    return gymnasium.make(f"cardrules/{name.title()}-v1", rules=rules, **options).unwrapped


def play(env, rng, steps=10_000):
    """The observation and the reward of each random step, until the episode ends."""
    log = []
    is_over = False
    while len(log) < steps and not is_over:
        numbers, reward, is_over, _, info = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        assert np.array_equal(info["action_mask"], env.action_masks())
        log.append((numbers.tobytes(), reward))
    return log


@every_rule_set
def test_it_passes_gymnasiums_own_checks(name, rules):
    check_env(make(name, rules, render_mode="ansi"))


def test_the_ids_of_version_0_are_gone():
    assert {id[-2:] for id in gymnasium.registry if id.startswith("cardrules/")} == {"v1"}


@every_rule_set
def test_a_seeded_reset_keeps_the_rules_and_a_copy_plays_on_the_same(name, rules):
    env = make(name, rules)
    env.reset(seed=3, options={"unknown": 1})
    assert env.game_state.rules == rules
    play(env, Random(0), steps=3)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    log = play(env, Random(1))
    assert env.game_state.is_over
    assert [play(other, Random(1)) for other in copies] == [log, log]


@pytest.mark.parametrize("reward", ["payoff", "margin"])
def test_the_reward_comes_at_the_end(reward):
    env = make("briscola", reward=reward, seat=1)
    env.reset(seed=1)
    *earlier, last = [given for _, given in play(env, Random(0))]
    score = briscola.score(env.game_state)
    due = {"payoff": score.payoffs[1], "margin": score.points[1] - score.points[0]}
    assert not any(earlier)
    assert last == due[reward]


@every_rule_set
def test_a_winners_margin_is_above_zero_and_a_losers_below(name, rules):
    game = GAMES[name]
    for seed in range(15):
        state = game.playout(game.new_game(rules, seed=seed), Random(seed))
        assert list(np.sign(rewards(state, "margin"))) == rewards(state, "payoff")


def test_an_illegal_action_ends_the_episode():
    env = make("burraco")
    env.reset(seed=0)
    _, reward, is_over, _, info = env.step(2)
    assert (reward, is_over, info["illegal"]) == (-1, True, "wrong_phase")
    assert "draw" in info["reason"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_illegal_action_may_raise_and_change_nothing():
    env = make("burraco", on_illegal="raise", opponent=bots.random_bot)
    env.reset(seed=0)
    with pytest.raises(IllegalMoveError):
        env.step(2)
    assert not env.step(0)[2]


def cost_of_an_illegal_action(name, rules):
    env = make(name, rules, reward="margin")
    env.reset(seed=0)
    return env.step(env.action_masks().argmin())[1]


@every_rule_set
def test_an_illegal_action_pays_no_better_than_any_loss(name, rules):
    ends = [played(GAMES[name].new_game(rules, seed=seed)).state for seed in range(5)]
    worst = min(min(rewards(state, "margin")) for state in ends)
    assert cost_of_an_illegal_action(name, rules) <= min(-120, worst)


@pytest.mark.parametrize("score", ["low", "dirty", "run_of_13", "closing", "no_pozzetto"])
def test_the_cost_of_an_illegal_action_follows_each_house_score(score):
    rules = burraco.Rules(scoring=burraco.Scoring(**{score: 10_000}))
    assert cost_of_an_illegal_action("burraco", rules) < -10_000
    assert cost_of_an_illegal_action("burraco", burraco.Rules(royal_bonuses=True)) == -6000


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_asking_for_pictures_is_a_type_error_too_so_that_stable_baselines_asks_again():
    with pytest.raises(TypeError, match="render_mode") as caught:
        make("briscola", render_mode="rgb_array")
    assert isinstance(caught.value, SetupError)
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (copied.code, str(copied)) == ("bad_argument", str(caught.value))


def test_the_human_mode_prints_the_table(capsys):
    make("burraco", render_mode="human").reset()
    assert "Pile" in capsys.readouterr().out


def test_an_opponent_that_cheats_gets_the_blame():
    env = make("briscola", opponent=lambda view, rng: "swap")
    env.reset(seed=0, options={"first": 0})
    assert error_of(env.step, env.action_masks().argmax()).code == "bot_failed"


@pytest.mark.parametrize("first", [0, 1])
def test_the_first_seat_is_honoured(first):
    env = make("briscola")
    for seed in range(5):
        env.reset(seed=seed, options={"first": first})
        assert env.game_state.leader == first


HOUSE = burraco.Rules(players=4, scoring=burraco.Scoring(two=25))


@pytest.mark.parametrize("rules", [{"players": 4, "scoring": {"two": 25}}, to_dict(HOUSE)])
def test_rules_as_a_dict_and_an_opponent_by_name_survive_json(rules):
    spec = gymnasium.make("cardrules/Burraco-v1", rules=rules, opponent="heuristic").spec
    env = gymnasium.make(EnvSpec.from_json(spec.to_json())).unwrapped
    assert env.encoding.rules == HOUSE
    assert env.opponent is bots.heuristic_bot


def test_a_dict_of_options_may_hold_the_scoring_itself():
    assert make("burraco", {"players": 4, "scoring": HOUSE.scoring}).encoding.rules == HOUSE


@pytest.mark.parametrize(
    "options", [{"rules": {"seats": 4}}, {"rules": {"scoring": {"deuce": 4}}}, {"opponent": "x"}]
)
def test_an_unknown_option_or_bot_is_refused(options):
    assert error_of(make, "burraco", **options).code == "bad_argument"


def test_an_episode_cannot_go_on_after_the_opponent_has_failed():
    env = make("briscola").unwrapped
    _, info = env.reset(seed=1, options={"first": 0})
    env.opponent = lambda view, rng: "no move"
    action = info["action_mask"].argmax()
    assert error_of(env.step, action).code == "bot_failed"
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(action)


def test_a_reset_with_a_bad_first_seat_leaves_the_episode_as_it_was():
    env = make("briscola")
    env.reset(seed=1)
    untouched = copy.deepcopy(env)
    assert error_of(env.reset, seed=2, options={"first": 2}).code == "bad_seat"
    assert play(env, Random(0)) == play(untouched, Random(0))
    assert np.array_equal(env.reset()[0], untouched.reset()[0])


def test_any_seat_may_start_and_the_agent_has_seat_0():
    env = make("briscola", {"players": 3})
    leaders = set()
    for seed in range(20):
        env.reset(seed=seed)
        leaders.add(env.game_state.leader)
        assert env.game_state.to_move == 0
    assert leaders == {0, 1, 2}


def test_before_the_first_reset_no_action_is_legal():
    env = make("briscola")
    assert not env.action_masks().any()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_episode_is_never_truncated_and_observations_lie_from_0_to_1():
    env = make("briscola")
    _, info = env.reset(seed=1)
    assert env.step(info["action_mask"].argmax())[3] is False
    assert env.observation_space == gymnasium.spaces.Box(0, 1, (369,), np.float32)


@pytest.mark.parametrize(
    ("mode", "is_returned", "is_printed"),
    [(None, False, False), ("ansi", True, False), ("human", False, True)],
)
def test_the_table_is_returned_or_printed_as_the_mode_says(capsys, mode, is_returned, is_printed):
    env = make("briscola", render_mode=mode)
    env.reset(seed=1)
    table = briscola.render(briscola.observe(env.game_state, 0))
    assert env.render() == (table if is_returned else None)
    assert capsys.readouterr().out == (f"{table}\n" * 2 if is_printed else "")


@pytest.mark.parametrize("name", ["passive", "Passive", " passive_bot ", "PassiveBot"])
def test_an_opponents_name_is_read_as_people_type_it(name):
    assert make("briscola", opponent=name).opponent is bots.passive_bot
