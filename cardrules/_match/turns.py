"""Several moves of one turn, given together."""

from collections.abc import Sequence

from cardrules._core.bases import BaseState, Event
from cardrules._core.contract import spec_of, unseen_by
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message
from cardrules._core.quoting import quote
from cardrules._core.turns import Mover
from cardrules._core.type_variables import M, S
from cardrules._match.record import Record
from cardrules.errors import IllegalMoveError, ParseError, SetupError

LONGEST_TURN = 10_000  # characters


def after_turn(
    record: Record[S, M], moves: Sequence[M | str] | str, seat: Mover, lang: str
) -> Record[S, M]:
    """The record after all the moves, of which only the last may end the turn or show a card."""
    given = _moves_in(moves) if isinstance(moves, str) else moves
    if not isinstance(given, Sequence):
        raise TypeError(f"Expected a list of moves, or one text, not {quote(moves)}.")
    if not given:
        raise SetupError("bad_argument", Message("Give at least one move."))

    for number, move in enumerate(given, 1):
        before = record.state
        record = record.play(move, seat=seat, lang=lang)
        if number < len(given):
            _check_may_go_on(before, record.moves[-1], record.state, number)
    return record


def _moves_in(text: str) -> list[str]:
    """The text of each move. A blank text stays one, for the reader to refuse."""
    if len(text) > LONGEST_TURN:
        fault = Message("A turn may have {most} characters at most.", most=LONGEST_TURN)
        raise ParseError("too_long", fault)
    parts = [part for part in text.replace(";", "\n").splitlines() if part.strip()]
    return parts if parts else [text]


def _check_may_go_on(before: BaseState, move: BaseMove, after: BaseState, number: int) -> None:
    if not spec_of(before).turn_goes_on(move, after):
        fault = Message("Move {number} ends the turn, so no move may follow it.", number=number)
    elif shows_a_card(before, move, after):
        fault = Message(
            "Move {number} brings out a new card: make it first, and send the rest afterwards.",
            number=number,
        )
    else:
        return
    raise IllegalMoveError("one_move_at_a_time", fault)


def shows_a_card(before: BaseState, move: BaseMove, after: BaseState) -> bool:
    """Whether the move dealt to anybody, or turned up, a card that its maker was not shown."""
    game = spec_of(before).game
    if any(map(is_face_down, game.events(before, move))):
        return True
    seat = before.to_move
    return unseen_by(game.observe(before, seat)) != unseen_by(game.observe(after, seat))


def is_face_down(event: Event) -> bool:
    """Whether cards have moved that the viewer of the event did not see."""
    return event.count is not None and len(event.cards) < event.count
