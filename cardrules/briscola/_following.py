"""Following a deal of Briscola from one seat, where there is no state."""

from collections.abc import Mapping
from typing import cast

from cardrules._base.arguments import own_value
from cardrules._cards.cards import CardsLike
from cardrules._table.following import follow_move
from cardrules.briscola._moves import Move
from cardrules.briscola._state import View
from cardrules.errors import SetupError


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
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.position(hands=["Ah 4s 5s", 3], trump="7c"), 0)
    >>> view = briscola.follow(briscola.follow(view, "Ah"), "3h", seat=1, drawn="Kd")
    >>> view.hand, view.points
    ((<4s>, <5s>, <Kd>), (21, 0))

    ```

    Args:
        view: The table before the move.
        move: What was played.
        seat: Who played it, to be checked.
        drawn: The card that the move dealt to the viewer. The turned card may be left out.
        shown: A partner's whole hand, where the move turns it up.
        lang: The language of text.

    Raises:
        IllegalMoveError: The move could not have happened.
        SetupError: `drawn` or `shown` is needed and missing (`cards_needed`), or is wrong.
    """
    own_value(view, View)
    if view.rules.open_hands:
        raise SetupError("bad_rules", "With open hands nothing needs following: build the state with position.")
    return cast(View, follow_move(view, move, seat, drawn, shown, lang))
