"""Briscola for the environments."""

from cardrules import briscola
from cardrules._core.contract import pack_of
from cardrules._core.sides import usual_sides
from cardrules._core.tricks import PACK
from cardrules._core.values import Score
from cardrules.envs._slices import Slice, card_slice, common_slices, number_slice
from cardrules.envs._tricks import ORDERS, TrumpsFirst, trick_slices

NUMBERING = TrumpsFirst  # of version 1
WIDEST_MARGIN = 120


def standing(state: briscola.State, score: Score) -> tuple[float, ...]:
    """By side, the points that margins are taken from."""
    return score.points


def places_in_deck(start: briscola.State) -> dict[str, list[int]]:
    """By the kind of event that deals them, where in the deck the cards lie that are face down after the deal."""
    size = len(pack_of(start.rules))
    return {"draw": [*range(size - start.stock_size + 1, size)]}


def slices(rules: briscola.Rules, version: int) -> list[Slice]:
    players, order = rules.players, ORDERS[version]
    return [
        *common_slices(order, players, 1, 3),
        *trick_slices(players, len(usual_sides(players)), version),
        card_slice("trump_card", order),
        *([card_slice("next_card", order)] if rules.open_hands or not version else []),
        number_slice("stock_size", len(PACK)),
    ]
