"""The aces: an eagle with a coin, a covered urn, a sabre in a wreath, and a club in leaf."""

from cardrules._core.cards import Suit
from cardrules.svg._italian.signs import COIN, LEAF, LEAF_GREEN, PALE_GOLD, SKY, WOOD, inked
from cardrules.svg._pen import (
    BROWN,
    GOLD,
    RED,
    STEEL,
    WHITE,
    band,
    disc,
    placed,
    shape,
    symmetrical,
)

# It hangs from the origin.
_FEATHER = "M0 0Q-4 10 0 19 4 10 0 0V14"


def _feathers(x: float, y: float, turns: range, scale: float, colour: str) -> str:
    return "".join(placed(shape(_FEATHER, colour), x, y, scale, turn) for turn in turns)


_EAGLE = inked(
    symmetrical(
        _feathers(0, 14, range(-36, 1, 18), 1.35, WOOD),  # tail
        band("M6 12L14 23M14 23l5 1M14 23l3 5M14 23l-1 5", GOLD, 1.4),  # claw
        _feathers(17, -14, range(-10, 30, 12), 1.5, BROWN),  # wing
        _feathers(17, -17, range(-20, 50, 16), 0.9, WOOD),
        shape("M5-8Q11-11 14-19 17-25 22-27 24-18 20-13L18-14 16-9 14-10 11-5Z", GOLD),
        shape("M9.5-30.5Q15-31 14.5-25 12.5-27.5 9-26.5Z", RED),  # beak
        shape("M0-8V-20Q0-32 6-32.5 10-32.5 10-27 5-26 6-20L9-8Z", WOOD),  # neck
        shape("M2-20l1.5 2 1.5-2M2-15l2 2 2-2"),
        disc(6.8, -29.3, 0.9, WHITE),
    ),
    shape("M-5-34L-7.5-41-3.5-38 0-43 3.5-38 7.5-41 5-34Z", GOLD),  # crown
    disc(0, 3, 14.5, RED),
    placed(COIN, 0, 3, 1.25),
)

_URN = inked(
    symmetrical(band("M13-12C24-20 25 0 12 6q-3 4 2 5", LEAF_GREEN, 2)),  # handles
    shape("M-3 12V25Q-4 32-14 34H14Q4 32 3 25V12Z", GOLD),  # foot
    shape("M-15 34H15L17 39H-17Z", RED),
    shape("M-15-10C-17 8-9 16 0 16S17 8 15-10Z", RED),  # bowl
    shape("M-11 0Q-10 13 0 16 10 13 11 0Z", GOLD),
    shape("M-4 0Q-5 11 0 16 5 11 4 0Z", LEAF_GREEN),
    shape("M-15.3-8H15.3L14.8 1Q0 4-14.8 1Z", SKY),  # frieze
    *(disc(x, -3, 1.9, PALE_GOLD) for x in range(-12, 13, 6)),
    shape("M-14-13Q-13-24-3-27L-2-32H2L3-27Q13-24 14-13Z", LEAF_GREEN),  # lid
    shape("M-7-13Q-7-22-1.5-27H1.5Q7-22 7-13Z", GOLD),
    shape("M0-15Q-4-19 0-25 4-19 0-15Z", RED),
    shape("M-17-13H17L15.5-8H-15.5Z", GOLD),  # rim
    shape("M0-42Q7-34 0-31-7-34 0-42Z", RED),
    shape("M-7 22Q0 16 7 22 0 28-7 22Z", SKY),  # knop
)

# Each pair of leaves on the right half of the wreath: where it grows, and which way.
_WREATH = [(5, 11, 65), (11.5, 7, 40), (15.5, 0, 15), (16.5, -7, -8), (14.5, -14, -30)]

_SABRE = inked(
    symmetrical(
        band("M0 12C20 9 21-14 10-20", BROWN, 0.6),
        *(placed(LEAF, x, y, 0.85, turn - 30) for x, y, turn in _WREATH),
        *(placed(LEAF, x, y, 0.85, turn + 30) for x, y, turn in _WREATH),
        *(disc(x, y, 1.2, RED) for x, y, _ in _WREATH),
    ),
    shape("M-3.5 20Q-3-8-6-26-4-37 6-43 3-34 5-24 7-4 3.5 20Z", STEEL),  # blade
    shape("M.5 20Q2.5-8-.5-26 0-36 6-43 3-34 5-24 7-4 3.5 20Z", SKY),
    band("M9 22Q13 34 2 37", GOLD, 1.4),  # knuckle bow
    shape("M-2.3 23H2.3L3 30 2 36H-2L-3 30Z", RED),  # grip
    shape("M-2.5 27l5 1.5M-2.7 31l5 1.5"),
    band("M-12 25Q-13 20-7 21.5H7Q13 23 12 17", GOLD, 2.6),  # guard
    disc(0, 21.5, 3.2, RED),
    disc(0, 38.5, 3.3, GOLD),
)

# Each leaf of the club: where it grows, and which way.
_SHOOTS = [(12, -9, 10), (12, -9, 65), (-11, 2, -15), (-11, 2, -70), (9, 20, 25), (9, 20, 85)]

_CLUB = inked(
    band("M4 0L12-9M-3 10L-11 2M2 27L9 20", BROWN, 1.2),
    *(placed(LEAF, x, y, 1.3, turn) for x, y, turn in _SHOOTS),
    shape(
        "M-4 40Q-2 18-6-4L-12-11-9-15-7.5-14Q-13-34-3-40 12-44 11-28L15-27 14-22 9-20"
        "Q3 6 3.5 40 0 42-4 40Z",
        LEAF_GREEN,
    ),
    shape("M0 41Q1 8 3-14 5-30 2-41 12-41 11-28L15-27 14-22 9-20Q3 6 3.5 40Z", GOLD),
    shape("M-7-36Q-2-43 8-39 11-33 1-32-6-32-7-36Z", RED),  # the cut end
    shape("M-2-36.5q3-2.5 6-.5-2 2.5-6 .5M-4-25q3-2 3 2t-3 1M-2-12v7M5-26l-.5 6"),
    band("M-4 12Q0 17 4.5 14M-3.5 19Q0 24 4 21M-3.5 19Q-13 18-12 26T-18 35", RED, 2.2),
)

ACES = {Suit.CLUBS: _CLUB, Suit.DIAMONDS: _EAGLE, Suit.HEARTS: _URN, Suit.SPADES: _SABRE}
