"""The cards from 2 to 10, with their signs where the packs of Naples and Piacenza put them."""

from itertools import cycle
from typing import NamedTuple

from cardrules._core.cards import Suit
from cardrules.svg._italian.signs import (
    BOW,
    FLOWER,
    LEAF_GREEN,
    LONG_SUITS,
    SIGNS,
    SKY,
    baton,
    inked,
)
from cardrules.svg._pen import GOLD, INK, RED, SKIN, disc, placed, shape, symmetrical


class Spot(NamedTuple):
    x: float
    y: float
    scale: float
    turn: float = 0


def _rows(scale: float, apart: float, rows: dict[float, int], turn: float = 0) -> list[Spot]:
    """Signs in centred rows. `rows` gives how many stand at each height."""
    return [
        Spot(apart * (place - (count - 1) / 2), y, scale, turn)
        for y, count in rows.items()
        for place in range(count)
    ]


def _facing(scale: float, apart: float, count: int, y: float) -> list[Spot]:
    """Two rows of long signs, with their handles towards the middle of the card."""
    return _rows(scale, apart, {-y: count}) + _rows(scale, apart, {y: count}, turn=180)


_CROSSWISE = Spot(0, 0, 1.1, turn=90)

_ROUND = {
    2: _rows(1.5, 0, {-20: 1, 20: 1}),
    3: _rows(1.2, 0, {-27: 1, 0: 1, 27: 1}),
    4: _rows(1.05, 23, {-22: 2, 22: 2}),
    5: _rows(1.05, 23, {-23: 2, 0: 1, 23: 2}),
    6: _rows(1.03, 23, {-24: 2, 0: 2, 24: 2}),
    7: _rows(0.9, 25, {-26: 2, -9.5: 1, 7: 2, 28: 2}),
    8: _rows(0.82, 23, {-27: 2, -9: 2, 9: 2, 27: 2}),
    9: _rows(0.75, 29, {-27: 2, -9: 2, 0: 1, 9: 2, 27: 2}),
    10: _rows(0.75, 29, {-27: 2, -18: 1, -9: 2, 9: 2, 18: 1, 27: 2}),
}
_CUPS = _ROUND | {
    3: _rows(1.25, 24, {-19: 1, 19: 2}),
    7: _rows(1, 23, {-24: 2, 24: 2}) + _rows(0.85, 15.5, {0: 3}),
}
_LONG = {
    2: _rows(1.3, 21, {2: 2}),
    3: [Spot(0, 2, 1.2, turn=-24), Spot(0, 2, 1.2, turn=24), Spot(0, 0, 1.35)],
    4: _facing(1.05, 20, 2, 22),
    5: [*_facing(0.98, 20, 2, 24), _CROSSWISE],
    6: _facing(1, 13, 3, 20),
    7: [*_facing(0.92, 12.5, 3, 23), _CROSSWISE],
    8: _facing(0.88, 11, 4, 18),
    9: [*_facing(0.8, 11, 4, 20), _CROSSWISE],
    10: _facing(0.78, 9.3, 5, 17),
}

_MASK = inked(
    disc(0, 0, 7.5, SKIN),
    shape("M-7.5-1Q-9-10 0-9.5 9-10 7.5-1 4-6 0-5-4-6-7.5-1Z", GOLD),  # hair
    shape("M-2.5 4.5Q0 8 2.5 4.5Z", RED),  # mouth
    symmetrical(
        shape("M0 1.5Q4 .5 7 3T12 0Q11 7 5 5 2 4 0 3Z", INK),  # moustache
        shape("M1.5-3Q3.5-4.2 5-2.5"),
        disc(3, -1.5, 0.6, INK),
    ),
)
_SHIELD = inked(
    shape("M-6-7Q0-5 6-7V1Q5 6 0 8.5-5 6-6 1Z", SKY),
    shape("M-6-4L3 7 5.5 3-3-6.2-6-7Z", GOLD),
)

# What the packs print among the signs. The 3 of batons has its whiskered mask.
_ORNAMENTS = {
    (2, Suit.CLUBS): placed(BOW, 0, 10),
    (2, Suit.SPADES): placed(BOW, 0, -2),
    (2, Suit.DIAMONDS): placed(FLOWER, 0, 0, 0.9),
    (3, Suit.CLUBS): placed(_MASK, 0, 2, 1.1),
    (3, Suit.SPADES): placed(BOW, 0, 1),
    (4, Suit.CLUBS): placed(FLOWER, 0, 0),
    (4, Suit.DIAMONDS): _SHIELD,
    (4, Suit.HEARTS): placed(FLOWER, 0, 0),
    (4, Suit.SPADES): placed(FLOWER, 0, 0),
}


def pips(count: int, suit: Suit) -> str:
    """The picture of a card that has this many signs."""
    signs = [SIGNS[suit]]
    if suit is Suit.CLUBS:
        signs = [baton(colour) for colour in (RED, LEAF_GREEN, GOLD)]
    if suit in LONG_SUITS and count <= 3:  # these run the whole length of the card
        signs = [f'<g transform="scale(1 1.65)">{sign}</g>' for sign in signs]
    drawn = [
        placed(sign, *spot) for spot, sign in zip(_spots(count, suit), cycle(signs), strict=False)
    ]
    return "".join(drawn) + _ORNAMENTS.get((count, suit), "")


def _spots(count: int, suit: Suit) -> list[Spot]:
    if suit in LONG_SUITS:
        return _LONG[count]
    if suit is Suit.HEARTS:
        return _CUPS[count]
    return _ROUND[count]
