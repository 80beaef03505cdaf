"""Many deals across all the options, with the invariants checked at every step."""

from collections import Counter
from functools import cache, partial
from itertools import product
from random import Random

import attrs
from joblib import Parallel, delayed

from cardrules import GAMES, dumps, loads
from cardrules._core.options import choices_of
from cardrules._core.turns import passes
from tests.conformance.test_play import check_deal
from tests.support import mixed_bot

DEALS = {"briscola": 20_000, "chiamata": 10_000, "burraco": 6000}


@cache
def every_rule_set(game):
    choices = {field.name: choices_of(field) for field in attrs.fields(game.Rules)}
    options = [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
    return [game.Rules(**chosen) for chosen in options if passes(partial(game.Rules, **chosen))]


def run(name, seeds):
    game, found = GAMES[name], Counter()
    tables = every_rule_set(game)
    for seed in seeds:
        rules = (rng := Random(seed)).choice(tables)
        bot = mixed_bot(rng.choice([0, 0.5, 0.95]))
        states = [game.new_game(rules, seed=seed, first=rng.randrange(rules.players))]
        while not (state := states[-1]).is_over:
            states.append(game.apply_move(state, bot(game.observe(state, state.to_move), rng)))
        check_deal(game, states)
        state, seat = rng.choice(states), rng.choice([None, *range(rules.players)])
        for value in (state, states[-1], game.observe(state, seat)):
            assert loads(dumps(value)) == value, (name, seed)
        found.update(
            {"deals": 1, "moves": len(states) - 1, str(getattr(states[-1], "ending", "ended")): 1}
        )
    return found


def main():
    for name, deals in DEALS.items():
        parts = Parallel(n_jobs=-1)(
            delayed(run)(name, range(start, deals, 50)) for start in range(50)
        )
        print(
            name,
            f"{len(every_rule_set(GAMES[name]))} rule sets",
            dict(sum(parts, Counter())),
            flush=True,
        )
