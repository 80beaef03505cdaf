"""Tricks in words: judging cards that a caller names, and telling what lies on the table."""

from collections.abc import Sequence

from cardrules._core.cards import Card, Cards, CardsLike, Suit
from cardrules._core.contract import ranking_of, spec_of
from cardrules._core.messages import Message, Name, sentence
from cardrules._core.packs import rest_of_pack
from cardrules._core.quoting import quote
from cardrules._core.tricks import PACK, POINTS, Trick, points_in, strongest_first, winning_place
from cardrules._core.values import BaseRules
from cardrules._text.narration import n_points
from cardrules._text.notation import as_card, as_cards, as_suit
from cardrules.errors import SetupError


def _ranking_of(rules: BaseRules | None) -> str:
    if rules is None:
        return "briscola"
    if not isinstance(rules, BaseRules) or spec_of(rules).ranking is None:
        raise SetupError(
            "bad_rules", f"rules must be those of Briscola or of chiamata, not {quote(rules)}."
        )
    return ranking_of(rules)


def _of_the_pack(card: Card) -> Card:
    if card not in POINTS:
        raise SetupError(
            "bad_card", Message("{card} is not in the Italian pack.", card=card), [card]
        )
    return card


def card_points(card: Card | str, *, rules: BaseRules | None = None) -> int:
    """What a card is worth: ace 11, three 10, king 4, queen 3, jack 2, the rest nothing.

    `rules` may rank the cards otherwise.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.card_points("7h"), briscola.card_points("7h", rules=briscola.BISCA_RULES)
    (0, 10)

    ```

    Raises:
        SetupError: The card is not in the Italian pack (`bad_card`).
    """
    return points_in([_of_the_pack(as_card(card, has_forty_cards=True))], _ranking_of(rules))


def trick_winner(cards: CardsLike, trump: Suit | str, *, rules: BaseRules | None = None) -> int:
    """The index of the card that wins among `cards`, which are in the order played.

    ```pycon
    >>> from cardrules import Suit, briscola
    >>> briscola.trick_winner("Ah 2s", Suit.SPADES), briscola.trick_winner("4h Ad", Suit.SPADES)
    (1, 0)

    ```

    Raises:
        SetupError: There is no card, one is doubled or not in the Italian pack, or `trump` is
            no suit.
        ParseError: Some text is no card, or could be two.
    """
    played = tuple(map(_of_the_pack, as_cards(cards, has_forty_cards=True)))
    rest_of_pack(played, PACK, "The trick", "bad_card")  # refuses a card that is there twice
    suit = as_suit(trump, beside=cards) if isinstance(trump, str) else None
    if suit is None:
        raise SetupError("bad_argument", f"trump must be a Suit, not {quote(trump)}.")
    if not played:
        raise SetupError("bad_argument", "A trick needs at least one card.")
    return winning_place(played, suit, _ranking_of(rules))


TRICK_SENTENCES = {
    "play": sentence("{who} plays {cards}."),
    "trick": sentence("{who} takes the trick ({points})."),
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
