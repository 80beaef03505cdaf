"""Reading the card that is played to a trick, which both Briscolas share."""

from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.messages import Message
from cardrules._core.tricks import PACK
from cardrules._text.reading.notation import not_one_card
from cardrules._text.reading.phrases import Named
from cardrules._text.reading.said import Action, Said
from cardrules._text.reading.setting import NoMoveError

EXAMPLE = Card(Rank.THREE, Suit.HEARTS)


def one_card(said: Said) -> Named:
    """What was said of the one card of a move."""
    if not said.cards or said.cards[0].is_plural or said.points is not None or said.is_clean:
        raise NoMoveError
    if len(said.cards) > 1:
        raise not_one_card(len(said.cards))
    return said.cards[0]


def cards_to_play(said: Said, hand: Cards | None) -> Cards:
    """The cards that fit."""
    if said.action not in (None, Action.PLAY):
        raise NoMoveError
    named = one_card(said)
    if not named.ranks and said.action is None:  # or every mention of trumps would be a move
        raise NoMoveError
    if named.is_complete:
        return named.options
    return tuple(card for card in (PACK if hand is None else hand) if card in named.options)


def card_label(card: Card) -> Message:
    """What a button for the card says."""
    return Message("{card:list}", card=card)
