"""Which moves of Briscola fit what was said."""

from collections.abc import Iterable

from cardrules._core.cards import Cards
from cardrules._core.messages import Message
from cardrules._text.grammar import NoMoveError, Said
from cardrules._text.trick_reader import EXAMPLE, TrickReader
from cardrules.briscola._play import card_to_swap
from cardrules.briscola._state import Move, State, SwapTrump, View


class BriscolaReader(TrickReader):
    def fits(self, table: State | View, said: Said, hand: Cards | None) -> Iterable[Move]:
        if "swap" not in said.verbs:
            return self.cards_to_play(said, hand)
        # "Swap the 7 for the ace" must name the right two, if there are two.
        swapped = {card_to_swap(table), table.trump_card}
        is_right = all(
            None in swapped or not swapped.isdisjoint(named.options) for named in said.cards
        )
        if not is_right or not said.only_has("cards"):
            raise NoMoveError
        return [SwapTrump()]

    def examples(self, table: State | View) -> list[Move]:
        return [EXAMPLE, SwapTrump()] if table.rules.swap_trump else [EXAMPLE]

    def label(self, move: Move) -> Message:
        return Message("swap") if isinstance(move, SwapTrump) else super().label(move)


READER = BriscolaReader()
