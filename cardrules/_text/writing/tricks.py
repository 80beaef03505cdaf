"""Tricks in words, for both Briscolas."""

from collections.abc import Sequence

from cardrules._core.cards import Cards, Suit
from cardrules._core.messages import Message, Name, sentence
from cardrules._core.tricks import PACK, Trick, points_in, strongest_first
from cardrules._text.writing.narration import n_points

PLAYS = sentence("{who} plays {cards}.")
TAKES_THE_TRICK = sentence("{who} takes the trick ({points}).")
ALREADY_PLAYED = {
    "trick": sentence("{card} cannot be there: it has been played to this trick."),
    "taken": sentence("{card} cannot be there: it was played to an earlier trick."),
}


def trick_lines(
    leader: int, trick: Cards, last_trick: Trick | None, who: Sequence[Name]
) -> list[Message]:
    """The last trick, and the one on the table."""
    lines = []
    if last_trick:
        lines.append(
            Message(
                "Last trick: {cards:list}, to {who} for {points}",
                cards=last_trick.cards,
                who=who[last_trick.winner],
                points=n_points(last_trick.points),
            )
        )
    if trick:
        played = []
        for place, card in enumerate(trick):
            seat = (leader + place) % len(who)
            played.append(Message("{_card:list} ({who})", _card=card, who=who[seat]))
        lines.append(Message("On the table: {played:list}", played=played))
    return lines


def trick_rules(ranking: str) -> list[Message]:
    """How a trick is played and won, and what the cards are worth, for `explain`."""
    one_suit = strongest_first([card for card in PACK if card.suit is Suit.CLUBS], ranking)
    worth = [
        Message("{rank:list} {points}", rank=card.rank, points=points_in([card], ranking))
        for card in one_suit
        if points_in([card], ranking)
    ]
    return [
        Message(
            "In turn, each player plays any card: there is no need to follow suit. The highest "
            "trump takes the trick or, with no trump in it, the highest card of the suit led. "
            "Whoever takes a trick leads the next."
        ),
        Message(
            "From the strongest, the cards are: {order:list}. Their points are: {worth:list}. "
            "The rest are worth nothing, so the pack has {total} points.",
            order=[card.rank for card in one_suit],
            worth=worth,
            total=points_in(PACK),
        ),
    ]
