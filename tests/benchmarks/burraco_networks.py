"""Burraco's networks on the batch engine, which makes the expert's moves far more quickly."""

from importlib.resources import files
from math import sqrt
from random import Random
from statistics import fmean

import numpy as np
import torch

from cardrules import bots, burraco
from cardrules.bots._burraco.forecasts import ranked
from cardrules.envs.batch import Batch
from examples.training.burraco_inputs import Tables
from examples.training.burraco_network import CHANCE, Judge, best_moves, load

SEED = "published"
TABLES = 250
PLAYERS = (2, 3, 4)


def expert(players):
    torch.set_num_threads(1)
    network, _ = load(files("cardrules.bots._burraco") / f"burraco-{players}.safetensors")
    return Judge(network)


def new_tables(players, purpose):
    rules = burraco.Rules(players=players)
    return Tables(Batch("burraco", TABLES, rules, seed=f"{SEED} {purpose}", reward="margin"))


def share_of(leads):
    return (np.sign(leads) + 1) / 2


def forecasts(players, deals):
    """The chance given to each move of the expert's, and the share that its seat then won."""
    tables = new_tables(players, "calibration")
    judge = expert(players)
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


def played_out(states, seat, judge):
    """The seat's share of the win when experts finish each deal."""
    tables = Tables(Batch.from_states(states))
    shares = np.full(len(states), np.nan)
    while np.isnan(shares).any():
        inputs, actions, starts = tables.choices()
        rewards, done = tables.batch.step(actions[best_moves(judge(inputs), starts)])
        is_first_end = done & np.isnan(shares)
        shares[is_first_end] = share_of(rewards[is_first_end, seat])
    return shares


def error(positions=40, worlds=160):
    """How far the network's chances, and the gaps between them, lie from those of playouts."""
    rng = Random(SEED)
    for players in (2, 4):
        judge = expert(players)
        misses, gap_misses, doubts = [], [], []
        while len(misses) < positions:
            state = burraco.new_game(burraco.Rules(players=players), seed=rng.getrandbits(64))
            for _ in range(rng.randrange(90)):
                if not state.is_over:
                    view = burraco.observe(state, state.to_move)
                    state = burraco.apply_move(state, bots.expert_bot(view, rng))
            view = burraco.observe(state, state.to_move)
            if len(view.legal_moves) < 2:
                continue
            best, *others = ranked(view)
            other = rng.choice(others)
            sampled = [burraco.sample_state(view, rng) for _ in range(worlds)]
            afters = [burraco.apply_move(it, each.move) for each in (best, other) for it in sampled]
            if any(after.is_over for after in afters):
                continue
            shares, other_shares = played_out(afters, view.to_move, judge).reshape(2, worlds)
            misses.append(squared_miss(best.chance, shares))
            gap_misses.append(squared_miss(best.chance - other.chance, shares - other_shares))
            doubts.append(4 * best.chance * (1 - best.chance))
        even, gap = (sqrt(max(fmean(it), 0) / fmean(doubts)) for it in (misses, gap_misses))
        print(
            f"burraco for {players}, {positions} positions: in an even deal a chance is off by",
            f"{100 * even:.1f} points, and the gap between two moves by {100 * gap:.1f}",
            flush=True,
        )


def squared_miss(estimate, results):
    """The square of the estimate's error, less what the playouts' own noise adds to it."""
    return (estimate - results.mean()) ** 2 - results.var(ddof=1) / len(results)
