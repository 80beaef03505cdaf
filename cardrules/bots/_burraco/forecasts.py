"""Asking the trained network what each move leads to."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from cardrules.bots._burraco.guesses import guesses
from cardrules.bots._burraco.inputs import INPUTS, LEAD_SCALE, LEAD_WEIGHT, describe
from cardrules.bots._burraco.moves import shortlist
from cardrules.bots._burraco.situation import positions_after
from cardrules.bots._burraco.standing import plays_for_margin
from cardrules.bots._network import Network, chance_of, shipped_network
from cardrules.burraco import Move, Rules, State, View
from cardrules.burraco._spec import has_closed_pile, is_brazilian

MOST_WEIGHED = 60  # of a huge hand's moves
_GUESSES_AT_A_PILE = 6


class Forecast(NamedTuple):
    """What the network expects after a move."""

    move: Move
    chance: float
    lead: float
    """The final lead, in the points of the usual scoring."""
    worth: float
    """What the bots go by: see `worth_of`."""


def worth_of(view: View, chance: float, lead: float) -> float:
    """The chance, and something for the lead; or the lead alone, at about the same scale."""
    if plays_for_margin(view):
        return lead / LEAD_SCALE
    return chance + LEAD_WEIGHT * lead / LEAD_SCALE


def network_name(rules: Rules) -> str:
    """The name of the file of weights for these rules.

    With a closed pile, Buraco's own networks are not measurably better than Burraco's.
    """
    if is_brazilian(rules) and not has_closed_pile(rules):
        return f"buraco-{rules.players}"
    return f"burraco-{rules.players}"


def ranked(view: View, moves: Sequence[Move] | None = None) -> list[Forecast]:
    """The forecasts of these moves, or else of the legal ones, the best first."""
    if moves is None:
        moves = shortlist(view.legal_moves, MOST_WEIGHED)
    return sorted(forecasts(view, moves), key=lambda forecast: -forecast.worth)


def forecasts(view: View, moves: Sequence[Move]) -> list[Forecast]:
    """What each move leads to."""
    if not moves:
        return []
    network = _network_for(view.rules)
    # Whether to take a closed pile hangs on its buried cards, so one guess at them will not do.
    is_guess = not view.has_drawn and view.pile_size > len(view.discards)
    states = guesses(view, _GUESSES_AT_A_PILE if is_guess else 1)
    by_state = [network.each(inputs_after(view, state, moves)) for state in states]
    found = []
    for move, outputs in zip(moves, zip(*by_state, strict=True), strict=True):
        chance = fmean([chance_of(logit) for logit, _ in outputs])
        lead = fmean([lead for _, lead in outputs]) * LEAD_SCALE
        found.append(Forecast(move, chance, lead, worth_of(view, chance, lead)))
    return found


def _network_for(rules: Rules) -> Network:
    return shipped_network("cardrules.bots._burraco", network_name(rules))


def inputs_after(view: View, state: State, moves: Sequence[Move]) -> list[list[float]]:
    """The network's inputs after each move. `state` is any state that gives the view."""
    rows = []
    for position in positions_after(view, state, moves):
        inputs = [0.0] * INPUTS
        describe(position.now, position.own, position.rival, inputs)
        rows.append(inputs)
    return rows
