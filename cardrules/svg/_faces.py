"""One card, face up or down, in either pack."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cardrules._core.cards import Card, Rank, Suit
from cardrules.svg import _french, _italian
from cardrules.svg._pen import PURPLE, WHITE, line, placed

HEIGHT = 96
CORNER = 22  # how much of a card's width shows its rank and its suit


class Pack(NamedTuple):
    """How the cards of one pack look."""

    width: int
    paper: str
    """The colour of a blank card."""
    corner: Callable[[Rank, Suit], str]
    """Draws what shows of a card that the next one covers."""
    whole: Callable[[Rank, Suit], str]
    """Draws all that is printed on a card."""


PACKS = {
    "french": Pack(_french.WIDTH, _french.PAPER, _french.corner, _french.whole),
    "italian": Pack(_italian.WIDTH, _italian.PAPER, _italian.corner, _italian.whole),
}


@cache
def face(card: Card, pack: Pack, *, is_covered: bool = False, is_wild: bool = False) -> str:
    """A card face up. Of a covered one only the corner is drawn, which keeps a full table small."""
    if is_wild:
        paper = _blank(pack, f'fill="#ecf" stroke="{PURPLE}" stroke-width="3"')
    else:
        paper = _blank(pack, f'fill="{pack.paper}" stroke="#555"')
    if card.suit is None:
        return paper + _joker(pack, is_covered)
    if is_covered:
        return paper + pack.corner(card.rank, card.suit)
    return paper + pack.whole(card.rank, card.suit)


def back(pack: Pack, *, is_covered: bool = False) -> str:
    """A card face down."""
    paper = _blank(pack, f'fill="{WHITE}" stroke="#555"')
    panel = f'<rect x="4" y="4" width="{pack.width - 8}" height="{HEIGHT - 8}" rx="3" fill="#933"/>'
    if is_covered:
        return paper + panel
    lozenges = line("M0-30L18 0 0 30-18 0ZM0-14L8 0 0 14-8 0Z", "#fdb", 1)
    return paper + panel + placed(lozenges, pack.width / 2, HEIGHT / 2)


def empty_place(pack: Pack) -> str:
    """The place where a card could lie."""
    faint = f'fill="{WHITE}" fill-opacity=".06" stroke="{WHITE}" stroke-opacity=".4"'
    return _blank(pack, f'{faint} stroke-dasharray="5"')


def _blank(pack: Pack, attributes: str) -> str:
    return f'<rect width="{pack.width}" height="{HEIGHT}" rx="5" {attributes}/>'


def _joker(pack: Pack, is_covered: bool) -> str:
    """Both packs have the French joker, scaled to their width."""
    if is_covered:
        return _french.JOKER_CORNER
    scale = pack.width / _french.WIDTH
    x = _french.CENTRE[0] * scale
    return _french.JOKER_CORNER + placed(_french.JOKER_PICTURE, x, 56, scale)
