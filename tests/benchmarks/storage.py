"""The size of stored values, and how the cost of storing grows."""

import gc
import tracemalloc
from random import Random
from statistics import median
from time import process_time

from cardrules import Sheet, bots, burraco, dumps, loads
from tests.benchmarks.speed import fresh_process
from tests.benchmarks.timing import rates, report

_FIRST_LOAD = """
from time import process_time
from cardrules import loads
start = process_time()
loads({!r})
print(process_time() - start)
"""


def stored_match():
    match = burraco.new_match(burraco.Rules(players=4), seed=0)
    rng = Random(0)
    texts = []
    times = []
    while not match.is_over:
        texts.append(dumps(match))
        start = process_time()
        match = loads(texts[-1])
        times.append(process_time() - start)
        view = burraco.observe(match.state, match.state.to_move)
        match = match.next_deal() if view.is_over else match.play(bots.heuristic_bot(view, rng))
    largest = max(texts, key=len)
    report("Four-player match to 2005, largest", len(largest) / 1024, "KiB")
    report("  loading before each move, median", median(times) * 1000, "ms")
    [loads_a_second] = rates({"": lambda _: bool(loads(largest))}, 20).values()
    report("  loading the largest", 1000 / loads_a_second, "ms")
    seconds = fresh_process(_FIRST_LOAD.format(largest))[0]
    report("  the same, as a process's first load", seconds * 1000, "ms")


def record_of(length):
    """Players who draw only to avoid the stall can make a deal of up to about 2,400 moves."""
    record = burraco.new_record(burraco.new_game(burraco.Rules(stall_rounds=10), seed=0))
    while len(record.moves) < length:
        record = record.play("take" if record.state.idle_turns < 19 else "draw")
        record = record.play(burraco.legal_moves(record.state)[-1])
    return record


def sheet_of(length):
    sheet = Sheet()
    for _ in range(length):
        sheet = sheet.add([500, -100])
    return sheet


def peak(call, value):
    tracemalloc.start()
    call(value)
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def growth(label, usual, large):
    for call, values in ((dumps, (usual, large)), (loads, (dumps(usual), dumps(large)))):
        small, big = rates(
            {value: lambda _, call=call, value=value: bool(call(value)) for value in values}, 20
        ).values()
        report(f"{call.__name__}, {label}: time", 1000 / big, "ms", small / big, "a tenth of it")
        small, big = (peak(call, value) for value in values)
        report(f"{call.__name__}, {label}: memory", big / 1024, "KiB", big / small, "a tenth of it")


def main():
    gc.freeze()  # or each full collection would time the heap that the other benchmarks left
    stored_match()
    growth("record of 1,600 moves", record_of(160), record_of(1600))
    growth("sheet of 100 rows", sheet_of(10), sheet_of(100))
    growth("sheet of 10,000 rows", sheet_of(1000), sheet_of(10_000))
