"""Simulated deals."""

import time
import warnings
from itertools import islice

import pytest
from joblib import parallel_config

from cardrules import arena, briscola, burraco
from cardrules.arena import simulate
from cardrules.bots import BotError, greedy_bot, random_bot
from tests.support import error_of, every_game

PAIR = [greedy_bot, random_bot]


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(arena, "_TASKS_FOR_A_JOB", 2)


@every_game
def test_each_bot_keeps_its_seat_and_the_first_seat_goes_round(game):
    rules = game.Rules() if game.Rules().players > 2 else game.Rules(players=3)
    seats_played = set()

    def bot_for(seat):
        def bot(view, rng):
            seats_played.add((seat, view.seat))
            return greedy_bot(view, rng)

        return bot

    seats = range(rules.players)
    records = list(simulate(game, list(map(bot_for, seats)), deals=rules.players + 1, rules=rules))
    assert [record.start.to_move for record in records] == [*seats, 0]
    assert all(record.state.is_over and record.state.rules == rules for record in records)
    assert len({record.start.hands for record in records}) == len(records)
    assert seats_played == {(seat, seat) for seat in seats}


@pytest.mark.parametrize("backend", ["loky", "multiprocessing", "threading"])
def test_the_records_follow_the_seed_and_not_the_jobs_or_the_back_end(backend):
    alone = list(simulate(briscola, PAIR, deals=9))
    with parallel_config(backend=backend, n_jobs=2):
        records = simulate("briscola", PAIR, deals=9)
    assert list(records) == alone
    assert list(simulate(briscola, PAIR, deals=5)) == alone[:5]
    assert next(simulate(briscola, PAIR, deals=1, seed=1)) != alone[0]


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_play_waits_for_a_slow_reader_who_may_stop_without_a_warning(jobs):
    moves = []

    def bot(view, rng):
        moves.append(view.hand[0])
        return view.hand[0]

    with parallel_config(backend="threading"), warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        records = simulate(briscola, [bot, bot], deals=10**7, jobs=jobs)
        assert len(list(islice(records, 2))) == 2
        time.sleep(0.2)
        del records
    assert len(moves) <= 4 * 40
    assert not warned


def test_the_progress_bar_is_shown_only_when_asked_for(capsys):
    list(simulate(briscola, PAIR, deals=7))
    assert not capsys.readouterr().err
    list(simulate(briscola, PAIR, deals=7, progress=True))
    assert "7/7" in capsys.readouterr().err


def test_a_bot_that_fails_ends_the_simulation_with_the_deal_so_far():
    with pytest.raises(BotError, match="seat 1") as caught:
        list(simulate(briscola, [greedy_bot, lambda view, rng: "swap"], deals=3))
    assert len(caught.value.record.moves) == 1


@pytest.mark.parametrize(
    "options",
    [{"deals": 0}, {"jobs": 0}, {"jobs": True}, {"rules": burraco.Rules()}, {"bots": PAIR[:1]}],
)
def test_a_bad_argument_is_refused_before_any_record_is_read(options):
    error = error_of(simulate, **{"game": briscola, "bots": PAIR, "deals": 1, **options})
    assert next(iter(options)) in str(error)
