"""Cards and rows of text, for every game.

Never write `text + content`, whose parts Textual 6.2 swaps: use `Content.assemble`.
"""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

from cardrules import Card, Suit

WHITE = "#ffffff"
YELLOW = "#ffd84d"


def ink(card: Card) -> str:
    if card.suit is None:
        return "#7000b0"
    if card.suit in (Suit.HEARTS, Suit.DIAMONDS):
        return "#c00000"
    return "#000000"


def faces(cards: Iterable[Card], paper: str = WHITE) -> Content:
    """The cards side by side."""
    return Content().join(
        Content.styled(f"{card.symbol} ", f"bold {ink(card)} on {paper}") for card in cards
    )


def bold(text: str) -> Content:
    return Content.styled(text, "bold")


def clickable(content: Content, action: str) -> Content:
    """The content, made to run one of the app's actions."""
    return content.stylize(Style.from_meta({"@click": f"app.{action}"}))


def flow(pieces: Iterable[Content], width: int, gap: str = "  ") -> list[Content]:
    """The pieces in as few lines as hold them, with none split."""
    lines: list[Content] = []
    for piece in pieces:
        if lines and lines[-1].cell_length + len(gap) + piece.cell_length <= width:
            lines[-1] = Content.assemble(lines[-1], gap, piece)
        else:
            lines.append(piece)
    return lines
