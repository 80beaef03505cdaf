"""A table of Burraco, its rules and its melds, as records of numbers.

A card is its index among the 53, and a set of cards is a mask of bits. A meld is its row in the
lookup, which has every meld that there is. A move is its index in `MOVES`, which numbers a
side's melds in the order opened; an action numbers them by their slots.
"""

from typing import Annotated, TypeAlias

import numpy as np

from cardrules._core.cards import ALL_CARDS
from cardrules.burraco import Attach, Discard, Draw, Ending, OpenMeld, TakePile
from cardrules.burraco._spec import LARGEST_MELD, SPEC
from cardrules.envs._burraco.encoder import FULL_PACK, MOST_MELDS
from cardrules.envs._burraco.slots import SLOTS, BySlot
from cardrules.envs._compiled.records import (
    Array,
    BaseCompiledRules,
    BaseLayout,
    BaseTable,
    Int8s,
    Int16s,
    Int32s,
    Int64s,
    Record,
)

CARDS = len(ALL_CARDS)
SEATS = 4
SIDES = 3
_IN_POZZETTI = FULL_PACK // 3  # room for their cards, under any rules

MOVES = SPEC.every_move()
ACTIONS = BySlot(MOVES).moves
OPENINGS = [move for move in MOVES if isinstance(move, OpenMeld)]

# The first move of each kind. Up to `ATTACH`, a move is its own action.
DRAW = MOVES.index(Draw())
TAKE = MOVES.index(TakePile())
DISCARD = MOVES.index(Discard(ALL_CARDS[0]))
OPEN = MOVES.index(OPENINGS[0])
ATTACH = MOVES.index(Attach(0, ALL_CARDS[0]))

ENDINGS = (None, Ending.CLOSED, Ending.STOCK, Ending.STALL)
GOES_ON, CLOSED, STOCK_OUT, STALLED = range(len(ENDINGS))


class Table(BaseTable):
    ending: int
    picked: int
    idle_turns: int
    sides: int  # how many there are now
    pozzetti_taken: int
    pozzetti_left: int  # in the Brazilian flow, one that is not taken may become the stock
    unplayed: int  # a bit for each seat
    in_pile: int
    top: int  # the place in the deck where the stock starts
    has_drawn: bool
    must_meld: bool

    # By seat
    once: Annotated[Int64s, SEATS]  # the cards held
    twice: Annotated[Int64s, SEATS]  # those held twice or more
    sizes: Annotated[Int32s, SEATS]
    side_of: Annotated[Int32s, SEATS]
    hands: Annotated[Int8s, SEATS, CARDS]  # how many of each card
    known: Annotated[Int8s, SEATS, CARDS]  # and how many of those everybody knows

    # By side
    opened: Annotated[Int32s, SIDES]  # how many melds
    has_pozzetto: Annotated[Int32s, SIDES]
    points: Annotated[Int32s, SIDES]  # written only at the end
    melds: Annotated[Int16s, SIDES, MOST_MELDS]

    pile: Annotated[Int8s, FULL_PACK]  # oldest first
    deck: Annotated[Int8s, FULL_PACK]  # the hands as dealt, the pozzetti, the pile and the stock
    pozzetti: Annotated[Int8s, _IN_POZZETTI]  # one after the other


class MeldRow(Record):
    takes: int  # the cards that can be attached
    bars: np.int32  # the bit of its group, if it keeps its side from opening another such set
    points: np.int32  # with its bonus
    first_slot: np.int8  # of its group
    length: np.int8
    low: np.int8  # the rank of its lowest natural card
    grade: np.int8
    has_wild: bool
    closes: bool  # whether it is the burraco that closing needs
    cards: Annotated[Int8s, LARGEST_MELD]
    next: Annotated[Int16s, CARDS]  # by card, the meld after it is attached


Melds: TypeAlias = Array
"""The lookup: a `MeldRow` for every meld, sorted as the slots of a group are."""


class Layout(BaseLayout):
    own_side: int
    pozzetto_taken: int
    discards: int
    picked: int
    has_drawn: int
    stock_size: int
    idle_turns: int
    burracos: int
    melded: int
    takes: int
    meld_sizes: int
    meld_wilds: int
    run_lows: int
    must_meld: int
    pozzetti_left: int
    unplayed: int


class CompiledRules(BaseCompiledRules):
    at: Layout

    # The deal
    sides: int  # how many there are at first
    cards: int  # how many are in play
    turned_up: int  # how many cards start the pile
    pozzetti: int  # how many there are
    pozzetti_from: Annotated[Int64s, SIDES + 1]  # by how many are left, where the next one starts
    pack: Annotated[Int8s, FULL_PACK]

    # The options
    allow_rediscard: bool
    penalty_if_none_taken: bool
    must_meld: bool
    has_soloist: bool
    is_brazilian: bool
    stall_turns: int
    never_drawn: int
    wilds: int
    barred: int  # a bit for each group in which no set may be opened

    # The score
    closing: int
    no_pozzetto: int  # with its sign
    points: Annotated[Int32s, CARDS]

    # An opening is three cards in order, and has an index into `OPENINGS`.
    seconds: Annotated[Int64s, CARDS]  # by its first card, the cards that can be its second
    thirds: Annotated[Int64s, CARDS, CARDS]
    opening_of: Annotated[Int16s, CARDS, CARDS, CARDS]
    opening_melds: Annotated[Int32s, len(OPENINGS)]
    opening_groups: Annotated[Int32s, len(OPENINGS)]  # the bit of its group
    opening_places: Annotated[Int16s, len(OPENINGS)]  # its place in the order of `legal_moves`

    # Attachments
    attach_actions: Annotated[Int16s, SLOTS, CARDS]
    action_slots: Annotated[Int8s, len(ACTIONS)]
    action_cards: Annotated[Int8s, len(ACTIONS)]
    shown_at: Annotated[Int8s, SLOTS]  # where an observation describes a slot, if it does
