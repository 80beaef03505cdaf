"""The compiled vector environment, beside Gymnasium's own."""

import copy
from random import Random

import gymnasium
import numpy as np
import pytest

import cardrules.envs.gymnasium  # noqa: F401 (it registers the games)
from cardrules import GAMES, bots, briscola, burraco
from cardrules.envs._options import rewards
from tests.envs.checks import legal_actions
from tests.envs.fuzz import read_only_copy
from tests.support import error_of

every_name = pytest.mark.parametrize("name", GAMES)
both_modes = pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])


def make(name="briscola", size=3, mode=None, **options):
    return gymnasium.make_vec(f"cardrules/{name.title()}-v1", size, mode, **options)


def first_legal(observations, masks):
    return masks.argmax(axis=1)


def last_legal(observations, masks):
    return masks.cumsum(axis=1).argmax(axis=1)


def step(envs):
    return envs.step(np.argmax(envs.call("action_masks"), axis=1))


@every_name
@pytest.mark.parametrize("opponent", ["random", "greedy", first_legal])
def test_a_table_is_reset_on_the_step_after_it_ends(name, opponent):
    envs = make(name, 4, opponent=opponent, seat=1, reward="margin")
    rng = np.random.default_rng(0)
    assert np.array_equal(envs.reset(seed=1)[0], envs.reset(seed=1)[0])
    had_ended = np.zeros(4, bool)
    episodes = 0
    while episodes < 6:
        actions = legal_actions(envs.action_masks(), rng, greed=1)
        observations, given, ended, truncated, info = envs.step(actions)
        assert envs.observation_space.contains(observations)
        assert not truncated.any()
        assert not (ended & had_ended).any()
        for index, state in enumerate(envs.get_attr("game_state")):
            view = GAMES[name].observe(state, 1)
            assert np.array_equal(observations[index], envs.encoding.observation(view))
            assert np.array_equal(info["action_mask"][index], envs.encoding.mask(view))
            assert ended[index] == (not view.legal_moves)
            assert given[index] == rewards(state, "margin")[1]
        had_ended = ended
        episodes += ended.sum()


@both_modes
@every_name
def test_greedy_means_the_greedy_bot_in_both_modes(name, mode):
    game = GAMES[name]
    envs = make(name, 1, mode, opponent="greedy")
    envs.reset(seed=2)
    (state,) = envs.get_attr("game_state")
    (encoding,) = envs.get_attr("encoding")
    while not state.is_over:
        move = bots.greedy_bot(game.observe(state, 0), Random(0))
        envs.step(np.array([encoding.action(move, state)]))
        state = game.apply_move(state, move)
        while not state.is_over and state.to_move != 0:
            view = game.observe(state, state.to_move)
            state = game.apply_move(state, bots.greedy_bot(view, Random(0)))
        assert envs.get_attr("game_state") == (state,)


def test_both_modes_have_the_greedy_opponent_by_default():
    assert make().opponent == "greedy"
    assert make(mode="sync").envs[0].unwrapped.opponent is bots.greedy_bot


@both_modes
def test_one_seed_stands_for_a_list_that_counts_up_from_it(mode):
    envs = make(mode=mode)
    envs.reset(seed=5)
    states = envs.get_attr("game_state")
    envs.reset(seed=[5, 6, 7])
    assert envs.get_attr("game_state") == states


@both_modes
def test_a_reset_mask_leaves_the_other_tables_alone(mode):
    envs = make(mode=mode)
    envs.reset(seed=1)
    before = step(envs)[0]
    chosen = np.array([False, True, False])
    after, info = envs.reset(seed=5, options={"reset_mask": chosen})
    assert (before != after).any(axis=1).tolist() == chosen.tolist()
    assert info["_action_mask"].tolist() == chosen.tolist()
    assert [any(state.taken) for state in envs.get_attr("game_state")] == [True, False, True]


@both_modes
def test_a_table_that_was_reset_at_its_end_is_not_reset_again(mode):
    envs = make(size=2, mode=mode)
    envs.reset(seed=1)
    while not step(envs)[2].all():
        pass
    envs.reset(options={"reset_mask": np.array([True, False])})
    step(envs)
    assert [any(state.taken) for state in envs.get_attr("game_state")] == [True, False]


@both_modes
@pytest.mark.parametrize(
    ("mask", "error"),
    [
        ([True] * 3, TypeError),
        (np.ones(3, int), TypeError),
        (np.ones(2, bool), ValueError),
        (np.zeros(3, bool), ValueError),
    ],
)
def test_a_bad_reset_mask_is_refused(mode, mask, error):
    envs = make(mode=mode)
    envs.reset()
    with pytest.raises(error, match="reset_mask"):
        envs.reset(options={"reset_mask": mask})


@both_modes
@pytest.mark.parametrize("first", [0, 1])
def test_the_first_seat_is_honoured(mode, first):
    envs = make(size=8, mode=mode)
    envs.reset(seed=1, options={"first": first})
    assert {state.leader for state in envs.get_attr("game_state")} == {first}
    assert error_of(envs.reset, options={"first": 2}).code == "bad_seat"


@both_modes
def test_each_seed_of_a_list_decides_its_own_table(mode):
    envs = make(mode=mode)
    envs.reset(seed=[7, 8, 7])
    seven, eight, again = envs.get_attr("game_state")
    assert seven == again != eight
    envs.reset(seed=[8, None, 7])
    first, unseeded, last = envs.get_attr("game_state")
    assert (first, last) == (eight, seven)
    assert unseeded != eight
    with pytest.raises(ValueError, match="seeds"):
        envs.reset(seed=[1, 2])


@both_modes
def test_call_gives_one_answer_for_each_table(mode):
    envs = make(mode=mode)
    _, info = envs.reset(seed=1)
    masks = envs.call("action_masks")
    assert type(masks) is tuple
    assert np.array_equal(masks, info["action_mask"])
    assert envs.get_attr("action_space") == (envs.single_action_space,) * 3
    with pytest.raises(AttributeError):
        envs.call("nonsense")


def test_a_list_of_opponents_gives_each_table_its_own():
    envs = make(size=2)
    envs.set_attr("opponent", [first_legal, last_legal])
    assert envs.get_attr("opponent") == (first_legal, last_legal)
    envs.reset(seed=[4, 4], options={"first": 1})
    led = [envs.encoding.action(state.trick[0], state) for state in envs.get_attr("game_state")]
    assert led[0] < led[1]
    assert error_of(envs.set_attr, "opponent", ["greedy"]).code == "bad_argument"


def test_the_opponent_of_single_environments_is_replaced_through_set_attr():
    envs = make(size=2, mode="sync")
    envs.set_attr("opponent", bots.random_bot)
    assert [env.unwrapped.opponent for env in envs.envs] == [bots.random_bot] * 2


@both_modes
def test_an_episode_is_cut_short_and_then_reset(mode):
    envs = make(size=1, mode=mode, max_episode_steps=2)
    envs.reset(seed=1)
    results = [step(envs) for _ in range(6)]
    assert [bool(result[3][0]) for result in results] == [False, True, False, False, True, False]
    assert not any(result[2][0] for result in results)
    assert not any(envs.get_attr("game_state")[0].taken)


@every_name
def test_a_copy_at_the_end_of_an_episode_plays_on_the_same(name):
    def play(envs):
        return [[part.tolist() for part in step(envs)[:4]] for _ in range(4)]

    envs = make(name)
    envs.reset(seed=1)
    while not step(envs)[2].any():
        pass
    copies = [copy.copy(envs), copy.deepcopy(envs), read_only_copy(envs)]
    for other in copies:
        assert other.get_attr("game_state") == envs.get_attr("game_state")
        assert np.array_equal(other.action_masks(), envs.action_masks())
    assert [play(other) for other in copies] == [play(envs)] * len(copies)


def test_an_illegal_action_ends_its_episode_or_raises():
    envs = make(size=2)
    masks = envs.reset(seed=0)[1]["action_mask"]
    actions = np.array([masks[0].argmax(), -3])
    _, given, ended, _, info = envs.step(actions)
    assert given.tolist() == [0, -1]
    assert ended.tolist() == [False, True]
    assert info["illegal"][1] == "bad_action"

    strict = make(size=2, on_illegal="raise")
    strict.reset(seed=0)
    before = strict.get_attr("game_state")
    assert error_of(strict.step, actions).details == {"table": 1}
    assert strict.get_attr("game_state") == before


@pytest.mark.parametrize("bot", [bots.expert_bot, bots.level(2), "heuristic", 3])
def test_a_bot_that_is_not_compiled_is_sent_to_the_other_mode(bot):
    assert "sync" in str(error_of(make().set_attr, "opponent", bot))


def test_an_opponent_that_cheats_gets_the_blame_and_ends_the_episodes():
    envs = make(opponent=lambda observations, masks: masks.argmin(axis=1))
    envs.reset(seed=0, options={"first": 0})
    assert error_of(step, envs).code == "bot_failed"
    with pytest.raises(gymnasium.error.ResetNeeded):
        step(envs)


@both_modes
def test_the_rules_are_played_or_refused_by_name(mode):
    (encoding,) = make(size=1, mode=mode, rules={"players": 4}).get_attr("encoding")
    assert encoding.rules == briscola.Rules(players=4)
    assert "top_card" in str(error_of(make, "burraco", mode=mode, rules=burraco.STBL_RULES))


def test_no_step_comes_before_the_first_reset_of_every_table():
    envs = make()
    with pytest.raises(gymnasium.error.ResetNeeded):
        step(envs)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False, True])})


def test_a_table_has_the_spaces_of_a_single_environment():
    assert make().single_observation_space == make(mode="sync").single_observation_space


def test_the_limit_of_steps_is_at_least_1_and_minus_1_means_none():
    for limit, is_cut in [(1, True), (-1, False)]:
        envs = make(size=1, max_episode_steps=limit)
        envs.reset(seed=1)
        assert step(envs)[3].tolist() == [is_cut]
    assert error_of(make, max_episode_steps=0).code == "bad_argument"


def test_there_is_no_other_version():
    assert error_of(make, version=2).code == "bad_argument"


@pytest.mark.parametrize(
    "opponent",
    [
        lambda observations, masks: masks.argmax(axis=1).astype(float),
        lambda observations, masks: masks.argmax(axis=1)[:1],
    ],
    ids=["floats", "too few"],
)
def test_an_opponent_must_give_a_whole_number_for_each_row(opponent):
    envs = make(opponent=opponent)
    assert error_of(envs.reset, seed=[1, 1, 1], options={"first": 1}).code == "bot_failed"


def test_the_random_opponent_is_not_the_greedy_one():
    tricks = []
    for opponent in ("random", "greedy"):
        envs = make(size=16, opponent=opponent)
        envs.reset(seed=1, options={"first": 1})
        tricks.append([state.trick for state in envs.get_attr("game_state")])
    assert tricks[0] != tricks[1]


def test_a_built_in_method_may_be_the_opponent():
    assert make(opponent={}.get).opponent.__name__ == "get"  # its `__module__` is None
