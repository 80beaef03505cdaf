"""Every seat an agent, as PettingZoo's own tools expect it."""

import copy
import pickle
from functools import partial
from random import Random

import numpy as np
import pytest

from cardrules import GAMES, briscola, burraco
from tests.conformance.places import exchanged
from tests.envs.rule_sets import every_rule_set
from tests.support import error_of

checks = pytest.importorskip("pettingzoo.test", reason="PettingZoo is not installed")
from cardrules.envs import pettingzoo  # noqa: E402

# It advises against the dicts that its own card games use.
pytestmark = pytest.mark.filterwarnings("ignore:Observation")


def play(env, rng, steps=10_000):
    """What the agents were given at each random step."""
    log = []
    for agent in env.agent_iter(steps):
        seen, reward, is_over, _, _ = env.last()
        log.append((agent, seen["observation"].tobytes(), reward))
        env.step(None if is_over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return log


@every_rule_set
def test_it_passes_pettingzoos_own_tests(name, rules):
    checks.api_test(pettingzoo.env(name, rules, render_mode="ansi"), num_cycles=400)
    checks.seed_test(partial(pettingzoo.env, name, rules), num_cycles=50)


def test_the_state_shows_a_critic_every_hand():
    env = pettingzoo.env("briscola")
    env.reset(seed=1)
    assert env.state_space.contains(env.state())
    for numbers, hand in zip(env.state().reshape(2, -1), env.game_state.hands, strict=True):
        places = np.flatnonzero(numbers[env.encoding.slices["hand"]])
        assert {env.encoding.move(place, env.game_state) for place in places} == set(hand)


@every_rule_set
def test_a_seeded_reset_keeps_the_rules_and_a_copy_plays_on_the_same(name, rules):
    env = pettingzoo.env(name, rules)
    env.reset(seed=3, options={"unknown": 1})
    assert env.game_state == GAMES[name].new_game(rules, seed=3)
    play(env, Random(0), steps=3)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    log = play(env, Random(1))
    assert env.game_state.is_over
    assert [play(other, Random(1)) for other in copies] == [log, log]


@every_rule_set
def test_an_agent_is_shown_no_hidden_card(name, rules):
    env = pettingzoo.env(name, rules)
    env.reset(seed=3)
    play(env, Random(0), steps=9)
    for seat, agent in enumerate(env.agents):
        other = copy.deepcopy(env)
        other.game_state = exchanged(env.game_state, seat, Random(0))
        assert other.game_state != env.game_state
        assert all(map(np.array_equal, other.observe(agent).values(), env.observe(agent).values()))


@pytest.mark.parametrize("reward", ["payoff", "margin"])
def test_the_reward_comes_at_the_end(reward):
    env = pettingzoo.env("briscola", reward=reward)
    env.reset(seed=1)
    *earlier, last = [given for agent, _, given in play(env, Random(0)) if agent == "player_1"]
    score = briscola.score(env.game_state)
    due = {"payoff": score.payoffs[1], "margin": score.points[1] - score.points[0]}
    assert not any(earlier)
    assert last == due[reward]


def test_a_bad_reward_and_the_closed_pile_are_refused():
    assert error_of(pettingzoo.env, "briscola", reward="fame").code == "bad_argument"
    assert "pile='top_card'" in str(error_of(pettingzoo.env, "burraco", burraco.STBL_RULES))


def test_copies_of_an_unseeded_environment_deal_differently():
    env = pettingzoo.env("briscola")
    copies = [copy.deepcopy(env) for _ in range(3)]
    for other in copies:
        other.reset()
    assert len({other.game_state for other in copies}) == 3


def test_a_truncated_agent_steps_with_none():
    env = pettingzoo.env("briscola")
    env.truncations = dict.fromkeys(env.agents, True)
    env.step(None)
    env.step(None)
    assert env.agents == []


def test_a_step_after_the_end_is_ignored():
    env = pettingzoo.env("briscola")
    play(env, Random(0))
    env.step(None)
    assert env.agents == []
    assert env.game_state.is_over


def test_the_human_mode_prints_the_table(capsys):
    checks.render_test(partial(pettingzoo.env, "briscola"))
    assert "Trumps" in capsys.readouterr().out


def later_deals(env, count=3):
    deals = []
    for _ in range(count):
        env.reset()
        deals.append(env.game_state)
    return deals


def test_a_seed_decides_the_later_deals_and_they_all_differ():
    env = pettingzoo.env("briscola")
    env.reset(seed=5)
    seeded = env.game_state
    deals = later_deals(env)
    assert len({seeded, *deals}) == 4
    env.reset(seed=5)
    assert error_of(env.reset, options={"first": 2}).code == "bad_seat"  # which uses up no deal
    assert later_deals(env) == deals
    assert deals[0] == briscola.new_game(seed="5/1")  # a seed's deals are the same in every release


@pytest.mark.parametrize(("options", "seat"), [(None, 0), ({}, 0), ({"first": 1}, 1)])
def test_seat_0_starts_unless_another_is_chosen(options, seat):
    env = pettingzoo.env("briscola")
    env.reset(options=options)
    assert (env.agent_selection, env.game_state.to_move) == (f"player_{seat}", seat)
    assert env.last(observe=False) == (None, 0, False, False, {})
    assert set(env.rewards.values()) == {0}


def test_the_spaces_hold_numbers_from_0_to_1_and_the_agents_take_turns():
    env = pettingzoo.env("briscola")
    for box in [env.state_space, *env.observation_space("player_1").values()]:
        assert (set(box.low), set(box.high)) == ({0}, {1})
    assert env.metadata["is_parallelizable"] is False


@pytest.mark.parametrize("mode", [None, "ansi", "human"])
def test_a_step_prints_the_next_players_view_only_in_the_human_mode(capsys, mode):
    env = pettingzoo.env("briscola", render_mode=mode)
    env.step(env.observe("player_0")["action_mask"].argmax())
    table = briscola.render(briscola.observe(env.game_state, 1), names=["player_0", "player_1"])
    assert capsys.readouterr().out == (f"{table}\n" if mode == "human" else "")
