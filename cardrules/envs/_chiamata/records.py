"""A table of Briscola chiamata and its rules, as records of numbers.

A bid is its action. Since a pass is no bid, `PASS` also stands for "nobody has bid yet".
"""

from typing import Annotated

from cardrules._core.tricks import PACK
from cardrules.chiamata import Call, Pass, Phase
from cardrules.chiamata._spec import HAND_SIZE, PLAYERS, SPEC
from cardrules.envs._compiled.records import Int8s, Int16s, Int64s
from cardrules.envs._tricks.encoder import SUIT_SIZE
from cardrules.envs._tricks.records import CARDS, TrickLayout, TrickRules, TrickTable

MOVES = SPEC.every_move()  # by action: the cards, the calls, the pass and the bids
FIRST_CALL = MOVES.index(Call(PACK[0]))
PASS = MOVES.index(Pass())
BIDDING, CALLING, PLAYING, OVER = range(len(Phase))
EVERYBODY = (1 << PLAYERS) - 1  # a bit for each seat
_MOST_SAID = len(MOVES) - PASS + PLAYERS  # room for every bid, and a pass from each seat


class Table(TrickTable):
    """Until the call, `trump` is 0, which leaves the cards in the order of the pack."""

    hands: Annotated[Int8s, PLAYERS, HAND_SIZE]
    taken: Annotated[Int8s, PLAYERS, CARDS]
    deck: Annotated[Int8s, CARDS]  # room to shuffle in
    phase: int
    bid: int  # the one that stands
    passed: int  # a bit for each seat that has
    caller: int
    called: int
    partner: int
    latest_bids: Annotated[Int16s, PLAYERS]  # by seat
    spoken: int  # how many bids and passes there have been
    speakers: Annotated[Int8s, _MOST_SAID]  # their seats
    said: Annotated[Int16s, _MOST_SAID]  # and their actions


class Layout(TrickLayout):
    phase: int
    passed: int
    bid_ranks: int
    bid_targets: int
    caller: int
    called: int
    partner: int
    target: int


class CompiledRules(TrickRules):
    at: Layout

    # By bid
    bid_rank: Annotated[Int8s, len(MOVES)]  # its strength, if the bid names one
    bid_target: Annotated[Int8s, len(MOVES)]
    next_bids: Annotated[Int16s, len(MOVES), 2]  # the start and the end of those that may follow
    calls: Annotated[Int64s, len(MOVES)]  # the cards that may be called with any hand
    may_call_higher: Annotated[Int8s, len(MOVES)]  # whether the weakest card lacked may be, too

    weaker: Annotated[Int64s, CARDS]  # by card, the weaker ones of its suit
    weakest_first: Annotated[Int8s, SUIT_SIZE]  # the cards of the first suit
