"""The calls of Briscola chiamata that take a move as text, and those that every game shares."""

from types import EllipsisType

from cardrules._core.arguments import check_type
from cardrules._shared.game import Game
from cardrules._shared.publishing import Publisher
from cardrules._shared.typed_moves import read_move
from cardrules.chiamata._play import after_move
from cardrules.chiamata._rules import Rules
from cardrules.chiamata._state import Move, State, View


def apply_move(
    state: State, move: Move | str, *, seat: int | EllipsisType | None = ..., lang: str = "en"
) -> State:
    """Make a move.

    ```pycon
    >>> from cardrules import chiamata
    >>> state = chiamata.new_game(seed=7)
    >>> for move in ["bid A", "bid K", "pass", "pass", "pass", "pass", "call Kh"]:
    ...     state = chiamata.apply_move(state, move)
    >>> state.caller, str(state.trump), str(state.phase)
    (1, 'hearts', 'play')

    ```

    Args:
        state: The state before the move. It is not changed.
        move: The move, or its text as a player would type it.
        seat: Who asks for the move. Anybody but the player to move is refused, and so is `None`,
            a spectator. Leave it out to move for whoever is to move.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The state after the move.

    Raises:
        IllegalMoveError: The rules do not allow the move.
        ParseError: The text is not a move, or could be more than one.
        SetupError: There is no such seat (`bad_seat`) or language (`bad_argument`).
        TypeError: The state or the move is not one of this game.
    """
    if type(state) is not State:  # spares the usual case a call
        check_type(state, State)
    if seat is not ... or lang != "en" or isinstance(move, str):
        move = read_move(state, move, seat, lang)
    return after_move(state, move)


_Calls = Game[Rules, State, View, Move]
_publish = Publisher(Rules())

is_legal = _publish(
    _Calls.is_legal,
    """
    >>> state = chiamata.new_game(seed=7)
    >>> chiamata.is_legal(state, "bid K"), chiamata.is_legal(state, "Ah")
    (True, False)
    """,
)

why_not = _publish(
    _Calls.why_not,
    """
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 0)
    >>> chiamata.why_not(view, "call Kh").message()
    'You must bid or pass now.'
    """,
)

parse_move = _publish(
    _Calls.parse_move,
    """
    >>> state = chiamata.new_game()
    >>> chiamata.parse_move(state, "bid king")
    Bid('K', 61)
    >>> chiamata.parse_move(state, "Chiamo il tre di coppe")
    Call('3h')
    """,
)

move_text = _publish(
    _Calls.move_text,
    """
    >>> call = chiamata.Call("Ah")
    >>> chiamata.move_text(call), chiamata.move_text(call, lang="it")
    ('Call A♥', "Chiama l'asso di coppe")
    """,
)

events = _publish(
    _Calls.events,
    """
    >>> events = chiamata.events(chiamata.new_game(seed=7), "bid K", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('bid', 0, ())]
    """,
)

describe = _publish(
    _Calls.describe,
    """
    >>> chiamata.describe(chiamata.new_game(), "bid K")
    'Seat 0 bids K for 61 points.'
    """,
)

explain_result = _publish(
    _Calls.explain_result,
    """
    >>> state = chiamata.new_game(seed=7)
    >>> for _ in range(5):
    ...     state = chiamata.apply_move(state, "pass")
    >>> chiamata.explain_result(chiamata.observe(state, None))
    'Everybody has passed, so the deal is thrown in.'
    """,
)

follow = _publish(
    _Calls.follow,
    """
    >>> view = chiamata.observe(chiamata.position(hands=[8] * 5), None)
    >>> chiamata.follow(view, "bid K", seat=0).bids
    ((0, Bid('K', 61)),)
    """,
)

unseen = _publish(
    _Calls.unseen,
    """
    >>> len(chiamata.unseen(chiamata.observe(chiamata.new_game(seed=7), 0)))
    32
    """,
)

new_record = _publish(
    _Calls.new_record,
    """
    >>> chiamata.new_record(chiamata.new_game(seed=7)).play("bid K").moves
    (Bid('K', 61),)
    """,
)

new_match = _publish(
    _Calls.new_match,
    """
    >>> match = chiamata.new_match(deals=3, seed=7)
    >>> match.play(chiamata.legal_moves(match.state)[0], seat=0).step, match.sheet.totals
    (1, (0, 0, 0, 0, 0))
    """,
)
