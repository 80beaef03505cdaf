"""A table of Briscola."""

from cardrules._text.writing.narration import side_name
from cardrules.briscola import View
from cardrules.svg import _tricks
from cardrules.svg._layout import Box, flow, padded, tagged
from cardrules.svg._painter import SMALL, Painter
from cardrules.svg._table import Scene

_STOCK_ROOM = 170


def scene(view: View, paint: Painter) -> Scene:
    """The stock beside the last trick, and then the trick in play and the points."""
    sides = [side_name(seats, paint.who) for seats in view.sides]
    middle = [
        flow([_stock_and_trump(view, paint), _tricks.last_trick(view, paint)], 70),
        _tricks.trick(view, paint),
        _tricks.points(sides, view.points, paint),
    ]
    return Scene(middle, hand_scale=1.25, are_hands_open=view.rules.open_hands)


def _stock_and_trump(view: View, paint: Painter) -> Box:
    stock = paint.stock(view.stock_size, SMALL, view.next_card)
    turned = [view.trump_card] if view.trump_card else []
    both = flow([stock, tagged(paint.cards(turned, SMALL), zone="trump")], 2)
    return padded(
        paint.captioned(both, _tricks.trumps_caption(view.trump), _STOCK_ROOM), _STOCK_ROOM
    )
