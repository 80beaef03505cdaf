"""What one seat sees of Briscola: the table, and what happens on it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import chain
from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.cards import Card, CardsLike
from cardrules._core.frozen import copier
from cardrules._core.hidden import check_viewer, fill_hands, known_with
from cardrules._core.packs import mix
from cardrules._core.tricks import DRAWING_ORDER, rest_of
from cardrules._core.values import Event
from cardrules._text.calls import follow_move
from cardrules.briscola._play import apply_move, check_move, legal_moves, score, side_points
from cardrules.briscola._rules import pack_for
from cardrules.briscola._state import Move, State, View
from cardrules.errors import SetupError

# The fields that everybody sees as they are.
_PUBLIC = ("rules", "to_move", "is_over", "trump", "trick", "last_trick", "taken")
_view_of, _state_of = copier(View, _PUBLIC), copier(State, _PUBLIC)


def hands_shown(table: State | View, seat: int | None) -> Iterable[int]:
    """The seats whose hands `seat` sees."""
    if table.rules.open_hands:
        return range(table.rules.players)
    if seat is None:
        return ()
    if table.rules.partners_see_last_hands and not table.stock_size:
        return table.sides[table.side_of(seat)]
    return (seat,)


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    ```pycon
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((3, 3), (), ())

    ```

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    if type(state) is not State:  # spares the usual case a call
        check_type(state, State)
    seat = check_viewer(state, seat)
    hands, stock = state.hands, state.stock
    return _view_of(
        state,
        seat=seat,
        hand=() if seat is None else hands[seat],
        hand_sizes=tuple(map(len, hands)),
        known=known_with(state, hands_shown(state, seat)),
        score=score(state) if state.is_over else None,
        exposed=() if seat is None else state.known[seat],
        legal_moves=legal_moves(state) if seat == state.to_move else (),
        trump_card=state.trump_card,
        leader=state.leader,
        sides=state.sides,
        points=side_points(state),
        stock_size=len(stock),
        next_card=stock[0] if stock and state.rules.open_hands else None,
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the unseen places.

    ```pycon
    >>> from random import Random
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> briscola.observe(briscola.sample_state(view, Random(1)), 0) == view
    True

    ```
    """
    check_type(view, View)
    pool = mix(unseen(view), rng)
    hands = fill_hands(view.known, view.hand_sizes, pool)
    known = [*view.known]
    for seat in hands_shown(view, view.seat):  # seeing a hand does not make it known to all
        known[seat] = view.exposed if seat == view.seat else ()
    top = (view.next_card,) if view.next_card else ()
    bottom = (view.trump_card,) if view.trump_card else ()
    return _state_of(
        view,
        hands=hands,
        known=tuple(known),
        stock=(*top, *pool, *bottom),
    )


class EventKind(StrEnum):
    """The kinds of Briscola's events."""

    PLAY = "play"
    """`seat` plays `cards`."""
    SWAP = "swap"
    """`seat` swaps; `cards` are the one given and the one taken."""
    TRICK = "trick"
    """`seat` takes the trick: `cards`, worth `points`."""
    DRAW = "draw"
    """`seat` draws `count` cards; `cards` is empty unless the viewer sees them."""
    SHOW = "show"
    """`seat`, the viewer's partner, shows their last hand: `cards`."""
    END = "end"
    """The deal is over."""


def events(
    state: State, move: Move | str, *, seat: int | None = None, lang: str = "en"
) -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order. `None` is a spectator.

    ```pycon
    >>> from cardrules import briscola
    >>> events = briscola.events(briscola.new_game(seed=7), "2c", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('play', 0, (<2c>,))]

    ```

    It raises what `apply_move` does.
    """
    check_type(state, State)
    seat, mover = check_viewer(state, seat), state.to_move
    move = check_move(state, move, None, lang)
    after = apply_move(state, move)
    if not isinstance(move, Card):
        return (Event(EventKind.SWAP, mover, (after.stock[-1], state.stock[-1])),)
    seen = [Event(EventKind.PLAY, mover, (move,))]
    if (trick := after.last_trick) and not after.trick:
        seen.append(Event(EventKind.TRICK, trick.winner, trick.cards, points=trick.points))
        shown = hands_shown(state, seat)
        for place, drawer in (
            DRAWING_ORDER[state.rules.players][trick.winner] if state.stock else ()
        ):
            card = state.stock[place]
            visible = drawer in shown or card is state.trump_card
            seen.append(Event(EventKind.DRAW, drawer, (card,) if visible else (), count=1))
        seen += [
            Event(EventKind.SHOW, s, after.hands[s])
            for s in hands_shown(after, seat)
            if s not in shown
        ]
    if after.is_over:
        seen.append(Event(EventKind.END))
    return tuple(seen)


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
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.position(hands=["Ah 4s 5s", 3], trump="7c"), 0)
    >>> view = briscola.follow(briscola.follow(view, "Ah"), "3h", seat=1, drawn="Kd")
    >>> view.hand, view.points
    ((<4s>, <5s>, <Kd>), (21, 0))

    ```

    Args:
        view: The table before the move.
        move: What was played.
        seat: Who played it, to be checked.
        drawn: The card that the move dealt to the viewer. The turned card may be left out.
        shown: A partner's whole hand, where the move turns it up.
        lang: The language of text.

    Raises:
        IllegalMoveError: The move could not have happened.
        SetupError: `drawn` or `shown` is needed and missing (`cards_needed`), or is wrong.
    """
    check_type(view, View)
    if view.rules.open_hands:
        raise SetupError(
            "bad_rules", "With open hands nothing needs following: build the state with position."
        )
    return follow_move(view, move, seat, drawn, shown, lang)


def on_table(view: View) -> Mapping[str, Iterable[Card]]:
    """The cards that the viewer knows to be in no hand, by where they lie."""
    return {
        "trick": view.trick,
        "taken": chain(*view.taken),
        "turned": filter(None, (view.trump_card, view.next_card)),
    }


def unseen(view: View) -> list[Card]:
    """The cards whose place the viewer does not know, in the order of the pack."""
    return rest_of(pack_for(view.rules), *view.known, *on_table(view).values())
