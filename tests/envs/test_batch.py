"""The batch engine against the plain rules."""

import copy
import pickle
from collections import Counter
from random import Random
from statistics import fmean, stdev

import attrs
import gymnasium
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules.envs.gymnasium  # noqa: F401 (it registers the games)
from cardrules import IllegalMoveError, SetupError, bots, briscola, burraco, dumps, game_of, get_game, loads, testing
from cardrules.envs._options import rewards
from cardrules.envs.batch import Batch
from tests.support import error_of, every_game, played
from cardrules._core.contract import unseen_by


def legal_actions(masks, rng, greed=0.0):
    """Random actions. With `greed`, Burraco's melds come before its discards, so that deals get closed."""
    odds = rng.random(masks.shape) + greed * (np.arange(masks.shape[1]) >= 55)
    return (masks * (odds + 1)).argmax(axis=1)


def check_in_step(batch, steps, rng, greed, reward="margin"):
    """Every array and every state, at every step. The long run uses this too."""
    encoding, game = batch.encoding, game_of(batch.encoding.rules)
    states = [batch.state(index) for index in range(batch.size)]
    for _ in range(steps):
        for state, observation, mask, seat in zip(states, batch.observations, batch.masks, batch.to_move, strict=True):
            view = game.observe(state, state.to_move)
            assert seat == state.to_move
            assert observation.tobytes() == encoding.observation(view).tobytes(), dumps(state)
            assert mask.tobytes() == encoding.mask(view).tobytes(), dumps(state)
        actions = legal_actions(batch.masks, rng, greed)
        given, done = batch.step(actions)
        for index, (action, before) in enumerate(zip(actions, states, strict=True)):
            due, states[index] = game.apply_move(before, encoding.move(action, before)), batch.state(index)
            assert (done[index], given[index].tolist()) == (due.is_over, rewards(due, reward))
            if due.is_over:
                fresh, dealt = (
                    game.observe(it, None) for it in (loads(dumps(states[index])), game.new_game(due.rules))
                )
                assert (fresh.hand_sizes, len(unseen_by(fresh))) == (dealt.hand_sizes, len(unseen_by(dealt)))
            else:
                assert states[index] == due


@every_game
@given(
    data=st.data(),
    seed=st.integers(0, 2**32),
    greed=st.sampled_from([0, 0.5, 2]),
    reward=st.sampled_from(["payoff", "margin"]),
)
def test_a_batch_equals_the_plain_rules_and_the_encoding_at_every_step(game, data, seed, greed, reward):
    state = data.draw(testing.states(game).filter(lambda state: not state.is_over))
    states = [state, game.sample_state(game.observe(state, None), Random(seed)), game.new_game(state.rules, seed=seed)]
    batch = Batch.from_states(states, seed=seed, reward=reward)
    assert [batch.state(index) for index in range(3)] == states
    check_in_step(batch, 130 if game is burraco else 50, np.random.default_rng(seed), greed, reward)


@pytest.mark.parametrize(
    "state",
    [
        burraco.position(hands=[70, 1], melds=[["3h 4h 5h", "3h 4h 5h", "Kc Kd JK"], []], has_drawn=True),
        burraco.position(hands=[1, 1], pozzetto_taken=[True, True]),
        burraco.position(
            burraco.Rules(players=3),
            hands=["Kc", "Kd", "Kh"],
            melds=[["9c 9d 9h"], ["3h 4h 5h"], ["9s 9s JK"]],
            to_move=2,
            has_drawn=True,
        ),
        briscola.position(
            briscola.Rules(players=4),
            hands=["Ah 2h 3h", 3, 3, 3],
            known=["3h Ah", "", "", ""],
            trump="7c",
            stock_size=8,
        ),
    ],
)
def test_a_made_up_position_goes_in_and_comes_out(state):
    batch = Batch.from_states([state] * 4)
    assert batch.state(3) == state
    check_in_step(batch, 60, np.random.default_rng(0), 1, "payoff")


@every_game
def test_the_same_seed_gives_the_same_play_on_any_number_of_threads_and_in_a_copy(game):
    def log(batch):
        rng, arrays = np.random.default_rng(0), [batch.playout().copy()]
        for _ in range(45):
            arrays += batch.step(legal_actions(batch.masks, rng))[0].copy(), batch.observations.copy()
        return b"".join(array.tobytes() for array in arrays)

    batch = Batch(game, 7, seed=1)
    copies = [copy.deepcopy(batch), pickle.loads(pickle.dumps(batch)), Batch(game, 7, seed="1", threads=3)]
    assert {log(other) for other in copies} == {log(batch)} != {log(Batch(game, 7, seed=2))}


@pytest.mark.parametrize("game", [briscola, burraco])
def test_a_playout_has_the_odds_of_the_plain_one_and_deals_afresh(game):
    state, rng = played(game.new_game(seed=4)).states()[-14], Random(0)
    plain = [rewards(game.playout(state, rng), "margin")[0] for _ in range(400)]
    batch = Batch.from_states([state] * 3000, reward="margin")
    assert batch.playout()[:, 0].mean() == pytest.approx(fmean(plain), abs=stdev(plain) / 5)
    assert len({batch.state(index).hands for index in range(50)}) == 50


def test_every_card_is_dealt_to_every_place_and_every_seat_starts():
    batch = Batch("briscola", 8000)
    turned = Counter(batch.state(index).trump_card for index in range(batch.size))
    assert (len(turned), min(turned.values()) > 150, abs(batch.to_move.mean() - 0.5) < 0.02) == (40, True, True)


@every_game
def test_a_bad_action_names_its_table_and_changes_nothing(game):
    batch = Batch(game, 3)
    before, legal = [batch.state(index) for index in range(3)], batch.masks.argmax(axis=1).tolist()
    for action in (batch.masks[2].argmin(), -1, -5, 10**6, 2**63 - 1):
        error = error_of(batch.step, [*legal[:2], action])
        assert (type(error), error.details, str(error)[:11]) == (IllegalMoveError, {"table": 2}, "At table 2:")
    assert error_of(batch.step, np.array([*legal[:2], 2**64 - 5], np.uint64)).code == "bad_action"
    for actions in (legal[:2], [legal], np.array(legal, float), [True] * 3, None, "abc", [1, [2], 3], [10**30] * 3):
        assert error_of(batch.step, actions).code == "bad_argument"
    assert [batch.state(index) for index in range(3)] == before
    with pytest.raises(ValueError, match="read-only"):
        batch.masks[0] = 1


def test_a_bad_batch_is_refused_before_it_takes_memory():
    for options in [{"size": 10**12}, {"size": 0}, {"threads": 0}, {"reward": "fame"}]:
        assert next(iter(options)) in str(error_of(Batch, "burraco", **{"size": 1, **options}))
    state = briscola.new_game(seed=1)
    broken = attrs.evolve(state, hands=(state.hands[0] * 9, state.hands[1]))
    for states in ([], [state, burraco.new_game()], [briscola.playout(state, Random(0))], [broken]):
        assert isinstance(error_of(Batch.from_states, states), SetupError)


def first_legal(observations, masks):
    return masks.argmax(axis=1)


@pytest.mark.parametrize("opponent", ["random", first_legal])
@pytest.mark.parametrize("name", ["Briscola", "Chiamata", "Burraco"])
def test_a_vector_environment_resets_a_table_on_the_step_after_it_ends(name, opponent):
    envs = gymnasium.make_vec(f"cardrules/{name}-v1", 4, opponent=opponent, seat=1, reward="margin")
    game, rng, ended, episodes = get_game(name), np.random.default_rng(0), np.zeros(4, bool), 0
    first = envs.reset(seed=1)[0]
    assert np.array_equal(envs.reset(seed=1)[0], first)
    while episodes < 8:
        observations, given, done, cut, info = envs.step(legal_actions(envs.action_masks(), rng, 1))
        assert (envs.observation_space.contains(observations), cut.any(), (done & ended).any()) == (True, False, False)
        for index in range(4):
            state = envs.get_attr("game_state")[index]
            view = game.observe(state, 1)
            assert np.array_equal(observations[index], envs.encoding.observation(view))
            assert np.array_equal(info["action_mask"][index], envs.encoding.mask(view))
            assert (done[index], given[index]) == (not view.legal_moves, rewards(state, "margin")[1])
        ended, episodes = done, episodes + done.sum()


def test_a_vector_environment_ends_an_illegal_episode_and_takes_another_opponent():
    envs = gymnasium.make_vec("cardrules/Briscola-v1", 2)
    masks = envs.reset(seed=0)[1]["action_mask"]
    _, given, done, _, info = envs.step(np.array([masks[0].argmax(), -4]))
    assert (given.tolist(), done.tolist(), info["illegal"][1]) == ([0, -1], [False, True], "bad_action")
    assert error_of(envs.set_attr, "opponent", bots.expert_bot).code == "bad_argument"
    envs.set_attr("opponent", lambda observations, masks: masks.argmin(axis=1))
    assert error_of(envs.step, envs.action_masks().argmax(axis=1)).code == "bot_failed"


def test_the_opponent_of_single_environments_is_replaced_through_set_attr():
    envs = gymnasium.make_vec("cardrules/Briscola-v1", 2, vectorization_mode="sync")
    envs.set_attr("opponent", bots.random_bot)
    assert [env.unwrapped.opponent for env in envs.envs] == [bots.random_bot] * 2
