"""A fair way to compare two bots. It needs the `arena` extra."""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

import attrs

from cardrules._core.arguments import whole_number
from cardrules._core.bases import BaseRules, Score
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.packs import seed_text
from cardrules._core.sides import find_side
from cardrules._core.type_variables import M, R, S, V
from cardrules._games import rules_for
from cardrules._shared.game import Game
from cardrules.bots import Bot, play
from cardrules.errors import SetupError

with needs_extra("arena"):
    from joblib import Parallel, delayed
    from tqdm import tqdm

__all__ = ["DuelResult", "duel"]

_Z = 1.96  # for 95%
_MOST_DEALS = 10**7
_MOST_JOBS = 100_000


class _NotGiven(int):
    """The default of `jobs`: one, unless joblib has been told otherwise."""


@attrs.frozen
class DuelResult:
    """How bot `a` did."""

    wins: int
    """Deals in which its seats got more match points each than the other bot's."""
    draws: int
    """Deals in which they got the same."""
    losses: int
    """Deals in which they got fewer."""
    score: float
    """Its share of the deals, from 0 to 1. A draw is a half."""
    interval: tuple[float, float]
    """The 95% confidence interval of `score`."""
    margin: float
    """Its mean lead in the game's points."""

    def __str__(self) -> str:
        low, high = self.interval
        tally = f"{self.wins} won, {self.draws} drawn, {self.losses} lost"
        return f"{self.score:.1%} ({low:.1%} to {high:.1%}); {tally}; margin {self.margin:+.1f}"


def duel(
    game: Game[R, S, V, M] | str,
    a: Bot[V, M],
    b: Bot[V, M],
    *,
    rules: R | None = None,
    deals: int = 1000,
    seed: int | str | None = 0,
    jobs: int = _NotGiven(1),
    progress: bool = False,
) -> DuelResult:
    """Play `a` against `b`.

    Each shuffle is played twice: `a` takes the even seats, and then the odd ones.

    ```pycon
    >>> from cardrules import arena, bots, briscola
    >>> arena.duel(briscola, bots.greedy_bot, bots.random_bot, deals=100).score > 0.75
    True

    ```

    Args:
        game: The game's module, or its name.
        a: The bot whose result is given.
        b: Its opponent.
        rules: The options; by default, the usual game.
        deals: How many deals to play in all. An odd number is rounded up.
        seed: Decides the shuffles and the bots' generators.
        jobs: How many processes to use; -1 is all that there are. By default it is the `n_jobs` of
            joblib's `parallel_config`, or else one. The result does not depend on it.
        progress: Whether to show a progress bar.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        SetupError: An argument is bad.
    """
    options = rules_for(game, rules)
    pair_count = (whole_number(deals, "deals", 1, _MOST_DEALS) + 1) // 2
    text = seed_text(seed)
    if whole_number(jobs, "jobs", -1, _MOST_JOBS) == 0:
        raise SetupError("bad_argument", "jobs must be at least 1, or -1 for all that there are.")

    tasks = (delayed(_play_pair)(options, a, b, text, number) for number in range(pair_count))
    results = _run(tasks, None if isinstance(jobs, _NotGiven) else int(jobs))
    pairs = list(tqdm(results, total=pair_count, unit_scale=2, unit="deal", disable=not progress))
    shares = [deal.share for pair in pairs for deal in pair]
    return DuelResult(
        wins=shares.count(1),
        draws=shares.count(0.5),
        losses=shares.count(0),
        score=fmean(shares),
        interval=_interval([fmean(deal.share for deal in pair) for pair in pairs]),
        margin=fmean(deal.lead for pair in pairs for deal in pair),
    )


class _Deal(NamedTuple):
    """How one deal went for bot `a`."""

    share: float  # 1, a half or 0
    lead: float  # in the game's points


def _run(tasks: Iterable[object], jobs: int | None) -> Iterable[list[_Deal]]:
    try:
        parallel = Parallel(n_jobs=jobs, return_as="generator")
    except ValueError:  # this back end gives all its results at the end
        parallel = Parallel(n_jobs=jobs)
    results: Iterable[list[_Deal]] = parallel(tasks)
    return results


def _play_pair(rules: BaseRules, a: Bot, b: Bot, seed: str, number: int) -> list[_Deal]:
    """One shuffle, with `a` in the even seats and then in the odd ones."""
    game = spec_of(rules).game
    shuffle = Random(f"{number}/{seed}".encode(errors="surrogatepass")).getrandbits(128)
    start = game.new_game(rules, seed=shuffle, first=number % rules.players)
    seats = range(rules.players)
    even = seats[0::2]
    odd = seats[1::2]
    deals = []
    for own, other in ((even, odd), (odd, even)):
        record = play(start, [a if seat in own else b for seat in seats], Random(shuffle))
        deals.append(_compare(game.score(record.state), own, other))
    return deals


def _compare(score: Score, own: Sequence[int], other: Sequence[int]) -> _Deal:
    def match_points(seats: Sequence[int]) -> float:
        # There is a column for each seat, or for each of the sides, which sit in turn.
        return fmean(score.match_points[seat % len(score.match_points)] for seat in seats)

    def points(seats: Sequence[int]) -> float:
        return fmean(score.points[find_side(score.sides, seat)] for seat in seats)

    lead = points(own) - points(other)
    if match_points(own) == match_points(other):
        return _Deal(0.5, lead)
    return _Deal(1.0 if match_points(own) > match_points(other) else 0.0, lead)


def _interval(pairs: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval, for as many single trials as would give the spread that the pairs have."""
    mean = fmean(pairs)
    trials = float(len(pairs))
    if len(set(pairs)) > 1:
        trials *= mean * (1 - mean) / variance(pairs)
    pull = _Z**2 / trials
    centre = (mean + pull / 2) / (1 + pull)
    reach = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    # Rounding could leave a mean of 0 or 1 just outside.
    low = min(mean, centre - reach)
    high = max(mean, centre + reach)
    return max(low, 0.0), min(high, 1.0)
