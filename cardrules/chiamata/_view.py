"""What one seat sees of Briscola chiamata: the table, and what happens on it."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import chain
from math import floor
from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.bases import Event
from cardrules._core.cards import Card, Cards
from cardrules._core.frozen import freeze
from cardrules._core.hidden import check_viewer, fill_hands, known_to_all
from cardrules._core.messages import Message
from cardrules._core.packs import mix
from cardrules._core.tricks import PACK, points_by_pile, rest_of
from cardrules._core.tuples import replaced, without
from cardrules._core.turns import refusal
from cardrules.chiamata._auction import holder, last_bid, proved_by_call
from cardrules.chiamata._play import after_move, legal_moves, score
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, State, View, new_state, new_view


def observe(state: State, seat: int | None) -> View:
    """Make the view of one seat: all that its player may know, and nothing else.

    A state holds every hidden card, so give players and bots only their views.

    ```pycon
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((8, 8, 8, 8, 8), (), ())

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
    view.phase = state.phase
    view.bids = state.bids
    view.caller = state.caller
    view.called = state.called
    view.target = state.target
    view.trump = state.trump
    view.leader = state.leader
    view.trick = state.trick
    view.last_trick = state.last_trick
    view.tricks = state.tricks
    view.taken = state.taken
    view.points = points_by_pile(state.taken)
    view.hand_sizes = tuple(map(len, state.hands))
    view.score = score(state) if state.is_over else None
    view.standing = None

    # What depends on the seat.
    view.seat = seat
    view.legal_moves = legal_moves(state) if seat == state.to_move else ()
    if seat is None:
        view.hand = view.exposed = ()
        view.known = state.known
    else:
        view.hand = state.hands[seat]
        view.exposed = state.known[seat]
        view.known = replaced(state.known, seat, view.hand)

    # The partner is secret while the called card is in a hand, unseen by this viewer.
    partner = state.partner
    is_still_held = partner is not None and state.called in state.hands[partner]
    is_secret = is_still_held and state.called not in view.known[partner]
    view.partner = None if is_secret else partner
    return freeze(view, View)


def sample_state(view: View, rng: Random) -> State:
    """Deal the cards that a viewer has not seen at random, to get a state for a search.

    Every deal that agrees with the view is equally likely. This is often called determinization.

    ```pycon
    >>> from random import Random
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 0)
    >>> chiamata.observe(chiamata.sample_state(view, Random(1)), 0) == view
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
    proved = proved_by_call(view, view.called)
    if proved and view.called in pool:
        _keep_from_the_caller(view.called, pool, view, rng)

    state = new_state()
    state.hands = fill_hands(view.known, view.hand_sizes, pool)
    proved_in_own_hand = tuple([card for card in proved if card in view.hand])
    state.known = known_to_all(view, proved_in_own_hand)
    state.partner = holder(state.hands, view.called) if view.partner is None else view.partner
    state.rules = view.rules
    state.to_move = view.to_move
    state.is_over = view.is_over
    state.phase = view.phase
    state.bids = view.bids
    state.caller = view.caller
    state.called = view.called
    state.target = view.target
    state.trick = view.trick
    state.last_trick = view.last_trick
    state.tricks = view.tricks
    state.taken = view.taken
    return freeze(state, State)


def _keep_from_the_caller(called: Card, pool: list[Card], view: View, rng: Random) -> None:
    """Move the called card to a place of `pool` that is dealt to anybody but the caller."""
    dealt_to = []
    for seat, size in enumerate(view.hand_sizes):
        dealt_to += [seat] * (size - len(view.known[seat]))
    places = [place for place, seat in enumerate(dealt_to) if seat != view.caller]
    if places:
        pool.remove(called)
        pool.insert(places[floor(rng.random() * len(places))], called)


class EventKind(StrEnum):
    """The kinds of the events of Briscola chiamata."""

    BID = "bid"
    """`seat` bids `rank`, with the target `points`."""
    PASS = "pass"
    """`seat` passes."""
    CALLER = "caller"
    """`seat` wins the auction, with `rank` and the target `points`."""
    CALL = "call"
    """`seat` calls `cards`."""
    SHOW = "show"
    """The call proves that `seat` holds `cards`."""
    PARTNER = "partner"
    """`seat` has the called card. Its holder sees this at the call, everybody when it is played."""
    PLAY = "play"
    """`seat` plays `cards`."""
    TRICK = "trick"
    """`seat` takes the trick: `cards`, worth `points`."""
    END = "end"
    """The deal is over."""


def events_of(state: State, move: Move, seat: int | None) -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order."""
    after = after_move(state, move)
    if isinstance(move, Card):
        seen = _events_of_card(state, move, after)
    elif isinstance(move, Call):
        seen = _events_of_call(state, move.card, after, seat)
    else:
        seen = _events_of_bid_or_pass(state, move, after)
    if after.is_over:
        seen.append(Event(EventKind.END))
    return tuple(seen)


def _events_of_bid_or_pass(before: State, move: Bid | Pass, after: State) -> list[Event]:
    if isinstance(move, Bid):
        seen = [Event(EventKind.BID, before.to_move, points=move.target, rank=move.rank)]
    else:
        seen = [Event(EventKind.PASS, before.to_move)]
    winning = last_bid(after)
    if winning is not None and after.phase is Phase.CALL:
        seen.append(Event(EventKind.CALLER, after.caller, points=winning.target, rank=winning.rank))
    return seen


def _events_of_call(before: State, card: Card, after: State, seat: int | None) -> list[Event]:
    seen = [Event(EventKind.CALL, before.to_move, (card,))]
    proved = proved_by_call(before, card)
    if proved:
        seen.append(Event(EventKind.SHOW, before.to_move, proved))
    if seat == after.partner:
        seen.append(Event(EventKind.PARTNER, seat, (card,)))
    return seen


def _events_of_card(before: State, card: Card, after: State) -> list[Event]:
    seen = [Event(EventKind.PLAY, before.to_move, (card,))]
    if card is before.called:
        seen.append(Event(EventKind.PARTNER, before.to_move, (card,)))
    trick = after.last_trick
    if trick is not None and not after.trick:
        seen.append(Event(EventKind.TRICK, trick.winner, trick.cards, points=trick.points))
    return seen


def guesses(view: View, move: Move) -> Iterator[Cards]:
    """Unseen cards to try in the mover's hand, for `follow`.

    A call above the 2 that was bid needs a caller who lacks the called card. So that card is not
    tried for a call, and is refused if such a caller then plays it.
    """
    if move is view.called and view.to_move == view.caller and proved_by_call(view, view.called):
        fault = Message(
            "{card} cannot be there: the call showed that the caller lacks it.", card=move
        )
        raise refusal(view, "not_in_hand", fault, [move])
    if isinstance(move, Call):
        yield without(tuple(unseen(view)), [move.card])


def on_table(view: View) -> Mapping[str, Iterable[Card]]:
    """The cards that the viewer knows to be in no hand, by where they lie."""
    return {"trick": view.trick, "taken": chain(*view.taken)}


def unseen(view: View) -> list[Card]:
    """The cards whose place the viewer does not know, in the order of the pack."""
    return rest_of(PACK, *view.known, *on_table(view).values())
