"""Briscola as plain text."""

from collections.abc import Sequence

from cardrules._base.arguments import own_value
from cardrules._base.text import count
from cardrules._tricks.text import TRICK_SENTENCES, trick_lines
from cardrules._words.narration import hand_lines, narrate, seat_names, side_name, status_line
from cardrules.briscola._events import EventKind, events
from cardrules.briscola._moves import Move
from cardrules.briscola._play import apply_move
from cardrules.briscola._scoring import score
from cardrules.briscola._state import State, View

_SENTENCES = TRICK_SENTENCES | {
    EventKind.SWAP: "{who} swaps {first} for {last}.",
    EventKind.DRAW: "{who} draws {cards}.",
}


def describe(state: State, move: Move | str, *, names: Sequence[str] | None = None) -> str:
    """What a spectator sees happen when the move is made, in English. `names` are by seat.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=["Ah 4s 5s", 3], trump="7c")
    >>> briscola.describe(state, "Ah", names=["North", "South"])
    'North plays A♥.'

    ```

    It raises what `apply_move` does.
    """
    return narrate(events(state, move), _SENTENCES, score(apply_move(state, move)), names)


def render(view: View, *, names: Sequence[str] | None = None) -> str:
    """The table as the viewer sees it, in plain text. `names` are by seat."""
    own_value(view, View)
    who = seat_names(names, view.rules.players)
    turned = f" ({view.trump_card.symbol} turned)" if view.trump_card else ""
    on_top = f", {view.next_card.symbol} on top" if view.next_card else ""
    points = (f"{side_name(seats, who)}: {points}" for seats, points in zip(view.sides, view.points, strict=True))
    return "\n".join(
        [
            f"Trumps: {view.trump.symbol}{turned}",
            f"Stock: {count(view.stock_size, 'card')}{on_top}",
            f"Points: {'; '.join(points)}",
            *trick_lines(view.leader, view.trick, view.last_trick, who),
            *hand_lines(view, who),
            status_line(view, who, "play"),
        ]
    )
