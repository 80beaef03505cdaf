"""How far `analyse` and `review` can be trusted. It takes the options of `strength`:

python -m tests.benchmarks.coach calibration blunders steadiness --games briscola --jobs 1
"""

from collections import Counter, defaultdict
from itertools import chain
from math import sqrt
from random import Random
from statistics import fmean, stdev, variance
from time import process_time

from joblib import Parallel, delayed

from cardrules import bots, game_of
from cardrules._core.contract import spec_of
from tests.benchmarks.strength import SEED, TABLES, WHOLE, run_parts
from tests.bots.coach.planted import planted_blunder

BRISCOLAS = ["briscola for 2", "briscola for 4", "chiamata"]
COACHED = [*BRISCOLAS, "burraco for 2"]
ASKED = 0.15  # the share of a deal's moves that calibration asks about
LITTLE_EFFORT = 20  # its noise puts some chances in too extreme a band, so the gaps are overstated
BANDS = 5
FEWEST_CASES = 200


def deal_of(bot, table, number):
    rules = TABLES[table]
    first = number % rules.players
    start = spec_of(rules).game.new_game(rules, seed=f"{SEED} {number}", first=first)
    return bots.play(start, [bot] * rules.players, Random(number))


def for_each_deal(run, measure, table, usual):
    tasks = (delayed(measure)(table, number) for number in range(run.deals(usual)))
    return Parallel(run.jobs)(tasks)


def foretold(table, number):
    """What `analyse` said of some moves in a deal, and the share that their makers really won."""
    record = deal_of(bots.expert_bot, table, number)
    game = game_of(record)
    payoffs = game.score(record.state).payoffs
    rng = Random(number)
    cases = []
    for state, move in zip(record.states(), record.moves, strict=False):
        if rng.random() < ASKED:
            view = game.observe(state, state.to_move)
            (advice,) = bots.analyse(view, rng, effort=LITTLE_EFFORT, moves=[move])
            cases.append((advice.chance, (payoffs[state.to_move] + 1) / 2))
    return cases


def calibration(run=WHOLE):
    """Burraco's is measured on the batch engine, by `burraco-calibration`."""
    for table in filter(run.has, BRISCOLAS):
        bands = defaultdict(list)
        for said, won in chain(*for_each_deal(run, foretold, table, 2000)):
            bands[min(int(said * BANDS), BANDS - 1)].append(100 * (won - said))
        gaps = [cases for _, cases in sorted(bands.items()) if len(cases) >= FEWEST_CASES]
        each = ", ".join(f"{fmean(cases):+.1f} ({len(cases)} cases)" for cases in gaps)
        print(f"{table}: won less foretold, in points, from the lowest band: {each}", flush=True)


def reviewed(table, number, bot=bots.expert_bot):
    """The grades of one seat's moves in a deal, and the seconds that they took."""
    record = deal_of(bot, table, number)
    start = process_time()
    remarks = bots.review(record, 0, Random(number))
    return [remark.grade for remark in remarks], process_time() - start


def beginner_reviewed(table, number):
    """The seconds that a poor deal's review takes, since each mistake gets a closer look."""
    _, seconds = reviewed(table, number, bots.level(1))
    return seconds


def planted(table, number):
    """The grade of a blunder, made at one of the turns of a deal that offer one."""
    record = deal_of(bots.expert_bot, table, number)
    game = game_of(record)
    chances = [(state, planted_blunder(state)) for state in record.states()[:-1]]
    chances = [(state, move) for state, move in chances if move is not None]
    if not chances:
        return []
    rng = Random(number)
    state, move = rng.choice(chances)
    (remark,) = bots.review(game.new_record(state).play(move), state.to_move, rng)
    return [remark.grade]


def shares_of(grades):
    counts = Counter(grades)
    shares = ", ".join(f"{grade} {count / len(grades):.1%}" for grade, count in counts.items())
    return f"{len(grades)} moves: {shares}"


def blunders(run=WHOLE):
    for table in filter(run.has, COACHED):
        grades, seconds = zip(*for_each_deal(run, reviewed, table, 80), strict=True)
        print(f"{table}, the expert's own, {shares_of([*chain(*grades)])}")
        print(f"{table}, a review: {fmean(seconds):.2f} s, {max(seconds):.2f} s at worst")
        seconds = for_each_deal(run, beginner_reviewed, table, 10)
        print(f"{table}, of level 1's play: {fmean(seconds):.2f} s, {max(seconds):.2f} s at worst")
        grades = [*chain(*for_each_deal(run, planted, table, 400))]
        print(f"{table}, planted, {shares_of(grades)}", flush=True)


def asked_again(table, number):
    """The advice on one move of a deal, from each of four generators."""
    record = deal_of(bots.expert_bot, table, number)
    turn = Random(number).randrange(len(record.moves))
    state = record.states()[turn]
    view = game_of(record).observe(state, state.to_move)
    return [bots.analyse(view, Random(seed), moves=[record.moves[turn]])[0] for seed in range(4)]


def steadiness(run=WHOLE):
    for table in filter(run.has, BRISCOLAS):
        moves = for_each_deal(run, asked_again, table, 50)
        spread = sqrt(fmean(variance(it.chance for it in advice) for advice in moves))
        claimed = sqrt(fmean(it.error**2 for it in chain(*moves)))
        print(f"{table}: a chance varies by {spread:.1%}, and its error says {claimed:.1%}")
    if run.has("chiamata"):
        game = spec_of(TABLES["chiamata"]).game
        view = game.observe(game.new_game(seed=1), 0)
        bests = [bots.analyse(view, Random(seed))[0] for seed in range(3)]
        each = "; ".join(f"{it.move}: {it.chance:.1%} ± {it.error:.1%}" for it in bests)
        spread = stdev(it.chance for it in bests)
        print(f"chiamata's first bid of seed 1, by three generators: {each}; spread {spread:.1%}")


if __name__ == "__main__":
    run_parts({"calibration": calibration, "blunders": blunders, "steadiness": steadiness})
