"""A table of Burraco."""

from cardrules._core.contract import spec_of
from cardrules._core.messages import Message
from cardrules._text.narration import grade_name, pozzetto_state, side_name
from cardrules.burraco import Grade, Meld, View
from cardrules.svg._faces import CORNER, HEIGHT
from cardrules.svg._layout import ROOM, Box, backed, flow, label, padded, stack, tagged
from cardrules.svg._painter import SMALL, Painter

_MEDALS = {Grade.CLEAN: "#fd4", Grade.SEMI_CLEAN: "#dde", Grade.DIRTY: "#eb8"}


def table(view: View, paint: Painter) -> Box:
    own = view.side_of(view.seat or 0)
    pile = paint.captioned(
        paint.cards(view.discards, 0.75, ROOM - 100, steps=(CORNER, 30)), Message("Pile")
    )
    middle = [
        *(_side(view, side, paint) for side in range(len(view.sides)) if side != own),
        flow([padded(paint.stock(view.stock_size, 0.75), 92), tagged(pile, zone="pile")]),
        _side(view, own, paint),
    ]
    return paint.table(view, middle)


def meld_cards(meld: Meld, paint: Painter, scale: float = 1) -> Box:
    return paint.cards(meld.cards, scale, steps=(CORNER, CORNER), wild=meld.wild_index)


def _side(view: View, side: int, paint: Painter) -> Box:
    name, pozzetto = (
        side_name(view.sides[side], paint.who),
        pozzetto_state(view.pozzetto_taken[side]),
    )
    melds = [
        _meld(meld, index, view.rules.grade(meld), paint)
        for index, meld in enumerate(view.melds[side])
    ]
    parts = [
        paint.text(Message("{who} ({pozzetto})", who=name, pozzetto=pozzetto), ROOM - 8),
        padded(flow(melds, 4, ROOM - 4), 0, HEIGHT * SMALL / 2),
    ]
    if view.score:
        parts.append(paint.text(spec_of(view).summary(view, paint.who)[side], ROOM - 8))
    inside = stack(parts)
    return tagged(
        backed(padded(inside, ROOM, inside.height + 8), 'fill-opacity=".2"'),
        zone="melds",
        side=side,
    )


def _meld(meld: Meld, index: int, grade: Grade | None, paint: Painter) -> Box:
    """The cards over their number, which typed moves use. A burraco lies on a mat of its grade's colour."""
    cards = meld_cards(meld, paint, SMALL)
    if grade is None:
        inside = stack([cards, label(str(index + 1), size=11)], 0)
        return tagged(padded(inside, inside.width + 6, inside.height + 6), meld=index)
    caption = f"{index + 1}. {paint.wording.say(grade_name(grade))}"
    inside = stack([cards, label(caption, size=11, colour="#222")], 0)
    mat = backed(padded(inside, inside.width + 6, inside.height + 6), f'fill="{_MEDALS[grade]}"')
    return tagged(mat, meld=index, grade=grade)
