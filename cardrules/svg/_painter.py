"""What the pictures of all games are made of: words, and rows of cards."""

from collections.abc import Sequence
from math import ceil

from cardrules._core.cards import Card
from cardrules._core.messages import Message, Name
from cardrules._text.writing.wording import Wording
from cardrules.svg._faces import CORNER, HEIGHT, PACKS, back, empty_place, face
from cardrules.svg._layout import ROOM, Box, escaped, label, stack, tagged
from cardrules.svg._pen import WHITE, placed

SMALL = 0.68  # the scale of cards that lie aside
_YELLOW = "#fe7"
_GAP = 4  # between cards that do not overlap
_TIGHT = 0.6  # a card of which less than this share shows is drawn as a corner only
_CARDS_PER_BACK = 16  # of a stock, which looks thinner as it is drawn


class Painter:
    """Draws in one language, with one pack, and with these names for the seats."""

    def __init__(self, wording: Wording, who: Sequence[Name] = ()) -> None:
        self.wording = wording
        self.who = who
        self.pack = PACKS[wording.pack]

    def text(
        self,
        message: Name,
        room: float = ROOM,
        *,
        is_highlighted: bool = False,
        most_lines: int = 12,
    ) -> Box:
        colour = _YELLOW if is_highlighted else WHITE
        return label(self.wording.say(message), room, colour=colour, most_lines=most_lines)

    def captioned(self, box: Box, caption: Name, room: float = 100) -> Box:
        return stack([box, self.text(caption, max(box.width, room))])

    def cards(
        self,
        cards: Sequence[Card],
        scale: float = 1,
        room: float = ROOM,
        *,
        least_step: float = CORNER,
        most_step: float | None = None,
        wild_index: int | None = None,
    ) -> Box:
        """Cards face up, as far apart as the room allows, and in more rows if need be.

        A step is the distance from one card's left edge to the next one's, before scaling. By
        default the longest step leaves a small gap. The card at `wild_index` is marked as wild.
        """
        if not cards:
            return self.backs(0, scale)
        if most_step is None:
            most_step = self.pack.width + _GAP

        # Share the cards evenly among as few rows as will hold them.
        span = room / scale - self.pack.width
        most_in_a_row = span // least_step + 1
        row_count = ceil(len(cards) / most_in_a_row)
        row_length = ceil(len(cards) / row_count)
        step = min(most_step, span / max(row_length - 1, 1))
        is_tight = step < _TIGHT * self.pack.width

        rows = []
        for start in range(0, len(cards), row_length):
            row = range(start, min(start + row_length, len(cards)))
            faces = []
            for index in row:
                is_covered = is_tight and index != row[-1]
                faces.append(self._card(cards[index], is_covered, is_wild=index == wild_index))
            rows.append(self._row(faces, step, scale))
        return stack(rows)

    def untagged_card(self, card: Card, scale: float) -> Box:
        """A picture of a card that lies elsewhere, so it has no `data-card`."""
        return self._row([face(card, self.pack)], 0, scale)

    def backs(self, count: int, scale: float, step: float = 7) -> Box:
        """Cards face down, or the place where they were."""
        if count == 0:
            return self._row([empty_place(self.pack)], 0, scale)
        covered = [back(self.pack, is_covered=True)] * (count - 1)
        return self._row([*covered, back(self.pack)], step, scale)

    def stock(self, size: int, scale: float, top: Card | None = None) -> Box:
        """The stock and its size. `top` is its first card, if that is face up."""
        if top is None:
            pile = self.backs(ceil(size / _CARDS_PER_BACK), scale, step=2)
        else:
            pile = self.cards([top], scale)
        return tagged(self.captioned(pile, Message("Stock: {count}", count=size)), zone="stock")

    def _card(self, card: Card, is_covered: bool, is_wild: bool) -> str:
        attributes = f'data-card="{card}"'
        if is_wild:
            attributes += ' data-wild=""'
        title = escaped(self.wording.card_name(card))
        drawing = face(card, self.pack, is_covered=is_covered, is_wild=is_wild)
        return f'<g {attributes} role="img"><title>{title}</title>{drawing}</g>'

    def _row(self, faces: Sequence[str], step: float, scale: float) -> Box:
        markup = "".join(placed(drawing, step * place, 0) for place, drawing in enumerate(faces))
        width = self.pack.width + step * (len(faces) - 1)
        return Box(width * scale, HEIGHT * scale, placed(markup, 0, 0, scale))
