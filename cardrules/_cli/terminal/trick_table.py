"""The table of Briscola and of Briscola chiamata: a line about the deal, and one for each seat."""

from collections.abc import Sequence

from textual.content import Content

from cardrules import Card, briscola, chiamata
from cardrules._cli.terminal.drawing import bold, faces
from cardrules._cli.terminal.sitting import PERSON, Sitting

_Column = list[Content]  # its heading, and a cell for each seat
_GAP = "   "


def table_lines(sitting: Sitting) -> list[Content]:
    view = sitting.view
    if isinstance(view, briscola.View):
        facts = _stock(sitting, view)
        columns = _play(sitting, view)
    elif view.called is None:
        facts = []
        columns = [_auction(sitting, view)]
    else:
        facts = [
            Content.assemble(sitting.say("called"), " ", faces([view.called])),
            Content(f"{sitting.say('trumps')} {view.trump.symbol}"),
            Content(f"{sitting.say('target')} {view.target}"),
        ]
        columns = _play(sitting, view)
    return [Content(_GAP).join(facts), Content(), *_aligned([_names(sitting, view), *columns])]


def _stock(sitting: Sitting, view: briscola.View) -> list[Content]:
    trumps = Content(view.trump.symbol) if view.trump_card is None else faces([view.trump_card])
    facts = [
        Content.assemble(sitting.say("trumps"), " ", trumps),
        Content(f"{sitting.say('stock')} {view.stock_size}"),
    ]
    if view.next_card is not None:
        facts.append(Content.assemble(sitting.say("on_top"), " ", faces([view.next_card])))
    return facts


def _names(sitting: Sitting, view: briscola.View | chiamata.View) -> _Column:
    roles: dict[int | None, str]
    if isinstance(view, chiamata.View):
        roles = {view.partner: "partner", view.caller: "caller"}
    else:
        own_side = view.sides[view.side_of(PERSON)]
        roles = {seat: "partner" for seat in own_side if seat != PERSON}
    column = [Content()]
    for seat, name in enumerate(sitting.names):
        column.append(bold(name) + (f" ({sitting.say(roles[seat])})" if seat in roles else ""))
    return column


def _auction(sitting: Sitting, view: chiamata.View) -> _Column:
    latest = {seat: sitting.label(bid) for seat, bid in view.bids}
    cells = [latest.get(seat, "") for seat in range(view.rules.players)]
    return [Content(text) for text in (sitting.say("auction"), *cells)]


def _play(sitting: Sitting, view: briscola.View | chiamata.View) -> list[_Column]:
    seats = range(view.rules.players)
    last = [Content() for _ in seats]
    if view.last_trick is not None:
        last = _by_seat(view.last_trick.cards, view.last_trick.leader, len(seats))
        last[view.last_trick.winner] += f" +{view.last_trick.points}"
    # Briscola counts by side, so partners show the same number.
    is_by_seat = isinstance(view, chiamata.View)
    points = [view.points[seat if is_by_seat else view.side_of(seat)] for seat in seats]
    columns = [
        [Content(sitting.say("played")), *_by_seat(view.trick, view.leader, len(seats))],
        [Content(sitting.say("last_trick")), *last],
        [Content(sitting.say("points")), *(Content(str(number)) for number in points)],
    ]
    known = [() if seat == PERSON else view.known[seat] for seat in seats]
    if any(known):
        columns.append([Content(sitting.say("in_hand")), *map(faces, known)])
    return columns


def _by_seat(trick: Sequence[Card], leader: int, players: int) -> list[Content]:
    """The card that each seat has played. An arrow marks the one that was led."""
    cells = [Content() for _ in range(players)]
    for place, card in enumerate(trick):
        cells[(leader + place) % players] = Content.assemble("  " if place else "> ", faces([card]))
    return cells


def _aligned(columns: Sequence[_Column]) -> list[Content]:
    padded = []
    for column in columns:
        width = max(cell.cell_length for cell in column)
        padded.append([cell.pad_right(width - cell.cell_length) for cell in column])
    return [Content(_GAP).join(row) for row in zip(*padded, strict=True)]
