"""Briscola's expert, and its ratings of moves. The view's ranking must be the usual one."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random

import attrs

from cardrules._core.cards import Card
from cardrules.bots import _tricks
from cardrules.bots._briscola import playouts
from cardrules.bots._briscola.network import Opinion, has_network, opinion_of
from cardrules.bots._briscola.solver import is_within_reach, solve, solved_outlook, solved_share
from cardrules.bots._contract import Rating
from cardrules.bots._history import likely_worlds
from cardrules.bots._worlds import Outlook, best_in, final_outlook, rate_in
from cardrules.briscola import Move, State, SwapTrump, View, apply_move, observe, sample_state

_SWAP = SwapTrump()
_QUICK_EFFORT = 20  # of the playouts, where there is no network
_WORLDS_PER_EFFORT = 0.3  # where the network judges them

# Two players' last draws are played out, since the network counts the cards only roughly.
_LATE_STOCK = 4
_LATE_WORLDS = 16
_SETTLED = 0.03  # a chance this near to 0 or 1 is not worth playing out
_WORTH_A_LOOK = 5.0  # nor is a card that the network likes this much less than its favourite


def heuristic(view: View, rng: Random) -> Move:
    if _SWAP in view.legal_moves:  # it only ever gives a better card
        return _SWAP
    return _tricks.heuristic(view)


def expert(view: View, rng: Random) -> Move:
    return search(view, rng, _QUICK_EFFORT)


def search(view: View, rng: Random, effort: int) -> Move:
    """The effort counts only where neither the solver nor a network can tell."""
    if _SWAP in view.legal_moves:
        return _SWAP
    if is_within_reach(view):
        world = sample_state(view, rng)
        side = view.side_of(view.to_move)
        return max(view.legal_moves, key=lambda card: solve(apply_move(world, card), side))
    if not has_network(view):
        return playouts.search(view, rng, effort)
    opinion = opinion_of(view, is_playing=True)
    if _is_late(view) and _SETTLED < opinion.outlook().chance < 1 - _SETTLED:
        return _late_card(opinion, rng)
    return opinion.favourites()[0]


def _is_late(view: View) -> bool:
    return view.rules.players == 2 and view.stock_size <= _LATE_STOCK


def _late_card(opinion: Opinion, rng: Random) -> Card:
    """The card that wins most often when the last draws are played out and the rest is solved."""
    view = opinion.view
    cards = opinion.favourites()

    def share(world: State, card: Card) -> float:
        return solved_share(_played_on(world, card), view.to_move)

    if view.stock_size == 2:
        # The last face-down card settles everything, so there are four different worlds at most.
        worlds = _worlds_for(opinion, _LATE_WORLDS, rng)
        counts = Counter(world.stock for world in worlds)
        different = {world.stock: world for world in worlds}.values()

        def total_share(card: Card) -> float:
            return sum(counts[world.stock] * share(world, card) for world in different)

        return max(cards, key=total_share)

    least = opinion.liking(cards[0]) - _WORTH_A_LOOK
    cards = [card for card in cards if opinion.liking(card) > least]
    if len(cards) == 1:
        return cards[0]
    return best_in(_worlds_for(opinion, _LATE_WORLDS, rng), cards, share)


def _worlds_for(opinion: Opinion, count: int, rng: Random) -> list[State]:
    return likely_worlds(partial(sample_state, opinion.view, rng), opinion.guesses(), count, rng)


def rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    if is_within_reach(view):
        world = sample_state(view, rng)
        side = view.side_of(view.to_move)
        outlooks = [solved_outlook(apply_move(world, move), side) for move in moves]
        return [Rating(outlook.chance, outlook.points, error=0.0) for outlook in outlooks]
    if not has_network(view):
        return playouts.rate(view, moves, rng, effort)
    worlds = _worlds_for(opinion_of(view), ceil(effort * _WORLDS_PER_EFFORT), rng)
    if _is_late(view):
        return rate_in(worlds, moves, _late_outlook_after)
    return rate_in(worlds, moves, _outlook_after)


def _networks_move(state: State) -> Move:
    view = observe(state, state.to_move)
    if _SWAP in view.legal_moves:
        return _SWAP
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    return opinion_of(view).favourites()[0]


def _played_on(world: State, move: Move) -> State:
    """After the move, and then the network's moves until the stock is gone."""
    state = apply_move(world, move)
    while state.stock:
        state = apply_move(state, _networks_move(state))
    return state


def _late_outlook_after(world: State, move: Move) -> Outlook:
    """The network plays until the stock is gone, and the solver does the rest."""
    return solved_outlook(_played_on(world, move), world.side_of(world.to_move))


def _outlook_after(world: State, move: Move) -> Outlook:
    """The network plays for the others, and judges the position when the mover has a choice."""
    seat = world.to_move
    state = _with_even_draws(world, move)
    while not state.is_over:
        if state.to_move == seat and len(state.hands[seat]) > 1:
            return opinion_of(observe(state, seat)).outlook()
        state = _with_even_draws(state, _networks_move(state))
    return final_outlook(state, seat)


def _with_even_draws(state: State, move: Move) -> State:
    """The state after the move, but each seat draws the same card whoever takes the trick.

    Face-down cards are all alike, so this is as fair a deal, and a comparison has less luck in it.
    """
    after = apply_move(state, move)
    players = state.rules.players
    is_draw_blind = 0 < len(after.stock) < len(state.stock) and not state.rules.open_hands
    if not is_draw_blind:
        return after
    by_seat = state.stock[:players]
    winner = after.to_move
    stock = by_seat[winner:] + by_seat[:winner] + after.stock
    return apply_move(attrs.evolve(state, stock=stock), move)
