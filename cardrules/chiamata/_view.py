"""What one seat sees of Briscola chiamata: the table, and what happens on it."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import chain
from math import floor
from random import Random

from cardrules._core.arguments import check_type
from cardrules._core.cards import Card, Cards, CardsLike
from cardrules._core.frozen import copier
from cardrules._core.hidden import check_viewer, fill_hands, known_to_all, known_with
from cardrules._core.messages import Message
from cardrules._core.packs import mix
from cardrules._core.tricks import PACK, points_by_pile, rest_of
from cardrules._core.tuples import without
from cardrules._core.turns import refusal
from cardrules._core.values import Event
from cardrules._text.calls import follow_move
from cardrules.chiamata._auction import holder, last_bid, proof
from cardrules.chiamata._play import apply_move, check_move, legal_moves, score
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, State, View

# The fields that everybody sees as they are.
_PUBLIC = (
    "rules",
    "to_move",
    "is_over",
    "phase",
    "bids",
    "caller",
    "called",
    "target",
    "trick",
    "last_trick",
    "taken",
)
_view_of, _state_of = copier(View, _PUBLIC), copier(State, _PUBLIC)


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    ```pycon
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((8, 8, 8, 8, 8), (), ())

    ```

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    if type(state) is not State:  # spares the usual case a call
        check_type(state, State)
    seat = check_viewer(state, seat)
    hands, partner = state.hands, state.partner
    known = known_with(state, () if seat is None else (seat,))
    is_secret = (
        partner is not None
        and state.called in hands[partner]
        and state.called not in known[partner]
    )
    return _view_of(
        state,
        seat=seat,
        hand=() if seat is None else hands[seat],
        hand_sizes=tuple(map(len, hands)),
        known=known,
        score=score(state) if state.is_over else None,
        exposed=() if seat is None else state.known[seat],
        legal_moves=legal_moves(state) if seat == state.to_move else (),
        partner=None if is_secret else partner,
        trump=state.trump,
        leader=state.leader,
        points=points_by_pile(state.taken),
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the places where they can be.

    ```pycon
    >>> from random import Random
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 0)
    >>> chiamata.observe(chiamata.sample_state(view, Random(1)), 0) == view
    True

    ```
    """
    check_type(view, View)
    pool = mix(unseen(view), rng)
    shown = proof(view, view.called)
    if shown and view.called in pool:  # the call proved that the caller does not hold it
        sizes = enumerate(view.hand_sizes)
        owners = [seat for seat, size in sizes for _ in range(size - len(view.known[seat]))]
        places = [place for place, seat in enumerate(owners) if seat != view.caller] or [0]
        pool.remove(view.called)
        pool.insert(places[floor(rng.random() * len(places))], view.called)
    hands = fill_hands(view.known, view.hand_sizes, pool)
    return _state_of(
        view,
        hands=hands,
        known=known_to_all(view, tuple([card for card in shown if card in view.hand])),
        partner=holder(hands, view.called) if view.partner is None else view.partner,
    )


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


def events(
    state: State, move: Move | str, *, seat: int | None = None, lang: str = "en"
) -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order. `None` is a spectator.

    ```pycon
    >>> from cardrules import chiamata
    >>> events = chiamata.events(chiamata.new_game(seed=7), "bid K", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('bid', 0, ())]

    ```

    It raises what `apply_move` does.
    """
    check_type(state, State)
    seat, mover = check_viewer(state, seat), state.to_move
    move = check_move(state, move, None, lang)
    after = apply_move(state, move)
    if isinstance(move, Bid):
        seen = [Event(EventKind.BID, mover, points=move.target, rank=move.rank)]
    elif isinstance(move, Pass):
        seen = [Event(EventKind.PASS, mover)]
    elif isinstance(move, Call):
        seen = [Event(EventKind.CALL, mover, (move.card,))]
        if shown := proof(state, move.card):
            seen.append(Event(EventKind.SHOW, mover, shown))
        if seat == after.partner:
            seen.append(Event(EventKind.PARTNER, seat, (move.card,)))
    else:
        seen = [Event(EventKind.PLAY, mover, (move,))]
        if move is state.called:
            seen.append(Event(EventKind.PARTNER, mover, (move,)))
        if (trick := after.last_trick) and not after.trick:
            seen.append(Event(EventKind.TRICK, trick.winner, trick.cards, points=trick.points))
    if after.phase is Phase.CALL and (bid := last_bid(after)):
        seen.append(Event(EventKind.CALLER, after.caller, points=bid.target, rank=bid.rank))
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
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.position(hands=[8] * 5), None)
    >>> chiamata.follow(view, "bid K", seat=0).bids
    ((0, Bid('K', 61)),)

    ```

    Args:
        view: The table before the move.
        move: What was played.
        seat: Who played it, to be checked.
        drawn: Never needed here, since no move deals a card.
        shown: Never needed here, since no move turns a hand up.
        lang: The language of text.

    Raises:
        IllegalMoveError: The move could not have happened.
        SetupError: `drawn` or `shown` is needed and missing (`cards_needed`), or is wrong.
    """
    check_type(view, View)
    return follow_move(view, move, seat, drawn, shown, lang)


def guesses(view: View, move: Move) -> Iterator[Cards]:
    """A call that proves weaker cards also proves that the caller lacks the called one."""
    if move is view.called and view.to_move == view.caller and proof(view, view.called):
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
