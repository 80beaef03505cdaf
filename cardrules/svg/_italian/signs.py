"""The four suit signs, and the ornaments that go with them. Each lies around the origin."""

from cardrules._core.cards import Suit
from cardrules.svg._pen import GOLD, RED, STEEL, band, disc, outlined, placed, shape, symmetrical

LEAF_GREEN = "#4a4"
PALE_GOLD = "#fe9"
SKY = "#48c"
WOOD = "#c83"


def inked(*parts: str) -> str:
    """The parts, with the fine edge of an engraving."""
    return outlined(*parts, width=0.5)


# It grows upwards from the origin, and is 9 long.
LEAF = shape("M0 0Q-4-4 0-9 4-4 0 0V-6", LEAF_GREEN)

FLOWER = inked(
    symmetrical(placed(LEAF, 2, 0, 1, turn=90)),
    shape("M-2-2a2 2 0 1 1 4 0 2 2 0 1 1 0 4 2 2 0 1 1-4 0 2 2 0 1 1 0-4Z", RED),
    disc(0, 0, 1.4, GOLD),
)

BOW = inked(
    symmetrical(
        band("M0 0Q5 7 10 6T17 11", RED, 1.6),
        shape("M0 0Q8-8 11-3T0 0Z", RED),
    ),
    disc(0, 0, 1.9, GOLD),
)

# A coin and a cup are 20 high.
COIN = inked(
    disc(0, 0, 10, GOLD),
    '<circle r="8.6" fill="none" stroke="#a50" stroke-width="1" stroke-dasharray="0 1.93"/>',
    disc(0, 0, 7.1, PALE_GOLD),
    shape(
        "M0-6.5L1.3-3 4.6-4.6 3-1.3 6.5 0 3 1.3 4.6 4.6 1.3 3 0 6.5-1.3 3-4.6 4.6-3 1.3-6.5 0"
        "-3-1.3-4.6-4.6-1.3-3Z",
        "#e82",
    ),
    disc(0, 0, 2, RED),
)

CUP = inked(
    shape("M-1.3 2V6Q-2 8.5-6 9V10.5H6V9Q2 8.5 1.3 6V2Z", GOLD),  # foot
    shape("M-7.5-5C-8 1-4 3.5 0 3.5S8 1 7.5-5Z", RED),  # bowl
    shape("M-4.5-3Q-4.5 2 0 3.5 4.5 2 4.5-3M0-3V3.5", GOLD),
    shape("M-6.5-6Q-5-9.5 0-9.5T6.5-6Z", LEAF_GREEN),  # lid
    shape("M-8.5-6H8.5L7.6-3H-7.6Z", GOLD),  # rim
    disc(0, -10.2, 1.3, RED),
    shape("M-2.8 5.2Q0 3 2.8 5.2 0 7.4-2.8 5.2Z", LEAF_GREEN),  # knop
)

# A sword and a baton are 36 high, and are held at the lower end.
SWORD = inked(
    shape("M0-18Q3-14 2.6-9L1.9 9H-1.9L-2.6-9Q-3-14 0-18Z", STEEL),  # blade
    shape("M0-18Q3-14 2.6-9L1.9 9H0Z", SKY),
    shape("M-1.3 10H1.3L1.6 13 1 16H-1L-1.6 13Z", RED),  # grip
    shape("M-6 7Q-4 9 0 8 4 9 6 7 7 11 0 10.8-7 11-6 7Z", GOLD),  # guard
    disc(0, 16.6, 1.8, GOLD),
)


def baton(colour: str) -> str:
    """A knotted club that still has two leaves."""
    return inked(
        placed(LEAF, 1.8, 4, 0.8, turn=38),
        placed(LEAF, -1.4, 10, 0.7, turn=-40),
        shape(
            "M-1.6 18Q-1.4 6-2.6-1L-5-4-3.2-5.5Q-6.5-17 0-18 5.5-18 4.3-11L6-9.5 3.7-7"
            "Q1.5 4 1.6 18Z",
            colour,
        ),
        shape("M-3-15.2Q0-13 3.3-15.5M-1-10q1.5-1 1.5 1.5M0-4v4M0 8v4"),
    )


SIGNS = {Suit.CLUBS: baton(WOOD), Suit.DIAMONDS: COIN, Suit.HEARTS: CUP, Suit.SPADES: SWORD}
LONG_SUITS = (Suit.CLUBS, Suit.SPADES)
