"""Whether the losses that a review of Burraco claims are real: experts play on to see."""

from collections import defaultdict
from random import Random
from time import process_time

import attrs

from cardrules import bots, burraco
from cardrules.bots._burraco.kinds import Kind, kind_of
from tests.benchmarks.burraco_playing_on import gains
from tests.benchmarks.coach import BLAMED, claimed_and_found, mean_and_worst

SEED = "held out"  # the shares of the gaps were fitted on other deals
STOCKS = 24  # the orders of the stock in which a blamed move is played on
GROUPS = {
    "draws and takes": (Kind.DRAW, Kind.TAKE),
    "melds": (Kind.NATURAL_LAY, Kind.WILD_LAY),
    "discards": (Kind.DISCARD, Kind.FITTING_DISCARD, Kind.WILD_DISCARD),
    "all": tuple(Kind),
}


def with_other_stocks(state, rng):
    """The true hands and pozzetti, with the stock in other orders."""
    stocks = [rng.sample(state.stock, len(state.stock)) for _ in range(STOCKS - 1)]
    return [state, *(attrs.evolve(state, stock=tuple(stock)) for stock in stocks)]


def blamed_moves(rules, deals, seed):
    """Each move of level 3 that a review blames, with its state; and the time of each review."""
    blamed, seconds = [], []
    for number in range(deals):
        start = burraco.new_game(rules, seed=f"{seed} {number}")
        record = bots.play(start, [bots.level(3)] * rules.players, Random(number))
        states = record.states()
        for seat in range(rules.players):
            began = process_time()
            remarks = bots.review(record, seat)
            seconds.append(process_time() - began)
            blamed += [(states[it.number], it) for it in remarks if it.grade in BLAMED]
    return blamed, seconds


def main(players=2, deals=200, seed=SEED):
    blamed, seconds = blamed_moves(burraco.Rules(players=players), deals, seed)
    print(f"burraco for {players}, {deals} deals; a review: {mean_and_worst(seconds)}", flush=True)
    rng = Random(seed)
    found = gains([(with_other_stocks(state, rng), it.move, it.best) for state, it in blamed])
    by_group = defaultdict(list)
    for (_, remark), share, lead in zip(blamed, *found, strict=True):
        for group, kinds in GROUPS.items():
            if kind_of(remark.view, remark.move) in kinds:
                by_group[group].append((remark.loss, share, remark.points, lead))
    for group, cases in by_group.items():
        loss, found_loss, points, found_points = zip(*cases, strict=True)
        print(f"  {group}: {len(cases)} blamed moves")
        print(f"    percentage points: {claimed_and_found(loss, found_loss, 100)}")
        print(f"    points of the lead: {claimed_and_found(points, found_points)}", flush=True)
