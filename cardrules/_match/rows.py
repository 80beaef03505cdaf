"""A deal's events as the rows of a data frame."""

from cardrules._core.bases import BaseState, Event
from cardrules._core.cards import RANK_LETTERS, spell
from cardrules._core.contract import spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.type_variables import M, S
from cardrules._match.record import Record
from cardrules._match.turns import is_face_down


def rows_of(record: Record[S, M]) -> list[dict[str, int | str | None]]:
    """A flat dict for each event, which names the cards that a player drew too."""
    turn_goes_on = spec_of(record.start).turn_goes_on
    states = record.states()
    rows = []
    turn = 0
    for index, move in enumerate(record.moves):
        of_move: dict[str, int | str | None] = {
            "turn": turn,
            "move_index": index,
            "move": str(move),
        }
        for event in _events_with_secrets(states[index], move):
            rows.append(of_move | _columns_of(event))
        if not turn_goes_on(move, states[index + 1]):
            turn += 1
    return rows


def _columns_of(event: Event) -> dict[str, int | str | None]:
    # Not `None` for what is rare: polars takes a column's type from the first hundred rows.
    return {
        "kind": str(event.kind),
        "seat": event.seat,
        "cards": spell(event.cards),
        "count": len(event.cards) if event.count is None else event.count,
        "meld": 0 if event.meld is None else event.meld + 1,
        "points": 0 if event.points is None else event.points,
        "rank": "" if event.rank is None else RANK_LETTERS[event.rank],
    }


def _events_with_secrets(state: BaseState, move: BaseMove) -> list[Event]:
    """What a spectator sees, but with cards that go face down as their new holder sees them."""
    events_for = spec_of(state).events
    events = []
    for event in events_for(state, move, None):
        if is_face_down(event) and event.seat is not None:
            for own in events_for(state, move, event.seat):
                if (own.kind, own.seat) == (event.kind, event.seat):
                    event = own
        events.append(event)
    return events
