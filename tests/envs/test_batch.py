"""The batch engine against the plain rules, and against callers who copy it or misuse it."""

import copy
import hashlib
import os
import pickle
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import repeat
from random import Random
from statistics import fmean, stdev

import attrs
import joblib
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import IllegalMoveError, SetupError, briscola, burraco, chiamata, dumps, loads
from cardrules.envs._compiled.engine import Engine
from cardrules.envs._compiled.loops import LOOK, WAIT
from cardrules.envs._options import rewards
from cardrules.envs.batch import Batch
from tests.envs.checks import check_in_step, legal_actions, states_of
from tests.envs.fuzz import fuzz, read_only_copy
from tests.envs.rule_sets import HOUSE_SCORES, every_rule_set, live_states, seeds
from tests.support import ROOT, error_of, every_game, played


@every_game
@settings(max_examples=settings().max_examples // 2)
@given(
    data=st.data(),
    seed=seeds,
    greed=st.sampled_from([0, 0.7, 0.95]),
    reward=st.sampled_from(["payoff", "margin"]),
)
def test_a_batch_equals_the_plain_rules_the_encoding_and_the_greedy_bot(
    game, data, seed, greed, reward
):
    state = data.draw(live_states(game))
    sampled = game.sample_state(game.observe(state, None), Random(seed))
    states = [state, sampled, game.new_game(state.rules, seed=seed)]
    batch = Batch.from_states(states, seed=seed, reward=reward)
    assert states_of(batch) == states
    steps = 130 if game is burraco else 60
    check_in_step(batch, steps, np.random.default_rng(seed), greed, reward)


SUIT_OF_HEARTS = "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh"
TWO_IS_BID = ["bid 2", "pass", "pass", "pass", "pass"]
POSITIONS = {
    "a huge hand": burraco.position(
        hands=[70, 1], melds=[["3h 4h 5h", "3h 4h 5h", "Kc Kd JK"], []], has_drawn=True
    ),
    "one card each": burraco.position(hands=[1, 1], pozzetto_taken=[True, True]),
    "a soloist to come": burraco.position(
        burraco.Rules(players=3),
        hands=["Kc", "Kd", "Kh"],
        melds=[["9c 9d 9h"], ["3h 4h 5h"], ["9s 9s JK"]],
        to_move=2,
        has_drawn=True,
    ),
    "a second ace": burraco.position(
        burraco.REALE_RULES,
        hands=["Ah Kc", 3],
        melds=[[SUIT_OF_HEARTS], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    ),
    "a meld that closes": burraco.position(
        burraco.ABERTO_RULES,
        hands=["9h 10h", 3],
        melds=[["4h 5h 6h 7h 8h"], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    ),
    "a wild that would spoil the burraco": burraco.position(
        burraco.ABERTO_RULES,
        hands=["10h JK", 3],
        melds=[["4h 5h 6h 7h 8h 9h"], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    ),
    "a pozzetto left unplayed": burraco.position(
        burraco.ABERTO_RULES,
        hands=["Kc", "Js"],
        melds=[[], ["4s 5s 6s 7s 8s 9s 10s"]],
        pozzetto_taken=[False, True],
        has_drawn=True,
    ),
    "house scores": burraco.position(
        burraco.Rules(scoring=HOUSE_SCORES),
        hands=["Kc", "JK JK 3d"],
        melds=[[SUIT_OF_HEARTS], ["JK 3s 4s"]],
        pozzetto_taken=[True, False],
        has_drawn=True,
    ),
    "known cards": briscola.position(
        briscola.Rules(players=4),
        hands=["Ah 2h 3h", 3, 3, 3],
        known=["3h Ah", "", "", ""],
        trump="7c",
        stock_size=8,
    ),
    "a call above the 2": chiamata.position(
        hands=["2c 4c 5c 2d 2h 4h 2s 4s", 8, 8, 8, 8], known=["4c", "", "", "", ""], bids=TWO_IS_BID
    ),
    "a partner known to all": chiamata.position(
        hands=[3, "2h ? ?", 3, 3, 3], known=["", "2h", "", "", ""], bids=TWO_IS_BID, called="2h"
    ),
    "the last to speak": chiamata.position(hands=[8] * 5, bids=["pass"] * 4),
}


@pytest.mark.parametrize("state", POSITIONS.values(), ids=list(POSITIONS))
def test_a_made_up_position_goes_in_and_comes_out(state):
    batch = Batch.from_states([state] * 6, reward="margin")
    assert batch.state(5) == state
    check_in_step(batch, 25, np.random.default_rng(0), greed=0.5)


def test_a_pozzetto_that_is_not_yet_played_goes_in_and_comes_out():
    state = burraco.apply_move(POSITIONS["a pozzetto left unplayed"], "discard Kc")
    assert state.unplayed == (0,)
    assert Batch.from_states([state]).state(0) == state


def digest_of_play(batch):
    """Of a playout and then some steps. It changes the batch."""
    rng = np.random.default_rng(0)
    digest = hashlib.sha256((batch.playout() + 0).tobytes())
    for _ in range(45):
        given, _ = batch.step(legal_actions(batch.masks, rng))
        digest.update((given + 0).tobytes() + batch.observations.tobytes())
    return digest.hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "digest"),
    [("briscola", "3ca9351dc2a2"), ("chiamata", "0f49173e3c43"), ("burraco", "4379e01aca0a")],
)
def test_a_seed_keeps_its_deals_and_its_playouts(name, digest):
    assert digest_of_play(Batch(name, 7, seed=1)) == digest


@every_game
def test_the_play_follows_the_seed_and_not_the_threads(game):
    usual = digest_of_play(Batch(game, 7, seed=1))
    assert digest_of_play(Batch(game, 7, seed="1", threads=3)) == usual
    assert digest_of_play(Batch(game, 7, seed=2)) != usual


@every_game
def test_every_kind_of_copy_is_independent_and_plays_on_the_same(game, tmp_path):
    batch = Batch(game, 7, seed=1)
    batch.step(batch.masks.argmax(axis=1))
    joblib.dump(batch, tmp_path / "batch")
    copies = [
        copy.copy(batch),
        copy.deepcopy(batch),
        pickle.loads(pickle.dumps(batch)),
        read_only_copy(batch),
        joblib.load(tmp_path / "batch", mmap_mode="r"),  # as a worker gets a large one
    ]
    for other in copies:
        assert np.array_equal(other.observations, batch.observations)
        assert np.array_equal(other.masks, batch.masks)
    assert [digest_of_play(other) for other in copies] == [digest_of_play(batch)] * len(copies)


@every_game
def test_writing_to_the_masks_makes_no_action_legal(game):
    batch = Batch(game, 2)
    before = states_of(batch)
    illegal = batch.masks.argmin(axis=1)
    with pytest.raises(ValueError, match="read-only"):
        batch.masks[:] = 1
    masks = batch.masks
    masks.setflags(write=True)  # a tensor made from them can write too
    masks[:] = 1
    assert type(error_of(batch.step, illegal)) is IllegalMoveError
    assert states_of(batch) == before


def test_a_callers_changes_to_the_encoding_do_not_reach_the_tables():
    batch = Batch("briscola", 2)
    shape = batch.observations.shape
    batch.encoding.size = 1
    assert copy.copy(batch).observations.shape == shape


def test_threads_that_share_a_batch_leave_its_tables_sound():
    batch = Batch("burraco", 200)

    def play(_):
        for _ in range(20):
            with suppress(IllegalMoveError):  # the other thread has moved first
                batch.step(batch.masks.argmax(axis=1))
            batch.playout()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play, range(2)))
    assert all(loads(dumps(state)) == state for state in states_of(batch))


def test_calls_at_random_pass_no_bound_and_give_the_same_without_the_compiler():
    """Plain Python checks every index. `tests.benchmarks batch-fuzz` has Numba check them."""
    rounds = 3
    output = subprocess.check_output(
        [sys.executable, "-W", "error::RuntimeWarning", "-m", "tests.envs.fuzz", str(rounds)],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        cwd=ROOT,
        text=True,
    )
    assert output.strip() == fuzz(rounds)


@every_rule_set
def test_a_playout_is_the_same_as_random_steps(name, rules):
    batch = Batch(name, 30, rules, seed=1, reward="margin")
    for _ in range(3):  # into the middle of a trick
        batch.step(batch.masks.argmax(axis=1))
    slow = Engine(rules, batch.size, threads=1, reward="margin", viewer=0)
    slow.tables[:] = batch._engine.tables
    slow.run(LOOK)
    while not slow.outputs.done.all():
        is_playing = ~slow.outputs.done
        orders = np.full(batch.size, WAIT)
        orders[is_playing] = slow.random_actions(is_playing)
        slow.run(orders)
    assert np.array_equal(batch.playout(), slow.outputs.rewards)


@every_game
def test_a_playout_has_the_odds_of_the_plain_one_and_deals_afresh(game):
    state = played(game.new_game(seed=4), greed=0.5).states()[-14]
    rng = Random(0)
    plain = [rewards(game.playout(state, rng), "margin")[0] for _ in range(400)]
    batch = Batch.from_states([state] * 2000, reward="margin")
    assert batch.playout()[:, 0].mean() == pytest.approx(fmean(plain), abs=stdev(plain) / 5)
    assert len({batch.state(index).hands for index in range(50)}) == 50


def test_every_card_is_turned_and_every_seat_starts():
    batch = Batch("briscola", 8000)
    turned = Counter(state.trump_card for state in states_of(batch))
    assert len(turned) == 40
    assert min(turned.values()) > 150
    assert batch.to_move.mean() == pytest.approx(0.5, abs=0.02)


@every_game
def test_a_bad_action_names_its_table_and_changes_nothing(game):
    batch = Batch(game, 3)
    before = states_of(batch)
    legal = batch.masks.argmax(axis=1).tolist()
    for action in (batch.masks[2].argmin(), -1, -3, 10**6, 2**63 - 1):
        error = error_of(batch.step, [*legal[:2], action])
        assert type(error) is IllegalMoveError
        assert error.details == {"table": 2}
        assert str(error).startswith("At table 2:")
    assert error_of(batch.step, np.array([*legal[:2], 2**64 - 3], np.uint64)).code == "bad_action"
    not_numbers = [np.array(legal, float), [True] * 3, None, "abc", [1, [2], 3], [10**30] * 3]
    for actions in (legal[:2], [legal], *not_numbers):
        assert error_of(batch.step, actions).code == "bad_argument"
    assert states_of(batch) == before


@pytest.mark.parametrize(
    ("option", "value"), [("size", 10**12), ("size", 0), ("threads", 0), ("reward", "fame")]
)
def test_a_bad_batch_is_refused_before_it_takes_memory(option, value):
    assert option in str(error_of(Batch, "burraco", **{"size": 1, option: value}))


def test_states_that_are_unsound_or_over_or_mixed_are_refused():
    state = briscola.new_game(seed=1)
    broken = attrs.evolve(state, hands=(state.hands[0] * 9, state.hands[1]))
    for states in ([], [state, burraco.new_game()], [briscola.playout(state, Random(0))], [broken]):
        assert isinstance(error_of(Batch.from_states, states), SetupError)


@pytest.mark.parametrize("are_sound", [[False, True], [True, False], [True, True, False]])
def test_an_unsound_state_is_found_among_copies_of_a_sound_one(are_sound):
    sound = briscola.new_game(seed=1)
    unsound = attrs.evolve(sound, hands=(sound.hands[0],) * 2)
    states = [sound if is_sound else unsound for is_sound in are_sound]
    assert isinstance(error_of(Batch.from_states, states), SetupError)


def test_endless_states_and_a_table_past_the_last_are_refused():
    assert "1000000" in str(error_of(Batch.from_states, repeat(briscola.new_game()))).replace(
        ",", ""
    )
    assert error_of(Batch("briscola", 2).state, 2).code == "bad_argument"


def test_the_closed_pile_is_refused_by_name():
    assert "pile='top_card'" in str(error_of(Batch, "burraco", 1, burraco.STBL_RULES))
    state = burraco.new_game(burraco.FECHADO_RULES)
    assert "pile='top_card'" in str(error_of(Batch.from_states, [state]))


def test_batches_with_no_seed_make_other_deals():
    assert Batch("briscola", 4).state(0) != Batch("briscola", 4).state(0)
    starts = [briscola.new_game(seed=1)] * 4
    one, other = Batch.from_states(starts), Batch.from_states(starts)
    one.playout()
    other.playout()
    assert one.state(0) != other.state(0)
