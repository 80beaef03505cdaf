"""The numbers behind Burraco's rules of thumb."""

from typing import NamedTuple

from cardrules.burraco import Rules


class Style(NamedTuple):
    """What things are worth, in cards laid. The defaults were tuned for two, against `greedy`."""

    # Laying cards
    bonus: float = 2.5  # for 100 points of a burraco's bonus
    growth: float = 0.08  # for the square of a meld's length, up to a burraco's
    wild: float = 7.1  # the cost of using a wild, before the pozzetto
    wild_to_build: float = 6.7  # the same after it, with no burraco yet
    wild_to_close: float = 4.3  # and with one
    spare_wild: float = 0.7  # how much each further wild in hand lowers that cost
    opening: float = 1.2  # the cost of one more meld
    run: float = -0.1  # for a new meld that is a run
    second_run: float = 0.7  # the cost of a run that might have joined another

    # Taking the pile
    pile_laid: float = 1.3  # for a card that can then be laid
    pile_wild: float = 3.7
    pile_mate: float = 0.5  # for a card in hand that could share a meld with one of the pile
    pile_left: float = -0.5  # the cost of a card that stays in hand; for two, a large hand pays
    pile_left_near_out: float = 0.8  # more, when the hand is nearly gone
    pile_left_to_close: float = 0.6  # more, when the side could close
    pile_left_in_danger: float = 2.2  # more, when the deal may end
    draw: float = 2.9  # what the pile must beat

    # Keeping a card rather than discarding it
    pair: float = 0.8
    neighbour: float = 1.3
    one_apart: float = 0.6
    near_own_run: float = 0.4
    feeds: float = 2.0  # for a meld of the next player's that takes it
    feeds_burraco: float = 2.6  # more, if that meld is nearly a burraco
    feeds_known: float = 1.0  # for a card of the next player's that could share a meld with it
    dear: float = 0.3  # the cost of keeping 10 points


_FOR_TWO = Style()
# With more players a deal is shorter, so a hand must not grow as large.
_FOR_MORE = Style(
    bonus=3.5,
    wild=5.6,
    wild_to_build=3.0,
    wild_to_close=2.8,
    run=0.5,
    second_run=0.2,
    pile_wild=7.0,
    pile_left=0.4,
    draw=1.1,
    feeds=0.9,
    feeds_known=0.6,
    dear=-0.3,
)


def style_for(rules: Rules) -> Style:
    return _FOR_TWO if rules.players == 2 else _FOR_MORE
