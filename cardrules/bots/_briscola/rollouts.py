"""Letting the network play on in a sample, to see what a move leads to."""

from collections.abc import Hashable

import attrs

from cardrules.bots._briscola.network import Opinion, opinion_of
from cardrules.bots._briscola.solver import solved_outlook, solved_share
from cardrules.bots._contract import Outlook
from cardrules.bots._samples import final_outlook
from cardrules.briscola import Move, State, SwapTrump, View, apply_move, legal_moves, observe

_LATE_STOCK = 4
_SWAP = SwapTrump()


def is_late(position: State | View) -> bool:
    """Two players' last draws are played out, since the network counts the cards only roughly."""
    return position.rules.players == 2 and position.stock_size <= _LATE_STOCK


class Rollouts:
    """The rollouts from one view. Many reach the same position, which is asked about only once."""

    def __init__(self) -> None:
        self._opinions: dict[Hashable, Opinion] = {}

    def outlook(self, sample: State, move: Move) -> Outlook:
        seat = sample.to_move
        state = self._played_on(sample, move)
        if _is_solvable(state):
            return solved_outlook(state, seat)
        if state.is_over:
            return final_outlook(state, seat)
        return self._opinion(state).outlook()

    def late_share(self, sample: State, move: Move) -> float:
        """The share of the win after a move in a late sample, without the slower points."""
        return solved_share(self._played_on(sample, move), sample.to_move)

    def _played_on(self, sample: State, move: Move) -> State:
        """The position in which the mover has a choice in a later trick, or else an ending."""
        seat = sample.to_move
        state = _with_even_draws(sample, move)
        while not (state.is_over or _is_solvable(state)):
            has_choice = state.to_move == seat and len(state.hands[seat]) > 1
            if has_choice and not is_late(sample) and state.taken != sample.taken:
                break
            state = _with_even_draws(state, self._networks_move(state))
        return state

    def _networks_move(self, state: State) -> Move:
        moves = legal_moves(state)
        if _SWAP in moves:
            return _SWAP
        if len(moves) == 1:
            return moves[0]
        return self._opinion(state).favourites()[0]

    def _opinion(self, state: State) -> Opinion:
        view = observe(state, state.to_move)
        hands = tuple(map(frozenset, view.known))  # the order of drawing does not matter
        position = (hands, view.leader, view.trick, view.taken, view.trump_card, view.next_card)
        if position not in self._opinions:
            self._opinions[position] = opinion_of(view)
        return self._opinions[position]


def _is_solvable(state: State) -> bool:
    return state.rules.players == 2 and not state.stock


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
