"""Tricks in words."""

from collections.abc import Sequence

from cardrules._cards.cards import Cards
from cardrules._tricks.tricks import Trick
from cardrules._words.messages import Message, sentence
from cardrules._words.narration import Name
from cardrules._words.terms import n_points

TRICK_SENTENCES = {"play": sentence("{who} plays {cards}."), "trick": sentence("{who} takes the trick ({points}).")}


def trick_lines(leader: int, trick: Cards, last_trick: Trick | None, who: Sequence[Name]) -> list[Message]:
    """The last trick, and the one on the table."""
    lines = []
    if last_trick:
        facts = {"cards": last_trick.cards, "who": who[last_trick.winner], "points": n_points(last_trick.points)}
        lines.append(Message("Last trick: {cards:list}, to {who} for {points}", **facts))
    if trick:
        seats = (who[(leader + place) % len(who)] for place in range(len(trick)))
        played = [
            Message("{_card:list} ({who})", _card=card, who=name) for card, name in zip(trick, seats, strict=True)
        ]
        lines.append(Message("On the table: {played:list}", played=played))
    return lines
