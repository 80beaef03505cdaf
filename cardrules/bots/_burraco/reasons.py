"""Why a move of Burraco is worth making, in a sentence.

A reason tells only what its reader is shown: never a buried card of a closed pile.
"""

from random import Random

from cardrules._core.cards import Card
from cardrules._core.messages import Message, Plural
from cardrules._core.tuples import without
from cardrules._text.writing.narration import n_points
from cardrules.bots._burraco.closing import calls_for_closing
from cardrules.bots._burraco.going_out import empties_hand, forces_closing, way_out
from cardrules.bots._burraco.guesses import any_guess
from cardrules.bots._burraco.kinds import Kind, kind_of
from cardrules.bots._burraco.mates import count_mates
from cardrules.bots._burraco.moves import (
    Lay,
    cheapest_take,
    could_close,
    is_last_turn,
    lay_in,
    legal_discards,
    place_of,
)
from cardrules.bots._burraco.simple import usable_in_pile
from cardrules.burraco import (
    Discard,
    Draw,
    Meld,
    Move,
    State,
    TakePile,
    View,
    apply_move,
    card_points,
    is_wild,
)
from cardrules.burraco._spec import (
    SMALLEST_MELD,
    bonus_of,
    can_get_pozzetto,
    has_closed_pile,
    shortfall,
)


def reason(view: View, move: Move) -> Message:
    """A sentence that argues for the move."""
    state = any_guess(view)  # nothing hidden is read from it
    if calls_for_closing(view) is False and not forces_closing(state, move):
        return Message("Closing now would probably lose you the match, so play on.")
    if isinstance(move, Draw):
        return _to_draw(view)
    if going_out := _to_go_out(view, state, move):
        return going_out
    if isinstance(move, Discard):
        return _to_discard(view, move.card)
    lay = lay_in(move)
    if lay is None:
        return _to_take(view)
    if isinstance(move, TakePile) and view.pile_size > 1:
        return Message("It wins you the whole pile, of {count} cards.", count=view.pile_size)
    return _to_lay(view, lay, apply_move(state, move))


def _to_go_out(view: View, state: State, move: Move) -> Message | None:
    needs_pozzetto = can_get_pozzetto(view, view.side_of(view.to_move))
    if empties_hand(state, move):
        if needs_pozzetto:
            return Message("It empties your hand, so you take the pozzetto.")
        return Message("It empties your hand, and closes the deal.")
    has_buried_cards = isinstance(move, TakePile) and view.pile_size > len(view.discards)
    if isinstance(move, Discard) or has_buried_cards or not way_out(apply_move(state, move)):
        return None
    if calls_for_closing(view):
        return Message("You can then close in this turn, which should win you the match.")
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
    if wilds := [card for card in view.discards if is_wild(card)]:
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
    if len(new.cards) == SMALLEST_MELD:
        return Message("It opens a meld that your side can then add to.")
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
    if is_last_turn(view):
        points = n_points(card_points(card, rules=view.rules))
        return Message(
            "The deal ends with this turn, and it would cost you {points}.", points=points
        )
    if all(is_wild(move.card) for move in legal_discards(view)):
        return Message("You have no natural card that you may discard.")
    if any(kind_of(view, move) is Kind.NATURAL_LAY for move in view.legal_moves):
        return _to_hold_back(view)
    return _to_spare(view, card)


def _to_hold_back(view: View) -> Message:
    """Why to end the turn, though natural cards could be laid."""
    side = view.side_of(view.to_move)
    if can_get_pozzetto(view, side) or could_close(view, side):
        return Message("Laying more can wait: the cards in your hand may still make longer melds.")
    return Message("You cannot close yet, so keep cards in hand to build a burraco with.")


def _to_spare(view: View, card: Card) -> Message:
    kept = without(view.hand, (card,))
    is_safe = bool(_their_melds(view)) and not _fits_their_melds(view, card)
    is_loose = not is_wild(card) and not count_mates(card, kept, view.rules)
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
    return any(meld.takes(card) for meld in _their_melds(view))


def _their_melds(view: View) -> list[Meld]:
    side = view.side_of(view.to_move)
    return [meld for other, melds in enumerate(view.melds) if other != side for meld in melds]
