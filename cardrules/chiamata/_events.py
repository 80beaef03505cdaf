"""What a viewer sees happen during a move of Briscola chiamata."""

from enum import StrEnum

from cardrules._base.arguments import own_value
from cardrules._table.hidden import viewer
from cardrules._table.values import Event
from cardrules.chiamata._auction import last_bid, proof
from cardrules.chiamata._moves import Bid, Call, Move, Pass
from cardrules.chiamata._play import apply_move, checked
from cardrules.chiamata._state import Phase, State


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


def events(state: State, move: Move | str, *, seat: int | None = None, lang: str = "en") -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order. `None` is a spectator.

    ```pycon
    >>> from cardrules import chiamata
    >>> events = chiamata.events(chiamata.new_game(seed=7), "bid K", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('bid', 0, ())]

    ```

    It raises what `apply_move` does.
    """
    own_value(state, State)
    seat, mover = viewer(state, seat), state.to_move
    move = checked(state, move, None, lang)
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
