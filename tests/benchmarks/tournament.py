"""A tournament at its limits, and a club's: the slowest of each call, in every system."""

from collections import defaultdict
from random import Random
from time import process_time

from cardrules import burraco, dumps, loads
from tests.benchmarks.timing import report

FIELDS = [
    (11, ["mitchell"] * 3 + ["danese"]),
    (400, ["mitchell"] * 40),
    (399, ["danese"] * 40),
    (399, ["danese_modified"] * 40),
    (40, "round_robin"),
]


def measure(entrants, rounds):
    seconds = defaultdict(list)

    def timed(call, *arguments):
        start = process_time()
        result = call(*arguments)
        seconds[call.__name__].append(process_time() - start)
        return result

    rng = Random(0)
    names = [f"Pair {number}".ljust(100, ".") for number in range(entrants)]
    evening = burraco.Tournament(names, rounds=rounds, seed=0)
    while True:
        for pair in evening.tables:
            evening = timed(evening.report, {name: 5 * rng.randrange(500) for name in pair})
        if evening.is_over:
            break
        evening = timed(evening.next_round)
    timed(evening.render)
    text = timed(dumps, evening)
    timed(loads, text)

    print(f"{entrants} entrants, {len(evening.rounds)} rounds, ending with {evening.rounds[-1]}")
    for name, times in seconds.items():
        report(f"  {name}, the slowest", 1000 * max(times), "ms")
    report("  the save", len(text) / 1024, "KiB")


def main():
    for entrants, rounds in FIELDS:
        measure(entrants, rounds)
