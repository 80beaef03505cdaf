"""What `simulate` costs beyond the play itself, and whether its memory grows."""

from functools import partial
from random import Random
from resource import RUSAGE_SELF, getrusage

from cardrules import GAMES, bots
from cardrules.arena import simulate
from tests.benchmarks.timing import rates, report

DEALS = 20_000


def _simulated(game, players, deals, seed):
    return sum(1 for _ in simulate(game, players, deals=deals, seed=seed))


def _by_hand(game, players, deals, seed):
    rng = Random(seed)
    for number in range(deals):
        bots.play(game.new_game(seed=f"{seed} {number}"), players, rng)
    return deals


def memory():
    """The reader's peak memory, on Linux, after a tenth of the deals and after all of them."""
    for jobs in (1, 2):
        records = simulate("briscola", [bots.random_bot] * 2, deals=DEALS, jobs=jobs)
        for done, _ in enumerate(records, 1):
            if done in (DEALS // 10, DEALS):
                peak = getrusage(RUSAGE_SELF).ru_maxrss / 1024
                report(f"simulate with jobs={jobs}, after {done:,} deals", peak, "MiB")


def overhead():
    for name, deals in (("briscola", 100), ("burraco", 10)):
        arguments = GAMES[name], [bots.greedy_bot] * 2, deals
        jobs = {job: partial(job, *arguments) for job in (_simulated, _by_hand)}
        found = rates(jobs, rounds=20)
        ratio = found[_simulated] / found[_by_hand]
        report(
            f"simulate {name}, greedy bots", found[_simulated], "a second", ratio, "a plain loop"
        )


def main():
    memory()
    overhead()
