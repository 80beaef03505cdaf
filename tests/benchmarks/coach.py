"""How far the coach can be trusted: its hints, the losses that it claims, and its chances.

python -m tests.benchmarks.coach hints losses blunders calibration --games briscola --share 0.5
"""

from collections import Counter, defaultdict
from itertools import chain
from random import Random
from statistics import fmean
from time import process_time

import attrs
from joblib import Parallel, delayed

from cardrules import bots, briscola, game_of
from cardrules.bots._samples import final_outlook, standard_error
from tests.benchmarks.strength import TABLES, WHOLE, run_parts
from tests.bots.coach.planted import planted_blunder

SEED = "unseen"  # the coach's limits were chosen on other deals
BRISCOLAS = ["briscola for 2", "briscola for 4", "chiamata"]
COACHED = [*BRISCOLAS, "burraco for 2"]
VARIANTS = ["scoperta", "brisca", "bisca"]
# How many deals each part plays, by the table.
HINTED_DEALS = {"briscola for 2": 100, "briscola for 4": 70, "chiamata": 200, "burraco for 2": 200}
HINTED_DEALS |= dict.fromkeys(VARIANTS, 10)
REVIEWED_DEALS = {"briscola for 2": 150, "briscola for 4": 150, "chiamata": 250}
REVIEWED_DEALS |= dict.fromkeys(VARIANTS, 30)
TIMED_DEALS = 10
BLAMED = ("doubtful", "blunder")
# The orders of Briscola's stock in which a blamed move is played on.
FEW_STOCKS = 2  # for two or three players, whose expert is slower
STOCKS = 8
ASKED = 0.15  # the share of a deal's moves that calibration asks about
LITTLE_EFFORT = 20  # its noise puts some chances in too extreme a band, so the gaps are overstated
BANDS = 5
FEWEST_CASES = 200


def start_of(table, number):
    rules = TABLES[table]
    return game_of(rules).new_game(rules, seed=f"{SEED} {number}", first=number % rules.players)


def deal_of(bot, table, number):
    start = start_of(table, number)
    return bots.play(start, [bot] * start.rules.players, Random(number))


def for_each_deal(run, measure, table, usual):
    tasks = (delayed(measure)(table, number) for number in range(run.deals(usual)))
    return Parallel(run.jobs)(tasks)


def timed(call, *arguments, **options):
    start = process_time()
    result = call(*arguments, **options)
    return result, process_time() - start


def mean_and_worst(seconds):
    return f"{fmean(seconds):.3f} s, {max(seconds):.2f} s at worst"


def shares_of(grades):
    counts = Counter(grades).most_common()
    shares = ", ".join(f"{grade} {count / len(grades):.1%}" for grade, count in counts)
    return f"{len(grades)} moves: {shares}"


def hinted_deal(table, number):
    """The grades of a seat that plays every hint against level 3, and the time of each hint."""
    seconds = []

    def follower(view, rng):
        if number >= TIMED_DEALS:
            return bots.hint(view, effort=1).move  # the same move, sooner
        hint, taken = timed(bots.hint, view)
        seconds.append(taken)
        return hint.move

    start = start_of(table, number)
    players = [follower, *[bots.level(3)] * (start.rules.players - 1)]
    remarks = bots.review(bots.play(start, players, Random(number)), 0, Random(-number))
    return [remark.grade for remark in remarks], seconds


def hints(run=WHOLE):
    for table in filter(run.has, HINTED_DEALS):
        deals = for_each_deal(run, hinted_deal, table, HINTED_DEALS[table])
        grades, seconds = ([*chain(*column)] for column in zip(*deals, strict=True))
        print(f"{table}, hints in {len(deals)} deals, {shares_of(grades)}")
        print(f"{table}, a hint: {mean_and_worst(seconds)}", flush=True)


def with_other_stocks(state, rng):
    """The state, and in Briscola the same hands with the face-down stock in other orders."""
    if not isinstance(state, briscola.State) or state.rules.open_hands or len(state.stock) < 3:
        return [state]
    *hidden, turned = state.stock
    count = FEW_STOCKS if state.rules.players in (2, 3) else STOCKS
    stocks = [(*rng.sample(hidden, len(hidden)), turned) for _ in range(count - 1)]
    return [state, *(attrs.evolve(state, stock=stock) for stock in stocks)]


def played_on(states, move, number):
    """The mover's mean share of the win and mean lead, when experts play on after the move."""
    outlooks = []
    for state in states:
        after = game_of(state).apply_move(state, move)
        end = bots.play(after, [bots.expert_bot] * state.rules.players, Random(number)).state
        outlooks.append(final_outlook(end, state.to_move))
    return fmean(it.chance for it in outlooks), fmean(it.points for it in outlooks)


def blamed_moves(table, number):
    """For each blamed move of level 3, the chance and points claimed and found; and the time."""
    record = deal_of(bots.level(3), table, number)
    remarks, seconds = timed(bots.review, record, 0)
    states = record.states()
    cases = []
    for remark in remarks:
        if remark.grade in BLAMED:
            starts = with_other_stocks(states[remark.number], Random(number))
            chance, points = played_on(starts, remark.move, number)
            best_chance, best_points = played_on(starts, remark.best, number)
            cases.append((remark.loss, best_chance - chance, remark.points, best_points - points))
    return cases, seconds


def claimed_and_found(claimed, found, unit=1):
    mean, error = unit * fmean(found), unit * 2 * standard_error(found)
    share = fmean(found) / fmean(claimed)
    return f"claimed {unit * fmean(claimed):.1f}, found {mean:.1f} ± {error:.1f} ({share:.0%})"


def losses(run=WHOLE):
    """Burraco's are measured on the batch engine."""
    for table in filter(run.has, REVIEWED_DEALS):
        deals = for_each_deal(run, blamed_moves, table, REVIEWED_DEALS[table])
        cases, seconds = zip(*deals, strict=True)
        if not any(cases):
            print(f"{table}, no blamed moves in {len(deals)} deals")
            continue
        loss, found_loss, points, found_points = zip(*chain(*cases), strict=True)
        print(f"{table}, {len(loss)} blamed moves in {len(deals)} deals")
        print(f"  percentage points: {claimed_and_found(loss, found_loss, 100)}")
        print(f"  points of the lead: {claimed_and_found(points, found_points)}")
        print(f"  a review: {mean_and_worst(seconds)}", flush=True)


def planted(table, number):
    """The grade of a blunder, made at one of the turns of a deal that offer one."""
    record = deal_of(bots.expert_bot, table, number)
    chances = [(state, planted_blunder(state)) for state in record.states()[:-1]]
    chances = [(state, move) for state, move in chances if move is not None]
    if not chances:
        return []
    state, move = Random(number).choice(chances)
    (remark,) = bots.review(game_of(record).new_record(state).play(move), state.to_move)
    return [remark.grade]


def blunders(run=WHOLE):
    for table in filter(run.has, COACHED):
        grades = [*chain(*for_each_deal(run, planted, table, 400))]
        print(f"{table}, planted, {shares_of(grades)}", flush=True)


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
            (advice,) = bots.analyse(view, effort=LITTLE_EFFORT, moves=[move])
            cases.append((advice.chance, (payoffs[state.to_move] + 1) / 2))
    return cases


def calibration(run=WHOLE):
    """Burraco's is measured on the batch engine."""
    for table in filter(run.has, BRISCOLAS):
        bands = defaultdict(list)
        for said, won in chain(*for_each_deal(run, foretold, table, 2000)):
            bands[min(int(said * BANDS), BANDS - 1)].append(100 * (won - said))
        gaps = [cases for _, cases in sorted(bands.items()) if len(cases) >= FEWEST_CASES]
        each = ", ".join(f"{fmean(cases):+.1f} ({len(cases)} cases)" for cases in gaps)
        print(f"{table}: won less foretold, in points, from the lowest band: {each}", flush=True)


if __name__ == "__main__":
    run_parts({"hints": hints, "losses": losses, "blunders": blunders, "calibration": calibration})
