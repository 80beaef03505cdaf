"""What the records of the two Briscolas share.

A card is its index in the pack of forty, a suit is its index in `Suit`, and a set of cards is a
mask of bits. A pile is a side's in Briscola, and a seat's in chiamata.
"""

from typing import Annotated, TypeAlias

from cardrules._core.cards import Suit
from cardrules._core.tricks import PACK
from cardrules.envs._compiled.records import (
    BaseCompiledRules,
    BaseLayout,
    BaseTable,
    Int8s,
    Int32s,
    Int64s,
)

CARDS = len(PACK)
SUITS = len(Suit)
SEATS = 6  # at the largest table

Takers: TypeAlias = Int64s
"""The lookup. By trumps and the card that is winning: the cards that would take the trick."""


class TrickTable(BaseTable):
    trump: int
    leader: int
    in_trick: int  # how many cards the trick has
    best: int  # the card that is winning it
    winner: int  # and that card's seat
    gone: int  # the cards of the finished tricks
    reveals: int  # how many cards have become known
    known: Annotated[Int64s, SEATS]  # by seat, what everybody knows it to hold
    played: Annotated[Int64s, SEATS]  # by seat, its cards in the finished tricks
    points: Annotated[Int32s, SEATS]  # by pile
    won: Annotated[Int8s, SEATS]  # by pile, how many cards it has
    sizes: Annotated[Int8s, SEATS]  # of the hands
    trick: Annotated[Int8s, SEATS]
    revealed_at: Annotated[Int8s, CARDS]  # only so that a state's `known` keeps its order

    # Each game gives these their shapes.
    hands: Annotated[Int8s, 0, 0]  # by seat, in the order of drawing
    taken: Annotated[Int8s, 0, 0]  # the piles


class TrickLayout(BaseLayout):
    leader: int
    trick: int
    played: int
    unseen: int
    takers: int
    points: int


class TrickRules(BaseCompiledRules):
    at: TrickLayout
    sides: int  # how many piles there are
    cards: int  # how many are in play
    whole_pack: int
    pack: Annotated[Int8s, CARDS]
    points: Annotated[Int8s, CARDS]  # by card
    strength: Annotated[Int8s, CARDS]  # by card, from 0 for the weakest of its suit
    side_of: Annotated[Int8s, SEATS]  # by seat, its pile
    after: Annotated[Int8s, SEATS, SEATS]  # by seat and number of steps, the seat so far on
