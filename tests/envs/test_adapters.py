import copy
import pickle
from random import Random

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, seed_test

import cardrules.envs.gymnasium  # noqa: F401 (it registers the games)
from cardrules import GAMES, IllegalMoveError, bots, briscola, to_dict
from cardrules.envs import openspiel, pettingzoo
from cardrules.envs._options import rewards
from cardrules.envs.encoding import Encoding
from tests.conformance.places import exchanged
from tests.envs.tables import every_table
from tests.support import error_of


def gym_env(name, rules=None, **options):
    return gymnasium.make(f"cardrules/{name.title()}-v0", rules=rules, **options).unwrapped


def spiel_game(name, rules):
    return pyspiel.load_game(f"cardrules_{name}", dict(list(to_dict(rules).items())[3:]))


def dealt(game, rng):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    return state


def play_aec(env, rng, steps=10_000):
    """What the agents were given at each step."""
    log = []
    for agent in env.agent_iter(steps):
        seen, reward, is_over, _, _ = env.last()
        log.append((agent, seen["observation"].tobytes(), reward))
        env.step(None if is_over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return log


def play_gym(env, rng, steps=10_000):
    log = []
    while len(log) < steps and not (log and log[-1][2]):
        numbers, reward, is_over, _, info = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        assert np.array_equal(info["action_mask"], env.action_masks())
        log.append((numbers.tobytes(), reward, is_over))
    return log


@every_table
@pytest.mark.filterwarnings("ignore:Observation")  # it advises against the dicts that its own card games use
def test_pettingzoo_passes_its_own_tests(name, rules):
    api_test(pettingzoo.env(name, rules, render_mode="ansi"), num_cycles=400)
    seed_test(lambda: pettingzoo.env(name, rules), num_cycles=50)


@every_table
def test_gymnasium_passes_its_own_checks(name, rules):
    check_env(gym_env(name, rules, render_mode="ansi"))


@every_table
def test_openspiel_passes_its_own_simulation(name, rules):
    game = spiel_game(name, rules)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(game)).new_initial_state().num_players() == rules.players


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.filterwarnings("ignore:Observation")
def test_version_1_passes_the_checks_of_all_three_frameworks(name):
    api_test(env := pettingzoo.env(name, version=1), num_cycles=200)
    check_env(single := gymnasium.make(f"cardrules/{name.title()}-v1").unwrapped)
    pyspiel.random_sim_test(game := pyspiel.load_game(f"cardrules_{name}", {"version": 1}), 1, True, False)
    size = Encoding(name, version=1).size
    assert (env.encoding.size, single.encoding.size, game.observation_tensor_size()) == (size, size, size)


def test_pettingzoos_state_shows_a_critic_every_hand():
    env = pettingzoo.env("briscola", version=1)
    env.reset(seed=1)
    hands = env.state().reshape(2, -1)[:, env.encoding.slices["hand"]]
    assert env.state_space.contains(env.state())
    assert [{env.encoding.move(it, env.game_state) for it in row.nonzero()[0]} for row in hands] == [
        *map(set, env.game_state.hands)
    ]


@every_table
@pytest.mark.parametrize(("make", "play"), [(pettingzoo.env, play_aec), (gym_env, play_gym)], ids=["aec", "gym"])
def test_a_seeded_reset_keeps_the_rules_and_a_copy_plays_on_the_same(name, rules, make, play):
    env = make(name, rules)
    env.reset(seed=3, options={"unknown": 1})
    assert env.game_state.rules == rules
    play(env, Random(0), 3)
    copies = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    log = play(env, Random(1))
    assert env.game_state.is_over
    assert [play(other, Random(1)) for other in copies] == [log, log]


@every_table
def test_pettingzoo_shows_an_agent_no_hidden_card(name, rules):
    env = pettingzoo.env(name, rules)
    env.reset(seed=3)
    assert env.game_state == GAMES[name].new_game(rules, seed=3)
    play_aec(env, Random(0), 9)
    for seat, agent in enumerate(env.agents):
        other = copy.deepcopy(env)
        other.game_state = exchanged(env.game_state, seat, Random(0))
        assert other.game_state != env.game_state
        assert all(map(np.array_equal, other.observe(agent).values(), env.observe(agent).values()))


@pytest.mark.parametrize("reward", ["payoff", "margin"])
def test_the_reward_comes_at_the_end(reward):
    aec, gym = pettingzoo.env("briscola", reward=reward), gym_env("briscola", reward=reward, seat=1)
    aec.reset(seed=1)
    gym.reset(seed=1)
    given = [sum(r for agent, _, r in play_aec(aec, Random(0)) if agent == "player_1")]
    given.append(sum(r for _, r, _ in play_gym(gym, Random(0))))
    scores = [briscola.score(env.game_state) for env in (aec, gym)]
    assert given == [score.payoffs[1] if reward == "payoff" else score.points[1] - score.points[0] for score in scores]
    assert error_of(pettingzoo.env, "briscola", reward="fame").code == "bad_argument"


@every_table
def test_a_winners_margin_is_above_zero_and_a_losers_below(name, rules):
    for seed in range(15):
        state = GAMES[name].playout(GAMES[name].new_game(rules, seed=seed), Random(seed))
        assert list(np.sign(rewards(state, "margin"))) == rewards(state, "payoff")


def test_an_illegal_action_ends_a_gymnasium_episode_or_raises():
    lenient, strict = gym_env("burraco"), gym_env("burraco", on_illegal="raise", opponent=bots.random_bot)
    for env in (lenient, strict):
        env.reset(seed=0)
    _, reward, is_over, _, info = lenient.step(2)
    assert (reward, is_over, info["illegal"], "draw" in info["reason"]) == (-1, True, "wrong_phase", True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        lenient.step(0)
    with pytest.raises(IllegalMoveError):
        strict.step(2)
    assert not strict.step(0)[2]


@every_table
def test_a_resampled_state_is_the_same_to_its_player_and_tells_nothing_of_the_true_one(name, rules):
    rng = Random(0)
    state = dealt(spiel_game(name, rules), rng)
    for _ in range(12):
        state.apply_action(rng.choice(state.legal_actions()))
    me = state.current_player()
    one, other = (openspiel.resampler(rng)(state, me) for _ in range(2))
    for sample in (one, other):
        assert sample.information_state_string(me) == state.information_state_string(me)
        assert (sample.observation_tensor(me), sample.legal_actions()) == (
            state.observation_tensor(me),
            state.legal_actions(),
        )
    again = [openspiel.resampler(Random(5))(sample, me) for sample in (one, other)]
    for seat in range(rules.players):
        assert again[0].information_state_string(seat) == again[1].information_state_string(seat)


def ismcts_score(deals, simulations):
    game, rng, total = pyspiel.load_game("cardrules_briscola"), Random(0), 0
    numpy_rng = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, numpy_rng), 1.5, simulations, random_state=numpy_rng)
    bot.set_resampler(openspiel.resampler(rng))
    for deal in range(deals):
        state = dealt(game, rng)
        while not state.is_terminal():
            state.apply_action(
                bot.step(state) if state.current_player() == deal % 2 else rng.choice(state.legal_actions())
            )
        total += (state.returns()[deal % 2] + 1) / 2
    return total / deals


def test_openspiels_own_search_beats_random_play():
    assert ismcts_score(deals=12, simulations=25) > 0.6
