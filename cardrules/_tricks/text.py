"""Tricks in words."""

from collections.abc import Sequence

from cardrules._base.text import count
from cardrules._cards.cards import Cards, show
from cardrules._tricks.tricks import Trick

TRICK_SENTENCES = {"play": "{who} plays {cards}.", "trick": "{who} takes the trick ({points}).", "end": "{result}"}


def trick_lines(leader: int, trick: Cards, last_trick: Trick | None, who: Sequence[str]) -> list[str]:
    """The last trick, and the one on the table."""
    lines = []
    if last_trick:
        taker, points = who[last_trick.winner], count(last_trick.points, "point")
        lines.append(f"Last trick: {show(last_trick.cards)}, to {taker} for {points}")
    if trick:
        played = (f"{card.symbol} ({who[(leader + place) % len(who)]})" for place, card in enumerate(trick))
        lines.append(f"On the table: {', '.join(played)}")
    return lines
