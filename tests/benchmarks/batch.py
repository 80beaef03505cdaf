"""The batch engine: its speed, how it grows, how it starts, and a long check against the plain rules."""

import os
import tempfile
import tracemalloc
from collections import Counter
from functools import partial
from itertools import product
from random import Random
from time import perf_counter, process_time

import numpy as np
from joblib import Parallel, delayed

from cardrules import GAMES
from cardrules.envs import pettingzoo
from cardrules.envs.batch import Batch
from cardrules.envs.batch._tools import LOOK, RANDOM, WAIT
from tests.benchmarks import envs, speed
from tests.benchmarks.timing import rates, report

SIZE = 1024
_START = """
from time import perf_counter
start = perf_counter()
from cardrules.envs.batch import Batch
batch = Batch({!r}, 10)
batch.step(batch.masks.argmax(axis=1))
print(perf_counter() - start)
"""


def stepper(name, size=SIZE, steps=400, threads=1):
    """A job that makes one step of random play. The actions are chosen beforehand, since that is the caller's work."""
    chooser, rng, script = Batch(name, min(size, SIZE)), np.random.default_rng(0), []
    for _ in range(steps):
        odds = rng.random(np.count_nonzero(chooser.masks), np.float32) + 1
        weighted = np.zeros(chooser.masks.shape, np.float32)
        weighted[chooser.masks > 0] = odds
        script.append(weighted.argmax(axis=1))
        chooser.step(script[-1])
    batch, script = Batch(name, size, threads=threads), [np.resize(actions, size) for actions in script]
    start, places = np.resize(batch._engine.tables[:SIZE], size), iter(())

    def step(_):
        nonlocal places
        if (place := next(places, None)) is None:
            batch._engine.tables[:], places, place = start, iter(range(1, steps)), 0
            batch._run(LOOK)
        batch.step(script[place])
        return size

    return step


def moves_in_a_playout(name):
    batch, moves = Batch(name, 2000), 0
    orders = np.full(batch.size, RANDOM)
    while (playing := orders == RANDOM).any():
        moves += playing.sum()
        batch._run(orders, 0)
        orders[batch._outputs.done] = WAIT
    return moves / batch.size


def ratios():
    tricks, rummy, length = Batch("briscola", SIZE), Batch("burraco", 128), moves_in_a_playout("burraco")
    loops = {name: partial(envs.episode, pettingzoo.env(name)) for name in ("briscola", "burraco")}
    rows = {
        "Briscola's playout, in deals": (lambda _: len(tricks.playout()), "naipes", speed.batch(speed.naipes_deal)),
        "Briscola's step": (stepper("briscola"), "PettingZoo", loops["briscola"]),
        "Burraco's step": (stepper("burraco"), "PettingZoo", loops["burraco"]),
        "Burraco's playout, in moves": (lambda _: len(rummy.playout()) * length, "gin_rummy", speed.gin_rummy_deal),
    }
    for label, (job, peer, peers_job) in rows.items():
        found = rates({"ours": job, peer: peers_job}, rounds=40)
        report(label, found["ours"], "a second", found["ours"] / found[peer], peer)


def threads():
    for name in ("briscola", "burraco"):
        jobs, seconds = {count: stepper(name, 100_000, 40, count) for count in (1, 2)}, Counter()
        for _, (count, job) in product(range(80), jobs.items()):
            start = perf_counter()
            job(0)
            seconds[count] += perf_counter() - start
        report(f"{name}'s step on two threads", 8e6 / seconds[2], "a second", seconds[1] / seconds[2], "one")


def growth():
    for name, size in product(("briscola", "burraco"), (1000, 10_000, 100_000)):
        tracemalloc.start()
        batch = Batch(name, size)
        memory = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        del batch
        job, start = stepper(name, size, 40), process_time()
        steps = sum(job(0) for _ in range(max(40, 2_000_000 // size)))
        print(
            f"{name}, {size:,} tables: {(process_time() - start) / steps * 1e9:.0f} ns a step, {memory / 2**20:.1f} MiB"
        )


def start_up():
    with tempfile.TemporaryDirectory() as os.environ["NUMBA_CACHE_DIR"]:
        for name, when in product(("briscola", "burraco"), ("compiling", "cached")):
            report(f"{name}: the first step, {when}", speed.fresh_process(_START.format(name))[0], "s")
    del os.environ["NUMBA_CACHE_DIR"]


def main():
    for part in (ratios, threads, growth, start_up):
        part()


def _check(name, seed):
    from tests.benchmarks.long_run import every_rule_set
    from tests.envs.test_batch import check_in_step

    rules = Random(seed).choice(every_rule_set(GAMES[name]))
    check_in_step(Batch(name, 50, rules, seed=seed, reward="margin"), 400, np.random.default_rng(seed), seed % 3)
    return 50 * 400


def long_check():
    for name, runs in {"briscola": 430, "burraco": 70}.items():
        steps = sum(Parallel(n_jobs=-1)(delayed(_check)(name, seed) for seed in range(runs)))
        print(f"{name}: {steps:,} steps under {runs} drawn rule sets equal the plain rules", flush=True)
