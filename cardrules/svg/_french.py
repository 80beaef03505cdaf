"""The French pack, and the joker. Each picture is about 44 by 76, around the origin."""

from cardrules._core.cards import RANK_LETTERS, Rank, Suit
from cardrules.svg._pen import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PURPLE,
    RED,
    SKIN,
    WHITE,
    disc,
    glyph,
    outlined,
    placed,
    shape,
)

WIDTH = 64
PAPER = WHITE
CENTRE = (39, 51)  # of the picture, which makes way for the corner

_COLOURS = {Suit.CLUBS: INK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: INK}
# A suit's sign is 20 high, around the origin.
_OUTLINES = {
    Suit.CLUBS: "M-2.5-1.5a4.6 4.6 0 1 1 5 0A4.6 4.6 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4"
    "A4.6 4.6 0 1 1-2.5-1.5Z",
    Suit.DIAMONDS: "M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10Z",
    Suit.HEARTS: "M0 10C-13-1-10-9-5-9Q-1-9 0-4 1-9 5-9C10-9 13-1 0 10Z",
    Suit.SPADES: "M0-10C-13 0-10 6-5 6Q-2 6-1 3-1 8-4 10H4Q1 8 1 3 2 6 5 6C10 6 13 0 0-10Z",
}
_SIGNS = {suit: shape(_OUTLINES[suit], _COLOURS[suit]) for suit in Suit}
_STAR = shape("M0-10L2.6-3.4 9.5-3 4.2 1.5 6 8.5 0 4.5-6 8.5-4.2 1.5-9.5-3-2.6-3.4Z", PURPLE)

# By rank: the size of the signs, the heights of those down each side, and of those between.
_PIPS: dict[int, tuple[float, list[int], list[int]]] = {
    1: (2, [], [0]),
    2: (1.1, [], [-21, 21]),
    3: (1.1, [], [-30, 0, 30]),
    4: (0.9, [-30, 30], []),
    5: (0.9, [-30, 30], [0]),
    6: (0.9, [-30, 0, 30], []),
    7: (0.72, [-30, 0, 30], [-15]),
    8: (0.72, [-30, 0, 30], [-15, 15]),
    9: (0.72, [-30, -10, 10, 30], [0]),
    10: (0.72, [-30, -10, 10, 30], [-20, 20]),
}

_FACE = (
    disc(0, 0, 6, SKIN)
    + disc(-2.2, -0.5, 0.4, INK)
    + disc(2.2, -0.5, 0.4, INK)
    + shape("M-1.5 2.8q1.5 1 3 0")
)
_YOUTH = (
    _FACE
    + shape("M-7.5-2.5C-9-10 9-11 7.5-3.5Z", RED)  # cap
    + shape("M2-7Q5-14 11-12 9-7 2-7Z", GOLD)  # feather
)
_LADY = (
    shape("M-6-4C-11 4-8 7-11 11H11C8 7 11 4 6-4Z", "#c63")  # hair
    + _FACE
    + shape("M-6-3.5L-5-8-2.5-7 0-11 2.5-7 5-8 6-3.5Q0-6-6-3.5Z", GOLD)  # tiara
)
_KING = (
    _FACE
    + shape("M-6 0Q-7 8 0 11.5 7 8 6 0 4 5 0 4.5-4 5-6 0Z", "#eee")  # beard
    + shape("M-6-3L-8-13-3.5-8.5 0-14 3.5-8.5 8-13 6-3Z", GOLD)  # crown
)
_JESTER = (
    _FACE
    + shape("M-6-3Q-7-8-12-5-10-14-3-9-3-13 0-16 3-13 3-9 10-14 12-5 7-8 6-3Z", PURPLE)  # cap
    + "".join(disc(x, y, 1.5, GOLD) for x, y in [(-12, -4), (0, -16), (12, -4)])  # bells
)
_COURTS = {Rank.JACK: (_YOUTH, GREEN), Rank.QUEEN: (_LADY, RED), Rank.KING: (_KING, BLUE)}


def _bust(head: str, colour: str, sign: str) -> str:
    figure = outlined(
        shape("M-20 36V14Q-18 3-6 1H6Q18 3 20 14V36Z", colour),  # coat
        disc(0, 22, 11.5, WHITE),
        shape("M-12 2.5L-7 9-3 5 0 9.5 3 5 7 9 12 2.5 0-2Z", GOLD),  # collar
        placed(head, 0, -9, 1.6),
    )
    return figure + placed(sign, 0, 22, 0.85)


JOKER_CORNER = placed(_STAR, 11, 13, 0.9) + placed(_STAR, 11, 31, 0.6)
JOKER_PICTURE = _bust(_JESTER, PURPLE, _STAR)


def corner(rank: Rank, suit: Suit) -> str:
    """What shows of a card that the next one covers."""
    return _letter(rank, suit) + placed(_SIGNS[suit], 11, 32, 0.75)


def whole(rank: Rank, suit: Suit) -> str:
    """All that is printed on a card. The corner's sign is small, so that nobody counts it."""
    small_sign = placed(_SIGNS[suit], 11, 30, 0.56)
    return _letter(rank, suit) + small_sign + placed(_picture(rank, suit), *CENTRE)


def _letter(rank: Rank, suit: Suit) -> str:
    return placed(glyph(RANK_LETTERS[rank], _COLOURS[suit]), 6, 6)


def _picture(rank: Rank, suit: Suit) -> str:
    sign = _SIGNS[suit]
    if rank in _COURTS:
        head, colour = _COURTS[rank]
        return _bust(head, colour, sign)
    scale, down_the_sides, between = _PIPS[rank]
    spots = [(x, y) for x in (-11, 11) for y in down_the_sides]
    spots += [(0, y) for y in between]
    return "".join(placed(sign, x, y, scale) for x, y in spots)
