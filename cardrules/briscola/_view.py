"""What one seat sees of Briscola: the table, and what happens on it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import chain
from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.bases import Event
from cardrules._core.cards import Card
from cardrules._core.frozen import freeze
from cardrules._core.hidden import check_viewer, fill_hands, known_with
from cardrules._core.packs import mix
from cardrules._core.tricks import DRAWING_ORDER, Trick, points_by_pile, rest_of
from cardrules.briscola._play import after_move, legal_moves, score
from cardrules.briscola._rules import pack_for
from cardrules.briscola._state import Move, State, SwapTrump, View, new_state, new_view
from cardrules.errors import SetupError


def hands_shown(state: State | View, seat: int | None) -> Iterable[int]:
    """The seats whose hands `seat` sees."""
    if state.rules.open_hands:
        return range(state.rules.players)
    if seat is None:
        return ()
    if state.rules.partners_see_last_hands and not state.stock_size:
        return state.sides[state.side_of(seat)]
    return (seat,)


def observe(state: State, seat: int | None) -> View:
    """Make the view of one seat: all that its player may know, and nothing else.

    A state holds every hidden card, so give players and bots only their views.

    ```pycon
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((3, 3), (), ())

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
    if type(state) is not State:  # spares the usual case a call
        check_type(state, State)
    seat = check_viewer(state, seat)
    view = new_view()

    # What everybody sees.
    view.rules = state.rules
    view.to_move = state.to_move
    view.is_over = state.is_over
    view.trump = state.trump
    view.trump_card = state.trump_card
    view.leader = state.leader
    view.trick = state.trick
    view.last_trick = state.last_trick
    view.tricks = state.tricks
    view.taken = state.taken
    view.sides = state.sides
    view.points = points_by_pile(state.taken, state.rules.ranking)
    view.hand_sizes = tuple(map(len, state.hands))
    view.stock_size = len(state.stock)
    view.next_card = state.stock[0] if state.rules.open_hands and state.stock else None
    view.score = score(state) if state.is_over else None
    view.standing = None

    # What depends on the seat.
    view.seat = seat
    view.known = known_with(state, hands_shown(state, seat))
    view.legal_moves = legal_moves(state) if seat == state.to_move else ()
    if seat is None:
        view.hand = view.exposed = ()
    else:
        view.hand = state.hands[seat]
        view.exposed = state.known[seat]
    return freeze(view, View)


def sample_state(view: View, rng: Random) -> State:
    """Deal the cards that a viewer has not seen at random, to get a state for a search.

    Every deal that agrees with the view is equally likely. This is often called determinization.

    ```pycon
    >>> from random import Random
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> briscola.observe(briscola.sample_state(view, Random(1)), 0) == view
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
    pool = mix(unseen(view), rng)
    hands = fill_hands(view.known, view.hand_sizes, pool)
    # What is left of the pool is the stock, but for its cards that are face up.
    if view.next_card:
        pool.insert(0, view.next_card)
    if view.trump_card:
        pool.append(view.trump_card)
    known = list(view.known)
    for seat in hands_shown(view, view.seat):  # seeing a hand does not make it known to all
        known[seat] = view.exposed if seat == view.seat else ()

    state = new_state()
    state.hands = hands
    state.known = tuple(known)
    state.stock = tuple(pool)
    state.rules = view.rules
    state.to_move = view.to_move
    state.is_over = view.is_over
    state.trump = view.trump
    state.trick = view.trick
    state.last_trick = view.last_trick
    state.tricks = view.tricks
    state.taken = view.taken
    return freeze(state, State)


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


def events_of(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order."""
    after = after_move(state, move)
    if isinstance(move, SwapTrump):
        return (Event(EventKind.SWAP, state.to_move, (after.stock[-1], state.stock[-1])),)

    seen = [Event(EventKind.PLAY, state.to_move, (move,))]
    if after.last_trick and not after.trick:
        seen += _events_after_trick(state, after, after.last_trick, seat)
    if after.is_over:
        seen.append(Event(EventKind.END))
    return tuple(seen)


def _events_after_trick(before: State, after: State, trick: Trick, seat: int | None) -> list[Event]:
    """The trick is taken, everybody draws, and partners may show their last hands."""
    seen = [Event(EventKind.TRICK, trick.winner, trick.cards, points=trick.points)]
    shown_before = hands_shown(before, seat)
    if before.stock:
        for place, drawer in DRAWING_ORDER[before.rules.players][trick.winner]:
            card = before.stock[place]
            is_seen = drawer in shown_before or card is before.trump_card
            seen.append(Event(EventKind.DRAW, drawer, (card,) if is_seen else (), count=1))
    for holder in hands_shown(after, seat):
        if holder not in shown_before:
            seen.append(Event(EventKind.SHOW, holder, after.hands[holder]))
    return seen


def check_can_follow(view: View) -> None:
    """Refuse to follow a deal with open hands."""
    if view.rules.open_hands:
        fault = "With open hands nothing needs following: build the state with position."
        raise SetupError("bad_rules", fault)


def on_table(view: View) -> Mapping[str, Iterable[Card]]:
    """The cards that the viewer knows to be in no hand, by where they lie."""
    turned = [card for card in (view.trump_card, view.next_card) if card]
    return {"trick": view.trick, "taken": chain(*view.taken), "turned": turned}


def unseen(view: View) -> list[Card]:
    """The cards whose place the viewer does not know, in the order of the pack."""
    return rest_of(pack_for(view.rules), *view.known, *on_table(view).values())
