"""The strokes that cards are drawn with. They use no font, id or style sheet."""

INK = "#222"
WHITE = "#fff"
RED = "#c22"
BLUE = "#259"
GREEN = "#273"
PURPLE = "#72a"
GOLD = "#ec3"
BROWN = "#642"
STEEL = "#9ce"
SKIN = "#fdb"

# The ranks, as strokes of a pen, 10 wide and 14 high.
_GLYPHS = {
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


def shape(outline: str, fill: str = "none") -> str:
    """An SVG path, filled with a colour."""
    return f'<path d="{outline}" fill="{fill}"/>'


def line(course: str, colour: str, width: float) -> str:
    """An SVG path, as a stroke of this colour."""
    return f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def band(course: str, colour: str, width: float) -> str:
    """A thick stroke with an edge of ink: an arm, a leg or a ribbon."""
    return line(course, INK, width + 1) + line(course, colour, width)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def glyph(letter: str, colour: str) -> str:
    """A rank's letter or number, with its top left corner at the origin."""
    return line(_GLYPHS[letter], colour, 2.3)


def outlined(*parts: str, width: float = 0.7) -> str:
    """The parts, each with an edge of ink."""
    return f'<g stroke="{INK}" stroke-width="{width:g}">{"".join(parts)}</g>'


def placed(drawing: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """The drawing with its origin moved to (x, y). `turn` is in degrees, clockwise."""
    transform = f"translate({x:.4g} {y:.4g})"
    if scale != 1:
        transform += f" scale({scale:.3g})"
    if turn:
        transform += f" rotate({turn:g})"
    return f'<g transform="{transform}">{drawing}</g>'


def mirrored(drawing: str) -> str:
    """The drawing with left and right exchanged."""
    return f'<g transform="scale(-1 1)">{drawing}</g>'


def symmetrical(*right_half: str) -> str:
    """The parts, and their reflection."""
    half = "".join(right_half)
    return mirrored(half) + half
