"""Let bots play many deals. It needs the `arena` extra.

`duel` measures which of two bots is stronger, and `simulate` gives the deals themselves, to study.
"""

import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, variance
from typing import NamedTuple, TypeVar, overload

import attrs

from cardrules._core.arguments import one_each, whole_number
from cardrules._core.bases import BaseRules, BaseState, Score
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.json_values import BaseMove
from cardrules._core.packs import seed_text
from cardrules._core.sides import find_side
from cardrules._core.type_variables import M, R, S, V
from cardrules._games import rules_for
from cardrules._match.record import Record
from cardrules._shared.game import Game
from cardrules.bots import Bot, play
from cardrules.errors import SetupError

with needs_extra("arena"):
    from joblib import Parallel, delayed, effective_n_jobs
    from tqdm import tqdm

__all__ = ["DuelResult", "duel", "simulate"]

T = TypeVar("T")

_Z = 1.96  # for 95%
_MOST_DEALS = 10**7
_MOST_JOBS = 100_000
_TASKS_FOR_A_JOB = 250  # at a time; joblib would otherwise run ahead of a slow reader without end


class _NotGiven(int):
    """The default of a duel's `jobs`: one, unless joblib has been told otherwise."""


@attrs.frozen
class DuelResult:
    """The result of a `duel`, from the side of bot `a`. `str` gives a summary in one line."""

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
    """Play bot `a` against bot `b` for many deals, and measure which is stronger.

    Each shuffle is played twice, so that luck mostly cancels: `a` takes the even seats, and then
    the odd ones.

    ```pycon
    >>> from cardrules import arena, bots, briscola
    >>> arena.duel(briscola, bots.greedy_bot, bots.random_bot, deals=100).score > 0.75
    True

    ```

    Args:
        game: The game's module, or its name.
        a: The bot whose result is given.
        b: Its opponent.
        rules: The game's `Rules`. By default, the usual ones.
        deals: How many deals to play in all. An odd number is rounded up.
        seed: Decides the shuffles and the bots' generators.
        jobs: How many processes to use, or -1 for one on each core. By default it is the `n_jobs`
            of joblib's `parallel_config`, or else one. The result does not depend on it.
        progress: Whether to show a progress bar.

    Returns:
        The wins, draws and losses of `a`, and its score with a confidence interval.

    Raises:
        BotError: A bot raised an exception or chose an illegal move.
        SetupError: There is no such game, the rules are another game's, or a number is out of
            range.
    """
    options = rules_for(game, rules)
    pair_count = (whole_number(deals, "deals", 1, _MOST_DEALS) + 1) // 2
    task = partial(_play_pair, options, a, b, seed_text(seed))
    workers = _workers(None if isinstance(jobs, _NotGiven) else jobs)
    results = _results(workers, task, pair_count)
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


@overload
def simulate(
    game: Game[R, S, V, M],
    bots: Sequence[Bot[V, M]],
    *,
    deals: int,
    rules: R | None = None,
    seed: int | str | None = 0,
    jobs: int | None = None,
    progress: bool = False,
) -> Iterator[Record[S, M]]: ...


@overload
def simulate(
    game: str,
    bots: Sequence[Bot[V, M]],
    *,
    deals: int,
    rules: BaseRules | None = None,
    seed: int | str | None = 0,
    jobs: int | None = None,
    progress: bool = False,
) -> Iterator[Record[BaseState, BaseMove]]: ...


def simulate(
    game: Game[R, S, V, M] | str,
    bots: Sequence[Bot[V, M]],
    *,
    deals: int,
    rules: R | None = None,
    seed: int | str | None = 0,
    jobs: int | None = None,
    progress: bool = False,
) -> Iterator[Record]:
    """Let bots play many deals, and get the record of each one.

    The deals are played as you read them, so memory does not grow with their number unless you
    keep the records. Seat 0 starts the first deal, seat 1 the second, and so on round the table.

    ```pycon
    >>> from cardrules import arena, bots, briscola
    >>> records = arena.simulate(briscola, [bots.greedy_bot, bots.random_bot], deals=4)
    >>> [(record.start.to_move, len(record.moves)) for record in records]
    [(0, 40), (1, 40), (0, 40), (1, 40)]

    ```

    Args:
        game: The game's module, or its name.
        bots: A bot for each seat, in the order of the seats.
        deals: How many deals to play, up to 10,000,000.
        rules: The game's `Rules`. By default, the usual ones.
        seed: Decides the shuffles and the bots' generators.
        jobs: How many processes to use, or -1 for one on each core. By default it is the `n_jobs`
            of joblib's `parallel_config`, or else one. The records do not depend on it.
        progress: Whether to show a progress bar.

    Returns:
        An iterator over the `Record` of each finished deal, in order.

    Raises:
        BotError: While you read the records, a bot raised an exception or chose an illegal move.
        SetupError: There is no such game, the rules are another game's, there is not one bot for
            each seat, or a number is out of range.
    """
    options = rules_for(game, rules)
    seated = one_each(bots, options.players, "bots", "seat", "bad_argument")
    count = whole_number(deals, "deals", 1, _MOST_DEALS)
    task = partial(_play_deal, options, tuple(seated), seed_text(seed))
    records = _results(_workers(jobs), task, count)
    return iter(tqdm(records, total=count, unit="deal", disable=not progress))


class _Deal(NamedTuple):
    """How one deal went for bot `a`."""

    share: float  # 1, a half or 0
    lead: float  # in the game's points


def _workers(jobs: int | None) -> Parallel:
    """The workers on joblib's current back end."""
    if jobs is not None and whole_number(jobs, "jobs", -1, _MOST_JOBS) == 0:
        raise SetupError("bad_argument", "jobs must be at least 1, or -1 for all that there are.")
    try:
        return Parallel(n_jobs=jobs, return_as="generator")
    except ValueError:  # this back end gives all its results at the end
        return Parallel(n_jobs=jobs)


def _results(workers: Parallel, task: Callable[[int], T], count: int) -> Iterator[T]:
    """What the task gives for each number below `count`, in order."""
    with workers:
        block = _TASKS_FOR_A_JOB * effective_n_jobs(workers.n_jobs)
        for first in range(0, count, block):
            numbers = range(first, min(first + block, count))
            results = workers(delayed(task)(number) for number in numbers)
            try:
                for result in results:  # noqa: UP028 (`yield from` would close them itself)
                    yield result
            finally:
                if isinstance(results, Generator):
                    # joblib warns of unused results, but a reader may stop whenever it likes.
                    with warnings.catch_warnings(action="ignore"):
                        results.close()


def _deal(rules: BaseRules, seed: str, number: int) -> tuple[BaseState, int]:
    """The start of the deal with this number, and a seed for its bots."""
    shuffle = Random(f"{number}/{seed}".encode(errors="surrogatepass")).getrandbits(128)
    first = number % rules.players
    return spec_of(rules).game.new_game(rules, seed=shuffle, first=first), shuffle


def _play_deal(rules: BaseRules, bots: Sequence[Bot], seed: str, number: int) -> Record:
    start, bots_seed = _deal(rules, seed, number)
    return play(start, bots, Random(bots_seed))


def _play_pair(rules: BaseRules, a: Bot, b: Bot, seed: str, number: int) -> list[_Deal]:
    """One shuffle, with `a` in the even seats and then in the odd ones."""
    game = spec_of(rules).game
    start, bots_seed = _deal(rules, seed, number)
    seats = range(rules.players)
    even = seats[0::2]
    odd = seats[1::2]
    deals = []
    for own, other in ((even, odd), (odd, even)):
        record = play(start, [a if seat in own else b for seat in seats], Random(bots_seed))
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
