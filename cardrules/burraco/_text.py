"""Burraco as plain text, in and out."""

from collections.abc import Mapping, Sequence
from typing import cast

import attrs

from cardrules._core.arguments import check_type
from cardrules._core.contract import spec_for
from cardrules._core.messages import Message, Name, sentence
from cardrules._text.calls import label_of, story_of, table_text
from cardrules._text.narration import (
    grade_name,
    n_cards,
    pozzetto_state,
    seat_names,
    side_name,
    status,
)
from cardrules.burraco._rules import Rules
from cardrules.burraco._state import Move, State, View
from cardrules.burraco._view import EventKind

_SENTENCES: Mapping[str, str] = {
    EventKind.DRAW: sentence("{who} draws a card."),
    EventKind.TAKE: sentence("{who} takes the pile ({cards:list})."),
    EventKind.MELD: sentence("{who} melds {cards}."),
    EventKind.ATTACH: sentence("{who} attaches {cards} to meld {meld}."),
    EventKind.BURRACO: sentence("Meld {meld} is now a burraco worth {points}."),
    EventKind.DISCARD: sentence("{who} discards {cards}."),
    EventKind.POZZETTO: sentence("{who} takes the pozzetto ({count})."),
    EventKind.SOLOIST: sentence("{who} now plays alone against the other two."),
    EventKind.CLOSE: sentence("{who} closes."),
    EventKind.STOCK_OUT: sentence("The stock has run out."),
    EventKind.STALL: sentence("Play has stalled."),
    EventKind.SHOW: sentence("{who} is left with {cards}."),
}
_ITEMS = sentence(
    "  melded {melded}, burracos {burracos}, closing {closing}, in hand {in_hand}, pozzetto {pozzetto}, total {total}"
)


def parse_move(state: State | View, text: str, *, lang: str = "en") -> Move:
    """The move that `text` means, legal or not. With a view, the viewer's hand may settle cards left incomplete.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["6h 7h Kc Kd Ks 4c", 11], melds=[["9c 9d 9s", "3h 4h 5h"], []], has_drawn=True)
    >>> burraco.parse_move(state, "Attacca 6♥, 7♥"), burraco.parse_move(burraco.observe(state, 0), "tris di re")
    (Attach(1, '6h 7h'), OpenMeld('Kc Kd Ks'))

    ```

    Raises:
        ParseError: The text is no move, or could be two.
    """
    check_type(state, State, View)
    return cast(Move, spec_for(Rules).reader().parse(state, text, lang))


def move_text(move: Move, *, lang: str = "en", pack: str | None = None) -> str:
    """A label for the move's button. It parses back under the same `lang`.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.move_text(burraco.Attach(0, "6h"), lang="it")
    'Lega 6♥ al gioco 1'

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
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=["3h 4h 5h", 11], has_drawn=True)
    >>> burraco.describe(state, "meld 3h 4h 5h", names=["North", "South"])
    'North melds 3♥ 4♥ 5♥. North takes the pozzetto (11 cards).'

    ```

    It raises what `apply_move` does.
    """
    check_type(state, State)
    return story_of(state, move, lambda *_: _SENTENCES, names, lang, pack)


def render(
    view: View, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
) -> str:
    """The table as the viewer sees it, in plain text. `names` are by seat.

    ```pycon
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.position(hands=[11, 11], discards="4c JK"), 0)
    >>> burraco.render(view, lang="it").splitlines()[:2]
    ['Tallone: 62 carte', 'Monte degli scarti: 4♣ jolly']

    ```
    """
    check_type(view, View)
    who = seat_names(names, view.rules.players)
    lines = [
        Message("Stock: {count}", count=n_cards(view.stock_size)),
        Message("Pile: {cards:list}", cards=view.discards)
        if view.discards
        else Message("Pile: empty"),
    ]
    for side, (seats, melds) in enumerate(zip(view.sides, view.melds, strict=True)):
        heading = (
            sentence("Melds of {who} ({pozzetto}):")
            if melds
            else sentence("Melds of {who} ({pozzetto}): none")
        )
        lines.append(
            Message(
                heading,
                who=side_name(seats, who),
                pozzetto=pozzetto_state(view.pozzetto_taken[side]),
            )
        )
        for number, meld in enumerate(melds, 1):
            grade = view.rules.grade(meld)
            line = (
                sentence("  {number}. {cards:list} ({grade})")
                if grade
                else sentence("  {number}. {cards:list}")
            )
            lines.append(
                Message(line, number=number, cards=meld.cards, grade=grade and grade_name(grade))
            )
        lines += tally_lines(view)[side : side + 1]
    return table_text(view, lines, names, lang, pack)


def tally_lines(view: View) -> list[Message]:
    """Once the deal is over, each side's count."""
    return (
        [Message(_ITEMS, **attrs.asdict(tally)) for tally in view.score.tallies]
        if view.score
        else []
    )


def status_of(view: View, who: Sequence[Name]) -> list[Message]:
    """Who must do what, or else the result."""
    if not view.has_drawn:
        return status(view, who, sentence("{who} to draw or take the pile."))
    task = (
        sentence("{who} to meld or attach.")
        if view.must_meld
        else sentence("{who} to meld, attach or discard.")
    )
    return status(view, who, task)
