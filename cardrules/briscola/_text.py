"""Briscola as plain text, in and out."""

from collections.abc import Sequence

from cardrules._core.arguments import check_type
from cardrules._core.contract import MoveReader
from cardrules._core.messages import Message, Name, sentence
from cardrules._text.calls import description_of, label_of, table_text
from cardrules._text.narration import n_cards, named_points, seat_names, side_name, status
from cardrules._text.tricks import TRICK_SENTENCES, trick_lines
from cardrules.briscola._rules import Rules
from cardrules.briscola._state import Move, State, View
from cardrules.briscola._view import EventKind

SENTENCES = TRICK_SENTENCES | {
    EventKind.SWAP: sentence("{who} swaps {first} for {last}."),
    EventKind.DRAW: sentence("{who} draws {cards}."),
    EventKind.SHOW: sentence("{who} shows {cards}."),
}


def reader() -> MoveReader[State, View, Move]:
    """The game's reader. It is imported here, so that only a program that reads loads it."""
    from cardrules.briscola._reading import READER

    return READER


def parse_move(state: State | View, text: str, *, lang: str = "en") -> Move:
    """The move that `text` means, legal or not.

    With a view, the viewer's hand may settle a card left incomplete.

    ```pycon
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.position(hands=["Ah Kd 7d", 3], trump="5h"), 0)
    >>> briscola.parse_move(view, "Gioco l'asso", lang="it"), briscola.parse_move(view, "the king")
    (<Ah>, <Kd>)

    ```

    Raises:
        ParseError: The text is no move, or could be two.
    """
    check_type(state, State, View)
    return reader().parse(state, text, lang)


def move_text(move: Move, *, lang: str = "en", pack: str | None = None) -> str:
    """A label for the move's button. It parses back under the same `lang`.

    ```pycon
    >>> from cardrules import briscola, parse_card
    >>> briscola.move_text(parse_card("Qh")), briscola.move_text(parse_card("Qh"), lang="it")
    ('Q♥', 'Cavallo di coppe')

    ```
    """
    return label_of(Rules, move, lang, pack)


def describe(
    state: State,
    move: Move | str,
    *,
    names: Sequence[str] | None = None,
    lang: str = "en",
    pack: str | None = None,
) -> str:
    """What a spectator sees happen when the move is made. `names` are by seat.

    ```pycon
    >>> from cardrules import briscola
    >>> state = briscola.position(hands=["Ah 4s 5s", 3], trump="7c")
    >>> briscola.describe(state, "Ah", names=["North", "South"])
    'North plays A♥.'
    >>> briscola.describe(state, "asso", names=["Nord", "Sud"], lang="it")
    "Nord gioca l'asso di coppe."

    ```

    It raises what `apply_move` does.
    """
    check_type(state, State)
    return description_of(state, move, lambda move, after: SENTENCES, names, lang, pack)


def render(
    view: View, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
) -> str:
    """The table as the viewer sees it, in plain text. `names` are by seat.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.render(briscola.observe(briscola.new_game(seed=7), 0), lang="it").splitlines()[0]
    'Briscola: bastoni (carta scoperta: sette di bastoni)'

    ```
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
