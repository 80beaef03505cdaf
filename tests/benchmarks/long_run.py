"""Many deals across all the options, with the invariants checked at every step."""

from collections import Counter
from random import Random

import attrs
from joblib import Parallel, delayed

from cardrules import GAMES, dumps, loads
from cardrules._core.options import choices_of
from cardrules._core.turns import passes
from tests.conformance.test_play import check_deal
from tests.support import mixed_bot

DEALS = {"briscola": 20_000, "chiamata": 10_000, "burraco": 6000}


def some_rules(game, rng):
    """Each option has any of its values. One with no list of them, as `scoring`, is left alone."""
    choices = {field.name: choices_of(field) for field in attrs.fields(game.Rules)}
    while True:
        chosen = {name: rng.choice(values) for name, values in choices.items() if values}
        if passes(game.Rules, **chosen):
            return game.Rules(**chosen)


def run(name, seeds):
    game = GAMES[name]
    found = Counter()
    for seed in seeds:
        rng = Random(seed)
        rules = some_rules(game, rng)
        bot = mixed_bot(rng.choice([0, 0.5, 0.95]))
        state = game.new_game(rules, seed=seed, first=rng.randrange(rules.players))
        states = [state]
        while not state.is_over:
            state = game.apply_move(state, bot(game.observe(state, state.to_move), rng))
            states.append(state)
        check_deal(game, states)

        earlier = rng.choice(states)
        seat = rng.choice([None, *range(rules.players)])
        for value in (earlier, state, game.observe(earlier, seat)):
            assert loads(dumps(value)) == value, (name, seed)
        ending = str(getattr(state, "ending", "ended"))
        found.update({"deals": 1, "moves": len(states) - 1, ending: 1})
    return found


def main():
    for name, deals in DEALS.items():
        jobs = (delayed(run)(name, range(start, deals, 50)) for start in range(50))
        print(name, dict(sum(Parallel(n_jobs=-1)(jobs), Counter())), flush=True)
