"""The bots against each other, on seeds that nobody tuned them on.

Each part takes the games to measure, the share of its usual deals to play, and joblib's `n_jobs`:
python -m tests.benchmarks.strength tables levels --games briscola chiamata --share 0.5 --jobs 1
"""

import argparse
from random import Random
from statistics import fmean
from time import process_time

import attrs

from cardrules import GAMES, bots, briscola, burraco, chiamata, game_of
from cardrules._core.contract import spec_of
from cardrules.arena import duel

SEED = "published"

TABLES = {
    "briscola for 2": briscola.Rules(),
    "briscola for 3": briscola.Rules(players=3),
    "briscola for 4": briscola.Rules(players=4),
    "briscola for 6": briscola.Rules(players=6),
    "scoperta": briscola.Rules(open_hands=True),
    "brisca": briscola.BRISCA_RULES,
    "bisca": briscola.BISCA_RULES,
    "chiamata": chiamata.Rules(),
    "chiamata by points": chiamata.Rules(bidding="points"),
    "chiamata for a 2": chiamata.Rules(bidding="two"),
    "burraco for 2": burraco.Rules(),
    "burraco for 3": burraco.Rules(players=3),
    "burraco for 4": burraco.Rules(players=4),
    "buraco aberto": burraco.ABERTO_RULES,
    "buraco STBL": burraco.STBL_RULES,
}


BOTS = {
    "random": bots.random_bot,
    "greedy": bots.greedy_bot,
    "heuristic": bots.heuristic_bot,
    "expert": bots.expert_bot,
    **{f"level {n}": bots.level(n) for n in range(1, 6)},
}


@attrs.frozen
class Run:
    """How much to measure."""

    games: tuple = tuple(GAMES)
    share: float = 1.0
    jobs: int = -1

    def has(self, table):
        return spec_of(TABLES[table]).name in self.games

    def deals(self, usual):
        return max(round(usual * self.share), 2)

    def duels(self, rows):
        for table, a, b, usual in rows:
            if not self.has(table):
                continue
            rules = TABLES[table]
            deals = self.deals(usual)
            options = {"rules": rules, "deals": deals, "seed": SEED, "jobs": self.jobs}
            result = duel(spec_of(rules).name, BOTS[a], BOTS[b], **options)
            print(f"{table}, {a} against {b}, {deals:,} deals: {result}", flush=True)


WHOLE = Run()


def main(run=WHOLE):
    """The expert against the two baselines."""
    deals_by_table = {
        "briscola for 2": 600,
        "briscola for 3": 200,
        "briscola for 4": 1000,
        "briscola for 6": 400,
        "scoperta": 200,
        "brisca": 200,
        "bisca": 200,
        "chiamata": 1000,
        "chiamata by points": 400,
        "chiamata for a 2": 400,
    }
    for table, deals in deals_by_table.items():
        run.duels((table, "expert", rival, deals) for rival in ("greedy", "heuristic"))
    run.duels(
        [
            ("burraco for 2", "expert", "greedy", 200),
            ("burraco for 3", "expert", "heuristic", 100),
            ("buraco aberto", "expert", "greedy", 100),
            ("buraco STBL", "expert", "greedy", 200),
        ]
    )


def levels(run=WHOLE):
    pairs = [("level 1", "random"), ("level 1", "greedy")]
    pairs += [(f"level {n + 1}", f"level {n}") for n in range(1, 5)]
    tables = {"briscola for 2": 1000, "chiamata": 1000, "burraco for 2": 200}
    run.duels((table, a, b, deals) for table, deals in tables.items() for a, b in pairs)


def move_times(bot, state, rng, most_moves=10_000):
    """In milliseconds."""
    game = game_of(state)
    times = []
    while not state.is_over and len(times) < most_moves:
        view = game.observe(state, state.to_move)
        start = process_time()
        move = BOTS[bot](view, rng)
        times.append(1000 * (process_time() - start))
        state = game.apply_move(state, move)
    return times


def thinking_time(run=WHOLE):
    """The first deal's moves count too, though they load the weights."""
    rng = Random(0)
    tables = ["briscola for 2", "briscola for 3", "briscola for 4", "chiamata"]
    for table in filter(run.has, [*tables, "burraco for 2", "burraco for 4"]):
        rules = TABLES[table]
        for bot, deals in {"heuristic": 40, "expert": 30}.items():
            times = []
            for seed in range(run.deals(deals)):
                times += move_times(bot, spec_of(rules).game.new_game(rules, seed=seed), rng)
            print(f"{table}, {bot}: {fmean(times):.2f} ms a move, {max(times):.1f} ms at worst")
    if "burraco" not in run.games:
        return
    for bot in ("heuristic", "expert"):
        times = []
        for seed in range(5):
            start = burraco.position(hands=[11, 11], discards=60, seed=seed)
            times += move_times(bot, start, rng, 4)
            times += move_times(bot, burraco.apply_move(start, "take"), rng, 4)
        print(f"burraco with a pile of 60, {bot}: {max(times):.1f} ms at worst")


def run_parts(parts):
    """Run those of the parts that the command line names."""
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=WHOLE.games)
    parser.add_argument("--share", type=float, default=WHOLE.share)
    parser.add_argument("--jobs", type=int, default=WHOLE.jobs)
    given = parser.parse_args()
    for name in given.parts:
        parts[name](Run(tuple(given.games), given.share, given.jobs))


if __name__ == "__main__":
    run_parts(
        {
            "tables": main,
            "levels": levels,
            "thinking": thinking_time,
        }
    )
