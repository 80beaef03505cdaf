"""The bots against each other, on seeds that nobody tuned them on."""

from random import Random
from statistics import fmean
from time import perf_counter, process_time

from cardrules import GAMES, burraco
from cardrules.arena import duel
from cardrules.bots import SearchBot, greedy_bot, heuristic_bot, random_bot
from tests.benchmarks.timing import report

SEED = "published"
BOTS = {"random": random_bot, "greedy": greedy_bot, "heuristic": heuristic_bot, "search": SearchBot()}


def table(*rows):
    for name, players, a, b, deals in rows:
        game = GAMES[name]
        result = duel(game, BOTS[a], BOTS[b], rules=game.Rules(players=players), deals=deals, seed=SEED, jobs=-1)
        print(f"{name} for {players}, {a} against {b}, {deals:,} deals: {result}", flush=True)


def thinking_time(name, bot, deals):
    game, rng, times = GAMES[name], Random(0), []
    for seed in range(deals):
        state = game.new_game(seed=seed)
        while not state.is_over:
            view, start = game.observe(state, state.to_move), process_time()
            move = BOTS[bot](view, rng)
            times.append(process_time() - start)
            state = game.apply_move(state, move)
    report(f"{name}, {bot}: mean time a move", fmean(times) * 1000, "ms")
    report(f"{name}, {bot}: 99th percentile", sorted(times)[len(times) * 99 // 100] * 1000, "ms")
    report(f"{name}, {bot}: longest", max(times) * 1000, "ms")


def main():
    for name in GAMES:
        thinking_time(name, "heuristic", 200)
        thinking_time(name, "search", 1 if name == "burraco" else 10)
    seconds = []
    for jobs in (1, 2):
        start = perf_counter()
        duel(burraco, heuristic_bot, greedy_bot, deals=2000, seed=SEED, jobs=jobs)
        seconds.append(perf_counter() - start)
    report("A duel on two jobs", seconds[1], "s", seconds[0] / seconds[1], "as fast as on one")
    table(
        ("briscola", 2, "greedy", "random", 4000),
        *(("briscola", players, "heuristic", "greedy", 4000) for players in (2, 3, 4, 6)),
        ("chiamata", 5, "heuristic", "greedy", 4000),
        ("burraco", 2, "heuristic", "random", 1000),
        *(("burraco", players, "heuristic", "greedy", 3000) for players in (2, 3, 4)),
    )


def search():
    table(
        ("briscola", 2, "search", "greedy", 2000),
        ("briscola", 2, "search", "heuristic", 500),
        ("briscola", 4, "search", "heuristic", 400),
        ("chiamata", 5, "search", "greedy", 400),
        ("chiamata", 5, "search", "heuristic", 400),
        ("burraco", 2, "search", "heuristic", 60),
    )


def ismcts():
    from tests.envs.test_adapters import ismcts_score  # it loads three frameworks that the duels do not need

    report("OpenSpiel's ISMCTS against random, 400 deals", 100 * ismcts_score(deals=400, simulations=50), "%")
