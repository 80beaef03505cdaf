"""Burraco as plain text, in and out."""

from collections.abc import Mapping, Sequence

import attrs

from cardrules._core.arguments import check_type
from cardrules._core.contract import MoveReader
from cardrules._core.messages import Message, Name, sentence
from cardrules._text.writing.narration import (
    n_cards,
    seat_names,
    side_name,
    status,
    table_text,
)
from cardrules.burraco._melds.layout import Grade
from cardrules.burraco._melds.meld import Meld
from cardrules.burraco._rules import has_closed_pile, is_brazilian
from cardrules.burraco._scoring import closer
from cardrules.burraco._state import Ending, Move, State, View
from cardrules.burraco._view import EventKind, as_shown

SENTENCES: Mapping[str, str] = {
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
    EventKind.RESTOCK: sentence("A pozzetto becomes the stock ({count})."),
    EventKind.STALL: sentence("Play has stalled."),
    EventKind.SHOW: sentence("{who} is left with {cards}."),
}
_WITH_THE_PILE_CLOSED = {**SENTENCES, EventKind.TAKE: sentence("{who} takes the pile ({count}).")}
ALREADY_IN = {
    "discards": sentence("{card} cannot be there: it is in the pile."),
    "melds": sentence("{card} cannot be there: it is in a meld."),
}
_GRADES = {
    Grade.DIRTY: sentence("dirty burraco"),
    Grade.SEMI_CLEAN: sentence("semi-clean burraco"),
    Grade.CLEAN: sentence("clean burraco"),
}
_ITEMS = sentence(
    "  melded {melded}, burracos {burracos}, closing {closing}, in hand {in_hand}, "
    "pozzetto {pozzetto}, total {total}"
)


def reader() -> MoveReader[State, View, Move]:
    """The game's reader. It is imported here, so that only a program that reads loads it."""
    from cardrules.burraco._reading import READER

    return READER


def sentences_for(move: Move, after: State) -> Mapping[str, str]:
    """The sentence for each kind of event of the move."""
    return _WITH_THE_PILE_CLOSED if has_closed_pile(after.rules) else SENTENCES


def render(
    view: View, *, names: Sequence[str] | None = None, lang: str = "en", pack: str | None = None
) -> str:
    """Write the table as plain text, for a terminal, a chat or a language model.

    ```pycon
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.position(hands=[11, 11], discards="4c JK"), 0)
    >>> burraco.render(view, lang="it").splitlines()[:2]
    ['Tallone: 62 carte', 'Monte degli scarti: 4♣ jolly']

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
    lines = [Message("Stock: {count}", count=n_cards(view.stock_size)), _pile_line(view)]
    if is_brazilian(view.rules):
        lines.append(Message("Pozzetti left: {count}", count=view.pozzetti_left))
    tallies = tally_lines(view)
    for side, melds in enumerate(view.melds):
        lines.append(_side_line(view, side, who))
        lines += [_meld_line(number, meld) for number, meld in enumerate(melds, 1)]
        if tallies:
            lines.append(tallies[side])
    return table_text(as_shown(view), lines, names, lang, pack)


def _pile_line(view: View) -> Message:
    pile = view.discards
    if not pile:
        return Message("Pile: empty")
    if has_closed_pile(view.rules):
        return Message(
            "Pile: {count} (on top: {card:list})", count=n_cards(view.pile_size), card=pile[-1]
        )
    return Message("Pile: {cards:list}", cards=pile)


def _side_line(view: View, side: int, who: Sequence[Name]) -> Message:
    name = side_name(view.sides[side], who)
    pozzetto = pozzetto_words(view, side)
    if view.melds[side]:
        return Message("Melds of {who} ({pozzetto}):", who=name, pozzetto=pozzetto)
    return Message("Melds of {who} ({pozzetto}): none", who=name, pozzetto=pozzetto)


def pozzetto_words(view: View, side: int) -> Message:
    """Whether the side has taken its pozzetto, and played it."""
    if any(seat in view.unplayed for seat in view.sides[side]):
        return Message("pozzetto taken, not played")
    if view.pozzetto_taken[side]:
        return Message("pozzetto taken")
    return Message("pozzetto not taken")


def grade_name(grade: Grade) -> Message:
    """What a burraco of this grade is called."""
    return Message(_GRADES[grade])


def _meld_line(number: int, meld: Meld) -> Message:
    if meld.grade is None:
        return Message("  {number}. {cards:list}", number=number, cards=meld.cards)
    line = sentence("  {number}. {cards:list} ({grade})")
    return Message(line, number=number, cards=meld.cards, grade=grade_name(meld.grade))


def tally_lines(view: View) -> list[Message]:
    """Once the deal is over, each side's count."""
    if view.score is None:
        return []
    return [Message(_ITEMS, **attrs.asdict(tally)) for tally in view.score.tallies]


def status_of(view: View, who: Sequence[Name]) -> list[Message]:
    """Who must do what, or else the result."""
    if view.must_meld:
        task = sentence("{who} to meld or attach.")
    elif view.has_drawn:
        task = sentence("{who} to meld, attach or discard.")
    elif view.discards:
        task = sentence("{who} to draw or take the pile.")
    else:
        task = sentence("{who} to draw.")
    return status(view, who, task)


def explain_result(view: View, who: Sequence[Name]) -> list[Message]:
    """How a finished deal ended, and who shares a side's points."""
    seat = closer(view)
    if seat is not None:
        told = [Message(SENTENCES[EventKind.CLOSE], who=who[seat])]
    elif view.ending is Ending.STOCK:
        told = [Message(SENTENCES[EventKind.STOCK_OUT])]
    else:
        told = [Message(SENTENCES[EventKind.STALL])]

    if view.rules.players == 3:
        halved = sentence("{who} played together, so each scores half of their points.")
        pairs = [seats for seats in view.sides if len(seats) == 2]
        told += [Message(halved, who=side_name(pair, who)) for pair in pairs]
    return told
