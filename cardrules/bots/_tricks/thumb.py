"""Playing a card to a trick by rules of thumb, in both Briscolas. They know the usual ranking."""

from collections.abc import Sequence
from functools import cache
from math import comb, fsum
from random import Random
from typing import NamedTuple, TypeAlias

from cardrules import briscola, chiamata
from cardrules._core.cards import Card, Cards, Suit
from cardrules._core.contract import unseen_by
from cardrules._core.tricks import PACK, POINTS, STRENGTH, beats, best_card, points_in
from cardrules.bots._tricks.masks import HALF

TrickView: TypeAlias = briscola.View | chiamata.View
TrickState: TypeAlias = briscola.State | chiamata.State

# In points, from the 2 to the ace: what it costs to part with a card, and to lead it.
# They were tuned by self-play.
_KEEP_PLAIN = (0, 0.01, 0.02, 0.03, 0.04, 0.05, 0.06, 0.07, 1, 1.2)
_KEEP_TRUMP = (5, 5.1, 5.2, 5.3, 5.4, 6, 7, 8, 12.5, 19)
_LEAD_PLAIN = (1, 1.1, 1.2, 1.3, 1.4, 0.5, 2.4, 7, 11, 14)
_LEAD_TRUMP = (4, 4.5, 5, 5.5, 6, 9, 10, 12, 16, 17)
_TEMPO = 1.5  # whoever takes a trick has to lead the next
_DECISIVE = 100  # more than any trick is worth
_POINTS_TO_COME = 2  # from each player who has yet to play
_PARTNER_HELPS = 0.7  # how often a partner who could save a trick does
# How often a player who can take a trick does: nobody spends a trump on nothing.
_KEEN_ANYWAY = 0.2
_KEENER_BY_POINT = 0.08


class Costs(NamedTuple):
    """What cards are worth under one suit of trumps."""

    keep: dict[Card, float]
    lead: dict[Card, float]
    answer: dict[Card, dict[Card, float]]
    """With two players: by the card led, what each answer gains."""


@cache
def costs(trump: Suit | None) -> Costs:
    def by_card(plain: Sequence[float], trumps: Sequence[float]) -> dict[Card, float]:
        return {card: (trumps if card.suit is trump else plain)[STRENGTH[card]] for card in PACK}

    def gain(led: Card, card: Card) -> float:
        stake = POINTS[led] + POINTS[card] - _TEMPO
        if beats(card, led, trump):
            return stake - keep[card]
        return -stake - keep[card]

    keep = by_card(_KEEP_PLAIN, _KEEP_TRUMP)
    answer = {led: {card: gain(led, card) for card in PACK} for led in PACK}
    return Costs(keep, by_card(_LEAD_PLAIN, _LEAD_TRUMP), answer)


def playable(view: TrickView) -> list[Card]:
    """The legal moves that are cards."""
    return [move for move in view.legal_moves if isinstance(move, Card)]


def friendships(view: TrickView) -> list[float]:
    """By seat, the chance that it is on the viewer's side."""
    return [_friendship(view, seat) for seat in range(view.rules.players)]


def _friendship(view: TrickView, seat: int) -> float:
    viewer = view.to_move
    if seat == viewer:
        return 1
    if isinstance(view, briscola.View):
        return 1 if view.side_of(seat) == view.side_of(viewer) else 0
    if view.partner is not None:
        callers = (view.caller, view.partner)
        return 1 if (seat in callers) == (viewer in callers) else 0
    # The partner is secret: one of the caller's four others, or of a defender's three.
    if viewer == view.caller:
        return 1 / 4
    return 0 if seat == view.caller else 2 / 3


def winning_seat(view: TrickView, trick: Cards) -> int:
    return (view.leader + trick.index(best_card(trick, view.trump))) % view.rules.players


def passive(view: TrickView) -> Card:
    """The card with the fewest points; of those, no trump, and then the weakest."""
    return min(
        playable(view), key=lambda card: (POINTS[card], card.suit is view.trump, STRENGTH[card])
    )


def _cheapest_first(view: TrickView) -> list[Card]:
    return sorted(playable(view), key=lambda card: (card.suit is view.trump, STRENGTH[card]))


def greedy(view: TrickView) -> Card:
    """Lead the cheapest card; answer with the best swing in points, the cheapest on a tie."""
    cards = _cheapest_first(view)
    if not view.trick:
        return cards[0]
    friends = friendships(view)

    def swing(card: Card) -> int:
        trick = (*view.trick, card)
        if friends[winning_seat(view, trick)] > 0.5:
            return points_in(trick)
        return -points_in(trick)

    return max(cards, key=swing)


def eager(view: TrickView, rng: Random) -> Card:
    """As a child plays: lead any card, and take every trick, an empty one or a partner's too."""
    cards = _cheapest_first(view)
    if not view.trick:
        return cards[int(rng.random() * len(cards))]
    best = best_card(view.trick, view.trump)
    takers = [card for card in cards if beats(card, best, view.trump)]
    if takers:
        return takers[0]
    return cards[0]


def heuristic(view: TrickView) -> Card:
    """The card that gains most in this trick, less what it would be worth later."""
    cards = playable(view)
    if isinstance(view, briscola.View) and view.rules.players == 2 and view.trick:
        return max(cards, key=lambda card: _answer_worth(view, card))
    unseen = unseen_by(view)
    if view.rules.players == 2:
        return max(cards, key=lambda card: _lead_worth(view, card, unseen))
    friends = friendships(view)
    return max(cards, key=lambda card: _table_worth(view, card, unseen, friends))


def _answer_worth(view: briscola.View, card: Card) -> float:
    led = view.trick[0]
    cost = costs(view.trump)
    worth = cost.answer[led][card]
    winner = view.to_move if beats(card, led, view.trump) else view.leader
    sign = 1 if winner == view.to_move else -1
    if view.points[winner] + POINTS[led] + POINTS[card] > HALF:
        worth += sign * _DECISIVE
    if view.trump_card and view.stock_size == 2:  # whoever loses this trick draws the turned card
        worth -= sign * cost.keep[view.trump_card] / 2
    return worth


def _lead_worth(view: TrickView, card: Card, unseen: Sequence[Card]) -> float:
    """Minus the best answer that the other player can be expected to hold."""
    cost = costs(view.trump)
    other = 1 - view.to_move
    answers = cost.answer[card]
    expected = max((answers[held] for held in view.known[other]), default=-_DECISIVE)
    hidden = view.hand_sizes[other] - len(view.known[other])
    if hidden:
        # A card is the best answer in each hand whose other hidden cards are all worse.
        gains = sorted(max(answers[held], expected) for held in unseen)
        total = fsum(gain * comb(worse, hidden - 1) for worse, gain in enumerate(gains))
        expected = total / comb(len(gains), hidden)
    return -expected - cost.keep[card] - cost.lead[card] / 2


def _table_worth(
    view: TrickView, card: Card, unseen: Sequence[Card], friends: Sequence[float]
) -> float:
    """The points that the side can expect from the trick, with the players still to come."""
    players = view.rules.players
    trick = (*view.trick, card)
    best = best_card(trick, view.trump)
    pot = points_in(trick)
    higher = len([other for other in unseen if beats(other, best, view.trump)])
    keenness = min(1, _KEEN_ANYWAY + _KEENER_BY_POINT * pot)

    ours = friends[winning_seat(view, trick)]  # the chance that the trick stays with the side
    for place in range(len(trick), players):
        seat = (view.leader + place) % players
        if any(beats(other, best, view.trump) for other in view.known[seat]):
            can_take = 1.0
        else:
            hidden = view.hand_sizes[seat] - len(view.known[seat])
            can_take = 1 - comb(len(unseen) - higher, hidden) / comb(len(unseen), hidden)
        saved = friends[seat] * (1 - ours) * _PARTNER_HELPS
        lost = (1 - friends[seat]) * ours
        ours += keenness * can_take * (saved - lost)

    stake = pot + _POINTS_TO_COME * (players - len(trick))
    return (2 * ours - 1) * stake - costs(view.trump).keep[card]
