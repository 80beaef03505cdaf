"""Another ranking is the usual Briscola with its cards renamed, so one bot plays them all."""

from collections.abc import Callable, Mapping
from random import Random

import attrs

from cardrules._core.cards import Card, Cards
from cardrules._core.messages import Message
from cardrules._core.tricks import PLAYS_AS
from cardrules.bots._contract import Policy
from cardrules.briscola import Move, View

_REAL_CARDS = {
    ranking: {usual: card for card, usual in names.items()} for ranking, names in PLAYS_AS.items()
}


def under_any_ranking(policy: Policy[View, Move]) -> Callable[[View, Random], Move]:
    """A bot that knows only the usual ranking, made to play under any."""

    def renaming(view: View, rng: Random) -> Move:
        return real_move(view, policy(usual_view(view), rng))

    return renaming


def usual_move(view: View, move: Move) -> Move:
    """The move of the usual game that this move of `view` plays as."""
    if isinstance(move, Card):
        return PLAYS_AS[view.rules.ranking][move]
    return move


def real_move(view: View, move: Move) -> Move:
    """The move of `view` that plays as this move of the usual game."""
    if isinstance(move, Card):
        return _REAL_CARDS[view.rules.ranking][move]
    return move


def real_message(view: View, message: Message) -> Message:
    """A message about the usual game, with the cards of `view` in it."""
    names = _REAL_CARDS[view.rules.ranking]
    for name, fact in message.facts.items():
        if isinstance(fact, Card):
            message.facts[name] = names[fact]
        elif isinstance(fact, tuple):
            message.facts[name] = _renamed(fact, names)
    return message


def usual_view(view: View) -> View:
    """The view of the usual game that this one plays as."""
    if view.rules.ranking == "briscola":
        return view
    names = PLAYS_AS[view.rules.ranking]
    tricks = tuple(attrs.evolve(trick, cards=_renamed(trick.cards, names)) for trick in view.tricks)
    return attrs.evolve(
        view,
        rules=attrs.evolve(view.rules, ranking="briscola"),
        legal_moves=tuple(usual_move(view, move) for move in view.legal_moves),
        hand=_renamed(view.hand, names),
        exposed=_renamed(view.exposed, names),
        known=tuple(_renamed(cards, names) for cards in view.known),
        trick=_renamed(view.trick, names),
        last_trick=tricks[-1] if tricks else None,
        tricks=tricks,
        taken=tuple(_renamed(pile, names) for pile in view.taken),
        trump_card=names[view.trump_card] if view.trump_card else None,
        next_card=names[view.next_card] if view.next_card else None,
    )


def _renamed(cards: Cards, names: Mapping[Card, Card]) -> Cards:
    return tuple([names[card] for card in cards])
