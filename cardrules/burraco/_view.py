"""What one seat sees of Burraco: the table, and what happens on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import chain
from random import Random

import attrs

from cardrules._core.arguments import check_type
from cardrules._core.bases import Event
from cardrules._core.cards import Card, Cards, in_order
from cardrules._core.frozen import Draft, drafts_of, freeze
from cardrules._core.hidden import check_viewer, draw_from, fill_hands, known_to_all
from cardrules._core.packs import mix, rest_of_pack
from cardrules._core.tuples import replaced, without
from cardrules.burraco._legality import (
    can_get_pozzetto,
    cards_shown,
    check_move,
    has_burraco,
    ways_to_attach,
)
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._melds.layout import WILDS
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._melds.steps import steps
from cardrules.burraco._play import after_move
from cardrules.burraco._rules import (
    Rules,
    bonus_of,
    has_closed_pile,
    is_brazilian,
    last_pozzetto_sizes,
    pack_for,
)
from cardrules.burraco._scoring import score
from cardrules.burraco._state import (
    Attach,
    Discard,
    Draw,
    Ending,
    Lay,
    Move,
    State,
    TakePile,
    View,
    as_lay,
)

_MOST_DEALS = 200

_view_draft = drafts_of(View)
_state_draft = drafts_of(State)


def observe(state: State, seat: int | None) -> View:
    """Make the view of one seat: all that its player may know, and nothing else.

    A state holds every hidden card, so give players and bots only their views.

    ```pycon
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((11, 11), (), ())

    ```

    Args:
        state: The state of the deal.
        seat: The viewer's seat, or `None` for a spectator.

    Returns:
        The view.

    Raises:
        SetupError: There is no such seat (`bad_seat`).
        TypeError: The state is not one of this game.
    """
    check_type(state, State)
    seat = check_viewer(state, seat)
    draft = _view_draft()
    _copy_the_table(state, draft)
    draft.seat = seat
    draft.hand_sizes = tuple(map(len, state.hands))
    draft.stock_size = len(state.stock)
    draft.pozzetti_left = len(state.pozzetti)
    draft.legal_moves = legal_moves(state) if seat == state.to_move else ()
    draft.pile_size = len(state.discards)
    draft.standing = None
    known = state.known
    if has_closed_pile(state.rules):  # remembering is part of that game
        draft.discards = state.discards[-1:]
        known = ((),) * len(known)
    if seat is None:
        draft.hand = ()
        draft.exposed = ()
        draft.known = known
    else:
        draft.hand = state.hands[seat]
        draft.exposed = known[seat]
        draft.known = replaced(known, seat, draft.hand)
    if state.is_over:
        draft.known = state.hands
        draft.score = score(state)
    else:
        draft.score = None
    return freeze(draft, View)


def _copy_the_table(state: State | View, draft: Draft) -> None:
    """Copy the fields that everybody sees, which a state and a view have alike."""
    draft.rules = state.rules
    draft.to_move = state.to_move
    draft.is_over = state.is_over
    draft.sides = state.sides
    draft.melds = state.melds
    draft.pozzetto_taken = state.pozzetto_taken
    draft.discards = state.discards
    draft.has_drawn = state.has_drawn
    draft.picked = state.picked
    draft.idle_turns = state.idle_turns
    draft.ending = state.ending
    draft.must_meld = state.must_meld
    draft.unplayed = state.unplayed


def as_shown(view: View) -> View:
    """The view without what a closed pile has buried, which the views of older saves have."""
    if not has_closed_pile(view.rules):
        return view
    known = view.known
    if not view.is_over:
        known = tuple(view.hand if seat == view.seat else () for seat in range(len(known)))
    return attrs.evolve(view, discards=view.discards[-1:], known=known, exposed=())


def sample_state(view: View, rng: Random) -> State:
    """Deal the cards that a viewer has not seen at random, to get a state for a search.

    The unseen cards are shuffled into the unseen places. This is often called determinization.

    ```pycon
    >>> from random import Random
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.new_game(seed=7), 0)
    >>> burraco.observe(burraco.sample_state(view, Random(1)), 0) == view
    True

    ```

    Args:
        view: What a player or a spectator sees.
        rng: The source of randomness.

    Returns:
        A state in which the viewer would see the same.

    Raises:
        TypeError: The view is not one of this game, or `rng` is not a `random.Random`.
    """
    check_type(view, View)
    state = _dealt_afresh(view, (), rng)
    if not view.must_meld:
        return state
    # The mover's hand must have a meld. Dealing again keeps the odds even; if that takes too long,
    # one is put in.
    held = view.known[view.to_move]
    room = _unknown_to_move(view)
    fresh_deals: list[Cards] = [()] * _MOST_DEALS if room else []
    with_a_meld = cards_to_lay(view.rules, _movers_melds(view), held, unseen(view), room)
    for certain in chain(fresh_deals, with_a_meld):
        if legal_moves(state):
            break
        state = _dealt_afresh(view, certain, rng)
    return state


def _dealt_afresh(view: View, certain: Cards, rng: Random) -> State:
    """A state in which the mover holds the unseen cards `certain`."""
    mover = view.to_move
    pool = mix(unseen(view), rng)
    known = view.known
    if certain or _must_close_with_unseen_card(view):
        if not certain:
            certain = closing_card(view.rules, _movers_melds(view), pool)
        known = replaced(known, mover, known[mover] + certain)
        # Without a second shuffle, the cards that were passed over would come first.
        pool = mix(without(tuple(pool), certain), rng)

    own_pick = (view.picked,) if view.picked and view.seat == mover else ()
    sizes = last_pozzetto_sizes(view.rules, view.pozzetti_left)
    draft = _state_draft()
    _copy_the_table(view, draft)
    draft.hands = tuple(map(in_order, fill_hands(known, view.hand_sizes, pool)))
    draft.known = known_to_all(view, own_pick)
    draft.pozzetti = tuple([draw_from(pool, size) for size in sizes])
    draft.discards = draw_from(pool, view.pile_size - len(view.discards)) + view.discards
    draft.stock = tuple(pool)
    return freeze(draft, State)


def _must_close_with_unseen_card(view: View) -> bool:
    mover = view.to_move
    has_last_card = view.has_drawn and view.hand_sizes[mover] == 1 and not view.known[mover]
    return has_last_card and not can_get_pozzetto(view, view.side_of(mover))


def _movers_melds(view: View) -> Melds:
    return view.melds[view.side_of(view.to_move)]


def _unknown_to_move(view: View) -> int:
    """How many cards of the mover's hand the viewer does not know."""
    return view.hand_sizes[view.to_move] - len(view.known[view.to_move])


class EventKind(StrEnum):
    """The kinds of Burraco's events."""

    DRAW = "draw"
    """`seat` draws `count` cards; `cards` is empty unless the viewer sees them."""
    TAKE = "take"
    """`seat` takes the pile: `count` `cards`. Of a closed pile, the others see only the top one."""
    MELD = "meld"
    """`seat` opens the meld with index `meld`; `cards` are as they lie."""
    ATTACH = "attach"
    """`seat` attaches `cards` to `meld`, which now lies as `laid`."""
    BURRACO = "burraco"
    """`meld`, now `cards`, has become a burraco or changed its bonus, which is `points`."""
    DISCARD = "discard"
    """`seat` discards `cards`."""
    POZZETTO = "pozzetto"
    """`seat` takes a pozzetto of `count` cards; `cards` is empty unless the viewer sees them."""
    SOLOIST = "soloist"
    """`seat` now plays alone, and the other two pool their melds."""
    CLOSE = "close"
    """`seat` closes."""
    STOCK_OUT = "stock_out"
    """The stock has run out, which ends the deal."""
    STALL = "stall"
    """The deal has stalled."""
    SHOW = "show"
    """`seat` shows the `cards` left in hand, to be counted."""
    END = "end"
    """The deal is over."""
    RESTOCK = "restock"
    """A pozzetto of `count` cards becomes the stock."""


def events_of(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order."""
    mover = state.to_move
    is_mover = seat == mover
    side = state.side_of(mover)
    _, melds = check_move(state, move)
    after = after_move(state, move)

    seen = []
    if isinstance(move, Draw):
        seen.append(Event(EventKind.DRAW, mover, state.stock[:1] if is_mover else (), count=1))
    elif isinstance(move, Discard):
        seen.append(Event(EventKind.DISCARD, mover, (move.card,)))
    elif not isinstance(move, TakePile):
        seen += _laying(state, move, state.melds[side], melds)
    elif has_closed_pile(state.rules):
        cards = state.discards if is_mover else state.discards[-1:]
        seen.append(Event(EventKind.TAKE, mover, cards, count=len(state.discards)))
        seen += _laying(state, as_lay(move), state.melds[side], melds)
    else:
        seen.append(Event(EventKind.TAKE, mover, state.discards, count=len(state.discards)))

    if after.pozzetto_taken != state.pozzetto_taken:
        hand = after.hands[mover]
        seen.append(Event(EventKind.POZZETTO, mover, hand if is_mover else (), count=len(hand)))
    if after.sides != state.sides:
        seen.append(Event(EventKind.SOLOIST, mover))
    if after.stock_size > state.stock_size:
        seen.append(Event(EventKind.RESTOCK, count=after.stock_size))
    if after.is_over:
        seen += _ending(after, mover)
    return tuple(seen)


def _laying(state: State, lay: Lay, before: Melds, after: Melds) -> Iterator[Event]:
    mover = state.to_move
    if isinstance(lay, Attach):
        index = lay.meld
        old_bonus = bonus_of(state.rules, before[index])
        was_burraco = before[index].grade is not None
        yield Event(EventKind.ATTACH, mover, lay.cards, meld=index, laid=after[index].cards)
    else:
        index = len(before)
        old_bonus = 0
        was_burraco = False
        yield Event(EventKind.MELD, mover, after[index].cards, meld=index)
    meld = after[index]
    bonus = bonus_of(state.rules, meld)
    is_new_burraco = meld.grade is not None and not was_burraco  # a house may give it no bonus
    if is_new_burraco or bonus != old_bonus:
        yield Event(EventKind.BURRACO, mover, meld.cards, meld=index, points=bonus)


def _ending(final: State, mover: int) -> Iterator[Event]:
    if final.ending is Ending.CLOSED:
        yield Event(EventKind.CLOSE, mover)
    elif final.ending is Ending.STOCK:
        yield Event(EventKind.STOCK_OUT)
    else:
        yield Event(EventKind.STALL)
    for holder, hand in enumerate(final.hands):
        if hand:
            yield Event(EventKind.SHOW, holder, hand)
    yield Event(EventKind.END)


def closing_card(rules: Rules, melds: Melds, pool: Iterable[Card]) -> Cards:
    """The first card of `pool` that may be a closing player's last, if there is one."""
    for card in pool:
        if _may_be_last(rules, melds, card):
            return (card,)
    return ()


def _may_be_last(rules: Rules, melds: Melds, card: Card) -> bool:
    if not is_brazilian(rules):
        return card not in WILDS
    discarded_or_attached = chain([melds], ways_to_attach(melds, card))
    return any(has_burraco(rules, after) for after in discarded_or_attached)


def cards_to_lay(
    rules: Rules, melds: Melds, held: Cards, pool: Sequence[Card], room: int
) -> Iterator[Cards]:
    """The cards that a hand lacks for each step that it could lay, with up to `room` from `pool`.

    Where there is room, a card to close with comes after them.
    """
    for lay in steps(rules, in_order(chain(held, pool)), melds):
        needed = without(lay.cards, held)
        if len(needed) <= room:
            last = closing_card(rules, melds, without(tuple(pool), needed))
            yield (needed + last)[:room]


def guesses(view: View, move: Move) -> Iterator[Cards]:
    """Unseen cards with which another seat could make the move.

    They are a last card that can close, or a meld that allows taking the pile.
    """
    rules = view.rules
    melds = _movers_melds(view)
    pool = unseen(view)
    room = _unknown_to_move(view)
    if is_brazilian(rules):
        # The last card may have to go on a meld that this very move lays, so each is tried.
        spent = cards_shown(view, move).spent
        leaves_one_card = view.hand_sizes[view.to_move] - len(spent) == 1
        if room and leaves_one_card:
            yield from ((card,) for card in dict.fromkeys(pool))
        return
    yield closing_card(rules, melds, pool)
    if isinstance(move, TakePile):
        with_pile = view.known[view.to_move] + view.discards
        yield from cards_to_lay(rules, melds, with_pile, pool, room)


def on_table(view: View) -> Mapping[str, Iterable[Card]]:
    """The cards that the viewer knows to be in no hand, by where they lie."""
    melded = [meld.cards for side in view.melds for meld in side]
    return {"discards": view.discards, "melds": chain(*melded)}


def unseen(view: View) -> list[Card]:
    """The cards whose place the viewer does not know, in the order of the pack."""
    seen = chain(*view.known, *on_table(view).values())
    return rest_of_pack(seen, pack_for(view.rules), "The view")
