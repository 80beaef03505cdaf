"""Today's bots against those of the last release, and how well `analyse` foretells the result."""

import inspect
from collections import defaultdict
from enum import Enum
from functools import cache
from itertools import chain
from random import Random
from statistics import fmean

import attrs
from joblib import Parallel, delayed

from cardrules import GAMES, JOKER, Card, bots, burraco
from cardrules.arena import _interval, duel
from tests.benchmarks.released import released
from cardrules._core.contract import spec_of

SEED = "measured"


@attrs.frozen
class Released:
    """A bot of the last release. It gets its view in that release's classes."""

    name: str

    def __call__(self, view, rng):
        old = released()
        game = old.GAMES[spec_of(view).name]
        return str(
            (old.bots.SearchBot() if self.name == "search" else getattr(old.bots, f"{self.name}_bot"))(
                _as_old(view, old, game), rng
            )
        )


@cache
def _parameters(cls):
    return list(inspect.signature(cls).parameters)


def _as_old(value, old, game):
    if isinstance(value, tuple):
        return tuple([_as_old(item, old, game) for item in value])
    if isinstance(value, Card):
        return old.JOKER if value is JOKER else old.Card(old.Rank(value.rank), old.Suit(value.suit))
    if isinstance(value, Enum):
        return (getattr(old, type(value).__name__, None) or getattr(game, type(value).__name__))(value)
    if not attrs.has(type(value)):
        return value
    cls = getattr(game, type(value).__name__)
    return cls(**{name: _as_old(getattr(value, name), old, game) for name in _parameters(cls)})


def _match_pair(number, bot, rival):
    won = []
    for seat in (0, 1):
        match, rng = burraco.new_match(seed=f"{SEED} {number}"), Random(number)
        while not match.is_over:
            mover = bot if match.state.to_move == seat else rival
            match = match.next_deal() if match.state.is_over else bots.take_turn(match, mover, rng)
        won.append(match.winner == seat)
    return fmean(won)


def main():
    for name, players, rival, deals in [
        ("briscola", 2, "greedy", 8000),
        ("briscola", 2, "search", 3000),
        ("briscola", 4, "heuristic", 2400),
        ("burraco", 2, "heuristic", 1600),
        ("burraco", 2, "greedy", 900),
        ("burraco", 4, "heuristic", 2000),
    ]:
        rules = GAMES[name].Rules(players=players)
        result = duel(name, bots.expert_bot, Released(rival), rules=rules, deals=deals, seed=SEED, jobs=-1)
        print(f"{name} for {players}, expert against the released {rival}, {deals:,} deals: {result}", flush=True)
    pairs = Parallel(-1)(delayed(_match_pair)(number, bots.expert_bot, Released("heuristic")) for number in range(240))
    print(f"burraco, 480 matches to 2005 against the released heuristic: {fmean(pairs):.1%}, {_interval(pairs)}")


def _foretold(name, players, number):
    """What `analyse` said of a few moves in one deal between experts, and the share that their makers really won."""
    game, rng = GAMES[name], Random(number)
    start = game.new_game(game.Rules(players=players), seed=f"{SEED} {number}", first=number % players)
    record = bots.play(start, [bots.expert_bot] * players, rng)
    said, payoffs = [], game.score(record.state).payoffs
    # A fixed number from each deal would favour short ones, which the side in the lead wins more often.
    made = list(zip(record.states(), record.moves, strict=False))
    for state, move in rng.sample(made, round(len(made) / 13)):
        advice = bots.analyse(game.observe(state, state.to_move), rng)
        said.append((next(it.chance for it in advice if it.move == move), (payoffs[state.to_move] + 1) / 2))
    return said


def calibration(tables=(("briscola", 2), ("burraco", 2), ("briscola", 4)), deals=2000):
    for name, players in tables:
        tenths = defaultdict(list)
        for said, won in chain(*Parallel(-1)(delayed(_foretold)(name, players, number) for number in range(deals))):
            tenths[min(int(said * 10), 9)].append((said, won))
        gaps = [(len(cases), 100 * (fmean(won - said for said, won in cases))) for _, cases in sorted(tenths.items())]
        worst = max((gap for cases, gap in gaps if cases >= 200), key=abs)
        print(
            f"{name} for {players}: the widest gap is {worst:+.1f} points;",
            *(f"{gap:+.1f} ({cases})" for cases, gap in gaps),
            flush=True,
        )
