"""A table of Burraco."""

from cardrules._core.contract import spec_of
from cardrules._core.messages import Message
from cardrules._text.writing.narration import n_cards, side_name
from cardrules._text.writing.wording import Wording
from cardrules.burraco import Grade, Meld, View
from cardrules.burraco._spec import (
    grade_name,
    has_closed_pile,
    is_brazilian,
    pozzetto_words,
)
from cardrules.svg._faces import CORNER, HEIGHT
from cardrules.svg._layout import (
    ROOM,
    Box,
    cards_document,
    flow,
    label,
    padded,
    stack,
    tagged,
    with_background,
    with_margin,
)
from cardrules.svg._painter import SMALL, Painter
from cardrules.svg._pen import INK
from cardrules.svg._table import Scene

_GRADE_COLOURS = {Grade.CLEAN: "#fd4", Grade.SEMI_CLEAN: "#dde", Grade.DIRTY: "#eb8"}
_PILE_SCALE = 0.75
_STOCK_ROOM = 92
_SIDE_TEXT_ROOM = ROOM - 8
_NUMBER_SIZE = 11  # of the font under a meld


def scene(view: View, paint: Painter) -> Scene:
    """The other sides' melds, the stock and the pile, and then the viewer's melds."""
    nearest = 0 if view.seat is None else view.side_of(view.seat)
    middle = [_side(view, side, paint) for side in range(len(view.sides)) if side != nearest]
    stock = padded(paint.stock(view.stock_size, _PILE_SCALE), _STOCK_ROOM)
    middle.append(flow([stock, _pile(view, paint)]))
    if is_brazilian(view.rules):  # a pozzetto that nobody took may have become the stock
        left = paint.text(Message("Pozzetti left: {count}", count=view.pozzetti_left))
        middle.append(tagged(left, zone="pozzetti"))
    middle.append(_side(view, nearest, paint))
    return Scene(middle)


def _pile(view: View, paint: Painter) -> Box:
    """The discards spread out; or, of a closed pile, the top card and a count."""
    caption = Message("Pile")
    if has_closed_pile(view.rules):
        caption = Message("{name}: {value}", name=caption, value=n_cards(view.pile_size))
    room = ROOM - _STOCK_ROOM - 8
    cards = paint.cards(view.discards, _PILE_SCALE, room, most_step=30)
    return tagged(paint.captioned(cards, caption, room), zone="pile")


def _side(view: View, side: int, paint: Painter) -> Box:
    """A side's name, its melds and, once the deal is over, its count."""
    heading = Message(
        "{who} ({pozzetto})",
        who=side_name(view.sides[side], paint.who),
        pozzetto=pozzetto_words(view, side),
    )
    melds = [_numbered_meld(meld, index, paint) for index, meld in enumerate(view.melds[side])]
    parts = [
        paint.text(heading, _SIDE_TEXT_ROOM),
        padded(flow(melds, 4, ROOM - 4), 0, HEIGHT * SMALL / 2),
    ]
    if view.is_over:
        counts = spec_of(view).summary(view, paint.who)
        parts.append(paint.text(counts[side], _SIDE_TEXT_ROOM))
    inside = stack(parts)
    shaded = with_background(padded(inside, ROOM, inside.height + 8), 'fill-opacity=".2"')
    return tagged(shaded, zone="melds", side=side)


def _numbered_meld(meld: Meld, index: int, paint: Painter) -> Box:
    """The cards over the number that typed moves use. A burraco lies on its grade's colour."""
    cards = _meld_cards(meld, paint, SMALL)
    number = index + 1
    if meld.grade is None:
        inside = stack([cards, label(str(number), size=_NUMBER_SIZE)], 0)
        return tagged(with_margin(inside, 3), meld=index)
    caption = f"{number}. {paint.wording.say(grade_name(meld.grade))}"
    inside = stack([cards, label(caption, size=_NUMBER_SIZE, colour=INK)], 0)
    mat = with_background(with_margin(inside, 3), f'fill="{_GRADE_COLOURS[meld.grade]}"')
    return tagged(mat, meld=index, grade=meld.grade)


def meld_picture(meld: Meld) -> str:
    """What a meld shows in a notebook."""
    return cards_document(_meld_cards(meld, Painter(Wording("en"))), str(meld))


def _meld_cards(meld: Meld, paint: Painter, scale: float = 1) -> Box:
    """The cards of a meld, close together, with its wild marked."""
    return paint.cards(meld.cards, scale, most_step=CORNER, wild_index=meld.wild_index)
