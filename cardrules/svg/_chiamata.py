"""A table of Briscola chiamata."""

from cardrules._core.contract import spec_of
from cardrules.chiamata import View
from cardrules.svg import _tricks
from cardrules.svg._layout import ROOM, flow, padded, stack, tagged
from cardrules.svg._painter import SMALL, Painter
from cardrules.svg._table import Scene

_AUCTION_HEIGHT = 90
_CALLED_ROOM = 134


def scene(view: View, paint: Painter) -> Scene:
    """The auction and, after the call, the called card, the tricks and the points."""
    auction = stack(paint.text(line) for line in spec_of(view).summary(view, paint.who))
    if view.called is None or view.trump is None:
        return Scene([tagged(padded(auction, ROOM, _AUCTION_HEIGHT), zone="auction")])

    card = paint.untagged_card(view.called, SMALL)
    caption = _tricks.trumps_caption(view.trump)
    called = tagged(paint.captioned(card, caption, _CALLED_ROOM), zone="called")
    middle = [
        tagged(auction, zone="auction"),
        flow([padded(called, _CALLED_ROOM), _tricks.last_trick(view, paint)]),
        _tricks.trick(view, paint),
        _tricks.points(paint.who, view.points, paint),
    ]
    return Scene(middle)
