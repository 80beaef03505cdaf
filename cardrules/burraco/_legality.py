"""Which moves Burraco allows. It reads only the mover's hand and what is on the table."""

from collections.abc import Mapping

from cardrules._core.arguments import check_type
from cardrules._core.cards import ALL_CARDS, Card, Cards, Suit, in_order
from cardrules._core.messages import Message, Plural, sentence
from cardrules._core.sides import find_side
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import hand_to_play, not_a_move, take_from
from cardrules._text.calls import allows, as_move
from cardrules.burraco._melds.layout import SMALLEST_MELD, WILDS, MeldKind
from cardrules.burraco._melds.meld import (
    LARGEST_MELD,
    Meld,
    Melds,
    extend,
    growths,
    open_meld,
    with_card,
)
from cardrules.burraco._melds.openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._melds.steps import make_attachment, make_opening, steps
from cardrules.burraco._rules import Rules, lets_close, why_no_set
from cardrules.burraco._state import Attach, Discard, Draw, Move, OpenMeld, State, TakePile, View
from cardrules.errors import IllegalMoveError

# Why a meld may not leave the hand as it would, and why a card may not be discarded. The same rules decide both.
_DEAD_ENDS = {
    "must_keep_discard": sentence("That would leave you no card: you must keep a card to discard."),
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
        "That would leave you only {cards}: the card of a one-card pile cannot go back in the same turn."
    ),
}
_NO_DISCARDS = {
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
_NO_SETS = {
    "duplicate_set": sentence(
        "Your side already has a set of that rank, so {cards} cannot open another."
    ),
    "aces_and_threes": sentence(
        "You cannot meld {cards}: at this table only aces and threes make sets."
    ),
    "none": sentence("You cannot meld {cards}: at this table only runs are played."),
}


def is_legal(state: State | View, move: Move | str, *, lang: str = "en") -> bool:
    """Whether `apply_move` would take the move; `False` for text that is no move.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.new_game(seed=7)
    >>> burraco.is_legal(state, "draw"), burraco.is_legal(state, "discard Ah")
    (True, False)

    ```
    """
    check_type(state, State, View)
    return allows(state, move, lang)


def check_move(
    table: State | View, move: Move | str, seat: int | None = None, lang: str = "en"
) -> tuple[Move, int, Cards, Melds]:
    """If the move is legal: the move, the mover's side, what it leaves in hand, and the side's melds after it."""
    hand = hand_to_play(table, seat)
    if isinstance(move, str) or lang != "en":
        move = as_move(table, move, seat, lang)
    side = find_side(table.sides, table.to_move)
    melds = table.melds[side]
    if isinstance(move, (Draw, TakePile)):
        if table.has_drawn:
            raise IllegalMoveError(
                "wrong_phase",
                Message("You have already drawn: meld, attach or discard.", phase="play"),
            )
        if isinstance(move, TakePile) and not can_take(table, hand):
            raise IllegalMoveError(
                "cannot_take", Message("You may take the pile only if you can then meld or attach.")
            )
        return move, side, hand, melds
    if not isinstance(move, (Discard, Attach, OpenMeld)):
        raise not_a_move(move, "Burraco")
    if not table.has_drawn:
        raise IllegalMoveError(
            "wrong_phase", Message("First draw a card or take the pile.", phase="draw")
        )

    if isinstance(move, Discard):
        left = take_from(table, hand, (move.card,))
        if table.must_meld:
            fault = Message(
                "You have taken the pile, so you must meld or attach before you discard."
            )
            raise IllegalMoveError("must_meld", fault, [move.card])
        if code := why_not_discard(table, side, move.card, hand, melds, table.picked):
            raise _refusal(table.rules, code, _NO_DISCARDS, (move.card,))
        return move, side, left, melds
    left = take_from(table, hand, move.cards)
    melds = _melds_after(table.rules, melds, move)
    if code := _dead_end(table, side, left, melds, still_picked(table.picked, move.cards)):
        raise _refusal(table.rules, code, _DEAD_ENDS, left or move.cards)
    return move, side, left, melds


def _refusal(
    rules: Rules, code: str, sentences: Mapping[str, str], cards: Cards
) -> IllegalMoveError:
    fault = sentences["needs_clean" if code == "needs_burraco" and rules.clean_to_close else code]
    return IllegalMoveError(code, Message(fault, cards=cards), cards)


def _melds_after(rules: Rules, melds: Melds, move: OpenMeld | Attach) -> Melds:
    if isinstance(move, Attach):
        if not 0 <= move.meld < len(melds):
            fault = Plural(
                "There is no such meld: your side has {count} meld.",
                "There is no such meld: your side has {count} melds.",
                count=len(melds),
            )
            raise IllegalMoveError(
                "no_such_meld",
                fault if melds else Message("Your side has no meld yet.", count=0),
                move.cards,
            )
        return replaced(melds, move.meld, extend(melds[move.meld], move.cards))
    meld = open_meld(move.cards)
    if error := why_not_open(rules, melds, meld):
        raise error
    return (*melds, meld)


def why_not_open(rules: Rules, melds: Melds, meld: Meld) -> IllegalMoveError | None:
    """The refusal, if any, that keeps a side with `melds` from opening `meld`."""
    code = meld.kind is MeldKind.SET and why_no_set(rules, melds, meld.cards[0].rank)
    if not code:
        return None
    cards = in_order(meld.cards)
    fault = _NO_SETS[rules.sets if code == "set_not_allowed" else code]
    return IllegalMoveError(code, Message(fault, cards=cards), cards)


def why_not_close(rules: Rules, last: Card, melds: Melds) -> str | None:
    """The code that keeps a side from closing with the discard `last`, if any."""
    if not any(lets_close(rules, meld) for meld in melds):
        return "needs_burraco"
    return "wild_closing_discard" if last in WILDS else None


def why_not_discard(
    table: State | View, side: int, card: Card, hand: Cards, melds: Melds, picked: Card | None
) -> str | None:
    """The code that keeps `card` in `hand`, if any."""
    if (
        len(hand) == 1
        and table.pozzetto_taken[side]
        and (code := why_not_close(table.rules, card, melds))
    ):
        return code
    if _is_banned(table.rules, card, picked) and hand.count(card) == 1:
        return "rediscard"
    return None


def cards_shown(table: State | View, move: Move) -> tuple[Cards, Cards]:
    """The cards that the move takes from its maker's hand, and the twin that a rediscard proves to be there."""
    if isinstance(move, Discard):
        return (move.card,), (move.card,) if _is_banned(
            table.rules, move.card, table.picked
        ) else ()
    return move.cards if isinstance(move, OpenMeld | Attach) else (), ()


def _is_banned(rules: Rules, card: Card, picked: Card | None) -> bool:
    return card is picked and not rules.allow_rediscard


def still_picked(picked: Card | None, melded: Cards) -> Card | None:
    """The ban on the card of a one-card pile lapses once a copy of it is melded."""
    return None if picked in melded else picked


def _dead_end(
    table: State | View, side: int, left: Cards, melds: Melds, picked: Card | None
) -> str | None:
    """The code that would keep the turn from being finished with the hand `left`, if any."""
    if len(left) > 1:
        return None
    has_pozzetto = table.pozzetto_taken[side]
    if not left:
        return "must_keep_discard" if has_pozzetto else None
    code = why_not_discard(table, side, left[0], left, melds, picked)
    if code and not has_pozzetto and any(with_card(meld.cards, left[0]) for meld in melds):
        return None  # attaching it takes the pozzetto
    return code


def can_finish_after(
    table: State | View, hand: Cards, picked: Card | None, move: OpenMeld | Attach
) -> bool:
    """Whether a meld or an attachment that is right in all else leads to no dead end."""
    side = find_side(table.sides, table.to_move)
    left, melds = without(hand, move.cards), _melds_after(table.rules, table.melds[side], move)
    return not _dead_end(table, side, left, melds, still_picked(picked, move.cards))


def picked_from(pile: Cards) -> Card | None:
    """The card that taking the pile puts under the ban."""
    return pile[0] if len(pile) == 1 else None


def can_take(table: State | View, hand: Cards) -> bool:
    """Whether the player to move, who holds `hand`, may take the pile."""
    if table.rules.pile == "free":
        return True
    hand, picked = in_order(hand + table.discards), picked_from(table.discards)
    lays = steps(table.rules, hand, table.melds[table.side_of(table.to_move)])
    return any(can_finish_after(table, hand, picked, lay) for lay in lays)


_DRAWS = (Draw(), TakePile())
_DISCARDS = {card: Discard(card) for card in ALL_CARDS}


def legal_moves(state: State | View, *, whole_melds: bool = False) -> tuple[Move, ...]:
    """The moves that can be made now: new melds, then attachments, then discards. Empty once the deal is over.

    It lists the smallest steps: open with three cards, attach one. `apply_move` also takes larger
    melds and attachments, and `whole_melds=True` lists those too. For a view, these are the
    viewer's moves: none unless it is their turn.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h Kc", 11], has_drawn=True)
    >>> [str(move) for move in burraco.legal_moves(state)]
    ['meld 3h 4h 5h', 'discard Kc', 'discard 3h', 'discard 4h', 'discard 5h']

    ```
    """
    if isinstance(state, State):
        hand = state.hands[state.to_move]
    else:
        check_type(state, State, View)
        if not (whole_melds and state.legal_moves):
            return state.legal_moves
        hand = state.hand
    if not state.has_drawn:
        return () if state.is_over else _DRAWS if can_take(state, hand) else _DRAWS[:1]

    side = find_side(state.sides, state.to_move)
    melds, picked = state.melds[side], state.picked
    lays = (_whole_melds if whole_melds else steps)(state.rules, hand, melds)
    if lays and (whole_melds or len(hand) <= SMALLEST_MELD + 1):
        lays = [
            move
            for move in lays
            if len(hand) - len(move.cards) > 1 or can_finish_after(state, hand, picked, move)
        ]
    if state.must_meld:
        return tuple(lays)
    discards = dict.fromkeys(hand)
    doubtful = hand[0] if len(hand) == 1 else picked
    if doubtful and why_not_discard(state, side, doubtful, hand, melds, picked):
        del discards[doubtful]
    return (*lays, *map(_DISCARDS.__getitem__, discards))


def _whole_melds(rules: Rules, hand: Cards, melds: Melds) -> list[OpenMeld | Attach]:
    groups = [runs_in(hand, suit, LARGEST_MELD) for suit in Suit]
    groups += [
        sets_in(hand, rank, LARGEST_MELD)
        for rank in SET_RANKS
        if not why_no_set(rules, melds, rank)
    ]
    lays: list[OpenMeld | Attach] = [make_opening(cards) for group in groups for cards in group]
    return lays + [
        make_attachment(index, cards)
        for index, meld in enumerate(melds)
        for cards in growths(meld, hand)
    ]
