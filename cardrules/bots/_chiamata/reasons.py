"""Why to make a move in chiamata. A sentence is said only where it argues for the move."""

from cardrules._core.cards import Card, Cards
from cardrules._core.messages import Message, Plural
from cardrules._core.tricks import points_in
from cardrules._text.writing.narration import n_points
from cardrules.bots._chiamata.auction import best_suit, bids_of, held_in
from cardrules.bots._tricks.masks import LOAD
from cardrules.bots._tricks.reasons import reason_for_card
from cardrules.chiamata import Bid, Call, Move, View
from cardrules.chiamata._spec import LOWEST_TARGET

_LONG_SUIT = 4  # cards


def reason(view: View, move: Move) -> Message:
    if isinstance(move, Card):
        return reason_for_card(view, move)
    if isinstance(move, Call):
        return _for_calling(view, move.card)
    held = held_in(best_suit(view), view)
    if not isinstance(move, Bid):
        return _for_passing(view, held)
    if _is_strong(held):
        return Message("You could make trumps of a suit in which you hold {held}.", held=held)
    return Message("It keeps you in the auction, whose winner chooses trumps.")


def _is_strong(suit: Cards) -> bool:
    return len(suit) >= _LONG_SUIT or points_in(suit) >= LOAD


def _for_calling(view: View, called: Card) -> Message:
    trumps = held_in(called.suit, view)
    if called in view.hand:
        return Message("You share a win with nobody, and your trumps are {trumps}.", trumps=trumps)
    if not trumps:
        return Message("Whoever holds {called} becomes your partner.", called=called)
    return Message(
        "Whoever holds {called} becomes your partner, and your own trumps are {trumps}.",
        called=called,
        trumps=trumps,
    )


def _for_passing(view: View, held: Cards) -> Message:
    if not _is_strong(held):
        return Plural(
            "Your best suit has only {count} card, worth {points}: let somebody else call.",
            "Your best suit has only {count} cards, worth {points}: let somebody else call.",
            count=len(held),
            points=n_points(points_in(held)),
        )
    bids = bids_of(view)
    if bids and bids[0].target > LOWEST_TARGET:
        return Message(
            "To outbid the others, you would have to promise {points}.",
            points=n_points(bids[0].target),
        )
    return Message("Your good cards can win the deal without the risk of calling.")
