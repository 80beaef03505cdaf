"""Which moves Burraco allows. It reads only the mover's hand and what is shown on the table."""

from collections.abc import Iterator, Mapping

from cardrules._core.cards import Card, Cards, in_order
from cardrules._core.contract import CardsShown
from cardrules._core.messages import Message, Plural, sentence
from cardrules._core.sides import find_side
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import hand_to_play, not_a_move, take_from
from cardrules.burraco._melds.layout import WILDS, MeldKind
from cardrules.burraco._melds.meld import Meld, Melds, extend, naturals_of, open_meld, with_card
from cardrules.burraco._melds.steps import steps
from cardrules.burraco._rules import Rules, has_closed_pile, is_brazilian, lets_close, why_no_set
from cardrules.burraco._state import (
    Attach,
    Discard,
    Draw,
    Lay,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    as_lay,
)
from cardrules.errors import IllegalMoveError

# The sentences go by code. "needs_clean" is "needs_burraco" where the burraco must be clean.
_NO_DISCARD = {
    "needs_burraco": sentence(
        "You cannot discard {cards}: your side needs a burraco before it can close."
    ),
    "needs_clean": sentence(
        "You cannot discard {cards}: your side needs a clean burraco before it can close."
    ),
    "wild_closing_discard": sentence(
        "You cannot discard {cards}: you cannot close by discarding a wild card."
    ),
    "rediscard": sentence(
        "You cannot discard {cards}: the card of a one-card pile cannot go back in the same turn."
    ),
}
_BAD_LAST_CARD = {
    "needs_burraco": sentence(
        "That would leave you only {cards}: your side needs a burraco before it can close."
    ),
    "needs_clean": sentence(
        "That would leave you only {cards}: your side needs a clean burraco before it can close."
    ),
    "wild_closing_discard": sentence(
        "That would leave you only {cards}: you cannot close by discarding a wild card."
    ),
    "rediscard": sentence(
        "That would leave you only {cards}: "
        "the card of a one-card pile cannot go back in the same turn."
    ),
}
_TOO_FEW_LEFT = {
    "must_keep_discard": sentence("That would leave you no card: you must keep a card to discard."),
    "needs_burraco": sentence(
        "That would leave you too few cards: your side needs a burraco before it can close."
    ),
    "needs_clean": sentence(
        "That would leave you too few cards: your side needs a clean burraco before it can close."
    ),
}
_SECOND_SET = sentence("Your side already has a set of that rank, so {cards} cannot open another.")
_NO_SUCH_SET = {
    "aces_and_threes": sentence(
        "You cannot meld {cards}: at this table only aces and threes make sets."
    ),
    "none": sentence("You cannot meld {cards}: at this table only runs are played."),
}


def check_move(state: State | View, move: Move) -> tuple[Cards, Melds]:
    """Refuse a move that is not legal.

    Returns:
        The mover's hand, less what it gives up; and, if the move lays cards, the side's melds.
    """
    hand = hand_to_play(state)
    if not state.has_drawn:
        if isinstance(move, Draw):
            return hand, ()
        if isinstance(move, TakePile):
            return _check_take(state, hand, move)
    elif isinstance(move, Discard):
        return _check_discard(state, hand, move.card), ()
    elif isinstance(move, (Attach, OpenMeld)):
        return _check_lay(state, hand, move)
    raise _out_of_phase(state, move)


def _check_discard(state: State | View, hand: Cards, card: Card) -> Cards:
    left = take_from(state, hand, (card,))
    if state.must_meld:
        raise _must_meld(card)
    if not left or card is state.picked:  # any other card may go
        side = state.side_of(state.to_move)
        if code := why_not_discard(state, side, card, hand, state.melds[side], state.picked):
            raise _refusal(state.rules, code, _NO_DISCARD, (card,))
    return left


def _check_lay(state: State | View, hand: Cards, lay: Lay) -> tuple[Cards, Melds]:
    side = find_side(state.sides, state.to_move)
    left = take_from(state, hand, lay.cards)
    melds = _melds_after(state.rules, state.melds[side], lay)
    if code := _dead_end(state, side, left, melds, still_picked(state.picked, lay.cards)):
        raise _dead_end_refusal(state.rules, code, left, lay.cards)
    return left, melds


def cards_shown(state: State | View, move: Move) -> CardsShown:
    """The cards that a move takes from its maker's hand, and the twin that a rediscard proves."""
    if isinstance(move, Draw):
        return CardsShown()
    if isinstance(move, TakePile):
        return CardsShown(spent=without(move.cards, state.discards[-1:]))
    if not isinstance(move, Discard):
        return CardsShown(spent=move.cards)
    if _is_banned(state.rules, move.card, state.picked):
        return CardsShown(spent=(move.card,), proved=(move.card,))
    return CardsShown(spent=(move.card,))


def _out_of_phase(state: State | View, move: Move) -> Exception:
    """The error for a move that belongs to the other part of a turn, or is no move at all."""
    if isinstance(move, Draw | TakePile):
        fault = Message("You have already drawn: meld, attach or discard.", phase="play")
    elif not isinstance(move, Discard | Attach | OpenMeld):
        return not_a_move(move, "Burraco")
    elif state.discards:
        fault = Message("First draw a card or take the pile.", phase="draw")
    else:
        fault = Message("First draw a card.", phase="draw")
    return IllegalMoveError("wrong_phase", fault)


def _must_meld(card: Card) -> IllegalMoveError:
    fault = Message("You have taken the pile, so you must meld or attach before you discard.")
    return IllegalMoveError("must_meld", fault, [card])


def _refusal(
    rules: Rules, code: str, sentences: Mapping[str, str], cards: Cards
) -> IllegalMoveError:
    fault = sentences[code]
    if code == "needs_burraco" and rules.clean_to_close:
        fault = sentences["needs_clean"]
    return IllegalMoveError(code, Message(fault, cards=cards), cards)


def _dead_end_refusal(rules: Rules, code: str, left: Cards, laid: Cards) -> IllegalMoveError:
    if left:
        return _refusal(rules, code, _BAD_LAST_CARD, left)
    return _refusal(rules, code, _TOO_FEW_LEFT, laid)


# Taking the pile


def _check_take(state: State | View, hand: Cards, move: TakePile) -> tuple[Cards, Melds]:
    """The hand, less what the take lays, and the side's melds if it lays any."""
    if not state.discards:
        raise IllegalMoveError("cannot_take", Message("The pile is empty: draw a card."))
    if has_closed_pile(state.rules):
        return _check_closed_take(state, state.side_of(state.to_move), hand, move)
    if move.cards or move.meld is not None:
        fault = Message("At this table you take the pile first, and meld afterwards.")
        raise IllegalMoveError("cannot_take", fault, move.cards)
    if not can_take(state, hand):
        fault = Message("You may take the pile only if you can then meld or attach.")
        raise IllegalMoveError("cannot_take", fault)
    return hand, ()


def can_take(state: State | View, hand: Cards) -> bool:
    """Whether the player to move, who holds `hand`, may take a pile that is not closed."""
    if state.rules.pile == "free":
        return bool(state.discards)
    with_pile = in_order(hand + state.discards)
    picked = picked_from(state.discards)
    lays = steps(state.rules, with_pile, state.melds[state.side_of(state.to_move)])
    return any(can_finish_after(state, with_pile, picked, lay) for lay in lays)


def _check_closed_take(
    state: State | View, side: int, hand: Cards, move: TakePile
) -> tuple[Cards, Melds]:
    """Of the pile it reads only the top card and the size, so no answer tells what is buried."""
    top = state.discards[-1]
    buried = state.pile_size - 1
    if top not in move.cards:
        fault = Message("To take the pile you must meld or attach its top card, {card}.", card=top)
        raise IllegalMoveError("top_card_unused", fault, move.cards)

    left = take_from(state, hand, without(move.cards, (top,)))
    before = state.melds[side]
    melds = _melds_after(state.rules, before, as_lay(move))
    if move.meld is not None and _goes_on_as_wild(top, before[move.meld], melds[move.meld]):
        fault = Message("A wild on top of the pile ({card}) may only go into a new meld.", card=top)
        raise IllegalMoveError("wild_top_card", fault, [top])

    code = None
    if not buried:
        code = _dead_end(state, side, left, melds, None)
    elif buried == 1 and not left:
        # The buried card counts as one that can be discarded, but not attached.
        code = _why_not_lay_all(state, side, melds)
    if code:
        raise _dead_end_refusal(state.rules, code, left, move.cards)
    return left, melds


def _goes_on_as_wild(card: Card, before: Meld, after: Meld) -> bool:
    """Whether an attached card is a joker or a 2, and does not give the run its natural 2."""
    if card not in WILDS:
        return False
    return card in naturals_of(before) or card not in naturals_of(after)


def picked_from(pile: Cards) -> Card | None:
    """The card that taking the pile puts under the ban."""
    return pile[0] if len(pile) == 1 else None


def still_picked(picked: Card | None, melded: Cards) -> Card | None:
    """The ban on the card of a one-card pile lapses once a copy of it is melded."""
    return None if picked in melded else picked


def _is_banned(rules: Rules, card: Card, picked: Card | None) -> bool:
    return card is picked and not rules.allow_rediscard


# Melding


def _melds_after(rules: Rules, melds: Melds, lay: Lay) -> Melds:
    if isinstance(lay, Attach):
        if not 0 <= lay.meld < len(melds):
            raise IllegalMoveError("no_such_meld", _no_such_meld(len(melds)), lay.cards)
        return replaced(melds, lay.meld, extend(melds[lay.meld], lay.cards))
    meld = open_meld(lay.cards, rules)
    if error := why_not_open(rules, melds, meld):
        raise error
    return (*melds, meld)


def _no_such_meld(count: int) -> Message:
    if not count:
        return Message("Your side has no meld yet.", count=0)
    return Plural(
        "There is no such meld: your side has {count} meld.",
        "There is no such meld: your side has {count} melds.",
        count=count,
    )


def why_not_open(rules: Rules, melds: Melds, meld: Meld) -> IllegalMoveError | None:
    """The refusal, if any, that keeps a side with `melds` from opening `meld`."""
    if meld.kind is MeldKind.RUN:
        return None
    code = why_no_set(rules, melds, meld.cards[0].rank)
    if code is None:
        return None
    cards = in_order(meld.cards)
    fault = _SECOND_SET if code == "duplicate_set" else _NO_SUCH_SET[rules.sets]
    return IllegalMoveError(code, Message(fault, cards=cards), cards)


# Ending a turn


def can_get_pozzetto(state: State | View, side: int) -> bool:
    """Whether a player of this side who runs out of cards takes a pozzetto. If not, they close."""
    return not state.pozzetto_taken[side] and state.pozzetti_left > 0


def has_burraco(rules: Rules, melds: Melds) -> bool:
    """Whether a side with these melds has the burraco that closing needs."""
    return any(lets_close(rules, meld) for meld in melds)


def why_not_close(rules: Rules, last: Card, melds: Melds) -> str | None:
    """The code that keeps a side from closing with the discard `last`, if any."""
    if not has_burraco(rules, melds):
        return "needs_burraco"
    if last in WILDS and not is_brazilian(rules):
        return "wild_closing_discard"
    return None


def why_not_discard(
    state: State | View, side: int, card: Card, hand: Cards, melds: Melds, picked: Card | None
) -> str | None:
    """The code that keeps `card` in `hand`, if any."""
    would_close = len(hand) == 1 and not can_get_pozzetto(state, side)
    if would_close and (code := why_not_close(state.rules, card, melds)):
        return code
    if _is_banned(state.rules, card, picked) and hand.count(card) == 1:
        return "rediscard"
    return None


def _why_not_lay_all(state: State | View, side: int, melds: Melds) -> str | None:
    """The code that keeps a player from laying their last card, which makes `melds`, if any."""
    if can_get_pozzetto(state, side):
        return None
    if not is_brazilian(state.rules):
        return "must_keep_discard"
    if not has_burraco(state.rules, melds):
        return "needs_burraco"
    return None


def _dead_end(
    state: State | View, side: int, left: Cards, melds: Melds, picked: Card | None
) -> str | None:
    """The code that would keep the turn from being finished with the hand `left`, if any."""
    if len(left) > 1:
        return None
    if not left:
        return _why_not_lay_all(state, side, melds)
    code = why_not_discard(state, side, left[0], left, melds, picked)
    if code is None:
        return None
    for after in ways_to_attach(melds, left[0]):
        if _why_not_lay_all(state, side, after) is None:
            return None
    return code


def ways_to_attach(melds: Melds, card: Card) -> Iterator[Melds]:
    """For each of a side's melds that takes the card, all its melds afterwards."""
    for index, meld in enumerate(melds):
        if grown := with_card(meld, card):
            yield replaced(melds, index, grown)


def can_finish_after(state: State | View, hand: Cards, picked: Card | None, lay: Lay) -> bool:
    """Whether a meld or an attachment that is right in all else leads to no dead end."""
    side = find_side(state.sides, state.to_move)
    left = without(hand, lay.cards)
    melds = _melds_after(state.rules, state.melds[side], lay)
    return _dead_end(state, side, left, melds, still_picked(picked, lay.cards)) is None
