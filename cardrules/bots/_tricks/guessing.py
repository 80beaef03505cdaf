"""What the play so far says of the hidden cards, in both Briscolas."""

from collections.abc import Callable, Mapping, Sequence
from math import exp, fsum, log
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from cardrules._core.bases import BaseState
from cardrules._core.cards import Card, Cards
from cardrules._core.contract import unseen_by
from cardrules._core.tricks import PACK_INDEX
from cardrules._core.type_variables import S
from cardrules.bots._network import chance_of
from cardrules.bots._tricks.masks import RANKS
from cardrules.bots._tricks.thumb import TrickView

T = TypeVar("T")

Guesses: TypeAlias = Mapping[tuple[int, Card], float]
"""For some seats and unseen cards, the logarithm of the odds that the seat holds the card.

Adding the same number to all of one seat's cards changes nothing, and a card left out has 0.
"""

_LEAST_CHANCE = 0.01  # no card is ruled out of any place
_CANDIDATES = 12  # dealt evenly for each sample that is kept, so that few are kept twice


class PastTrick(NamedTuple):
    leader: int
    cards: Cards


def recent_tricks(view: TrickView) -> list[PastTrick]:
    """The trick on the table, and those before it, the latest first."""
    finished = [PastTrick(trick.leader, trick.cards) for trick in reversed(view.tricks)]
    return [PastTrick(view.leader, view.trick), *finished]


def guesses_at_trumps(view: TrickView, outputs: Sequence[float]) -> Guesses:
    """Who is likely to hold each unseen trump, by a network's `outputs`.

    There are ten of those for each of the other seats, in their order of play.
    """
    players = view.rules.players
    unseen = unseen_by(view)
    hidden = {}
    for step in range(1, players):
        seat = (view.to_move + step) % players
        if size := view.hand_sizes[seat] - len(view.known[seat]):
            hidden[step] = size
    in_stock = len(unseen) - sum(hidden.values())

    guesses = {}
    for card in unseen:
        if card.suit is not view.trump:
            continue
        rank = PACK_INDEX[card] % RANKS
        chances = {step: chance_of(outputs[RANKS * (step - 1) + rank]) for step in hidden}
        # A card is in one place only, so each place of a hand is compared with one of the stock.
        per_place = max(1 - fsum(chances.values()), _LEAST_CHANCE) / in_stock if in_stock else 1
        for step, size in hidden.items():
            seat = (view.to_move + step) % players
            guesses[seat, card] = log(max(chances[step], _LEAST_CHANCE) / size / per_place)
    return guesses


def likely_samples(deal: Callable[[], S], guesses: Guesses, count: int, rng: Random) -> list[S]:
    """So many states from `deal`, favouring those that fit the guesses."""
    if not guesses:
        return [deal() for _ in range(count)]
    candidates = [deal() for _ in range(count * _CANDIDATES)]
    weights = [_weight(candidate, guesses) for candidate in candidates]
    return draw_evenly(candidates, weights, count, rng)


def draw_evenly(items: Sequence[T], weights: Sequence[float], count: int, rng: Random) -> list[T]:
    """So many items, drawn at even steps through their weights, which repeats as few as can be."""
    step = fsum(weights) / count
    due = step * rng.random()
    drawn = []
    for item, weight in zip(items, weights, strict=True):
        due -= weight
        while due < 0:
            drawn.append(item)
            due += step
    return drawn


def _weight(sample: BaseState, guesses: Guesses) -> float:
    log_odds = 0.0
    for seat, hand in enumerate(sample.hands):
        for card in hand:
            log_odds += guesses.get((seat, card), 0.0)
    return exp(log_odds)
