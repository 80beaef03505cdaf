"""What a viewer sees happen during a move of Burraco."""

from collections.abc import Iterator
from enum import StrEnum

from cardrules._base.arguments import own_value
from cardrules._table.hidden import viewer
from cardrules._table.values import Event
from cardrules.burraco._legality import checked
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._moves import Attach, Discard, Draw, Move, OpenMeld, TakePile
from cardrules.burraco._play import apply_move
from cardrules.burraco._state import Ending, State


class EventKind(StrEnum):
    """The kinds of Burraco's events."""

    DRAW = "draw"
    """`seat` draws `count` cards; `cards` is empty unless the viewer sees them."""
    TAKE = "take"
    """`seat` takes the pile: `count` `cards`."""
    MELD = "meld"
    """`seat` opens the meld with index `meld`; `cards` are as they lie."""
    ATTACH = "attach"
    """`seat` attaches `cards` to `meld`."""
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


def events(state: State, move: Move | str, *, seat: int | None = None, lang: str = "en") -> tuple[Event, ...]:
    """What `seat` sees happen when the move is made, in order. `None` is a spectator.

    ```pycon
    >>> from cardrules import burraco
    >>> events = burraco.events(burraco.new_game(seed=7), "draw", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('draw', 0, (<5s>,))]

    ```

    It raises what `apply_move` does.
    """
    own_value(state, State)
    mover = state.to_move
    is_mover = viewer(state, seat) == mover
    move, side, _, melds = checked(state, move, None, lang)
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
        seen += [Event(EventKind.SHOW, holder, hand) for holder, hand in enumerate(after.hands) if hand]
        seen.append(Event(EventKind.END))
    return tuple(seen)


def _melding(state: State, move: OpenMeld | Attach, before: Melds, after: Melds) -> Iterator[Event]:
    if isinstance(move, Attach):
        index, old_bonus = move.meld, state.rules._bonus(before[move.meld])
        yield Event(EventKind.ATTACH, state.to_move, move.cards, meld=index)
    else:
        index, old_bonus = len(before), 0
        yield Event(EventKind.MELD, state.to_move, after[index].cards, meld=index)
    if (new_bonus := state.rules._bonus(after[index])) != old_bonus:
        yield Event(EventKind.BURRACO, state.to_move, after[index].cards, meld=index, points=new_bonus)
