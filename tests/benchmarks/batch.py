"""The batch engine: its speed, how it grows and starts, and long checks of what it does."""

import os
import subprocess
import sys
import tempfile
import tracemalloc
from collections import Counter
from functools import partial
from random import Random
from time import perf_counter, process_time

import numpy as np
from joblib import Parallel, delayed

from cardrules import GAMES, bots, game_of
from cardrules.envs import pettingzoo
from cardrules.envs._compiled.engine import Engine
from cardrules.envs._compiled.loops import LOOK, WAIT
from cardrules.envs.batch import Batch
from tests.benchmarks import envs, speed
from tests.benchmarks.timing import rates, report
from tests.envs.checks import check_in_step
from tests.envs.rule_sets import drawn_rules

SIZE = 1024
CHECKED_TABLES = 50
CHECKED_STEPS = 400
_FIRST_STEP = """
from time import process_time
from cardrules.envs.batch import Batch
batch = Batch({!r}, 10)
batch.step(batch.masks.argmax(axis=1))
print(process_time())
"""


class Stepper:
    """A job that makes one step of random play, over and over.

    The actions are chosen beforehand, since that is the caller's work. A large batch repeats the
    same `SIZE` tables.
    """

    def __init__(self, name, size=SIZE, steps=400, threads=1):
        chooser = Batch(name, min(size, SIZE))
        self.start = np.resize(chooser._engine.tables, size)
        self.script = []
        rng = np.random.default_rng(0)
        for _ in range(steps):
            logits = np.zeros(chooser.masks.shape, np.float32)
            logits[chooser.masks > 0] = 1 + rng.random(np.count_nonzero(chooser.masks))
            actions = logits.argmax(axis=1)
            chooser.step(actions)
            self.script.append(np.resize(actions, size))
        self.batch = Batch(name, size, threads=threads)

    def __call__(self, number):
        place = number % len(self.script)
        if place == 0:
            self.batch._engine.tables[:] = self.start
            self.batch._engine.run(LOOK)
        self.batch.step(self.script[place])
        return self.batch.size


def moves_in_a_playout(name, deals=2000):
    engine = Engine(GAMES[name].Rules(), deals, threads=1, reward="payoff", viewer=0)
    engine.seed(0)
    engine.deal()
    moves = 0
    while not engine.outputs.done.all():
        is_playing = ~engine.outputs.done
        orders = np.full(deals, WAIT)
        orders[is_playing] = engine.random_actions(is_playing)
        engine.run(orders)
        moves += np.count_nonzero(is_playing)
    return moves / deals


def compare(label, job, peer, peers_job):
    found = rates({"ours": job, peer: peers_job}, rounds=40)
    report(label, found["ours"], "a second", found["ours"] / found[peer], peer)


def ratios():
    tricks = Batch("briscola", SIZE)
    compare(
        "briscola's playout, in deals",
        lambda _: len(tricks.playout()),
        "naipes",
        speed.batch(speed.naipes_deal),
    )
    for name in GAMES:
        loop = partial(envs.episode, pettingzoo.env(name))
        compare(f"{name}'s step", Stepper(name), "PettingZoo", loop)
    rummy = Batch("burraco", 128)
    length = moves_in_a_playout("burraco")
    compare(
        "burraco's playout, in moves",
        lambda _: len(rummy.playout()) * length,
        "gin_rummy",
        speed.gin_rummy_deal,
    )


def _plain_trials(view, number, count=20):
    game = game_of(view)
    rng = Random(number)
    for _ in range(count):
        state = game.apply_move(game.sample_state(view, rng), view.legal_moves[0])
        if not state.is_over:
            state = game.playout(state, rng)
        game.score(state)
    return count


def _batch_trials(view, size, number):
    batch = Batch.from_view(view, size, seed=number)
    batch.step(np.full(size, batch.encoding.action(view.legal_moves[0], view)))
    return len(batch.playout())


def _turn_at(game, share):
    """The mover's view when that share of a deal between greedy bots has been played."""
    players = [bots.greedy_bot] * game.Rules().players
    states = bots.play(game.new_game(seed="from_view"), players, Random(0)).states()
    state = states[int(share * len(states))]
    return game.observe(state, state.to_move)


def from_view():
    """Sample a deal from a view, make a move and play it out: a batch against plain Python."""
    for name, game in GAMES.items():
        for share in (0, 0.5):
            view = _turn_at(game, share)
            _batch_trials(view, 1, 0)  # compiles
            jobs = {size: partial(_batch_trials, view, size) for size in (100, 1000, 10_000)}
            found = rates({"plain": partial(_plain_trials, view), **jobs}, rounds=10)
            for size in jobs:
                label = f"{name}, {share:.0%} played, {size:,} deals from a view"
                report(label, found[size], "a second", found[size] / found["plain"], "plain Python")


def threads(size=100_000, steps=80):
    """By the wall clock, so it needs two idle cores."""
    for name in GAMES:
        jobs = {count: Stepper(name, size, 40, count) for count in (1, 2)}
        seconds = Counter()
        for step in range(steps):
            for count, job in jobs.items():
                start = perf_counter()
                job(step)
                seconds[count] += perf_counter() - start
        rate = size * steps / seconds[2]
        report(f"{name}'s step on two threads", rate, "a second", seconds[1] / seconds[2], "one")


def growth():
    for name in GAMES:
        Batch(name, 1)  # so that what all batches share is not counted
        for size in (1000, 10_000, 100_000):
            tracemalloc.start()
            Batch(name, size)
            _, memory = tracemalloc.get_traced_memory()
            tracemalloc.stop()
            job = Stepper(name, size, 40)
            start = process_time()
            steps = sum(map(job, range(max(40, 2_000_000 // size))))
            each = (process_time() - start) / steps
            print(f"{name}, {size:,} tables: {each * 1e9:.0f} ns a step, {memory / 2**20:.1f} MiB")


def start_up():
    with tempfile.TemporaryDirectory() as folder:
        settings = os.environ | {"NUMBA_CACHE_DIR": folder}
        for name in GAMES:
            for when in ("compiling", "cached"):
                command = [sys.executable, "-c", _FIRST_STEP.format(name)]
                seconds = float(subprocess.check_output(command, env=settings))
                report(f"{name}: the first step, {when}", seconds, "s")


def main():
    for part in (ratios, from_view, growth, start_up):
        part()


def _check(name, seed):
    rules = drawn_rules(GAMES[name], Random(seed))
    batch = Batch(name, CHECKED_TABLES, rules, seed=seed, reward="margin")
    check_in_step(batch, CHECKED_STEPS, np.random.default_rng(seed), greed=(0, 0.7, 0.95)[seed % 3])


def long_check(names=tuple(GAMES), runs=50):
    """A million steps of each game, each compared with the plain rules and the encoding."""
    for name in names:
        Parallel(n_jobs=-1)(delayed(_check)(name, seed) for seed in range(runs))
        steps = runs * CHECKED_TABLES * CHECKED_STEPS
        print(f"{name}: {steps:,} steps under {runs} drawn rule sets equal the plain rules")


def long_check_of_chiamata():
    long_check(["chiamata"])


def fuzz(rounds=500):
    """The public calls at random, in a process where Numba checks every index."""
    command = [sys.executable, "-m", "tests.envs.fuzz", str(rounds)]
    subprocess.run(command, env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}, check=True)
