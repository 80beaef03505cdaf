"""Briscola chiamata as plain text."""

from collections.abc import Sequence

from cardrules._base.arguments import own_value
from cardrules._tricks.text import TRICK_SENTENCES, trick_lines
from cardrules._words.narration import hand_lines, narrate, seat_names, status_line
from cardrules.chiamata._events import EventKind, events
from cardrules.chiamata._moves import Move
from cardrules.chiamata._play import TASKS, apply_move
from cardrules.chiamata._scoring import score
from cardrules.chiamata._state import State, View, is_thrown_in

_SENTENCES = TRICK_SENTENCES | {
    EventKind.BID: "{who} bids {rank}{points}.",
    EventKind.PASS: "{who} passes.",
    EventKind.CALLER: "{who} wins the auction.",
    EventKind.CALL: "{who} calls {cards}.",
    EventKind.SHOW: "That shows that {who} holds {cards}.",
    EventKind.PARTNER: "That is the called card.",
}
_THROWN_IN = "Everybody has passed, so the deal is thrown in."


def describe(state: State, move: Move | str, *, names: Sequence[str] | None = None) -> str:
    """What a spectator sees happen when the move is made, in English. `names` are by seat.

    ```pycon
    >>> from cardrules import chiamata
    >>> chiamata.describe(chiamata.new_game(), "bid K")
    'Seat 0 bids K for 61 points.'

    ```

    It raises what `apply_move` does.
    """
    after = apply_move(state, move)
    sentences = _SENTENCES | {EventKind.END: _THROWN_IN} if is_thrown_in(after) else _SENTENCES
    return narrate(events(state, move), sentences, score(after), names)


def render(view: View, *, names: Sequence[str] | None = None) -> str:
    """The table as the viewer sees it, in plain text. `names` are by seat."""
    own_value(view, View)
    who = seat_names(names, view.rules.players)
    if view.called is None or view.caller is None:
        latest = dict(view.bids)
        lines = ["Auction: " + ("; ".join(f"{who[seat]}: {move}" for seat, move in latest.items()) or "no bid yet")]
    else:
        partner = "secret" if view.partner is None else "none" if view.partner == view.caller else who[view.partner]
        lines = [
            f"{who[view.caller]} called {view.called.symbol} and needs {view.target} points",
            f"Partner: {partner}",
            "Points: " + "; ".join(f"{name}: {points}" for name, points in zip(who, view.points, strict=True)),
            *trick_lines(view.leader, view.trick, view.last_trick, who),
        ]
    status = _THROWN_IN if is_thrown_in(view) else status_line(view, who, TASKS.get(view.phase, ""))
    return "\n".join([*lines, *hand_lines(view, who), status])
