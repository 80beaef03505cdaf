"""The calls of Burraco that take a move as text, and those that every game shares."""

from types import EllipsisType

from cardrules._core.arguments import check_type
from cardrules._shared.game import Game
from cardrules._shared.publishing import Publisher
from cardrules._shared.typed_moves import read_move
from cardrules.burraco._play import after_move
from cardrules.burraco._rules import Rules
from cardrules.burraco._state import Move, State, View


def apply_move(
    state: State, move: Move | str, *, seat: int | EllipsisType | None = ..., lang: str = "en"
) -> State:
    """Make a move.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h 6h Kc Qs", 11], has_drawn=True)
    >>> burraco.apply_move(state, "meld 3h 4h 5h 6h").melds
    ((Meld('3h 4h 5h 6h'),), ())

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
    >>> state = burraco.new_game(seed=7)
    >>> burraco.is_legal(state, "draw"), burraco.is_legal(state, "discard Ah")
    (True, False)
    """,
)

why_not = _publish(
    _Calls.why_not,
    """
    >>> view = burraco.observe(burraco.position(hands=["6h Kc", 11]), 0)
    >>> burraco.why_not(view, "discard Kc").message()
    'First draw a card or take the pile.'
    """,
)

parse_move = _publish(
    _Calls.parse_move,
    """
    >>> melds = [["9c 9d 9s", "3h 4h 5h"], []]
    >>> state = burraco.position(hands=["6h 7h Kc Kd Ks 4c", 11], melds=melds, has_drawn=True)
    >>> burraco.parse_move(state, "Attacca 6♥, 7♥")
    Attach(1, '6h 7h')
    >>> burraco.parse_move(burraco.observe(state, 0), "tris di re")
    OpenMeld('Kc Kd Ks')
    """,
)

move_text = _publish(
    _Calls.move_text,
    """
    >>> burraco.move_text(burraco.Attach(0, "6h"), lang="it")
    'Lega 6♥ al gioco 1'
    """,
)

events = _publish(
    _Calls.events,
    """
    >>> events = burraco.events(burraco.new_game(seed=7), "draw", seat=0)
    >>> [(str(event.kind), event.seat, event.cards) for event in events]
    [('draw', 0, (<5s>,))]
    """,
)

describe = _publish(
    _Calls.describe,
    """
    >>> state = burraco.position(hands=["3h 4h 5h", 11], has_drawn=True)
    >>> burraco.describe(state, "meld 3h 4h 5h", names=["North", "South"])
    'North melds 3♥ 4♥ 5♥. North takes the pozzetto (11 cards).'
    """,
)

explain_result = _publish(
    _Calls.explain_result,
    """
    >>> state = burraco.position(hands=["4c 5d", 11], stock="Kc", stock_size=3)
    >>> end = burraco.apply_move(burraco.apply_move(state, "draw"), "discard Kc")
    >>> burraco.explain_result(burraco.observe(end, None))
    'The stock has run out.'
    """,
)

follow = _publish(
    _Calls.follow,
    """
    >>> view = burraco.observe(burraco.position(hands=[11, 11], discards="4c"), None)
    >>> burraco.follow(burraco.follow(view, "draw"), "meld 3h 4h 5h").melds
    ((Meld('3h 4h 5h'),), ())
    """,
)

unseen = _publish(
    _Calls.unseen,
    """
    >>> len(burraco.unseen(burraco.observe(burraco.new_game(seed=7), 0)))
    96
    """,
)

new_record = _publish(
    _Calls.new_record,
    """
    >>> burraco.new_record(burraco.new_game(seed=7)).play("draw").moves
    (Draw(),)
    """,
)

new_match = _publish(
    _Calls.new_match,
    """
    >>> match = burraco.new_match(target=1505, seed=7)
    >>> match.play(burraco.legal_moves(match.state)[0], seat=0).step, match.sheet.totals
    (1, (0, 0))
    """,
)
