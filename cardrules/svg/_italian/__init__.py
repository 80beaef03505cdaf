"""The Italian pack, drawn in the manner of the narrow packs of Naples and Piacenza."""

from cardrules._core.cards import RANK_LETTERS, Rank, Suit
from cardrules.svg._italian.aces import ACES
from cardrules.svg._italian.courts import court
from cardrules.svg._italian.pips import pips
from cardrules.svg._italian.signs import LONG_SUITS, SIGNS
from cardrules.svg._pen import BLUE, GREEN, RED, glyph, placed

WIDTH = 54
PAPER = "#fffbee"
_CENTRE = (27, 49)

_COURT_LETTERS = {Rank.JACK: "F", Rank.QUEEN: "C", Rank.KING: "R"}
_LETTERS = RANK_LETTERS | _COURT_LETTERS
_COLOURS = {Suit.CLUBS: GREEN, Suit.DIAMONDS: "#960", Suit.HEARTS: RED, Suit.SPADES: BLUE}


def corner(rank: Rank, suit: Suit) -> str:
    """What shows of a card that the next one covers."""
    height = 40 if suit in LONG_SUITS else 33
    return placed(_letter(rank, suit), 6, 6) + placed(SIGNS[suit], 11, height, 0.8)


def whole(rank: Rank, suit: Suit) -> str:
    """All that is printed on a card. A real one has no letter, so this one's is small."""
    return placed(_picture(rank, suit), *_CENTRE) + placed(_letter(rank, suit), 4, 4, 0.55)


def _letter(rank: Rank, suit: Suit) -> str:
    return glyph(_LETTERS[rank], _COLOURS[suit])


def _picture(rank: Rank, suit: Suit) -> str:
    if rank is Rank.ACE:
        return ACES[suit]
    if rank in _COURT_LETTERS:
        return court(rank, suit)
    return pips(rank, suit)
