"""A fair way to compare two bots. It needs the `arena` extra."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import Any

import attrs

from cardrules._core.arguments import whole_number
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.game import AnyGame
from cardrules._core.packs import seed_text
from cardrules._core.sides import find_side
from cardrules._core.values import BaseRules, Score
from cardrules._games import rules_for
from cardrules.bots import Bot, play
from cardrules.errors import SetupError

with needs_extra("arena"):
    from joblib import Parallel, delayed
    from tqdm import tqdm

__all__ = ["DuelResult", "duel"]

_Z = 1.96  # for 95%
_MOST_DEALS = 10**7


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
    game: AnyGame | str,
    a: Bot,
    b: Bot,
    *,
    rules: BaseRules | None = None,
    deals: int = 1000,
    seed: int | str | None = 0,
    jobs: int = _NotGiven(1),
    progress: bool = False,
) -> DuelResult:
    """Play `a` against `b`. Each shuffle is played twice: `a` takes the even seats, and then the odd ones.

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
    rules = rules_for(game, rules)
    pairs, text = (whole_number(deals, "deals", 1, _MOST_DEALS) + 1) // 2, seed_text(seed)
    if not whole_number(jobs, "jobs", -1, 100_000):
        raise SetupError("bad_argument", "jobs must be at least 1, or -1 for all that there are.")
    tasks = (delayed(_play_pair)(rules, a, b, text, number) for number in range(pairs))
    results = _parallel(None if isinstance(jobs, _NotGiven) else int(jobs))(tasks)
    played = list(tqdm(results, total=pairs, unit_scale=2, unit="deal", disable=not progress))
    outcomes = [outcome for pair in played for outcome, _ in pair]
    return DuelResult(
        wins=outcomes.count(1),
        draws=outcomes.count(0.5),
        losses=outcomes.count(0),
        score=fmean(outcomes),
        interval=_interval([fmean(outcome for outcome, _ in pair) for pair in played]),
        margin=fmean(lead for pair in played for _, lead in pair),
    )


def _parallel(jobs: int | None) -> Any:
    try:
        return Parallel(n_jobs=jobs, return_as="generator")
    except ValueError:  # this back end gives all its results at the end
        return Parallel(n_jobs=jobs)


def _play_pair(rules: Any, a: Bot, b: Bot, seed: str, number: int) -> list[tuple[float, float]]:
    game, seats = spec_of(rules).game, range(rules.players)
    shuffle = Random(f"{number}/{seed}".encode(errors="surrogatepass")).getrandbits(128)
    start = game.new_game(rules, seed=shuffle, first=number % rules.players)
    results = []
    for own, other in ((seats[0::2], seats[1::2]), (seats[1::2], seats[0::2])):
        record = play(start, [a if seat in own else b for seat in seats], Random(shuffle))
        results.append(_compare(game.score(record.state), own, other))
    return results


def _compare(score: Score, own: Sequence[int], other: Sequence[int]) -> tuple[float, float]:
    """1, a half or 0 for the seats `own`, and their lead in points."""
    row = score.match_points
    ours, theirs = (fmean(row[seat % len(row)] for seat in seats) for seats in (own, other))
    won, lost = (
        fmean(score.points[find_side(score.sides, seat)] for seat in seats)
        for seats in (own, other)
    )
    return (0.5 if ours == theirs else float(ours > theirs)), won - lost


def _interval(pairs: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval, for as many single trials as would give the spread that the pairs have."""
    mean, spread = fmean(pairs), variance(pairs) if len(pairs) > 1 else 0
    trials = len(pairs) * (mean * (1 - mean) / spread if spread else 1)
    pull = _Z**2 / trials
    centre = (mean + pull / 2) / (1 + pull)
    half = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half))
