"""The public calls that the two Briscolas share."""

from cardrules._core.bases import BaseRules
from cardrules._core.cards import Card, CardsLike, Suit
from cardrules._core.contract import ranking_of, spec_of
from cardrules._core.messages import Message
from cardrules._core.packs import rest_of_pack
from cardrules._core.quoting import quote
from cardrules._core.tricks import PACK, POINTS, points_in, winning_place
from cardrules._text.reading.notation import as_card, as_cards, as_suit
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


def card_points(card: Card | str, *, rules: BaseRules | None = None, lang: str = "en") -> int:
    """Look up what a card is worth.

    Under the usual rules an ace is worth 11, a three 10, a king 4, a queen 3 and a jack 2. The
    other cards are worth nothing.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.card_points("7h"), briscola.card_points("7h", rules=briscola.BISCA_RULES)
    (0, 10)

    ```

    Args:
        card: The card, or its text.
        rules: The options of the game, which may rank the cards differently.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The points.

    Raises:
        ParseError: The text is not one card.
        SetupError: The card is not in the Italian pack (`bad_card`), or the rules are another
            game's (`bad_rules`).
    """
    return points_in([_of_the_pack(as_card(card, lang, has_forty_cards=True))], _ranking_of(rules))


def trick_winner(
    cards: CardsLike, trump: Suit | str, *, rules: BaseRules | None = None, lang: str = "en"
) -> int:
    """Find the card that wins a trick: the highest trump, or else the highest of the suit led.

    ```pycon
    >>> from cardrules import Suit, briscola
    >>> briscola.trick_winner("Ah 2s", Suit.SPADES), briscola.trick_winner("4h Ad", Suit.SPADES)
    (1, 0)

    ```

    Args:
        cards: The cards in the order played, or their text.
        trump: The suit of trumps, or its name.
        rules: The options of the game, which may rank the cards differently.
        lang: The language of the text: `"en"`, `"it"` or `"pt"`.

    Returns:
        The index of the winning card in `cards`.

    Raises:
        ParseError: The text is not a list of cards.
        SetupError: A card is there twice or is not in the Italian pack (`bad_card`), there is no
            card or `trump` is not a suit (`bad_argument`), or the rules are another game's
            (`bad_rules`).
    """
    played = tuple(map(_of_the_pack, as_cards(cards, lang, has_forty_cards=True)))
    rest_of_pack(played, PACK, "The trick", "bad_card")  # refuses a card that is there twice
    suit = as_suit(trump, beside=cards) if isinstance(trump, str) else None
    if suit is None:
        raise SetupError("bad_argument", f"trump must be a Suit, not {quote(trump)}.")
    if not played:
        raise SetupError("bad_argument", "A trick needs at least one card.")
    return winning_place(played, suit, _ranking_of(rules))
