"""Why a move of Burraco is worth making, in a sentence.

A reason tells only what its reader is shown: never a buried card of a closed pile.
"""

from random import Random

from cardrules._core.cards import Card
from cardrules._core.messages import Message, Plural
from cardrules._core.tuples import without
from cardrules.bots._burraco.going_out import empties_hand, way_out
from cardrules.bots._burraco.mates import count_mates
from cardrules.bots._burraco.moves import Lay, cheapest_take, lay_in, place_of
from cardrules.bots._burraco.simple import usable_in_pile
from cardrules.burraco import Discard, Draw, Move, State, TakePile, View, apply_move, sample_state
from cardrules.burraco._spec import (
    WILDS,
    accepted_by,
    bonus_of,
    can_get_pozzetto,
    has_closed_pile,
    shortfall,
)


def reason(view: View, move: Move) -> Message:
    world = sample_state(view, Random(0))  # nothing hidden is read from it
    if isinstance(move, Draw):
        return _to_draw(view)
    if going_out := _to_go_out(view, world, move):
        return going_out
    if isinstance(move, Discard):
        return _to_discard(view, move.card)
    lay = lay_in(move)
    if lay is None:
        return _to_take(view)
    if isinstance(move, TakePile) and view.pile_size > 1:
        return Message("It wins you the whole pile, of {count} cards.", count=view.pile_size)
    return _to_lay(view, lay, apply_move(world, move))


def _to_go_out(view: View, world: State, move: Move) -> Message | None:
    needs_pozzetto = can_get_pozzetto(view, view.side_of(view.to_move))
    if empties_hand(world, move):
        if needs_pozzetto:
            return Message("It empties your hand, so you take the pozzetto.")
        return Message("It empties your hand, and closes the deal.")
    has_buried_cards = isinstance(move, TakePile) and has_closed_pile(view.rules)
    if isinstance(move, Discard) or has_buried_cards or not way_out(apply_move(world, move)):
        return None
    if needs_pozzetto:
        return Message("You can then empty your hand in this turn, and take the pozzetto.")
    return Message("You can then close in this turn.")


def _to_draw(view: View) -> Message:
    if not view.discards:
        return Message("The pile is empty.")
    if cheapest_take(view) is None:
        return Message("You cannot take the pile now.")
    if not has_closed_pile(view.rules) and not usable_in_pile(view, Random(0)):
        return Message("No card of the pile could be melded at once.")
    return Plural(
        "The pile has only {count} card, and the stock may give you a better one.",
        "Taking the pile would give you {count} more cards to get rid of.",
        count=view.pile_size,
    )


def _to_take(view: View) -> Message:
    if wilds := [card for card in view.discards if card in WILDS]:
        return Message("The pile holds a wild card: {card}.", card=wilds[0])
    if usable := usable_in_pile(view, Random(0)):
        return Message("The pile holds {card}, which you can meld at once.", card=usable[0])
    if wanted := [card for card in view.discards if _fits_their_melds(view, card)]:
        return Message("The pile holds {card}, which fits an opponent's meld.", card=wanted[0])
    for card in view.discards:
        if count_mates(card, view.hand, view.rules):
            return Message("The pile holds {card}, which goes with your hand.", card=card)
    return Plural(
        "It gives you {count} more card to build melds with.",
        "It gives you {count} more cards to build melds with.",
        count=view.pile_size,
    )


def _to_lay(view: View, lay: Lay, after: State) -> Message:
    side = view.side_of(view.to_move)
    place = place_of(lay)
    old = None if place is None else view.melds[side][place]
    new = after.melds[side][-1 if place is None else place]
    bonus = bonus_of(view.rules, new)
    if new.grade is None:
        return Plural(
            "The meld then has {size} cards, and lacks only {count} for a burraco.",
            "The meld then has {size} cards, and lacks {count} for a burraco.",
            count=shortfall(new),
            size=len(new.cards),
        )
    if old is None or old.grade is None:
        return Message("It makes a burraco, with a bonus of {bonus}.", bonus=bonus)
    if bonus > bonus_of(view.rules, old):
        return Message("It raises the burraco's bonus to {bonus}.", bonus=bonus)
    return Plural(
        "It lengthens a burraco, and leaves you {count} card.",
        "It lengthens a burraco, and leaves you {count} cards.",
        count=len(after.hands[view.to_move]),
    )


def _to_discard(view: View, card: Card) -> Message:
    kept = without(view.hand, (card,))
    side = view.side_of(view.to_move)
    has_rival_melds = any(melds for other, melds in enumerate(view.melds) if other != side)
    is_safe = has_rival_melds and not _fits_their_melds(view, card)
    is_loose = card not in WILDS and not count_mates(card, kept, view.rules)
    if is_loose and is_safe:
        return Message("It goes with no natural card that you hold, and fits no opponent's meld.")
    if is_loose:
        return Message("It goes with no natural card that you hold.")
    if is_safe:
        return Message("It fits no opponent's meld.")
    if card in kept:
        return Message("You hold another {card}.", card=card)
    return Plural(
        "It is the easiest card to spare, and leaves you {count} card.",
        "It is the easiest card to spare, and leaves you {count} cards.",
        count=len(kept),
    )


def _fits_their_melds(view: View, card: Card) -> bool:
    side = view.side_of(view.to_move)
    for other, melds in enumerate(view.melds):
        takes = (accepted_by(meld) for meld in melds)
        if other != side and any(card in cards for cards in takes):
            return True
    return False
