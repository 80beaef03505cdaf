"""The checks that come first in every game, and random play."""

from collections.abc import Callable, Sequence
from math import floor
from random import Random
from typing import Any, TypeVar

from cardrules._base.arguments import draws_of, seat_number
from cardrules._base.text import quote
from cardrules._cards.cards import Cards
from cardrules._table.values import BaseState, BaseView
from cardrules.errors import CardRulesError, IllegalMoveError

S = TypeVar("S", bound=BaseState)
M = TypeVar("M")


def hand_to_play(table: BaseState | BaseView, seat: int | None) -> Cards:
    """The hand of the player to move, once it is sure that the caller may move it."""
    if table.is_over:
        raise IllegalMoveError("game_over", "The deal is over.")
    if isinstance(table, BaseState):
        if seat is None or seat_number(seat, len(table.hands)) == table.to_move:
            return table.hands[table.to_move]
    elif table.seat == table.to_move:
        return table.hand
    raise IllegalMoveError("not_your_turn", "It is not your turn.")


def take_from(hand: Cards, cards: Cards) -> Cards:
    """What is left of `hand` once it has given up `cards`, copy for copy."""
    left = list(hand)
    for card in cards:
        try:
            left.remove(card)
        except ValueError:
            fault = f"hold only {hand.count(card)} of" if card in hand else "do not hold"
            raise IllegalMoveError("not_in_hand", f"You {fault} {card.symbol}.", [card]) from None
    return tuple(left)


def not_a_move(move: object, game: str) -> TypeError:
    """The error for an object that is no move of `game`."""
    return TypeError(f"Expected a move of {game} or its text, not {quote(move)}.")


def passes(check: Callable[..., object], *arguments: Any) -> bool:
    """Whether `check` lets its arguments through."""
    try:
        check(*arguments)
    except CardRulesError:
        return False
    return True


def play_at_random(
    state: S, rng: Random, legal_moves: Callable[[S], Sequence[M]], apply_move: Callable[[S, M], S]
) -> S:
    """The end of the deal, after moves chosen evenly from the legal ones."""
    random = draws_of(rng)
    while not state.is_over:
        moves = legal_moves(state)
        state = apply_move(state, moves[floor(random() * len(moves))])
    return state
