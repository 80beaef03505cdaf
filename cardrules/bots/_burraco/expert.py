"""Playing Burraco by the trained network, which says what each move leads to."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardrules.bots._burraco.inputs import INPUTS, LEAD_SCALE, LEAD_WEIGHT, describe
from cardrules.bots._burraco.moves import shortlist
from cardrules.bots._burraco.situation import positions_after
from cardrules.bots._network import chance_of, shipped_network
from cardrules.burraco import Attach, Move, State, View, is_legal, sample_state
from cardrules.burraco._spec import WILDS, growths

MOST_WEIGHED = 60  # of a huge hand's moves
_CLEARLY_BETTER = 0.04


class Forecast(NamedTuple):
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
    """The best legal move; or the first step of a whole attachment that is clearly better."""
    world = sample_state(view, rng)
    best = ranked(view, world)[0]
    wholes = forecasts(view, world, _whole_attachments(view))
    whole = max(wholes, key=lambda forecast: forecast.worth, default=best)
    if isinstance(whole.move, Attach) and whole.worth > best.worth + _CLEARLY_BETTER:
        for card in whole.move.cards:
            if (step := Attach(whole.move.meld, card)) in view.legal_moves:
                return step
    return best.move


def _whole_attachments(view: View) -> list[Attach]:
    """For each meld that takes several natural cards of the hand, as many as it will.

    One card at a time may each look worse than none, though all of them make a burraco.
    """
    melds = view.melds[view.side_of(view.to_move)]
    naturals = tuple(card for card in view.hand if card not in WILDS)
    found = []
    for index in sorted({move.meld for move in view.legal_moves if isinstance(move, Attach)}):
        cards = max(growths(melds[index], naturals), key=len, default=())
        if len(cards) > 1 and is_legal(view, Attach(index, cards)):
            found.append(Attach(index, cards))
    return found


def ranked(view: View, world: State) -> list[Forecast]:
    """The forecasts of the legal moves, the best first."""
    moves = shortlist(view.legal_moves, MOST_WEIGHED)
    return sorted(forecasts(view, world, moves), key=lambda forecast: -forecast.worth)


def forecasts(view: View, world: State, moves: Sequence[Move]) -> list[Forecast]:
    """What each move leads to. `world` is any state that gives the view."""
    if not moves:
        return []
    network = shipped_network("cardrules.bots._burraco", f"burraco-{view.rules.players}")
    outputs = network.each(inputs_after(view, world, moves))
    return [
        Forecast(move, chance_of(logit), lead * LEAD_SCALE)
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
