"""One card, face up or down."""

from functools import cache

from cardrules._core.cards import RANK_LETTERS, Card, Rank, Suit
from cardrules.svg._shapes import (
    COLOURS,
    FIGURES,
    GLYPHS,
    JOKER_FIGURE,
    MARKS,
    PURPLE,
    STAR,
    placed,
)

WIDTH, HEIGHT = 64, 96
CORNER = 22  # how much of its width shows the rank and the suit

_ITALIAN_LETTERS = RANK_LETTERS | {Rank.JACK: "F", Rank.QUEEN: "C", Rank.KING: "R"}
# By rank: how many marks stand down each side, and the heights of those between, from -1 to 1.
_PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    2: (0, (-0.7, 0.7)),
    3: (0, (-1, 0, 1)),
    4: (2, ()),
    5: (2, (0,)),
    6: (3, ()),
    7: (3, (-0.5,)),
    8: (3, (-0.5, 0.5)),
    9: (4, (0,)),
    10: (4, (-0.67, 0.67)),
}


def blank(fill: str, stroke: str = "#555", more: str = "") -> str:
    return f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="{fill}" stroke="{stroke}"{more}/>'


BACK = blank("#fff") + '<rect x="4" y="4" width="56" height="88" rx="3" fill="#933"/>'
BACK_PATTERN = (
    '<path d="M32 18L52 48 32 78 12 48ZM32 34L41 48 32 62 23 48Z" fill="none" stroke="#fdb"/>'
)
EMPTY = blank("#fff", "#fff", ' fill-opacity=".06" stroke-opacity=".4" stroke-dasharray="5"')


@cache
def face(card: Card, pack: str, is_covered: bool, is_wild: bool) -> str:
    """Of a card that the next one covers, only the corner is drawn, which keeps a full table small."""
    paper = (
        blank("#ecf", PURPLE, ' stroke-width="3"')
        if is_wild
        else blank("#fff" if pack == "french" else "#fffbee")
    )
    if is_covered:
        return paper + _corner(card, pack, 0.75)
    return paper + _corner(card, pack, 0.5) + placed(_picture(card, pack), 39, 51)


def _is_long(suit: Suit, pack: str) -> bool:
    return pack == "italian" and suit in (Suit.CLUBS, Suit.SPADES)


def _corner(card: Card, pack: str, scale: float) -> str:
    """Beside a picture its mark is small, so that nobody counts it with the others."""
    if card.suit is None:
        return placed(STAR, 11, 13, 0.9) + placed(STAR, 11, 31, 0.6)
    letter = (RANK_LETTERS if pack == "french" else _ITALIAN_LETTERS)[card.rank]
    pen = f'fill="none" stroke="{COLOURS[pack][card.suit]}" stroke-width="2.3"'
    mark = placed(
        MARKS[pack][card.suit], 11, 24 + scale * (20 if _is_long(card.suit, pack) else 11), scale
    )
    return f'<path transform="translate(6 6)" d="{GLYPHS[letter]}" {pen}/>{mark}'


def _picture(card: Card, pack: str) -> str:
    if card.suit is None:
        return JOKER_FIGURE
    mark, is_long = MARKS[pack][card.suit], _is_long(card.suit, pack)
    if card.rank in FIGURES[pack]:
        figure, x, y = FIGURES[pack][card.rank]
        return figure + placed(mark, x, y, 0.85)
    if card.rank is Rank.ACE:
        return placed(mark, 0, 0, 2)
    spots, scale = _side_by_side(card.rank) if is_long else _in_columns(card.rank)
    return "".join(placed(mark, x, y, scale) for x, y in spots)


def _in_columns(count: int) -> tuple[list[tuple[float, float]], float]:
    down, middle = _PIPS[count]
    sides = [(x, 60 * step / (down - 1) - 30) for x in (-11.0, 11.0) for step in range(down)]
    return [
        *sides,
        *((0, 30 * height) for height in middle),
    ], 1.1 if count < 4 else 0.9 if count < 7 else 0.72


def _side_by_side(count: int) -> tuple[list[tuple[float, float]], float]:
    """Swords and batons stand in one row, or in two."""
    rows = [(count, 0.0)] if count < 4 else [(count // 2, -20.0), (count - count // 2, 20.0)]
    spots = [(42 * ((step + 0.5) / size - 0.5), y) for size, y in rows for step in range(size)]
    return spots, {2: 1.8, 3: 1.45}.get(count, 1.05 if count < 8 else 0.9)
