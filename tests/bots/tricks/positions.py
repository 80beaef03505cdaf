"""Small positions of the two Briscolas. Clubs are trumps, and seat 0 is to move."""

from random import Random

import attrs

from cardrules import briscola, chiamata, game_of
from tests.support import cards


def view_of(state):
    return game_of(state).observe(state, state.to_move)


def hands_around(hand, trick, players, others=None):
    """The viewer's hand, and for each other seat its cards in `others` or else unknown ones."""
    size = len(hand.split())
    to_come = players - 1 - len(cards(trick))
    hands = [hand, *[size] * to_come, *[size - 1] * len(cards(trick))]
    for seat, held in (others or {}).items():
        hands[seat] = " ".join([held, *"?" * (hands[seat] - len(cards(held)))])
    return hands


def at_briscola(hand, trick="", players=2, *, trump="7c", shown=None, rules=None, **setup):
    """The view of seat 0. `shown` has, by seat, the cards that it knows another player to hold."""
    rules = rules or briscola.Rules(players=players)
    if setup.get("stock_size") == 0:
        trump = "clubs"
    hands = hands_around(hand, trick, rules.players, shown)
    known = [(shown or {}).get(seat, "") for seat in range(rules.players)]
    state = briscola.position(rules, hands=hands, trick=trick, trump=trump, known=known, **setup)
    return view_of(state)


def at_chiamata(hand, trick="", *, caller, partner, target=61, called="Ac", **setup):
    """The view of seat 0 in the play. The partner holds the called card, unless it is played."""
    rules = chiamata.Rules(bidding="points")
    is_placed = called in f"{hand} {trick} {setup.get('taken')}"
    hands = hands_around(hand, trick, 5, None if is_placed else {partner: called})
    bids = [f"bid {target}", *["pass"] * 4]
    setup |= {"bids": bids, "called": called, "partner": partner, "first": caller, "to_move": 0}
    return view_of(chiamata.position(rules, hands=hands, trick=trick, **setup))


def choice(bot, view):
    return str(bot(view, Random(0)))


def with_points(view, *points):
    """The view with another score, which the bots read from `points` and not from the piles."""
    return attrs.evolve(view, points=points)
