"""The calls of Briscola that take a move as text, and those that every game shares."""

from types import EllipsisType

from cardrules._core.arguments import check_type
from cardrules._shared.game import Game
from cardrules._shared.publishing import Publisher
from cardrules._shared.typed_moves import read_move
from cardrules.briscola._play import after_move
from cardrules.briscola._rules import Rules
from cardrules.briscola._state import Move, State, View


def apply_move(
    state: State, move: Move | str, *, seat: int | EllipsisType | None = ..., lang: str = "en"
) -> State:
    """Make a move.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=["Ah 4s 5s", "2c Kh 6d"], trump="7c")
    >>> briscola.apply_move(briscola.apply_move(state, "Ah"), "2c").last_trick
    Trick(leader=0, cards=(<Ah>, <2c>), winner=1, points=11)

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
    >>> state = briscola.new_game(seed=7)
    >>> briscola.is_legal(state, "2c"), briscola.is_legal(state, "Ah")
    (True, False)
    """,
)

why_not = _publish(
    _Calls.why_not,
    """
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> briscola.why_not(view, "swap").message()
    'This table does not play with the swap.'
    """,
)

parse_move = _publish(
    _Calls.parse_move,
    """
    >>> view = briscola.observe(briscola.position(hands=["Ah Kd 7d", 3], trump="5h"), 0)
    >>> briscola.parse_move(view, "Gioco l'asso", lang="it"), briscola.parse_move(view, "the king")
    (<Ah>, <Kd>)
    """,
)

move_text = _publish(
    _Calls.move_text,
    """
    >>> from cardrules import parse_card
    >>> briscola.move_text(parse_card("Qh")), briscola.move_text(parse_card("Qh"), lang="it")
    ('Q♥', 'Cavallo di coppe')
    """,
)

events = _publish(
    _Calls.events,
    """
    >>> events = briscola.events(briscola.new_game(seed=7), "2c", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('play', 0, (<2c>,))]
    """,
)

describe = _publish(
    _Calls.describe,
    """
    >>> state = briscola.position(hands=["Ah 4s 5s", 3], trump="7c")
    >>> briscola.describe(state, "Ah", names=["North", "South"])
    'North plays A♥.'
    >>> briscola.describe(state, "asso", names=["Nord", "Sud"], lang="it")
    "Nord gioca l'asso di coppe."
    """,
)

explain_result = _publish(
    _Calls.explain_result,
    """
    >>> from random import Random
    >>> end = briscola.playout(briscola.new_game(seed=7), Random(1))
    >>> briscola.explain_result(briscola.observe(end, None))
    ''
    """,
)

follow = _publish(
    _Calls.follow,
    """
    >>> view = briscola.observe(briscola.position(hands=["Ah 4s 5s", 3], trump="7c"), 0)
    >>> view = briscola.follow(briscola.follow(view, "Ah"), "3h", seat=1, drawn="Kd")
    >>> view.hand, view.points
    ((<4s>, <5s>, <Kd>), (21, 0))
    """,
)

unseen = _publish(
    _Calls.unseen,
    """
    >>> len(briscola.unseen(briscola.observe(briscola.new_game(seed=7), 0)))
    36
    """,
)

new_record = _publish(
    _Calls.new_record,
    """
    >>> briscola.new_record(briscola.new_game(seed=7)).play("2c").moves
    (<2c>,)
    """,
)

new_match = _publish(
    _Calls.new_match,
    """
    >>> match = briscola.new_match(deals=3, seed=7)
    >>> match.play(briscola.legal_moves(match.state)[0], seat=0).step, match.sheet.totals
    (1, (0, 0))
    """,
)
