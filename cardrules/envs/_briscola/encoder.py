"""Briscola for the environments."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cardrules._core.sides import usual_sides
from cardrules._core.tricks import PACK
from cardrules.briscola import Move, Rules, State, View
from cardrules.briscola._spec import HAND_SIZE, SPEC
from cardrules.envs._contract import Encoder
from cardrules.envs._slices import CardOrder, Slice, card_slice, common_slices, numbers_slice
from cardrules.envs._tricks.encoder import ALL_POINTS, TrumpsFirst, card_order, trick_slices

if TYPE_CHECKING:
    from cardrules.envs._compiled.loops import CompiledGame


def _slices(rules: Rules) -> list[Slice[View]]:
    order: CardOrder[View] = card_order()
    slices = common_slices(order, rules.players, copies=1, largest_hand=HAND_SIZE)
    slices += trick_slices(SPEC, rules, len(usual_sides(rules.players)))
    slices.append(card_slice("trump_card", order, lambda view: view.trump_card))
    if rules.open_hands:
        slices.append(card_slice("next_card", order, lambda view: view.next_card))
    slices.append(numbers_slice("stock_size", 1, len(PACK), lambda view: [view.stock_size]))
    return slices


def _face_down(start: State) -> dict[str, list[int]]:
    """In the deck, the turned card comes before the rest of the stock."""
    size = len(SPEC.pack(start.rules))
    turned = size - start.stock_size
    return {"draw": list(range(turned + 1, size))}


def _compiled() -> CompiledGame[Any, Any, Rules, State]:
    from cardrules.envs._briscola.conversion import GAME  # it needs Numba

    return GAME


ENCODER = Encoder[Rules, State, View, Move](
    spec=SPEC,
    slices=_slices,
    numbering=TrumpsFirst,
    widest_margin=lambda rules: ALL_POINTS,
    face_down=_face_down,
    next_card=lambda view: view.next_card,
    compiled=_compiled,
)
