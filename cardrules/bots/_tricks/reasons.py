"""Why to play a card, in both Briscolas. The view's ranking must be the usual one.

Each sentence is true of the position, and is said only where it argues for the card.
"""

from cardrules import briscola
from cardrules._core.cards import Card
from cardrules._core.contract import unseen_by
from cardrules._core.messages import Message, Plural
from cardrules._core.tricks import POINTS, beats, best_card, points_in, strongest_first
from cardrules._text.writing.narration import n_points
from cardrules.bots._tricks.masks import HALF, LOAD
from cardrules.bots._tricks.thumb import TrickView, friendships, playable, winning_seat

_SMALL_TRICK = 4  # points
_FEW_THREATS = 2


def reason_for_card(view: TrickView, card: Card) -> Message:
    if len(playable(view)) == 1:
        return Message("It is your last card.")
    if not view.trick:
        return _for_leading(view, card)
    best = best_card(view.trick, view.trump)
    if beats(card, best, view.trump):
        return _for_taking(view, card, best)
    return _for_letting_go(view, card, best)


def _later_seats(view: TrickView) -> list[int]:
    """The seats that play to this trick after the viewer."""
    players = view.rules.players
    return [(view.leader + place) % players for place in range(len(view.trick) + 1, players)]


def _threats(view: TrickView, card: Card) -> list[Card]:
    """The cards that beat this one, and may be in the hands of those who are yet to play."""
    outstanding: list[Card] = []
    is_any_hidden = False
    for seat in _later_seats(view):
        outstanding += view.known[seat]
        if len(view.known[seat]) < view.hand_sizes[seat]:
            is_any_hidden = True
    if is_any_hidden:
        outstanding += unseen_by(view)
    return [other for other in outstanding if beats(other, card, view.trump)]


def _for_leading(view: TrickView, card: Card) -> Message:
    threats = _threats(view, card)
    if not threats:
        return Message("Nobody can beat it.")
    if not POINTS[card]:
        return Message("It is worth no points, so you risk none by leading it.")
    if _is_cheapest(view, card):
        return Message("None of your cards risks fewer points.")
    if len(threats) <= _FEW_THREATS:
        return Plural(
            "Only {count} card that others may hold can beat it.",
            "Only {count} cards that others may hold can beat it.",
            count=len(threats),
        )
    if card.suit is not view.trump and all(threat.suit is view.trump for threat in threats):
        return Message("Nobody can take it without spending a trump.")
    return _for_keeping_the_rest(view, card)


def _for_taking(view: TrickView, card: Card, best: Card) -> Message:
    pot = points_in((*view.trick, card))
    if _threats(view, card):
        if _is_side_winning(view) and not POINTS[card]:
            return Message("It makes your side's trick harder to take.")
        if not pot:
            return Message("It beats {best} without putting any points at risk.", best=best)
        return Message(
            "It beats {best}, in a trick that is worth {points} so far.",
            best=best,
            points=n_points(pot),
        )
    if isinstance(view, briscola.View):
        before = view.points[view.side_of(view.to_move)]
        if before <= HALF < before + pot:
            return Message("It takes the trick, and with it enough points to win the deal.")
    if _later_seats(view):
        return Message("It beats {best}, and nobody after you can beat it.", best=best)
    if not pot:
        return _for_keeping_the_rest(view, card)
    return Message("It takes the trick, which is worth {points}.", points=n_points(pot))


def _for_letting_go(view: TrickView, card: Card, best: Card) -> Message:
    if _is_side_winning(view):
        if POINTS[card]:
            return Message(
                "Your side is winning the trick so far, and it adds {points}.",
                points=n_points(POINTS[card]),
            )
        return Message("Your side is winning the trick so far, so you can save your other cards.")
    if view.rules.players == 2 and isinstance(view, briscola.View) and view.stock_size == 2:
        return Message(
            "Whoever loses this trick draws the turned card, {turned}.", turned=view.trump_card
        )
    if not _is_cheapest(view, card) and POINTS[card] >= LOAD:
        return _for_adding_points(view, card, best)

    takers = strongest_first(held for held in playable(view) if beats(held, best, view.trump))
    if not takers:
        if _is_cheapest(view, card):
            return Message(
                "You cannot beat {best}, and no card gives fewer points away.", best=best
            )
        return _for_keeping_the_rest(view, card)
    if points_in((*view.trick, card)) <= _SMALL_TRICK:
        return Message(
            "There is little in this trick: let it go, and keep {kept} for later.", kept=takers[0]
        )
    if _threats(view, takers[0]):
        return Message(
            "Even {kept} could be beaten in this trick, so keep it for later.", kept=takers[0]
        )
    return _for_keeping_the_rest(view, card)


def _for_adding_points(view: TrickView, card: Card, best: Card) -> Message:
    """Why to put an ace or a 3 on a trick that the side is not known to be winning."""
    friends = friendships(view)
    points = n_points(POINTS[card])
    if friends[winning_seat(view, view.trick)] > 1 / 2:
        return Message(
            "The player who is winning the trick may well be on your side, and it adds {points}.",
            points=points,
        )
    if _threats(view, best) and any(friends[seat] > 1 / 2 for seat in _later_seats(view)):
        return Message(
            "Your side may still take this trick after you, and it adds {points}.", points=points
        )
    return _for_keeping_the_rest(view, card)


def _for_keeping_the_rest(view: TrickView, card: Card) -> Message:
    """A card with nothing to be said for it in this trick is played for those that it leaves."""
    kept = strongest_first(held for held in playable(view) if held is not card)
    trumps = [held for held in kept if held.suit is view.trump]
    if trumps and beats(trumps[0], card, view.trump):
        return Message("It saves your best trump, {kept}, for later.", kept=trumps[0])
    return Message("It lets you keep {kept} for later.", kept=kept)


def _is_cheapest(view: TrickView, card: Card) -> bool:
    return POINTS[card] == min(POINTS[held] for held in playable(view))


def _is_side_winning(view: TrickView) -> bool:
    return friendships(view)[winning_seat(view, view.trick)] == 1
