"""The checks that come first in every game, and random play."""

from collections.abc import Callable, Iterable, Sequence
from math import floor
from random import Random
from types import EllipsisType
from typing import ParamSpec, TypeAlias, TypeVar

from cardrules._core.arguments import random_method
from cardrules._core.bases import BaseState, BaseView
from cardrules._core.cards import Card, Cards
from cardrules._core.contract import spec_of
from cardrules._core.hidden import check_viewer
from cardrules._core.messages import Message
from cardrules._core.quoting import quote
from cardrules._core.type_variables import M, S
from cardrules.errors import CardRulesError, IllegalMoveError

P = ParamSpec("P")
E = TypeVar("E", bound=CardRulesError)

Mover: TypeAlias = int | EllipsisType | None
"""Who asks for a move: a seat, a spectator (`None`), or whoever is to move (`...`)."""


def check_deal_is_on(state: BaseState | BaseView) -> None:
    """Refuse any move once the deal is over."""
    if state.is_over:
        raise IllegalMoveError("game_over", Message("The deal is over."))


def hand_to_play(state: BaseState | BaseView, seat: Mover = ...) -> Cards:
    """The hand of the player to move, once it is sure that the caller may move it."""
    if state.is_over:  # spares the usual case a call
        check_deal_is_on(state)
    if isinstance(state, BaseState):
        if seat is ... or check_viewer(state, seat) == state.to_move:
            return state.hands[state.to_move]
    elif state.seat == state.to_move:
        if not state.legal_moves:  # from `Match.view`, of a match that ended in mid-deal
            raise IllegalMoveError("game_over", Message("The match is over."))
        return state.hand
    raise IllegalMoveError("not_your_turn", Message("It is not your turn.", to_move=state.to_move))


def take_from(state: BaseState | BaseView, hand: Cards, cards: Cards) -> Cards:
    """What is left of `hand` once it has given up `cards`, copy for copy."""
    left = list(hand)
    for card in cards:
        try:
            left.remove(card)
        except ValueError:
            raise refusal(state, "not_in_hand", _not_held(card, hand), [card]) from None
    return tuple(left)


def _not_held(card: Card, hand: Cards) -> Message:
    held = hand.count(card)
    if held:
        return Message("You hold only {held} of {card:list}.", card=card, held=held)
    return Message("You do not hold {card}.", card=card, held=held)


def refusal(
    state: BaseState | BaseView, code: str, fault: Message, cards: Iterable[Card] = ()
) -> IllegalMoveError:
    """The error for a move that the rules of this table do not allow."""
    return in_pack_of(state, IllegalMoveError(code, fault, cards))


def in_pack_of(state: BaseState | BaseView, error: E) -> E:
    """`error`, which from now on names cards as the players of this game do."""
    error._home_pack = spec_of(state).home_pack
    return error


def not_a_move(move: object, game: str) -> TypeError:
    """The error for an object that is no move of `game`."""
    return TypeError(f"Expected a move of {game} or its text, not {quote(move)}.")


def passes(check: Callable[P, object], *arguments: P.args, **named: P.kwargs) -> bool:
    """Whether `check` lets its arguments through."""
    try:
        check(*arguments, **named)
    except CardRulesError:
        return False
    return True


def play_at_random(
    state: S, rng: Random, legal_moves: Callable[[S], Sequence[M]], apply_move: Callable[[S, M], S]
) -> S:
    """The end of the deal, after moves chosen evenly from the legal ones."""
    random = random_method(rng)
    while not state.is_over:
        moves = legal_moves(state)
        state = apply_move(state, moves[floor(random() * len(moves))])
    return state
