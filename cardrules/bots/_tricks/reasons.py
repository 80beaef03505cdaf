"""Why to play a card, in both Briscolas. The view's ranking must be the usual one."""

from cardrules import briscola
from cardrules._core.cards import Card
from cardrules._core.contract import unseen_by
from cardrules._core.messages import Message, Plural
from cardrules._core.tricks import POINTS, beats, best_card, points_in, strongest_first
from cardrules._text.writing.narration import n_points
from cardrules.bots._tricks.masks import HALF
from cardrules.bots._tricks.thumb import TrickView, friendships, playable, winning_seat

_TRUMP_WORTH = 5  # beyond its points


def reason_for_card(view: TrickView, card: Card) -> Message:
    if len(playable(view)) == 1:
        return Message("It is your last card.")
    if not view.trick:
        return _for_leading(view, card)
    best = best_card(view.trick, view.trump)
    if beats(card, best, view.trump):
        return _for_taking(view, card, best)
    return _for_letting_go(view, card, best)


def _threats(view: TrickView, card: Card) -> int:
    """How many cards that beat this one may be in the hands of those who are yet to play."""
    players = view.rules.players
    outstanding: list[Card] = []
    is_any_hidden = False
    for place in range(len(view.trick) + 1, players):
        seat = (view.leader + place) % players
        outstanding += view.known[seat]
        if len(view.known[seat]) < view.hand_sizes[seat]:
            is_any_hidden = True
    if is_any_hidden:
        outstanding += unseen_by(view)
    return len([other for other in outstanding if beats(other, card, view.trump)])


def _for_leading(view: TrickView, card: Card) -> Message:
    threats = _threats(view, card)
    if not threats:
        return Message("Nobody can beat it.")
    if not POINTS[card]:
        return Message("It is worth no points, so you risk none by leading it.")
    if POINTS[card] == min(POINTS[held] for held in playable(view)):
        return Message("None of your cards risks fewer points.")
    trumps = strongest_first(held for held in playable(view) if held.suit is view.trump)
    if trumps and card not in trumps and POINTS[card] < POINTS[trumps[0]] + _TRUMP_WORTH:
        return Message("It saves your best trump, {kept}, for later.", kept=trumps[0])
    return Plural(
        "It is worth {points}, and {count} card that others may hold can beat it.",
        "It is worth {points}, and {count} cards that others may hold can beat it.",
        count=threats,
        points=n_points(POINTS[card]),
    )


def _for_taking(view: TrickView, card: Card, best: Card) -> Message:
    pot = points_in((*view.trick, card))
    if _threats(view, card):
        return Message(
            "It beats {best}, in a trick that is worth {points} so far.",
            best=best,
            points=n_points(pot),
        )
    if isinstance(view, briscola.View):
        before = view.points[view.side_of(view.to_move)]
        if before <= HALF < before + pot:
            return Message("It takes the trick, and with it enough points to win the deal.")
    if len(view.trick) + 1 == view.rules.players:
        return Message("It takes the trick, which is worth {points}.", points=n_points(pot))
    return Message("It beats {best}, and nobody after you can beat it.", best=best)


def _for_letting_go(view: TrickView, card: Card, best: Card) -> Message:
    cards = playable(view)
    if friendships(view)[winning_seat(view, view.trick)] == 1:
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
    takers = strongest_first(held for held in cards if beats(held, best, view.trump))
    if takers:
        return Message(
            "The trick is worth {points} so far: let it go, and keep {kept} for later.",
            points=n_points(points_in(view.trick)),
            kept=takers[0],
        )
    if POINTS[card] == min(POINTS[held] for held in cards):
        return Message("You cannot beat {best}, and no card gives fewer points away.", best=best)
    kept = tuple(held for held in cards if held is not card)
    return Message("You cannot beat {best}, and this leaves you {kept}.", best=best, kept=kept)
