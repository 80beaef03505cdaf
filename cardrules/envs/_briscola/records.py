"""A table of Briscola and its rules, as records of numbers."""

from typing import Annotated

from cardrules.briscola._spec import HAND_SIZE
from cardrules.envs._compiled.records import Int8s
from cardrules.envs._tricks.records import CARDS, SEATS, TrickLayout, TrickRules, TrickTable

SIDES = 3
SWAP = CARDS  # its action


class Table(TrickTable):
    hands: Annotated[Int8s, SEATS, HAND_SIZE]
    taken: Annotated[Int8s, SIDES, CARDS]
    stock: Annotated[Int8s, CARDS]  # the whole deck, with the turned card last
    top: int  # the place in it of the next card to draw


class Layout(TrickLayout):
    trump_card: int
    next_card: int
    stock_size: int


class CompiledRules(TrickRules):
    at: Layout
    swap_trump: bool
    open_hands: bool
    partners_see_last_hands: bool
    swapped_for: Annotated[Int8s, CARDS]  # by the turned card, the card that takes it, if any
    drawer: Annotated[Int8s, SEATS, SEATS]  # by a trick's winner and a place on the stock, a seat
