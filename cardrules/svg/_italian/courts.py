"""The fante, the cavallo and the re: whole figures, each dressed in the livery of its suit."""

from typing import NamedTuple

from cardrules._core.cards import Rank, Suit
from cardrules.svg._italian.signs import LEAF_GREEN, LONG_SUITS, PALE_GOLD, SIGNS, SKY, inked
from cardrules.svg._pen import (
    BLUE,
    BROWN,
    GOLD,
    INK,
    RED,
    SKIN,
    STEEL,
    WHITE,
    band,
    disc,
    line,
    mirrored,
    placed,
    shape,
)


class Livery(NamedTuple):
    """What tells one suit's court from another's."""

    coat: str
    cloak: str
    hose: str
    hair: str
    horse: str
    hat: str
    beard: str
    """The outline of the king's."""
    faces_left: bool = False
    horse_rears: bool = False


_BERET = shape("M-2-7Q-6-14-12-10-8-10-6-5Z", WHITE) + shape("M-7-3Q-8-8-1-8 7-9 7-4 0-2-7-3Z", RED)
_BRIMMED_HAT = shape("M-4-4L-3-10H3L4-4Z", BLUE) + shape("M-9-3Q0-7 9-3 0-1.5-9-3Z", GOLD)
_HELMET = shape("M1-8Q0-14-6-13-11-12-10-4-8-10-3-7Z", RED) + shape(
    "M-5.5 3Q-7-8 0-8T5.5 3L4-2.5H-4Z", STEEL
)
_HUNTING_CAP = shape("M-2-6Q-5-12-10-13-9-7-4-4Z", RED) + shape(
    "M-6.5-2.5Q-4-9 2-10.5L5-5 9-2.5Z", LEAF_GREEN
)
_CROWN = shape("M-5-3L-7-10.5-3.3-7 0-12 3.3-7 7-10.5 5-3Q0-4.5-5-3Z", GOLD) + disc(
    0, -5.8, 0.9, RED
)

_LIVERIES = {
    Suit.CLUBS: Livery(
        coat=LEAF_GREEN,
        cloak=GOLD,
        hose=RED,
        hair=BROWN,
        horse="#b74",
        hat=_HUNTING_CAP,
        beard="M-4.2 1Q-6 9 0 9.5 6 9 4.2 1 3 5 0 4.6-3 5-4.2 1Z",
    ),
    Suit.DIAMONDS: Livery(
        coat=GOLD,
        cloak=BLUE,
        hose=LEAF_GREEN,
        hair="#d82",
        horse="#ecb",
        hat=_BERET,
        beard="M-1.5 4.8L0 9 1.5 4.8Z",
        faces_left=True,
    ),
    Suit.HEARTS: Livery(
        coat=RED,
        cloak=LEAF_GREEN,
        hose=PALE_GOLD,
        hair="#a53",
        horse="#aab",
        hat=_BRIMMED_HAT,
        beard="M-4.2 1Q-5 9 0 14 5 9 4.2 1 3 5 0 4.6-3 5-4.2 1Z",
        faces_left=True,
    ),
    Suit.SPADES: Livery(
        coat=SKY,
        cloak=RED,
        hose=STEEL,
        hair="#433",
        horse=WHITE,
        hat=_HELMET,
        beard="M-4.2 1Q-5 7-2.5 11L0 8 2.5 11Q5 7 4.2 1 3 5 0 4.6-3 5-4.2 1Z",
        horse_rears=True,
    ),
}

_GROUND = shape("M-22 40Q-20 34-10 35T8 34.5 22 40Q0 43-22 40Z", "#bd8")


def court(rank: Rank, suit: Suit) -> str:
    """The picture of a jack, a queen or a king, who in this pack are all men."""
    livery = _LIVERIES[suit]
    draw = {Rank.JACK: _fante, Rank.QUEEN: _cavallo, Rank.KING: _re}[rank]
    picture = inked(_GROUND, draw(livery, suit))
    if livery.faces_left:
        return mirrored(picture)
    return picture


def _head(livery: Livery, hat: str, beard: str = "") -> str:
    parts = [
        shape("M-4.5-4Q-8 2-6 6.5-3 7.5-2 5H2Q3 7.5 6 6.5 8 2 4.5-4Z", livery.hair),
        shape("M-4-3Q-4.8 5.4 0 5.8 4.8 5.4 4-3Z", SKIN),
        shape(beard, livery.hair) if beard else "",
        line("M-1.6-.3h.1M2.2-.3h.1", INK, 1.1),  # eyes
        line("M.5 .2l.6 1.8H.2", "#a65", 0.4),  # nose
        line("M-.7 3.5H1.3", RED, 0.7),  # mouth
        hat,
    ]
    return "".join(parts)


def _holding(suit: Suit, x: float, y: float, scale: float = 1) -> str:
    """A hand at (x, y), which grips a sword or a baton, or holds up a coin or a cup."""
    if suit in LONG_SUITS:
        sign = placed(SIGNS[suit], 0, -12.5, 0.95)
    else:
        sign = placed(SIGNS[suit], 0, -9, 0.85)
    return placed(sign, x, y, scale) + disc(x, y, 1.9, SKIN)


def _fante(livery: Livery, suit: Suit) -> str:
    parts = [
        shape("M-10-20Q-21-6-20 17-13 14-6 16L0-20Z", livery.cloak),
        shape("M-11 5Q-12 14-10 20-11 26-9.5 34H-6.5Q-5 26-5.8 20L-4 5Z", livery.hose),
        shape("M-4 5Q-3 14-1 20-1 27 1.5 34H4.5Q5 26 3.2 19L3 5Z", livery.hose),
        shape("M-11.2 25H-5L-6 38H-14.5Q-14 36-10 34.5Z", BROWN),  # boots
        shape("M-1.2 25H5L4.8 34.5Q9 36 9.5 38H1Z", BROWN),
        shape("M-9.5-5L-13.5 9Q-4 12.5 5.5 9L1.5-5Z", livery.coat),  # skirt
        band("M-13 8.5Q-4 12 5 8.5", livery.cloak, 1.4),
        shape("M-7-4L-9 7M-4-4V8M-1-4L1 7"),
        band("M-11-17L-16.5-10-11-5M3-17L7-7 13-8", livery.coat, 3.6),  # arms
        shape("M-11-19Q-4-23 3-19L1.5-5H-9.5Z", livery.coat),
        band("M-9.5-18L.5-6.5", livery.cloak, 1.8),  # sash
        band("M-9.5-4.5H1.5", BROWN, 1.6),  # belt
        disc(-10, -4.5, 1.8, SKIN),
        disc(-11, -17.5, 3, livery.cloak),
        disc(3, -17.5, 3, livery.cloak),
        shape("M-9-21L-7-17-4-19-1-17 1-21Z", WHITE),  # collar
        placed(_head(livery, livery.hat), -4, -27, 1.1),
        _holding(suit, 15, -8),
    ]
    return "".join(parts)


def _re(livery: Livery, suit: Suit) -> str:
    parts = [
        shape("M-12-19Q-21 4-22 36-4 40 13 36 11 4 5-19Z", livery.cloak),
        shape("M-10-12Q-15 10-15 35H7Q7 10 3-12Z", WHITE),  # its lining
        line("M-12 24v1.5M-12.5 31v1.5M4 24v1.5M4.5 31v1.5M-4 28v1.5", INK, 0.9),
        band("M-7.5 18V35M-.5 18V35", livery.hose, 3.2),
        shape("M-5.5 34V38.5H-13Q-12 36-9.5 34ZM-2.5 34V38.5H5Q4 36 1.5 34Z", RED),
        shape("M-10-18H2L1.5-3 6 20Q-4 23-14 20L-9.5-3Z", livery.coat),  # robe
        band("M-13.5 19.5Q-4 22.5 5.5 19.5M-4-12V20.5M-9.5-2H1.5", PALE_GOLD, 1.8),
        band("M-12-14L-16-5-11 0M4-14L8-4 13-5", livery.coat, 4.2),  # arms
        band("M-9 6L-17-24", GOLD, 0.9),  # sceptre
        disc(-17.3, -25, 2, GOLD),
        disc(-10.5, 0.5, 1.9, SKIN),
        shape("M-9-21Q-15-19-15.5-12-4-7 7.5-12 7-19 1-21Z", WHITE),  # ermine
        line("M-12-15v1.3M-8.5-13v1.3M.5-13v1.3M4-15v1.3", INK, 0.9),
        placed(_head(livery, _CROWN, livery.beard), -4, -26.5, 1.15),
        _holding(suit, 15, -5),
    ]
    return "".join(parts)


def _cavallo(livery: Livery, suit: Suit) -> str:
    hind_legs = _leg(livery, "M-9 18L-10 27", -7, 35) + _leg(livery, "M-14 17L-17 27", -15.5, 36)
    mounted = _horse(livery) + _rider(livery, suit)
    if livery.horse_rears:
        forelegs = _leg(livery, "M9 14L18 15", 18, 22) + _leg(livery, "M7 17L14 22", 11, 28)
        return hind_legs + placed(forelegs + mounted, -0.5, 0, 0.93, turn=-13)
    forelegs = _leg(livery, "M10 15L18 20", 15.5, 27) + _leg(livery, "M7 18L8 27", 7, 36)
    return hind_legs + forelegs + mounted


def _leg(livery: Livery, to_the_knee: str, x: float, y: float) -> str:
    """A horse's leg, with its hoof at (x, y)."""
    hoof = placed(shape("M-1.6-.6H1.6L2.6 2H-1.8Z", INK), x, y)
    return band(f"{to_the_knee}L{x} {y}", livery.horse, 2.4) + hoof


def _horse(livery: Livery) -> str:
    parts = [
        shape("M-17 6Q-25 6-23 27-19 22-18.5 12Z", BROWN),  # tail
        shape("M0 5Q1-8 12-11.5L8 3Z", BROWN),  # mane
        shape(
            "M-19 11Q-19 3-10 4L2 5Q6-6 12-9L13-13.5 15.5-9.5Q18-8 22.5 1.5 22.5 4.5"
            " 19.5 4L14.5-.5Q14 6 13.5 11 13 20 5 20.5L-8 20Q-10 24-15 24-19 19-19 11Z",
            livery.horse,
        ),
        disc(16.2, -5, 0.5, INK),
        line("M21.3-.5L18 2.5M13.3-8L15 -1M18.5 2Q9 6 1-1M3 8Q8 14 13.3 11", RED, 0.9),
        shape("M-12 4H2V15Q-5 18-12 15Z", livery.cloak),  # saddle cloth
        band("M-12 15Q-5 18 2 15", PALE_GOLD, 0.9),
    ]
    return "".join(parts)


def _rider(livery: Livery, suit: Suit) -> str:
    parts = [
        shape("M-9-16Q-16-13-21-2-15-3-9 1Z", livery.cloak),
        band("M-2-13L4-13 9-18", livery.coat, 3.2),  # the raised arm
        band("M-6 3L-1 9-2.5 15", livery.hose, 4),
        shape("M-4.8 13H.5L-.5 20 3.5 22.5H-4.5Z", BROWN),  # boot
        shape("M-11-15Q-6-19-.5-15L-1.5-3 1 4Q-6 7-12.5 5L-10-3Z", livery.coat),
        band("M-10-2.5H-1.5", BROWN, 1.3),  # belt
        band("M-9.5-13L-8-5-1-2", livery.coat, 3.2),
        disc(-9.5, -13.5, 2.7, livery.cloak),
        disc(0.5, -1.5, 1.7, SKIN),
        placed(_head(livery, livery.hat), -5.5, -22.5),
        _holding(suit, 10, -19, 0.82),
    ]
    return "".join(parts)
