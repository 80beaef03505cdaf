"""What the tables of all games share, and what each game adds to it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules._core.bases import BaseView
from cardrules._core.cards import in_order
from cardrules._core.contract import spec_of
from cardrules._core.messages import Message, Name
from cardrules._text.writing.narration import n_cards, own_name
from cardrules.svg._faces import CORNER, HEIGHT
from cardrules.svg._layout import ROOM, Box, flow, label, padded, stack, tagged, with_background
from cardrules.svg._painter import Painter

_FELT = 'fill="#164"'
_TAPPABLE_STEP = 24  # the least that shows of a card in the viewer's hand
_SEAT_SCALE = 0.55
_MOST_SEATS_IN_A_ROW = 4
_NARROWEST_SEAT = 66
_ROOM_FOR_A_COUNT = 100  # a seat needs more to show the size of its hand after its name
_BORDER = 8  # of felt, around everything
_MOST_BACKS = 12
_SMALL_HAND = 3  # cards, which anybody counts at a glance


class Scene(NamedTuple):
    """A game's own part of its table."""

    middle: Sequence[Box] = ()
    """What lies between the other hands and the viewer's, from the top."""
    hand_scale: float = 1
    are_hands_open: bool = False
    """Whether another seat's known cards lie face up. If not, they were seen earlier."""


def whole_table(view: BaseView, scene: Scene, paint: Painter) -> Box:
    """The other hands, the game's own part, who must do what, and the viewer's hand."""
    others = _other_seats(view)
    room = ROOM / min(len(others), _MOST_SEATS_IN_A_ROW) - 6
    status = paint.wording.lines(spec_of(view).status(view, paint.who), " ")
    parts = [
        flow(_seat(view, seat, scene, paint, room) for seat in others),
        *scene.middle,
        paint.text(status, is_highlighted=True),
    ]
    if view.seat is not None:
        cards = paint.cards(in_order(view.hand), scene.hand_scale, least_step=_TAPPABLE_STEP)
        hand = padded(cards, ROOM, HEIGHT * scene.hand_scale + 10)
        parts.append(tagged(hand, zone="hand"))
        parts.append(paint.text(own_name(view, view.seat, paint.who)))
    inside = stack(parts, 7)
    return with_background(padded(inside, ROOM + 2 * _BORDER, inside.height + 2 * _BORDER), _FELT)


def _other_seats(view: BaseView) -> list[int]:
    """The seats but the viewer's, in the order of play."""
    players = view.rules.players
    if view.seat is None:
        return list(range(players))
    return [(view.seat + step) % players for step in range(1, players)]


def _seat(view: BaseView, seat: int, scene: Scene, paint: Painter, room: float) -> Box:
    """Another seat's name, over its hand."""
    size = view.hand_sizes[seat]
    name: Name = paint.who[seat]
    if size > _SMALL_HAND and room > _ROOM_FOR_A_COUNT:
        name = Message("{name}: {value}", name=name, value=n_cards(size))
    heading = paint.text(name, room, is_highlighted=seat == view.to_move and not view.is_over)
    hand = _others_hand(view, seat, scene, paint)
    return tagged(padded(stack([heading, hand]), _NARROWEST_SEAT), zone="seat", seat=seat)


def _others_hand(view: BaseView, seat: int, scene: Scene, paint: Painter) -> Box:
    """Backs for the cards that the viewer does not know, and then the rest."""
    known = in_order(view.known[seat])
    hidden = view.hand_sizes[seat] - len(known)
    backs = paint.backs(min(hidden, _MOST_BACKS), _SEAT_SCALE)
    if not known:
        return backs

    most_step = CORNER if len(known) > _SMALL_HAND else None
    faces = paint.cards(known, _SEAT_SCALE, most_step=most_step)
    if not view.is_over and not scene.are_hands_open:
        note = label(paint.wording.say(Message("already seen")), size=10)
        faces = stack([faces, note], 0)
    return flow([backs, faces], 4) if hidden else faces
