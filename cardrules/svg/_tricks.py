"""The trick on the table, in both Briscolas."""

from collections.abc import Sequence
from typing import Protocol

from cardrules._core.cards import Cards, Suit
from cardrules._core.messages import Message
from cardrules._core.tricks import Trick
from cardrules._text.writing.narration import n_points, named_points
from cardrules._text.writing.tricks import TAKES_THE_TRICK
from cardrules.svg._layout import ROOM, Box, flow, padded, stack, tagged
from cardrules.svg._painter import SMALL, Painter

_LAST_TRICK_ROOM = 125
_WIDEST_PLACE = 96


class TrickView(Protocol):
    """A view of a game of tricks."""

    @property
    def leader(self) -> int: ...
    @property
    def trick(self) -> Cards: ...
    @property
    def last_trick(self) -> Trick | None: ...


def trumps_caption(suit: Suit) -> Message:
    return Message("Trumps: {suit:name}", suit=suit)


def points(names: Sequence[object], totals: Sequence[int], paint: Painter) -> Box:
    return paint.text(Message("Points: {totals:parts}", totals=named_points(names, totals)))


def last_trick(view: TrickView, paint: Painter) -> Box:
    """The last trick, which lies aside once the next has begun."""
    if not view.trick or view.last_trick is None:
        return Box(_LAST_TRICK_ROOM, 0)  # its place is kept, so that the table does not shift
    cards = paint.cards(view.last_trick.cards, SMALL, _LAST_TRICK_ROOM)
    captioned = paint.captioned(cards, Message("Last trick"), _LAST_TRICK_ROOM - 5)
    return padded(tagged(captioned, zone="last_trick"), _LAST_TRICK_ROOM)


def trick(view: TrickView, paint: Painter) -> Box:
    """The trick in play. A finished one stays there until the next card is led."""
    finished = view.last_trick
    if view.trick or finished is None:
        places = _places(view.leader, view.trick, None, paint)
        return tagged(stack([places, paint.text("")]), zone="trick")

    places = _places(finished.leader, finished.cards, finished.winner, paint)
    winner = paint.who[finished.winner]
    told = Message(TAKES_THE_TRICK, who=winner, points=n_points(finished.points))
    return tagged(stack([places, paint.text(told)]), zone="last_trick")


def _places(leader: int, cards: Cards, winner: int | None, paint: Painter) -> Box:
    """A place for each seat's card, from the leader's."""
    players = len(paint.who)
    room = min(ROOM / players - 4, _WIDEST_PLACE)
    scale = min(room / paint.pack.width, 1.1)
    places = []
    for place in range(players):
        seat = (leader + place) % players
        card = paint.cards(cards[place : place + 1], scale)
        name = paint.text(paint.who[seat], room, is_highlighted=seat == winner, most_lines=1)
        places.append(padded(stack([card, name]), room))
    return flow(places, 4)
