"""Cards as bits, so that the network's inputs are quick to count.

A mask has a row of thirteen bits for each suit, as `BIT` lays them. A line has rows of sixteen
bits, each with its ace at both ends, so that neighbours in a run are neighbours in the line.

Training compiles these functions, so they keep to what Numba can do.
"""

from typing import NamedTuple

from cardrules._core.cards import Suit

_SUITS = len(Suit)
_RANKS = 13
_LINE_WIDTH = 16

_ROW = (1 << _RANKS) - 1
_EVERY_SUIT = sum(1 << (_RANKS * suit) for suit in range(_SUITS))

LOW_ACES = sum(1 << (_LINE_WIDTH * suit) for suit in range(_SUITS))
HIGH_ACES = LOW_ACES << _RANKS
_WHOLE_LINE = LOW_ACES * _ROW | HIGH_ACES
_STRETCH_STARTS = LOW_ACES * 0b11111111  # seven places in a row start from the ace to the 8


class Held(NamedTuple):
    """Some cards, such as a hand or the pile."""

    once: int
    """The mask of the natural cards."""
    twice: int
    """The mask of those whose twin is there too."""
    wilds: int
    """How many jokers and 2s there are."""
    size: int
    points: int


NOTHING = Held(0, 0, 0, 0, 0)


def joined(one: Held, other: Held) -> Held:
    """The cards of both."""
    return Held(
        once=one.once | other.once,
        twice=one.twice | other.twice | (one.once & other.once),
        wilds=one.wilds + other.wilds,
        size=one.size + other.size,
        points=one.points + other.points,
    )


def among(held: Held, mask: int) -> int:
    """How many of the natural cards held are in the mask."""
    return (held.once & mask).bit_count() + (held.twice & mask).bit_count()


def cards_of_ranks(ranks: int) -> int:
    """The mask of every card of these ranks, which are the bits of one row."""
    return ranks * _EVERY_SUIT


def repeated_ranks(once: int, twice: int) -> tuple[int, int, int, int]:
    """The ranks that are held at least once, twice, three times and four times."""
    one = two = three = four = 0
    for mask in (once, twice):
        if not mask:
            break
        for suit in range(_SUITS):
            row = (mask >> (_RANKS * suit)) & _ROW
            four |= three & row
            three |= two & row
            two |= one & row
            one |= row
    return one, two, three, four


def line_of(mask: int) -> int:
    """The cards of a mask, as a line."""
    # A line's rows are three bits wider, so each row moves three bits more than the one below.
    line = (
        (mask & _ROW)
        | (mask & _ROW << _RANKS) << 3
        | (mask & _ROW << 2 * _RANKS) << 6
        | (mask & _ROW << 3 * _RANKS) << 9
    )
    return line | (line & LOW_ACES) << _RANKS


def mask_from(line: int) -> int:
    """The cards of a line, as a mask."""
    line |= (line & HIGH_ACES) >> _RANKS
    return (
        (line & _ROW)
        | (line >> 3 & _ROW << _RANKS)
        | (line >> 6 & _ROW << 2 * _RANKS)
        | (line >> 9 & _ROW << 3 * _RANKS)
    )


def beside(line: int, distance: int) -> int:
    """The places that lie so far above or below a card of the line."""
    return (line << distance | line >> distance) & _WHOLE_LINE


def grown(run: int, line: int) -> int:
    """The line `run`, with the cards of `line` that continue it."""
    while True:
        more = (run << 1 | run >> 1) & line & ~run
        if not more:
            return run
        run |= more


def stretches(line: int) -> tuple[int, int, int, int]:
    """Where seven places in a row start that hold at least four, five, six and seven cards."""
    # All the stretches are counted at once, in binary.
    low_ones, low_twos = _added(line, line >> 1, line >> 2)
    ones, more_twos = _added(low_ones, low_ones >> 3, line >> 6)
    twos, fours = _added(low_twos, low_twos >> 3, more_twos)
    fours &= _STRETCH_STARTS
    return fours, fours & (ones | twos), fours & twos, fours & twos & ones


def _added(one: int, other: int, third: int) -> tuple[int, int]:
    """At each place, the sum of three bits: its low digit and its carry."""
    return one ^ other ^ third, one & other | third & (one ^ other)
