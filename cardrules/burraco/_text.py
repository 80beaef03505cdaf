"""Burraco as plain text."""

from collections.abc import Sequence

from cardrules._base.arguments import own_value
from cardrules._base.text import count
from cardrules._cards.cards import show
from cardrules._words.narration import hand_lines, narrate, seat_names, side_name, status_line
from cardrules.burraco._events import EventKind, events
from cardrules.burraco._moves import Move
from cardrules.burraco._play import apply_move
from cardrules.burraco._scoring import score
from cardrules.burraco._state import State, View

_SENTENCES = {
    EventKind.DRAW: "{who} draws a card.",
    EventKind.TAKE: "{who} takes the pile ({cards}).",
    EventKind.MELD: "{who} melds {cards}.",
    EventKind.ATTACH: "{who} attaches {cards} to meld {meld}.",
    EventKind.BURRACO: "Meld {meld} is now a burraco worth {points}.",
    EventKind.DISCARD: "{who} discards {cards}.",
    EventKind.POZZETTO: "{who} takes the pozzetto ({count}).",
    EventKind.SOLOIST: "{who} now plays alone against the other two.",
    EventKind.CLOSE: "{who} closes.",
    EventKind.STOCK_OUT: "The stock has run out.",
    EventKind.STALL: "Play has stalled.",
    EventKind.SHOW: "{who} is left with {cards}.",
    EventKind.END: "{result}",
}


def describe(state: State, move: Move | str, *, names: Sequence[str] | None = None) -> str:
    """What a spectator sees happen when the move is made, in English. `names` are by seat.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h", 11], has_drawn=True)
    >>> burraco.describe(state, "meld 3h 4h 5h", names=["North", "South"])
    'North melds 3♥ 4♥ 5♥. North takes the pozzetto (11 cards).'

    ```

    It raises what `apply_move` does.
    """
    return narrate(events(state, move), _SENTENCES, score(apply_move(state, move)), names)


def render(view: View, *, names: Sequence[str] | None = None) -> str:
    """The table as the viewer sees it, in plain text. `names` are by seat."""
    own_value(view, View)
    who = seat_names(names, view.rules.players)
    lines = [f"Stock: {count(view.stock_size, 'card')}", f"Pile: {show(view.discards) or 'empty'}"]
    for side, (seats, melds) in enumerate(zip(view.sides, view.melds, strict=True)):
        pozzetto = "pozzetto taken" if view.pozzetto_taken[side] else "pozzetto not taken"
        lines.append(f"Melds of {side_name(seats, who)} ({pozzetto}):" + ("" if melds else " none"))
        for number, meld in enumerate(melds, 1):
            grade = view.rules.grade(meld)
            label = f" ({grade.replace('_', '-')} burraco)" if grade else ""
            lines.append(f"  {number}. {show(meld.cards)}{label}")
        if view.score:
            items = view.score.tallies[side]
            lines.append(
                f"  melded {items.melded}, burracos {items.burracos}, closing {items.closing}, "
                f"in hand {items.in_hand}, pozzetto {items.pozzetto}, total {items.total}"
            )
    task = "meld, attach or discard" if view.has_drawn else "draw or take the pile"
    return "\n".join([*lines, *hand_lines(view, who), status_line(view, who, task)])
