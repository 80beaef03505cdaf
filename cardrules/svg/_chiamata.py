"""A table of Briscola chiamata."""

from cardrules._core.contract import spec_of
from cardrules._core.messages import Message
from cardrules._text.narration import by_name
from cardrules.chiamata import View
from cardrules.svg import _tricks
from cardrules.svg._layout import ROOM, Box, flow, padded, stack, tagged
from cardrules.svg._painter import SMALL, Painter


def table(view: View, paint: Painter) -> Box:
    return paint.table(view, _middle(view, paint))


def _middle(view: View, paint: Painter) -> list[Box]:
    contract = stack(map(paint.text, spec_of(view).summary(view, paint.who)))
    if not (view.called and view.trump):
        return [tagged(padded(contract, ROOM, 90), zone="auction")]
    called = tagged(
        paint.captioned(paint.likeness(view.called, SMALL), _tricks.trumps(view.trump), 134),
        zone="called",
    )
    return [
        tagged(contract, zone="auction"),
        flow([padded(called, 134), _tricks.last_trick(view, paint)]),
        _tricks.trick(view, paint),
        paint.text(Message("Points: {totals:parts}", totals=by_name(paint.who, view.points))),
    ]
