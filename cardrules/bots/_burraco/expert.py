"""Playing Burraco by the trained network, which says what each move leads to."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardrules.bots._burraco.inputs import INPUTS, LEAD_SCALE, LEAD_WEIGHT, describe
from cardrules.bots._burraco.moves import shortlist
from cardrules.bots._burraco.situation import positions_after
from cardrules.bots._network import chance_of, shipped_network
from cardrules.burraco import Move, State, View, sample_state

MOST_WEIGHED = 60  # of a huge hand's moves


class Outlook(NamedTuple):
    """What the network expects after a move."""

    move: Move
    chance: float
    lead: float
    """The final lead, in the points of the usual scoring."""

    @property
    def worth(self) -> float:
        """The chance, and something for the lead, which counts in a match."""
        return self.chance + LEAD_WEIGHT * self.lead / LEAD_SCALE


def expert(view: View, rng: Random) -> Move:
    return ranked(view, sample_state(view, rng))[0].move


def ranked(view: View, world: State) -> list[Outlook]:
    """The outlooks of the legal moves, the best first."""
    moves = shortlist(view.legal_moves, MOST_WEIGHED)
    return sorted(outlooks(view, world, moves), key=lambda outlook: -outlook.worth)


def outlooks(view: View, world: State, moves: Sequence[Move]) -> list[Outlook]:
    """What each move leads to. `world` is any state that gives the view."""
    network = shipped_network("cardrules.bots._burraco", f"burraco-{view.rules.players}")
    outputs = network.each(inputs_after(view, world, moves))
    return [
        Outlook(move, chance_of(logit), lead * LEAD_SCALE)
        for move, (logit, lead) in zip(moves, outputs, strict=True)
    ]


def inputs_after(view: View, world: State, moves: Sequence[Move]) -> list[list[float]]:
    """The network's inputs after each move."""
    rows = []
    for position in positions_after(view, world, moves):
        inputs = [0.0] * INPUTS
        describe(position.now, position.own, position.rival, inputs)
        rows.append(inputs)
    return rows
