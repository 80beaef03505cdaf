"""A small Briscola bot, measured against the built-in ones. It needs the `arena` extra."""

import sys
from random import Random

from cardrules import Card, bots, briscola
from cardrules.arena import duel
from cardrules.briscola import card_points, trick_winner

TRUMP_WORTH = 5  # what a trump is worth keeping, beyond its points
WORTH_A_TRUMP = 10  # the points of an ace or a 3


def thrifty_bot(view: briscola.View, rng: Random) -> Card:
    """Take points in suit, trump only an ace or a 3, and otherwise give as little as possible."""

    def cost(card: Card) -> int:
        if card.suit is view.trump:
            return card_points(card) + TRUMP_WORTH
        return card_points(card)

    cards = sorted((move for move in view.legal_moves if isinstance(move, Card)), key=cost)
    if not view.trick:
        return cards[0]

    led = view.trick[0]
    takers = [card for card in cards if trick_winner([led, card], view.trump) == 1]
    in_suit = [card for card in takers if card.suit is not view.trump]
    if in_suit and card_points(led) + card_points(in_suit[-1]) > 0:
        return in_suit[-1]
    if takers and card_points(led) >= WORTH_A_TRUMP:
        return takers[0]
    return cards[0]


def main(deals: str = "2000") -> None:
    for rival in (bots.random_bot, bots.greedy_bot, bots.heuristic_bot):
        print(f"against {rival.__name__:14}", duel(briscola, thrifty_bot, rival, deals=int(deals)))


if __name__ == "__main__":
    main(*sys.argv[1:2])
