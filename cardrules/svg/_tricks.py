"""The trick on the table, in both Briscolas."""

from cardrules import briscola, chiamata
from cardrules._core.cards import Suit
from cardrules._core.messages import Message
from cardrules._text.narration import n_points
from cardrules._text.tricks import TRICK_SENTENCES
from cardrules.svg._faces import CORNER, WIDTH
from cardrules.svg._layout import ROOM, Box, flow, padded, stack, tagged
from cardrules.svg._painter import SMALL, Painter


def trumps(suit: Suit) -> Message:
    return Message("Trumps: {suit:name}", suit=suit)


def last_trick(view: briscola.View | chiamata.View, paint: Painter) -> Box:
    """It lies aside once the next trick has begun. Its place is kept, so that the table does not shift."""
    if not (view.trick and view.last_trick):
        return Box(125, 0)
    cards = paint.cards(view.last_trick.cards, SMALL, 125, steps=(CORNER, WIDTH + 4))
    return padded(
        tagged(paint.captioned(cards, Message("Last trick"), 120), zone="last_trick"), 125
    )


def trick(view: briscola.View | chiamata.View, paint: Painter) -> Box:
    """A place for each seat, from the leader's. A finished trick stays there until the next card is led."""
    players, done = view.rules.players, None if view.trick else view.last_trick
    leader, cards = (done.leader, done.cards) if done else (view.leader, view.trick)
    room, places = min(ROOM / players - 4, 96), []
    for place in range(players):
        seat = (leader + place) % players
        name = paint.text(
            paint.who[seat], room, is_lit=bool(done and done.winner == seat), most_lines=1
        )
        places.append(
            padded(
                stack([paint.cards(cards[place : place + 1], min(room / WIDTH, 1.1)), name]), room
            )
        )
    told = (
        Message(TRICK_SENTENCES["trick"], who=paint.who[done.winner], points=n_points(done.points))
        if done
        else ""
    )
    return tagged(
        stack([flow(places, 4), paint.text(told)]), zone="last_trick" if done else "trick"
    )
