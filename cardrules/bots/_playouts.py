"""Playing a deal of tricks out quickly, to judge a card where there is no network."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Any

from cardrules import briscola, chiamata
from cardrules._core.cards import Card
from cardrules._core.contract import spec_of
from cardrules._core.sides import find_side
from cardrules._core.tricks import POINTS, beats, best_card, points_in
from cardrules.bots._tricks import HALF, TrickView, costs, playable
from cardrules.bots._worlds import best_in

PLAYOUTS = 0.9  # for a unit of effort
_POINTS_TO_A_WIN = 15  # a search also counts the points, which vary less than the wins do

# The share of a trick's points that a side can count on, from -1 to 1, with others yet to play.
_UNDER_A_TRUMP = 0.6
_TAKEN_IN_SUIT = -0.3


def _quick_card(state: briscola.State | chiamata.State, sides: Sequence[int]) -> Card:
    """A fair card at a glance. `sides` gives each seat's side."""
    hand = state.hands[state.to_move]
    trick = state.trick
    cost = costs(state.trump)
    if not trick:
        return min(hand, key=cost.lead.__getitem__)
    if len(sides) == 2:
        return max(hand, key=cost.answer[trick[0]].__getitem__)

    best = best_card(trick, state.trump)
    pot = points_in(trick)
    is_last = len(trick) == len(sides) - 1
    winner = (state.leader + trick.index(best)) % len(sides)

    def share(card: Card) -> float:
        if beats(card, best, state.trump):
            if is_last:
                return 1
            return _UNDER_A_TRUMP if card.suit is state.trump else _TAKEN_IN_SUIT
        if sides[winner] != sides[state.to_move]:
            return -1
        if is_last:
            return 1
        return _UNDER_A_TRUMP if best.suit is state.trump else 0

    return max(hand, key=lambda card: share(card) * (pot + POINTS[card]) - cost.keep[card])


def played_out(state: Any) -> Any:
    """The end of the deal, with a quick card from every seat."""
    game: Any = spec_of(state).game
    sides = game.score(state).sides
    by_seat = [find_side(sides, seat) for seat in range(state.rules.players)]
    while not state.is_over:
        state = game.apply_move(state, _quick_card(state, by_seat))
    return state


def search(view: TrickView, rng: Random, usual: Card, effort: int) -> Card:
    """The `usual` card, unless playouts show that another is better."""
    game: Any = spec_of(view).game

    def result(world: Any, card: Card) -> float:
        score = game.score(played_out(game.apply_move(world, card)))
        points = score.points[find_side(score.sides, view.to_move)]
        return float(score.payoffs[view.to_move] + (points - HALF) / _POINTS_TO_A_WIN)

    cards = [usual, *(card for card in playable(view) if card is not usual)]
    count = ceil(effort * PLAYOUTS / len(cards))
    if len(cards) == 1 or count < 2:
        return usual
    return best_in([game.sample_state(view, rng) for _ in range(count)], cards, result)
