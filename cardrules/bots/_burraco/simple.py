"""Burraco's two bots that plan nothing."""

from random import Random

from cardrules._core.cards import Card
from cardrules.bots._burraco.moves import cheapest_take, count_wilds, legal_discards, legal_lays
from cardrules.burraco import (
    Discard,
    Draw,
    Move,
    TakePile,
    View,
    apply_move,
    card_points,
    is_wild,
    sample_state,
)


def passive(view: View, rng: Random) -> Move:
    """Draw, and discard the cheapest card. Meld only where the rules leave nothing else."""
    discards = legal_discards(view)
    if not discards:
        return view.legal_moves[0]
    return min(discards, key=lambda move: card_points(move.card, rules=view.rules))


def greedy(view: View, rng: Random) -> Move:
    """Take the pile if one of its cards can be melded at once, meld all, discard the dearest.

    Other bots are measured against it, so its play never changes: not even how it breaks a tie.
    """
    if not view.has_drawn:
        take = cheapest_take(view)
        if take is not None and (take.cards or usable_in_pile(view, rng)):
            return take
        return Draw()
    lays = legal_lays(view)
    if lays:
        return min(lays, key=lambda lay: count_wilds(lay.cards))

    def urge_to_discard(move: Discard) -> tuple[bool, int]:
        return not is_wild(move.card), card_points(move.card, rules=view.rules)

    return max(legal_discards(view), key=urge_to_discard)


def usable_in_pile(view: View, rng: Random) -> list[Card]:
    """The cards of an open pile that could be melded as soon as it is taken."""
    taken = apply_move(sample_state(view, rng), TakePile())
    layable = {card for lay in legal_lays(taken) for card in lay.cards}
    return [card for card in view.discards if card in layable]
