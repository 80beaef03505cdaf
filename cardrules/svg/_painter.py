"""What the pictures of all games are made of: rows of cards, words, and hands."""

from collections.abc import Sequence
from math import ceil

from cardrules._core.cards import Card, in_order
from cardrules._core.contract import spec_of
from cardrules._core.messages import Message, Name
from cardrules._core.values import BaseView
from cardrules._text.narration import by_name, n_cards, own_name
from cardrules._text.wording import Wording
from cardrules.svg._faces import BACK, BACK_PATTERN, CORNER, EMPTY, HEIGHT, WIDTH, face
from cardrules.svg._layout import (
    ROOM,
    WHITE,
    YELLOW,
    Box,
    backed,
    escaped,
    flow,
    label,
    padded,
    stack,
    tagged,
)
from cardrules.svg._shapes import placed

SMALL = 0.68
_APART, _FINGER = WIDTH + 4, 24  # steps from one card to the next
_MOST_BACKS, _BACK_STEP = 12, 7


def row_of(faces: Sequence[str], step: float, scale: float) -> Box:
    markup = "".join(placed(it, step * place, 0) for place, it in enumerate(faces))
    return Box(
        (WIDTH + step * (len(faces) - 1)) * scale, HEIGHT * scale, placed(markup, 0, 0, scale)
    )


def backs(count: int, scale: float, step: float = _BACK_STEP) -> Box:
    """Cards face down, or the place where they were."""
    return row_of([*[BACK] * (count - 1), BACK + BACK_PATTERN] if count else [EMPTY], step, scale)


class Painter:
    """Draws in one language, with one pack, and with these names for the seats."""

    def __init__(self, wording: Wording, who: Sequence[Name] = ()) -> None:
        self.wording, self.who = wording, who

    def text(
        self, message: Name, room: float = ROOM, *, is_lit: bool = False, most_lines: int = 12
    ) -> Box:
        return label(
            self.wording.say(message),
            room,
            colour=YELLOW if is_lit else WHITE,
            most_lines=most_lines,
        )

    def cards(
        self,
        cards: Sequence[Card],
        scale: float = 1,
        room: float = ROOM,
        *,
        steps: tuple[float, float] = (CORNER, _APART),
        wild: int | None = None,
    ) -> Box:
        """The cards as far apart as the room and `steps` allow, in more rows if need be. `wild` is an index."""
        if not cards:
            return backs(0, scale)
        span = room / scale - WIDTH
        size = ceil(len(cards) / ceil(len(cards) / (span // steps[0] + 1)))
        step = min(steps[1], span / max(size - 1, 1))
        ends = {*range(size - 1, len(cards), size), len(cards) - 1}
        faces = [
            self._card(it, step < WIDTH * 0.6 and at not in ends, at == wild)
            for at, it in enumerate(cards)
        ]
        return stack(
            row_of(faces[start : start + size], step, scale) for start in range(0, len(faces), size)
        )

    def _card(self, card: Card, is_covered: bool, is_wild: bool) -> str:
        marks = f'data-card="{card}"' + ' data-wild=""' * is_wild
        title, drawing = (
            escaped(self.wording.card_name(card)),
            face(card, self.wording.pack, is_covered, is_wild),
        )
        return f'<g {marks} role="img"><title>{title}</title>{drawing}</g>'

    def likeness(self, card: Card, scale: float) -> Box:
        """A picture of a card that lies elsewhere, so it has no `data-card`."""
        return row_of([face(card, self.wording.pack, False, False)], 0, scale)

    def table(self, view: BaseView, middle: Sequence[Box], hand_scale: float = 1) -> Box:
        """The other hands, the game's own `middle`, who must do what, and the viewer's hand."""
        players = view.rules.players
        others = (
            range(players)
            if view.seat is None
            else [(view.seat + step) % players for step in range(1, players)]
        )
        status = self.wording.lines(spec_of(view).status(view, self.who), " ")
        parts = [
            flow(self._seat(view, seat, ROOM / min(len(others), 4) - 6) for seat in others),
            *middle,
        ]
        parts.append(self.text(status, is_lit=True))
        if view.seat is not None:
            cards = self.cards(in_order(view.hand), hand_scale, steps=(_FINGER, _APART))
            hand = padded(cards, ROOM, HEIGHT * hand_scale + 10)
            parts += [tagged(hand, zone="hand"), self.text(own_name(view, view.seat, self.who))]
        inside = stack(parts, 7)
        return backed(padded(inside, ROOM + 16, inside.height + 16), 'fill="#164"')

    def _seat(self, view: BaseView, seat: int, room: float) -> Box:
        known, size, scale = in_order(view.known[seat]), view.hand_sizes[seat], 0.55
        hidden = (
            [backs(min(size - len(known), _MOST_BACKS), scale)]
            if size > len(known) or not size
            else []
        )
        shown = (
            [self.cards(known, scale, steps=(CORNER, _APART if len(known) <= 3 else CORNER))]
            if known
            else []
        )
        if shown and not (view.is_over or getattr(view.rules, "open_hands", False)):
            shown = [stack([*shown, label(self.wording.say(Message("already seen")), size=10)], 0)]
        name = (
            by_name([self.who[seat]], [n_cards(size)])[0]
            if size > 3 and room > 100
            else self.who[seat]
        )
        heading = self.text(name, room, is_lit=seat == view.to_move and not view.is_over)
        return tagged(
            padded(stack([heading, flow([*hidden, *shown], 4)]), 66), zone="seat", seat=seat
        )

    def captioned(self, box: Box, caption: Name, room: float = 100) -> Box:
        return stack([box, self.text(caption, max(box.width, room))])

    def stock(self, size: int, scale: float, top: Card | None = None) -> Box:
        pile = self.cards([top], scale) if top else backs(ceil(size / 16), scale, 2)
        return tagged(self.captioned(pile, Message("Stock: {count}", count=size)), zone="stock")
