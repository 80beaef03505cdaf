"""What each framework's own tools expect of an environment."""

import copy
import pickle
from functools import partial
from itertools import product
from random import Random

import gymnasium
import pyspiel
import pytest
from gymnasium.envs.registration import EnvSpec
from hypothesis import given, settings
from hypothesis import strategies as st
from open_spiel.python.algorithms import generate_playthrough
from open_spiel.python.observation import make_observation
from pettingzoo.test import render_test

from cardrules import SetupError, bots, briscola, french_deck, italian_deck, to_dict
from cardrules.envs import openspiel, pettingzoo
from tests.envs.tables import every_table
from tests.envs.test_adapters import dealt, gym_env, play_aec, play_gym, spiel_game
from tests.support import error_of


@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_asking_for_pictures_is_a_type_error_too_so_that_stable_baselines_asks_again():
    with pytest.raises(TypeError, match="render_mode") as caught:
        gym_env("briscola", render_mode="rgb_array")
    assert isinstance(caught.value, SetupError)
    assert pickle.loads(pickle.dumps(caught.value)).code == "bad_argument"


def test_copies_of_an_unseeded_environment_deal_differently():
    env = pettingzoo.env("briscola")
    copies = [copy.deepcopy(env) for _ in range(3)]
    for other in copies:
        other.reset()
    assert len({other.game_state for other in copies}) == 3


def test_a_truncated_agent_steps_with_none_and_a_step_after_the_end_is_ignored():
    env = pettingzoo.env("briscola")
    env.truncations = dict.fromkeys(env.agents, True)
    play_steps = [env.step(None) for _ in env.agent_iter()]
    assert (len(play_steps), env.agents) == (2, [])
    env.reset()
    play_aec(env, Random(0))
    env.step(None)
    assert (env.agents, env.game_state.is_over) == ([], True)


def test_the_human_mode_prints_the_table(capsys):
    render_test(partial(pettingzoo.env, "briscola"))
    gym_env("burraco", render_mode="human").reset()
    shown = capsys.readouterr().out
    assert ("Trumps" in shown, "Pile" in shown) == (True, True)


def test_an_opponent_that_cheats_gets_the_blame():
    env = gym_env("briscola", opponent=lambda view, rng: "swap")
    env.reset(seed=0, options={"first": 0})
    assert error_of(env.step, env.action_masks().argmax()).code == "bot_failed"


def test_gymnasium_honours_the_first_seat():
    env = gym_env("briscola")
    for seed, first in product(range(5), (0, 1)):
        env.reset(seed=seed, options={"first": first})
        assert env.game_state.leader == first


@pytest.mark.parametrize("rules", [{"players": 4}, to_dict(briscola.Rules(players=4))])
def test_rules_as_a_dict_and_an_opponent_by_name_survive_json(rules):
    spec = gymnasium.make("cardrules/Briscola-v0", rules=rules, opponent="heuristic").spec
    env = gymnasium.make(EnvSpec.from_json(spec.to_json())).unwrapped
    assert (env.encoding.rules, env.opponent) == (briscola.Rules(players=4), bots.heuristic_bot)
    assert error_of(gym_env, "briscola", {"seats": 4}).code == error_of(gym_env, "briscola", opponent="x").code


@every_table
def test_an_illegal_move_pays_no_better_than_any_loss(name, rules):
    env, losses = gym_env(name, rules, reward="margin"), []
    for seed in range(5):
        env.reset(seed=seed)
        losses.append(play_gym(env, Random(0))[-1][1])
    env.reset(seed=0)
    assert env.step(env.action_masks().argmin())[1] <= min(-120, *losses)


@pytest.mark.parametrize("name", ["briscola", "chiamata"])
def test_openspiel_writes_a_playthrough(name):
    assert "IsTerminal() = True" in generate_playthrough.playthrough(f"cardrules_{name}", None, seed=1)


def dealt_from(game, deck):
    state = game.new_initial_state()
    for card in deck:
        state.apply_action(french_deck().index(card))
    return state


@pytest.mark.parametrize("recalls", [False, True])
@pytest.mark.parametrize("is_public", [False, True])
@pytest.mark.parametrize("private", ["NONE", "SINGLE_PLAYER", "ALL_PLAYERS"])
def test_every_kind_of_observer_sees_what_it_should_and_no_more(recalls, is_public, private):
    game, deck = pyspiel.load_game("cardrules_briscola"), italian_deck()
    kind = pyspiel.IIGObservationType(is_public, recalls, getattr(pyspiel.PrivateInfoType, private))
    observer = make_observation(game, kind)

    def notices(one, other):
        changed = list(deck)
        changed[one], changed[other] = deck[other], deck[one]
        return len({observer.string_from(dealt_from(game, cards), 0) for cards in (deck, changed)}) == 2

    own, others, turned, in_stock, order = [
        notices(*places) for places in ((0, 30), (1, 30), (6, 30), (20, 30), (0, 2))
    ]
    assert (own, others, turned) == (private != "NONE", private == "ALL_PLAYERS", is_public)
    assert not in_stock
    assert not order
    assert (observer.tensor is not None) == (is_public and not recalls and private != "ALL_PLAYERS")


@every_table
@settings(max_examples=settings().max_examples // 5)
@given(seed=st.integers(0, 2**32))
def test_a_resampled_state_is_a_real_one_in_which_the_others_remember_what_they_saw(name, rules, seed):
    rng = Random(seed)
    state = dealt(spiel_game(name, rules), rng)
    for _ in range(rng.randrange(60)):
        if not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    me = rng.randrange(rules.players)
    other, replayed = openspiel.resampler(rng)(state, me), state.get_game().new_initial_state()
    for action in other.history():
        replayed.apply_action(action)
    assert (str(replayed), other._deal.state.known) == (str(other), state._deal.state.known)
    assert other.information_state_string(me) == state.information_state_string(me)
