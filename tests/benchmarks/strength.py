"""The bots against each other, on seeds that nobody tuned them on."""

from itertools import product
from random import Random
from statistics import fmean
from time import process_time

from cardrules import GAMES, burraco
from cardrules.arena import duel
from cardrules.bots import SearchBot, expert_bot, greedy_bot, heuristic_bot, random_bot
from cardrules._core.contract import spec_of

SEED = "published"
BOTS = {
    "random": random_bot,
    "greedy": greedy_bot,
    "heuristic": heuristic_bot,
    "expert": expert_bot,
    "search": SearchBot(),
}


def table(*rows):
    for name, players, a, b, deals in rows:
        game = GAMES[name]
        result = duel(game, BOTS[a], BOTS[b], rules=game.Rules(players=players), deals=deals, seed=SEED, jobs=-1)
        print(f"{name} for {players}, {a} against {b}, {deals:,} deals: {result}", flush=True)


def _times(bot, state, rng, most_moves=10_000):
    game, times = spec_of(state).game, []
    while not state.is_over and len(times) < most_moves:
        view, start = game.observe(state, state.to_move), process_time()
        move = BOTS[bot](view, rng)
        times.append(1000 * (process_time() - start))
        state = game.apply_move(state, move)
    return times


def thinking_time():
    """The first deal's moves count too, though they load the weights."""
    rng = Random(0)
    tables = [("briscola", 2), ("briscola", 3), ("briscola", 4), ("chiamata", 5), ("burraco", 2), ("burraco", 4)]
    for (name, players), (bot, deals) in product(tables, {"heuristic": 40, "expert": 30, "search": 2}.items()):
        starts = [GAMES[name].new_game(GAMES[name].Rules(players=players), seed=seed) for seed in range(deals)]
        times = [time for start in starts for time in _times(bot, start, rng)]
        print(f"{name} for {players}, {bot}: {fmean(times):.2f} ms a move, {max(times):.1f} ms at worst", flush=True)
    for bot in ("heuristic", "expert", "search"):
        starts = [burraco.position(hands=[11, 11], discards=60, seed=seed) for seed in range(5)]
        times = [
            time for it in starts for at in (it, burraco.apply_move(it, "take")) for time in _times(bot, at, rng, 4)
        ]
        print(f"burraco with a pile of 60, {bot}: {max(times):.1f} ms at worst", flush=True)


def main():
    table(
        ("briscola", 2, "greedy", "random", 2000),
        ("briscola", 2, "heuristic", "greedy", 4000),
        ("briscola", 2, "expert", "heuristic", 3000),
        *(("briscola", players, "heuristic", "greedy", 3000) for players in (3, 4, 6)),
        ("briscola", 3, "expert", "heuristic", 1000),
        *(("briscola", players, "expert", "heuristic", 2400) for players in (4, 6)),
        ("chiamata", 5, "heuristic", "greedy", 3000),
        ("chiamata", 5, "expert", "heuristic", 1000),
        *(("burraco", players, "heuristic", "greedy", 600) for players in (2, 3, 4)),
        *(("burraco", players, "expert", "heuristic", 400) for players in (2, 3, 4)),
    )


def search():
    table(
        ("briscola", 2, "search", "expert", 300),
        ("chiamata", 5, "search", "expert", 200),
        ("burraco", 2, "search", "expert", 100),
    )
