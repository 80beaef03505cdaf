"""The drawings that cards are made of. They use no font, id or style sheet, so pictures can share any page."""

from cardrules._core.cards import Rank, Suit

INK, RED, BLUE, GREEN, PURPLE = "#222", "#c22", "#259", "#273", "#72a"
GOLD, BROWN, STEEL, SKIN = "#ec3", "#642", "#9ce", "#fdb"


def _path(outline: str, fill: str = "none") -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _outlined(*parts: str) -> str:
    return f'<g stroke="{INK}" stroke-width=".7">{"".join(parts)}</g>'


# The strokes of a pen, 10 wide and 14 high.
GLYPHS = {
    "A": "M0 14L5 0l5 14M2 9.5h6",
    "2": "M1 3.5C1-1 9-1 9 3.7 9 7 2 10 1 14h8.5",
    "3": "M1 0h8L4.5 5.5C11 5 10.5 14 4.7 14Q2 14 .8 12",
    "4": "M7.5 14V0L0 10h10",
    "5": "M9 0H2L1.3 6C11 2.5 11.5 14 4.7 14Q2 14 .8 12",
    "6": "M8 .5C2-1.5.8 5 .8 9.7a4.2 4.3 0 0 0 8.4 0 4.2 4.3 0 0 0-8.4 0",
    "7": "M.5 0h9L4 14",
    "8": "M5 6.3C0 6 0 0 5 0s5 6 0 6.3C-1 6.5-1 14 5 14s6-7.5 0-7.7",
    "9": "M2 13.5C8 15.5 9.2 9 9.2 4.3a4.2 4.3 0 0 0-8.4 0 4.2 4.3 0 0 0 8.4 0",
    "10": "M-2 1.5L0 0v14M7.8 0c-5 0-5 14 0 14s5-14 0-14",
    "J": "M4 0h4.5v10c0 5.3-7.5 5.3-7.5 0",
    "Q": "M5 0C-1.5 0-1.5 14 5 14S11.5 0 5 0M5.5 10l5 5",
    "K": "M1 0v14M9 0L1 8.5M4 5.5L9.5 14",
    "F": "M9 0H1.5v14M1.5 6.5H8",
    "C": "M9.3 2.5C7-2 .5-.5.5 7S7 16 9.3 11.5",
    "R": "M1 14V0h4a3.8 3.8 0 0 1 0 7.6H1M5 7.6L9.5 14",
}
STAR = _path("M0-10L2.6-3.4 9.5-3 4.2 1.5 6 8.5 0 4.5-6 8.5-4.2 1.5-9.5-3-2.6-3.4Z", PURPLE)

COLOURS = {
    "french": {Suit.CLUBS: INK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: INK},
    "italian": {Suit.CLUBS: GREEN, Suit.DIAMONDS: "#960", Suit.HEARTS: RED, Suit.SPADES: BLUE},
}

# A mark is 20 high around the origin; a sword or a baton is 36.
MARKS = {
    "french": {
        Suit.CLUBS: _path(
            "M-2.5-1.5a4.6 4.6 0 1 1 5 0A4.6 4.6 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4A4.6 4.6 0 1 1-2.5-1.5Z", INK
        ),
        Suit.DIAMONDS: _path("M0-10Q3-4 8 0 3 4 0 10-3 4-8 0-3-4 0-10Z", RED),
        Suit.HEARTS: _path("M0 10C-13-1-10-9-5-9Q-1-9 0-4 1-9 5-9C10-9 13-1 0 10Z", RED),
        Suit.SPADES: _path("M0-10C-13 0-10 6-5 6Q-2 6-1 3-1 8-4 10H4Q1 8 1 3 2 6 5 6C10 6 13 0 0-10Z", INK),
    },
    "italian": {
        Suit.CLUBS: _outlined(
            _path("M2.5 1Q7 0 7-6 2.5-5 2.5 1ZM-2 8Q-6.5 7-6 2-2 3-2 8Z", "#4a3"),
            _path("M-1.5 18L-2.4 0-4.5-3-3-4-4-12C-6-20 6-20 4-12L5.5-10 3.3-8 1.5 18Z", "#b73"),
            _path("M-1-13q1.5-1 2 1M0-6v3M0 5v3"),
        ),
        Suit.DIAMONDS: _outlined(
            _disc(0, 0, 9.5, GOLD),
            _disc(0, 0, 6.5, "#fe8"),
            _path("M0-5L1.5-1.5 5 0 1.5 1.5 0 5-1.5 1.5-5 0-1.5-1.5Z", RED),
        ),
        Suit.HEARTS: _outlined(
            _path("M-8-10H8C8-2 4 0 1.5 1Q3.5 3 1 5 2 8 6 8.5V10H-6V8.5Q-2 8-1 5-3.5 3-1.5 1C-4 0-8-2-8-10Z", GOLD),
            _path("M-7.8-7.5H7.8L6.5-3.5H-6.5Z", RED),
        ),
        Suit.SPADES: _outlined(
            _path("M0-18L2.4-12 2 9H-2L-2.4-12ZM0-13V9", STEEL),
            _path("M-5.5 8H5.5V10.5H1.3V15Q3 18 0 18T-1.3 15V10.5H-5.5Z", GOLD),
        ),
    },
}  # fmt: skip

_FACE = (
    _disc(0, 0, 6, SKIN)
    + _disc(-2.2, -0.5, 0.4, INK)
    + _disc(2.2, -0.5, 0.4, INK)
    + _path("M-1.5 2.8q1.5 1 3 0")
)
_YOUTH = (
    _FACE + _path("M-7.5-2.5C-9-10 9-11 7.5-3.5Z", RED) + _path("M2-7Q5-14 11-12 9-7 2-7Z", GOLD)
)
_LADY = (
    _path("M-6-4C-11 4-8 7-11 11H11C8 7 11 4 6-4Z", "#c63")
    + _FACE
    + _path("M-6-3.5L-5-8-2.5-7 0-11 2.5-7 5-8 6-3.5Q0-6-6-3.5Z", GOLD)
)
_KING = (
    _FACE
    + _path("M-6 0Q-7 8 0 11.5 7 8 6 0 4 5 0 4.5-4 5-6 0Z", "#eee")
    + _path("M-6-3L-8-13-3.5-8.5 0-14 3.5-8.5 8-13 6-3Z", GOLD)
)
_JESTER = (
    _FACE
    + _path("M-6-3Q-7-8-12-5-10-14-3-9-3-13 0-16 3-13 3-9 10-14 12-5 7-8 6-3Z", PURPLE)
    + "".join(_disc(x, y, 1.5, GOLD) for x, y in [(-12, -4), (0, -16), (12, -4)])
)


def placed(shape: str, x: float, y: float, scale: float = 1) -> str:
    """The shape with its origin moved to (x, y)."""
    size = "" if scale == 1 else f" scale({scale:.3g})"
    return f'<g transform="translate({x:.4g} {y:.4g}){size}">{shape}</g>'


def _bust(head: str, colour: str) -> str:
    coat = _path("M-20 36V14Q-18 3-6 1H6Q18 3 20 14V36Z", colour) + _disc(0, 22, 11.5, "#fff")
    return _outlined(
        coat, _path("M-12 2.5L-7 9-3 5 0 9.5 3 5 7 9 12 2.5 0-2Z", GOLD), placed(head, 0, -9, 1.6)
    )


# The figures are about 44 by 76 around the origin. With each, where its suit's mark goes.
JOKER_FIGURE = _bust(_JESTER, PURPLE) + placed(STAR, 0, 22, 0.9)
FIGURES = {
    "french": {
        Rank.JACK: (_bust(_YOUTH, GREEN), 0, 22),
        Rank.QUEEN: (_bust(_LADY, RED), 0, 22),
        Rank.KING: (_bust(_KING, BLUE), 0, 22),
    },
    "italian": {
        Rank.JACK: (
            _outlined(
                _path("M-11 10L-13 34-17 37H-9L-5.5 14-2 37H6L2 34 0 10Z", RED),
                _path("M-9-13Q-16-11-17 2L-13 3-12-4-14 13H3L1-3 12 1 13-3-1-13Z", GREEN),
                _path("M-12.5 2H1.5V5H-13Z", GOLD),
                placed(_YOUTH, -5, -19),
            ),
            13, -13,
        ),
        Rank.QUEEN: (
            _outlined(
                _path("M-16 11Q-24 12-22 27-18 22-17 16Z", BROWN),
                _path(
                    "M-17 16Q-18 8-9 8H3Q7 0 12-1L13-5 15.5-1 23 9Q22 13 19 12L14 8 12 18 19 22 17 31 14 30 15 24 "
                    "8 23 7 37H3.5L3 24H-7L-10 29-9 37H-13L-15 28Z",
                    "#d9a066",
                ),
                _disc(16, 3, 0.5, INK),
                _path("M-11 8H1V17H-11Z", GOLD),
                _path("M-9-11Q-13-8-10 8L-4 13-5 22H1L-1 20 0 10-2 6-1-4 8-11 6-14-2-10Z", BLUE),
                placed(_YOUTH, -6, -16, 0.9),
            ),
            12, -22,
        ),
        Rank.KING: (
            _outlined(
                _path("M-11-13Q-20-9-22 37H12L6 0 13 2 14-3 1-13Z", RED),
                _path("M-8-11L-11 37H1L-2-11Z", GOLD),
                _path("M-22 33H11.5L12 37H-22Z", "#eee"),
                placed(_KING, -5, -19, 1.1),
            ),
            14, -12,
        ),
    },
}  # fmt: skip
