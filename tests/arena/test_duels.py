"""Duels."""

import pickle
import threading

import attrs
import pytest
from joblib import parallel_config

from cardrules import briscola, burraco
from cardrules.arena import duel
from cardrules.bots import BotError, greedy_bot, play, random_bot
from tests.support import error_of, every_game


@every_game
def test_a_bot_against_itself_scores_exactly_a_half(game):
    result = duel(game, random_bot, random_bot, deals=9)
    assert (result.score, result.margin, result.wins + result.draws + result.losses) == (
        0.5,
        pytest.approx(0),
        10,
    )
    assert result.interval[0] < 0.5 < result.interval[1]


def test_a_duel_depends_on_its_seed_and_not_on_its_jobs(capsys):
    one = duel(briscola, greedy_bot, random_bot, deals=60, progress=True)
    assert "60/60" in capsys.readouterr().err
    assert duel(briscola, greedy_bot, random_bot, deals=60, jobs=2) == one
    assert duel(briscola, greedy_bot, random_bot, deals=60, seed=1) != one


def test_the_interval_covers_the_true_score_as_often_as_it_says():
    def other(view, rng):
        return view.hand[0]  # as good as random, so the true score is a half

    intervals = [
        duel(briscola, other, random_bot, deals=30, seed=seed).interval for seed in range(100)
    ]
    assert 88 <= sum(low <= 0.5 <= high for low, high in intervals) < 100


@attrs.frozen
class Clumsy:
    is_illegal: bool

    def __call__(self, view, rng):
        if rng.random() < 0.1:
            return "swap" if self.is_illegal else 1 / 0
        return view.hand[0]


@pytest.mark.parametrize(
    ("is_illegal", "jobs", "cause"), [(True, 1, "swap"), (False, 2, "ZeroDivisionError")]
)
def test_a_bot_that_fails_is_named_and_the_error_reproduces_it(is_illegal, jobs, cause):
    with pytest.raises(BotError, match=f"Clumsy.*{cause}") as caught:
        duel(briscola, greedy_bot, Clumsy(is_illegal), jobs=jobs)
    error = pickle.loads(pickle.dumps(caught.value))
    seat = error.record.state.to_move
    players = [Clumsy(is_illegal) if each == seat else greedy_bot for each in range(2)]
    with pytest.raises(BotError, match=cause) as again:
        play(error.record.start, players, error.rng)
    assert again.value.record == error.record


@pytest.mark.parametrize(
    "options", [{"deals": 0}, {"jobs": 0}, {"rules": burraco.Rules()}, {"game": "scopa"}]
)
def test_a_bad_duel(options):
    error = error_of(duel, **{"game": briscola, "a": random_bot, "b": random_bot, **options})
    assert next(iter(options)) in str(error)


@pytest.mark.parametrize("backend", ["loky", "multiprocessing", "threading"])
def test_a_duel_runs_on_joblibs_back_ends_with_its_number_of_jobs(backend):
    with parallel_config(backend=backend, n_jobs=2):
        assert duel(briscola, greedy_bot, random_bot, deals=8) == duel(
            briscola, greedy_bot, random_bot, deals=8, jobs=1
        )


def test_the_n_jobs_of_joblib_counts_only_where_jobs_is_not_given():
    threads = set()

    def bot(view, rng):
        threads.add(threading.current_thread())
        return view.hand[0]

    with parallel_config(backend="threading", n_jobs=2):
        duel(briscola, bot, bot, deals=8, jobs=1)
        assert threads == {threading.current_thread()}
        duel(briscola, bot, bot, deals=8)
    assert len(threads) > 1


def test_the_interval_is_wilsons():
    # Ten pairs, each shared evenly, count as 5 successes in 10 trials.
    result = duel(briscola, random_bot, random_bot, deals=20)
    assert result.interval == pytest.approx((0.2366, 0.7634), abs=1e-4)


def test_a_drawn_deal_counts_as_half_a_win():
    result = duel(briscola, random_bot, greedy_bot, deals=300)
    assert result.draws > 0
    assert result.wins + result.draws + result.losses == 300
    assert result.score == pytest.approx((result.wins + result.draws / 2) / 300)
