"""Briscola for the environments."""

from cardrules import briscola
from cardrules._table.values import Score
from cardrules._tricks.tricks import PACK
from cardrules.envs._slices import ITALIAN, Slice, card_slice, common_slices, number_slice, trick_slices

WIDEST_MARGIN = 120


def standing(state: briscola.State, score: Score) -> tuple[float, ...]:
    """By side, the points that margins are taken from."""
    return score.points


def places_in_deck(start: briscola.State) -> dict[str, list[int]]:
    """By the kind of event that deals them, where in the deck the cards lie that are face down after the deal."""
    size = len(start.rules._pack)
    return {"draw": [*range(size - start.stock_size + 1, size)]}


def slices(rules: briscola.Rules) -> list[Slice]:
    players = rules.players
    return [
        *common_slices(ITALIAN, players, 1, 3),
        *trick_slices(players, 3 if players == 3 else 2),
        card_slice("trump_card", ITALIAN),
        card_slice("next_card", ITALIAN),
        number_slice("stock_size", len(PACK)),
    ]
