"""Following a deal of Burraco from one seat, where there is no state."""

from collections.abc import Mapping
from typing import cast

from cardrules._base.arguments import own_value
from cardrules._cards.cards import CardsLike
from cardrules._table.following import follow_move
from cardrules.burraco._moves import Move
from cardrules.burraco._state import View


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
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.position(hands=[11, 11], discards="4c"), None)
    >>> burraco.follow(burraco.follow(view, "draw"), "meld 3h 4h 5h").melds
    ((Meld('3h 4h 5h'),), ())

    ```

    Args:
        view: The table before the move.
        move: What was played.
        seat: Who played it, to be checked.
        drawn: The cards that the move dealt to the viewer: a draw, or a pozzetto.
        shown: By seat, the other hands that the last move of the deal turns up.
        lang: The language of text.

    Raises:
        IllegalMoveError: The move could not have happened.
        SetupError: `drawn` or `shown` is needed and missing (`cards_needed`), or is wrong.
    """
    own_value(view, View)
    return cast(View, follow_move(view, move, seat, drawn, shown, lang))
