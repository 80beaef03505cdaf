"""A small bot for two-player Briscola, measured against the built-in ones.

It needs the `arena` extra. Run it with: python examples/custom_bot.py [DEALS]
"""

import argparse
from random import Random

from cardrules import Card, bots, briscola
from cardrules.arena import duel
from cardrules.briscola import card_points, trick_winner

TRUMP_COST = 5  # beyond its points, since a trump could win a later trick
HIGH_POINTS = 10  # an ace or a 3, which is worth spending a trump on


def thrifty_bot(view: briscola.View, rng: Random) -> Card:
    """Win points without a trump if it can, trump only an ace or a 3, or else give up the least."""

    def cost(card: Card) -> int:
        if card.suit is view.trump:
            return card_points(card) + TRUMP_COST
        return card_points(card)

    cards = sorted(view.hand, key=cost)
    if not view.trick:
        return cards[0]

    led = view.trick[0]
    winners = [card for card in cards if trick_winner([led, card], view.trump) == 1]
    in_suit = [card for card in winners if card.suit is not view.trump]
    if in_suit and card_points(led) + card_points(in_suit[-1]) > 0:
        return in_suit[-1]
    if winners and card_points(led) >= HIGH_POINTS:
        return winners[0]
    return cards[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure a small bot against the built-in ones.")
    parser.add_argument("deals", type=int, nargs="?", default=2000, help="against each of them")
    deals = parser.parse_args().deals
    for rival in (bots.random_bot, bots.greedy_bot, bots.heuristic_bot):
        print(f"against {rival.__name__:14}", duel(briscola, thrifty_bot, rival, deals=deals))
