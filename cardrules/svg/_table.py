"""What the tables of all games share, and what each game adds to it."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

import attrs

from cardrules._core.cards import Cards, in_order
from cardrules._core.contract import spec_of
from cardrules._core.messages import Message, Name
from cardrules._core.values import BaseView
from cardrules._text.narration import n_cards, own_name
from cardrules.svg._faces import CORNER, HEIGHT
from cardrules.svg._layout import ROOM, Box, backed, flow, label, padded, stack, tagged
from cardrules.svg._painter import SMALL, Painter
from cardrules.svg._tricks import TrickView

V = TypeVar("V", bound=BaseView)

_FELT = 'fill="#164"'
_FINGER = 24  # the least that shows of a card in the viewer's hand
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
    known: Sequence[Cards] | None = None
    """By seat, the cards to show of a hand, if a game shows fewer than the view knows."""


class AnyGamePicture(Protocol):
    """A `GamePicture`, to code that does not know its game."""

    def scene_of(self, view: BaseView, paint: Painter) -> Scene | None:
        """The game's part of the table; `None` if the view is of another game."""
        ...


@attrs.frozen
class GamePicture(Generic[V]):
    """Pairs a game's class of view with the function that draws it."""

    view_class: type[V]
    scene: Callable[[V, Painter], Scene]

    def scene_of(self, view: BaseView, paint: Painter) -> Scene | None:
        if isinstance(view, self.view_class):
            return self.scene(view, paint)
        return None


def plain_scene(view: BaseView, paint: Painter) -> Scene:
    """For a game with no picture of its own: a row for each place where cards lie face up."""
    places = {name: tuple(cards) for name, cards in spec_of(view).on_table(view).items()}
    places.pop("taken", None)  # won tricks lie face down
    if isinstance(view, TrickView) and view.last_trick is not None:
        places["last_trick"] = view.last_trick.cards
    rows = [tagged(paint.cards(cards, SMALL), zone=name) for name, cards in places.items()]
    return Scene(rows)


def whole_table(view: BaseView, scene: Scene, paint: Painter) -> Box:
    """The other hands, the game's own part, who must do what, and the viewer's hand."""
    others = _other_seats(view)
    room = ROOM / min(len(others), _MOST_SEATS_IN_A_ROW) - 6
    status = paint.wording.lines(spec_of(view).status(view, paint.who), " ")
    parts = [
        flow(_seat(view, seat, scene, paint, room) for seat in others),
        *scene.middle,
        paint.text(status, is_lit=True),
    ]
    if view.seat is not None:
        cards = paint.cards(in_order(view.hand), scene.hand_scale, least_step=_FINGER)
        hand = padded(cards, ROOM, HEIGHT * scene.hand_scale + 10)
        parts.append(tagged(hand, zone="hand"))
        parts.append(paint.text(own_name(view, view.seat, paint.who)))
    inside = stack(parts, 7)
    return backed(padded(inside, ROOM + 2 * _BORDER, inside.height + 2 * _BORDER), _FELT)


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
    heading = paint.text(name, room, is_lit=seat == view.to_move and not view.is_over)
    hand = _others_hand(view, seat, scene, paint)
    return tagged(padded(stack([heading, hand]), _NARROWEST_SEAT), zone="seat", seat=seat)


def _others_hand(view: BaseView, seat: int, scene: Scene, paint: Painter) -> Box:
    """Backs for the cards that the viewer does not know, and then the rest."""
    known_by_seat = view.known if scene.known is None else scene.known
    known = in_order(known_by_seat[seat])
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
