"""Reading the card that is played to a trick."""

from typing import Any

from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.tricks import PACK
from cardrules._text.grammar import NoMoveError, Said
from cardrules._text.notation import not_one_card
from cardrules._text.phrases import Named, Setting
from cardrules._text.reader import Reader

EXAMPLE = Card(Rank.THREE, Suit.HEARTS)


class TrickReader(Reader):
    def setting(self, table: Any, lang: str) -> Setting:
        return Setting(lang, has_forty_cards=True, trump=table.trump)

    def one_card(self, said: Said) -> Named:
        """What was said of the one card of a move."""
        if not said.cards or not said.only_has("cards") or said.cards[0].is_plural:
            raise NoMoveError
        if len(said.cards) > 1:
            raise not_one_card(len(said.cards))
        return said.cards[0]

    def cards_to_play(self, said: Said, hand: Cards | None) -> Cards:
        """The cards that fit. A suit alone needs a verb, or every mention of trumps would be a move."""
        if said.verbs and "play" not in said.verbs:
            raise NoMoveError
        named = self.one_card(said)
        if not named.ranks and not said.verbs:
            raise NoMoveError
        if named.is_complete:
            return named.options
        return tuple(card for card in (PACK if hand is None else hand) if card in named.options)
