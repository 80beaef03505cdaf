"""What a viewer sees happen during a move of Briscola."""

from enum import StrEnum

from cardrules._base.arguments import own_value
from cardrules._cards.cards import Card
from cardrules._table.hidden import viewer
from cardrules._table.values import Event
from cardrules._tricks.drawing import DRAWING_ORDER
from cardrules.briscola._moves import Move
from cardrules.briscola._play import apply_move, checked
from cardrules.briscola._state import State
from cardrules.briscola._view import hands_shown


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


def events(state: State, move: Move | str, *, seat: int | None = None, lang: str = "en") -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order. `None` is a spectator.

    ```pycon
    >>> from cardrules import briscola
    >>> events = briscola.events(briscola.new_game(seed=7), "2c", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('play', 0, (<2c>,))]

    ```

    It raises what `apply_move` does.
    """
    own_value(state, State)
    seat, mover = viewer(state, seat), state.to_move
    move = checked(state, move, None, lang)
    after = apply_move(state, move)
    if not isinstance(move, Card):
        return (Event(EventKind.SWAP, mover, (after.stock[-1], state.stock[-1])),)
    seen = [Event(EventKind.PLAY, mover, (move,))]
    if (trick := after.last_trick) and not after.trick:
        seen.append(Event(EventKind.TRICK, trick.winner, trick.cards, points=trick.points))
        shown = hands_shown(state, seat)
        for place, drawer in DRAWING_ORDER[state.rules.players][trick.winner] if state.stock else ():
            card = state.stock[place]
            visible = drawer in shown or card is state.trump_card
            seen.append(Event(EventKind.DRAW, drawer, (card,) if visible else (), count=1))
        seen += [Event(EventKind.SHOW, s, after.hands[s]) for s in hands_shown(after, seat) if s not in shown]
    if after.is_over:
        seen.append(Event(EventKind.END))
    return tuple(seen)
