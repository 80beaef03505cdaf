"""Briscola as plain text, in and out."""

from collections.abc import Mapping, Sequence

from cardrules._core.arguments import check_type
from cardrules._core.contract import MoveReader
from cardrules._core.messages import Message, Name, sentence
from cardrules._text.writing.narration import (
    n_cards,
    named_points,
    seat_names,
    side_name,
    status,
    table_text,
)
from cardrules._text.writing.tricks import ALREADY_PLAYED, PLAYS, TAKES_THE_TRICK, trick_lines
from cardrules.briscola._state import Move, State, View
from cardrules.briscola._view import EventKind

SENTENCES: Mapping[str, str] = {
    EventKind.PLAY: PLAYS,
    EventKind.TRICK: TAKES_THE_TRICK,
    EventKind.SWAP: sentence("{who} swaps {first} for {last}."),
    EventKind.DRAW: sentence("{who} draws {cards}."),
    EventKind.SHOW: sentence("{who} shows {cards}."),
}
ALREADY_IN = ALREADY_PLAYED | {
    "turned": sentence("{card} cannot be there: it is the turned card, under the stock.")
}


def sentences_for(move: Move, after: State) -> Mapping[str, str]:
    """The sentence for each kind of event of the move."""
    return SENTENCES


def reader() -> MoveReader[State, View, Move]:
    """The game's reader. It is imported here, so that only a program that reads loads it."""
    from cardrules.briscola._reading import READER

    return READER


def render(
    view: View, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
) -> str:
    """Write the table as plain text, for a terminal, a chat or a language model.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.render(briscola.observe(briscola.new_game(seed=7), 0), lang="it").splitlines()[0]
    'Briscola: bastoni (carta scoperta: sette di bastoni)'

    ```

    Args:
        view: What a player or a spectator sees.
        names: The players' names, by seat. By default they are "Seat 0", "Seat 1" and so on.
        lang: The language to write in: `"en"`, `"it"` or `"pt"`.
        pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers of that
            language do in this game.

    Returns:
        Several lines, of which the last says who must move or who has won. They show the viewer's
        hand, so they are for that viewer alone.

    Raises:
        SetupError: `names`, `lang` or `pack` is not valid (`bad_argument`).
        TypeError: The view is not one of this game.
    """
    check_type(view, View)
    who = seat_names(names, view.rules.players)
    if view.trump_card:
        trumps = Message(
            "Trumps: {suit} ({card:list} turned)", suit=view.trump, card=view.trump_card
        )
    else:
        trumps = Message("Trumps: {suit}", suit=view.trump)
    count = n_cards(view.stock_size)
    if view.next_card:
        stock = Message("Stock: {count}, {card:list} on top", count=count, card=view.next_card)
    else:
        stock = Message("Stock: {count}", count=count)
    sides = [side_name(seats, who) for seats in view.sides]
    points = Message("Points: {totals:parts}", totals=named_points(sides, view.points))
    tricks = trick_lines(view.leader, view.trick, view.last_trick, who)
    return table_text(view, [trumps, stock, points, *tricks], names, lang, pack)


def status_of(view: View, who: Sequence[Name]) -> list[Message]:
    """Who must do what, or else the result."""
    return status(view, who, sentence("{who} to play."))
