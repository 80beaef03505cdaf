"""A ten-line Briscola bot, measured against the built-in ones. It needs the `arena` extra."""

import sys
from random import Random

from cardrules import Card, bots, briscola
from cardrules.arena import duel


def thrifty_bot(view: briscola.View, rng: Random) -> Card:
    """Take a trick in suit when it can, trump only an ace or a 3, and else give as little as possible."""
    hand = sorted(
        view.hand, key=lambda card: briscola.card_points(card) + 5 * (card.suit is view.trump)
    )
    takers = [
        card
        for card in hand
        if view.trick and briscola.trick_winner([*view.trick, card], view.trump)
    ]
    plain = [card for card in takers if card.suit is not view.trump]
    if plain and briscola.card_points(plain[-1]) + briscola.card_points(view.trick[0]) > 0:
        return plain[-1]
    if takers and briscola.card_points(view.trick[0]) >= 10:
        return takers[0]
    return hand[0]


def main(deals: str = "2000") -> None:
    for rival in (bots.random_bot, bots.greedy_bot, bots.heuristic_bot):
        print(f"against {rival.__name__:14}", duel(briscola, thrifty_bot, rival, deals=int(deals)))


if __name__ == "__main__":
    main(*sys.argv[1:2])
