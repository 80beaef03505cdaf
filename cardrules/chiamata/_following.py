"""Following a deal of Briscola chiamata from one seat, where there is no state."""

from collections.abc import Iterator, Mapping
from typing import cast

from cardrules._base.arguments import own_value
from cardrules._base.tuples import without
from cardrules._cards.cards import Cards, CardsLike
from cardrules._table.following import follow_move
from cardrules._table.turns import refusal
from cardrules._words.messages import Message
from cardrules.chiamata._auction import proof
from cardrules.chiamata._moves import Call, Move
from cardrules.chiamata._state import View


def follow(
    view: View,
    move: Move | str,
    *,
    seat: int | None = None,
    drawn: CardsLike = (),
    shown: Mapping[int, CardsLike] | None = None,
    lang: str = "en",
) -> View:
    """The view after the seat to move makes `move`, for somebody who has only what one seat saw.

    ```pycon
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.position(hands=[8] * 5), None)
    >>> chiamata.follow(view, "bid K", seat=0).bids
    ((0, Bid('K', 61)),)

    ```

    Args:
        view: The table before the move.
        move: What was played.
        seat: Who played it, to be checked.
        drawn: Never needed here, since no move deals a card.
        shown: Never needed here, since no move turns a hand up.
        lang: The language of text.

    Raises:
        IllegalMoveError: The move could not have happened.
        SetupError: `drawn` or `shown` is needed and missing (`cards_needed`), or is wrong.
    """
    own_value(view, View)
    return cast(View, follow_move(view, move, seat, drawn, shown, lang))


def guesses(view: View, move: Move) -> Iterator[Cards]:
    """A call that proves weaker cards also proves that the caller lacks the called one."""
    if move is view.called and view.to_move == view.caller and proof(view, view.called):
        fault = Message("{card} cannot be there: the call showed that the caller lacks it.", card=move)
        raise refusal(view, "not_in_hand", fault, [move])
    if isinstance(move, Call):
        yield without(tuple(view._unseen()), [move.card])
