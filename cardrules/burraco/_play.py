"""What Burraco's moves do."""

from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.cards import Card, Cards, in_order
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import play_at_random
from cardrules.burraco._legality import check_move, legal_moves, picked_from, still_picked
from cardrules.burraco._rules import NEVER_DRAWN, has_soloist, sides_for, stall_turns
from cardrules.burraco._state import Discard, Draw, Ending, Move, State, TakePile, changed


def apply_move(
    state: State, move: Move | str, *, seat: int | None = None, lang: str = "en"
) -> State:
    """The state after `move`. With `seat`, anybody but the player to move is refused. `lang` is that of text.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h 6h Kc Qs", 11], has_drawn=True)
    >>> burraco.apply_move(state, "meld 3h 4h 5h 6h").melds
    ((Meld('3h 4h 5h 6h'),), ())

    ```

    Raises:
        IllegalMoveError: The rules do not allow the move.
        ParseError: The text is no move, or could be two.
        TypeError: The object is no move of Burraco.
    """
    if type(state) is not State:  # spares the usual case a call
        check_type(state, State)
    move, side, hand, melds = check_move(state, move, seat, lang)
    if isinstance(move, Discard):
        return _discard(state, side, hand, move.card)
    if isinstance(move, Draw):
        hands = replaced(state.hands, state.to_move, in_order((*hand, state.stock[0])))
        return changed(state, hands=hands, stock=state.stock[1:], has_drawn=True, idle_turns=0)
    if isinstance(move, TakePile):
        return _take_pile(state, hand)
    after = changed(
        state,
        hands=replaced(state.hands, state.to_move, hand),
        known=_known_without(state, move.cards),
        melds=replaced(state.melds, side, melds),
        picked=still_picked(state.picked, move.cards),
        must_meld=False,
        idle_turns=0,
    )
    return after if hand else _take_pozzetto(after, state.to_move, side)


def playout(state: State, rng: Random) -> State:
    """The final state, after moves chosen evenly from the legal ones.

    ```pycon
    >>> from random import Random
    >>> from cardrules import burraco
    >>> burraco.playout(burraco.new_game(seed=7), Random(1)).is_over
    True

    ```
    """
    check_type(state, State)
    return play_at_random(state, rng, legal_moves, apply_move)


def _known_without(state: State, cards: Cards) -> tuple[Cards, ...]:
    known = state.known[state.to_move]
    return replaced(state.known, state.to_move, without(known, cards)) if known else state.known


def _take_pile(state: State, hand: Cards) -> State:
    mover, pile = state.to_move, state.discards
    return changed(
        state,
        hands=replaced(state.hands, mover, in_order(hand + pile)),
        known=replaced(state.known, mover, in_order(state.known[mover] + pile)),
        discards=(),
        has_drawn=True,
        picked=picked_from(pile),
        must_meld=state.rules.pile == "must_meld",
        idle_turns=state.idle_turns + 1,
    )


def _discard(state: State, side: int, hand: Cards, card: Card) -> State:
    mover = state.to_move
    closes = not hand and state.pozzetto_taken[side]
    ending = Ending.CLOSED if closes else ending_without_closing(state)
    after = changed(
        state,
        hands=replaced(state.hands, mover, hand),
        known=_known_without(state, (card,)),
        discards=(*state.discards, card),
        to_move=(mover + 1) % len(state.hands),
        has_drawn=False,
        picked=None,
        ending=ending,
        is_over=ending is not None,
    )
    return after if hand or closes else _take_pozzetto(after, mover, side)


def ending_without_closing(state: State) -> Ending | None:
    """The ending, if any, that a discard brings though it does not close."""
    if len(state.stock) <= NEVER_DRAWN:
        return Ending.STOCK
    return Ending.STALL if state.idle_turns >= stall_turns(state.rules) else None


def _take_pozzetto(state: State, seat: int, side: int) -> State:
    hands = replaced(state.hands, seat, in_order(state.pozzetti[0]))
    state = changed(state, hands=hands, pozzetti=state.pozzetti[1:])
    if not has_soloist(state.rules) or any(state.pozzetto_taken):
        return changed(state, pozzetto_taken=replaced(state.pozzetto_taken, side, True))
    sides = sides_for(state.rules, seat)
    lower, higher = sides[1]
    melds = state.melds[seat], state.melds[lower] + state.melds[higher]
    return changed(state, sides=sides, melds=melds, pozzetto_taken=(True, False))
