"""Auctions of chiamata, as seat 0 sees them."""

from cardrules import chiamata
from tests.bots.tricks.positions import view_of

BLANKS = "4c 4d 4s 5c 5d 5s 6c 6d"


def filled(hand):
    """The hand, made up to eight with low cards that are not hearts."""
    return " ".join(f"{hand} {BLANKS}".split()[:8])


def in_auction(hand, bids, bidding="points", first=0):
    rules = chiamata.Rules(bidding=bidding)
    hands = [filled(hand), 8, 8, 8, 8]
    return view_of(chiamata.position(rules, hands=hands, bids=bids, first=first))


def to_bid(hand, over=None, bidding="points"):
    """Seat 0 is to open the auction, or to answer the bid `over`."""
    if over is None:
        return in_auction(hand, [], bidding)
    return in_auction(hand, [f"bid {over}"], bidding, first=4)


def to_call(hand, bid, bidding):
    """Seat 0 has won the auction."""
    return in_auction(hand, [f"bid {bid}", *["pass"] * 4], bidding)
