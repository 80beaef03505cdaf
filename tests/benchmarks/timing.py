"""Timing several jobs fairly: in turn, in CPU time, over several rounds."""

import gc
from collections import Counter
from itertools import count
from time import process_time

WARM_UP, ROUNDS = 30, 100
SECONDS = 0.05  # short, so that a busy machine slows every job alike


def rates(jobs, rounds=ROUNDS):
    """Each job's units a second. A job is given 0, 1, 2 and so on, and returns its units done."""
    numbers, units, seconds = {name: count() for name in jobs}, Counter(), Counter()
    for turn in range(-rounds * WARM_UP // ROUNDS, rounds):
        for name, job in jobs.items():
            gc.freeze()  # or one job would pay for a full collection of what all have cached
            start, done = process_time(), 0
            while (spent := process_time() - start) < SECONDS:
                done += job(next(numbers[name]))
            if turn >= 0:
                units[name] += done
                seconds[name] += spent
    return {name: units[name] / seconds[name] for name in jobs}


def report(label, value, unit, ratio=None, against=""):
    print(
        f"{label:<52}{value:>12,.{0 if value >= 100 else 2}f} {unit:<9}"
        + (f"{ratio:6.2f} × {against}" if ratio else "")
    )
