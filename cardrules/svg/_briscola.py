"""A table of Briscola."""

from cardrules._core.messages import Message
from cardrules._text.narration import by_name, side_name
from cardrules.briscola import View
from cardrules.svg import _tricks
from cardrules.svg._layout import Box, flow, padded, tagged
from cardrules.svg._painter import SMALL, Painter


def table(view: View, paint: Painter) -> Box:
    turned = tagged(paint.cards([view.trump_card] if view.trump_card else [], SMALL), zone="trump")
    stock = flow([paint.stock(view.stock_size, SMALL, view.next_card), turned], 2)
    totals = by_name((side_name(seats, paint.who) for seats in view.sides), view.points)
    middle = [
        flow(
            [
                padded(paint.captioned(stock, _tricks.trumps(view.trump), 170), 170),
                _tricks.last_trick(view, paint),
            ],
            70,
        ),
        _tricks.trick(view, paint),
        paint.text(Message("Points: {totals:parts}", totals=totals)),
    ]
    return paint.table(view, middle, 1.25)
