"""Deals of Briscola chiamata for the tests."""

from cardrules import chiamata
from cardrules.chiamata import Rules, position

POINTS = Rules(bidding="points")
PASSES = ["pass"] * 4
START = chiamata.new_game(seed=1)


def won(bid, hand="? ? ? ? ? ? ? ?", rules=Rules(), **options):  # noqa: B008
    """Seat 0 has won the auction with `bid`."""
    return position(rules, **{"hands": [hand, 8, 8, 8, 8], "bids": [bid, *PASSES], **options})
