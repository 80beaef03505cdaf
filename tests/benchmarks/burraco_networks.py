"""Burraco's networks on the batch engine, which makes the expert's moves far more quickly."""

from math import sqrt
from random import Random
from statistics import fmean

import numpy as np

from cardrules import bots, burraco
from cardrules.bots._burraco.forecasts import ranked
from cardrules.envs.batch import Batch
from examples.training.burraco_inputs import Tables
from examples.training.burraco_network import CHANCE, best_moves
from tests.benchmarks.burraco_playing_on import judge_for, played_on, share_of

SEED = "published"
TABLES = 250
PLAYERS = (2, 3, 4)


def new_tables(players, purpose):
    rules = burraco.Rules(players=players)
    return Tables(Batch("burraco", TABLES, rules, seed=f"{SEED} {purpose}", reward="margin"))


def forecasts(players, deals):
    """The chance given to each move of the expert's, and the share that its seat then won."""
    tables = new_tables(players, "calibration")
    judge = judge_for(burraco.Rules(players=players))
    waiting = [[] for _ in range(TABLES)]
    ended = np.zeros(TABLES, int)
    found = []
    while (is_counted := ended < deals // TABLES).any():
        inputs, actions, starts = tables.choices()
        values = judge(inputs)
        best = best_moves(values, starts)
        for table, made in enumerate(zip(tables.batch.to_move, values[best, CHANCE], strict=True)):
            waiting[table].append(made)
        leads, done = tables.batch.step(actions[best])
        for table in np.flatnonzero(done):
            if is_counted[table]:
                shares = share_of(leads[table])
                found += [(chance, shares[seat]) for seat, chance in waiting[table]]
            waiting[table] = []
        ended += done
    return np.array(found).T


def calibration(deals=4000):
    for players in PLAYERS:
        chances, shares = forecasts(players, deals)
        tenths = np.minimum(chances * 10, 9).astype(int)
        gaps = [(chances - shares)[tenths == tenth].mean() for tenth in range(10)]
        print(
            f"burraco for {players}, {len(chances):,} moves of {deals:,} deals:",
            f"the widest gap is {100 * max(gaps, key=abs):+.1f} points",
            flush=True,
        )


def error(positions=40, samples=160):
    """How far the network's chances lie from those of playouts."""
    rng = Random(SEED)
    for players in (2, 4):
        misses, doubts = [], []
        while len(misses) < positions:
            state = burraco.new_game(burraco.Rules(players=players), seed=rng.getrandbits(64))
            for _ in range(rng.randrange(90)):
                if not state.is_over:
                    view = burraco.observe(state, state.to_move)
                    state = burraco.apply_move(state, bots.expert_bot(view, rng))
            view = burraco.observe(state, state.to_move)
            if len(view.legal_moves) < 2:
                continue
            best = ranked(view)[0]
            starts = [burraco.sample_state(view, rng) for _ in range(samples)]
            afters = [burraco.apply_move(start, best.move) for start in starts]
            shares, _ = played_on(afters, [view.to_move] * samples)
            misses.append(squared_miss(best.chance, shares))
            doubts.append(4 * best.chance * (1 - best.chance))
        even = sqrt(max(fmean(misses), 0) / fmean(doubts))
        print(
            f"burraco for {players}, {positions} positions:",
            f"in an even deal a chance is off by {100 * even:.1f} points",
            flush=True,
        )


def squared_miss(estimate, results):
    """The square of the estimate's error, less what the playouts' own noise adds to it."""
    return (estimate - results.mean()) ** 2 - results.var(ddof=1) / len(results)
