"""What one seat sees of Burraco: the table, and what happens on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import chain
from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.cards import Card, Cards, CardsLike, in_order
from cardrules._core.frozen import copier
from cardrules._core.hidden import check_viewer, draw_from, fill_hands, known_to_all
from cardrules._core.packs import mix, rest_of_pack
from cardrules._core.tuples import replaced, without
from cardrules._core.values import Event
from cardrules._text.calls import follow_move
from cardrules.burraco._legality import check_move, legal_moves
from cardrules.burraco._melds.layout import WILDS
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._melds.steps import steps
from cardrules.burraco._play import apply_move
from cardrules.burraco._rules import PACK, Rules, bonus_of, pozzetto_sizes
from cardrules.burraco._scoring import score
from cardrules.burraco._state import (
    Attach,
    Discard,
    Draw,
    Ending,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
)

_MOST_DEALS = 200
# The fields that everybody sees as they are.
_PUBLIC = (
    "rules",
    "to_move",
    "is_over",
    "sides",
    "melds",
    "pozzetto_taken",
    "discards",
    "has_drawn",
    "picked",
    "idle_turns",
    "ending",
    "must_meld",
)
_view_of, _state_of = copier(View, _PUBLIC), copier(State, _PUBLIC)


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    ```pycon
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((11, 11), (), ())

    ```

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    check_type(state, State)
    seat = check_viewer(state, seat)
    hands = state.hands
    known = state.known if seat is None else replaced(state.known, seat, hands[seat])
    return _view_of(
        state,
        seat=seat,
        hand=() if seat is None else hands[seat],
        hand_sizes=tuple(map(len, hands)),
        known=hands if state.is_over else known,
        exposed=() if seat is None else state.known[seat],
        legal_moves=legal_moves(state) if seat == state.to_move else (),
        score=score(state) if state.is_over else None,
        stock_size=len(state.stock),
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the unseen places.

    ```pycon
    >>> from random import Random
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.new_game(seed=7), 0)
    >>> burraco.observe(burraco.sample_state(view, Random(1)), 0) == view
    True

    ```
    """
    check_type(view, View)
    state = _dealt_afresh(view, (), rng)
    if not view.must_meld:
        return state
    # The mover's hand must have a meld. Dealing again keeps the odds even; if that takes too long, one is put in.
    held = view.known[view.to_move]
    room, melds = view.hand_sizes[view.to_move] - len(held), view.melds[view.side_of(view.to_move)]
    for certain in chain(
        [()] * (_MOST_DEALS if room else 0),
        cards_to_lay(view.rules, melds, held, unseen(view), room),
    ):
        if legal_moves(state):
            break
        state = _dealt_afresh(view, certain, rng)
    return state


def _dealt_afresh(view: View, certain: Cards, rng: Random) -> State:
    """A state in which the mover holds the unseen cards `certain`."""
    mover, pool = view.to_move, mix(unseen(view), rng)
    has_last_card = view.has_drawn and view.hand_sizes[mover] == 1 and not view.known[mover]
    if certain or (has_last_card and view.pozzetto_taken[view.side_of(mover)]):
        certain = certain or closing_card([*pool])
        pool = mix(
            without(tuple(pool), certain), rng
        )  # or the wilds that were passed over would come first
    known = replaced(view.known, mover, view.known[mover] + certain) if certain else view.known
    hands = tuple(map(in_order, fill_hands(known, view.hand_sizes, pool)))
    pozzetti = tuple(
        [draw_from(pool, size) for size in pozzetto_sizes(view.rules)[sum(view.pozzetto_taken) :]]
    )
    return _state_of(
        view,
        hands=hands,
        known=known_to_all(view, (view.picked,) if view.picked and view.seat == mover else ()),
        stock=tuple(pool),
        pozzetti=pozzetti,
    )


class EventKind(StrEnum):
    """The kinds of Burraco's events."""

    DRAW = "draw"
    """`seat` draws `count` cards; `cards` is empty unless the viewer sees them."""
    TAKE = "take"
    """`seat` takes the pile: `count` `cards`."""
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
    """The stock is down to the cards that are never drawn."""
    STALL = "stall"
    """The deal has stalled."""
    SHOW = "show"
    """`seat` shows the `cards` left in hand, to be counted."""
    END = "end"
    """The deal is over."""


def events(
    state: State, move: Move | str, *, seat: int | None = None, lang: str = "en"
) -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order. `None` is a spectator.

    ```pycon
    >>> from cardrules import burraco
    >>> events = burraco.events(burraco.new_game(seed=7), "draw", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('draw', 0, (<5s>,))]

    ```

    It raises what `apply_move` does.
    """
    check_type(state, State)
    mover = state.to_move
    is_mover = check_viewer(state, seat) == mover
    move, side, _, melds = check_move(state, move, None, lang)
    after = apply_move(state, move)
    if isinstance(move, Draw):
        seen = [Event(EventKind.DRAW, mover, state.stock[:1] if is_mover else (), count=1)]
    elif isinstance(move, TakePile):
        seen = [Event(EventKind.TAKE, mover, state.discards, count=len(state.discards))]
    elif isinstance(move, Discard):
        seen = [Event(EventKind.DISCARD, mover, (move.card,))]
    else:
        seen = list(_melding(state, move, state.melds[side], melds))
    if after.pozzetti != state.pozzetti:
        hand = after.hands[mover]
        seen.append(Event(EventKind.POZZETTO, mover, hand if is_mover else (), count=len(hand)))
    if after.sides != state.sides:
        seen.append(Event(EventKind.SOLOIST, mover))
    if after.ending is Ending.CLOSED:
        seen.append(Event(EventKind.CLOSE, mover))
    elif after.ending:
        seen.append(Event(EventKind.STOCK_OUT if after.ending is Ending.STOCK else EventKind.STALL))
    if after.is_over:
        seen += [
            Event(EventKind.SHOW, holder, hand) for holder, hand in enumerate(after.hands) if hand
        ]
        seen.append(Event(EventKind.END))
    return tuple(seen)


def _melding(state: State, move: OpenMeld | Attach, before: Melds, after: Melds) -> Iterator[Event]:
    if isinstance(move, Attach):
        index, old_bonus = move.meld, bonus_of(state.rules, before[move.meld])
        yield Event(
            EventKind.ATTACH, state.to_move, move.cards, meld=index, laid=after[index].cards
        )
    else:
        index, old_bonus = len(before), 0
        yield Event(EventKind.MELD, state.to_move, after[index].cards, meld=index)
    if (new_bonus := bonus_of(state.rules, after[index])) != old_bonus:
        yield Event(
            EventKind.BURRACO, state.to_move, after[index].cards, meld=index, points=new_bonus
        )


def follow(
    view: View,
    move: Move | str,
    *,
    seat: int | None = None,
    drawn: CardsLike = (),
    shown: Mapping[int, CardsLike] | None = None,
    lang: str = "en",
) -> View:
    """The view after the seat to move makes `move`, for somebody who has only what one seat saw.

    ```pycon
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.position(hands=[11, 11], discards="4c"), None)
    >>> burraco.follow(burraco.follow(view, "draw"), "meld 3h 4h 5h").melds
    ((Meld('3h 4h 5h'),), ())

    ```

    Args:
        view: The table before the move.
        move: What was played.
        seat: Who played it, to be checked.
        drawn: The cards that the move dealt to the viewer: a draw, or a pozzetto.
        shown: By seat, the other hands that the last move of the deal turns up.
        lang: The language of text.

    Raises:
        IllegalMoveError: The move could not have happened.
        SetupError: `drawn` or `shown` is needed and missing (`cards_needed`), or is wrong.
    """
    check_type(view, View)
    return follow_move(view, move, seat, drawn, shown, lang)


def closing_card(pool: list[Card]) -> Cards:
    """Take from `pool` the first card that can close a deal, if there is one."""
    return next(((pool.pop(index),) for index, card in enumerate(pool) if card not in WILDS), ())


def cards_to_lay(
    rules: Rules, melds: Melds, held: Cards, unseen: Sequence[Card], room: int
) -> Iterator[Cards]:
    """For each step that a hand could lay with up to `room` unseen cards: those cards, and then one that can close."""
    for lay in steps(rules, in_order(chain(held, unseen)), melds):
        if len(needed := without(lay.cards, held)) <= room:
            yield (needed + closing_card([*without(tuple(unseen), needed)]))[:room]


def guesses(view: View, move: Move) -> Iterator[Cards]:
    """Unseen cards with which another seat could make the move: a last card that closes, or a meld for the pile."""
    held, pool = view.known[view.to_move], unseen(view)
    yield closing_card([*pool])
    if isinstance(move, TakePile):
        room = view.hand_sizes[view.to_move] - len(held)
        yield from cards_to_lay(
            view.rules, view.melds[view.side_of(view.to_move)], held + view.discards, pool, room
        )


def on_table(view: View) -> Mapping[str, Iterable[Card]]:
    """The cards that the viewer knows to be in no hand, by where they lie."""
    melded = [meld.cards for side in view.melds for meld in side]
    return {"discards": view.discards, "melds": chain(*melded)}


def unseen(view: View) -> list[Card]:
    """The cards whose place the viewer does not know, in the order of the pack."""
    return rest_of_pack(chain(*view.known, *on_table(view).values()), PACK, "The view")
