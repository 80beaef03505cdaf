"""Experts finish many deals of Burraco at once, on the batch engine."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
import torch

from cardrules import burraco
from cardrules.bots._burraco.forecasts import network_name
from cardrules.envs._compiled.loops import LOOK
from cardrules.envs.batch import Batch
from examples.training.burraco_inputs import Tables
from examples.training.burraco_network import Judge, best_moves, load

TABLES = 250


class Outcomes(NamedTuple):
    shares: np.ndarray
    leads: np.ndarray


@cache
def judge_for(rules):
    torch.set_num_threads(1)
    network, _ = load(files("cardrules.bots._burraco") / f"{network_name(rules)}.safetensors")
    return Judge(network)


def share_of(leads):
    return (np.sign(leads) + 1) / 2


def played_on(states, seats):
    """For each state of a game for two sides, what that seat gets when experts play on."""
    leads = np.zeros(len(states))
    waiting = []
    for number, state in enumerate(states):
        if state.is_over:
            points = burraco.score(state).points
            leads[number] = points[seats[number] % 2] - points[1 - seats[number] % 2]
        else:
            waiting.append(number)
    if not waiting:
        return Outcomes(share_of(leads), leads)

    jobs = np.array([waiting.pop() for _ in range(min(TABLES, len(waiting)))])
    tables = Tables(Batch.from_states([states[job] for job in jobs], seed=0, reward="margin"))
    judge = judge_for(states[0].rules)
    is_busy = np.ones(len(jobs), bool)
    while is_busy.any():
        inputs, actions, starts = tables.choices()
        rewards, done = tables.batch.step(actions[best_moves(judge(inputs), starts)])
        for table in np.flatnonzero(is_busy & done):
            job = jobs[table]
            leads[job] = rewards[table, seats[job]]
            is_busy[table] = bool(waiting)
            if waiting:
                jobs[table] = waiting.pop()
                tables.batch._engine.write(table, states[jobs[table]])
        tables.batch._engine.run(LOOK)
    return Outcomes(share_of(leads), leads)


def gains(cases):
    """For each case, the mean share and lead that a rival move gains over a move.

    A case is some states that the player to move cannot tell apart, the move, and its rival.
    """
    states, seats, sizes = [], [], []
    for starts, move, rival in cases:
        sizes.append(len(starts))
        for start in starts:
            states += [burraco.apply_move(start, move), burraco.apply_move(start, rival)]
            seats += [start.to_move] * 2
    firsts = np.cumsum([0, *sizes[:-1]])
    outcomes = played_on(states, seats)
    return Outcomes(*(np.add.reduceat(it[1::2] - it[::2], firsts) / sizes for it in outcomes))
