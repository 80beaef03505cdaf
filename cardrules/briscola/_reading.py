"""Which moves of Briscola fit what was said."""

from collections.abc import Iterable, Sequence

from cardrules._core.cards import Cards
from cardrules._core.messages import Message
from cardrules._text.reading.notation import BY_NOTATION
from cardrules._text.reading.reader import Reader
from cardrules._text.reading.said import Action, Said
from cardrules._text.reading.setting import NoMoveError, Setting
from cardrules._text.reading.tricks import EXAMPLE, card_label, cards_to_play
from cardrules.briscola._play import card_to_swap
from cardrules.briscola._state import Move, State, SwapTrump, View


class BriscolaReader(Reader[State, View, Move]):
    def setting(self, state: State | View, lang: str) -> Setting:
        return Setting(lang, "briscola", has_forty_cards=True, trump=state.trump)

    def fits(self, state: State | View, said: Said, hand: Cards | None) -> Iterable[Move]:
        if said.action is not Action.SWAP:
            return cards_to_play(said, hand)
        # "Swap the 7 for the ace" must name the right two, if there are two.
        swapped = {card_to_swap(state), state.trump_card}
        if None not in swapped and any(swapped.isdisjoint(named.options) for named in said.cards):
            raise NoMoveError
        return [SwapTrump()]

    def nearest(self, state: State | View, said: Said, hand: Cards | None) -> Move:
        return said.cards[0].options[0]

    def from_notation(self, state: State | View, words: Sequence[str]) -> Move | None:
        return SwapTrump() if words[0] == "swap" else BY_NOTATION.get(words[0])

    def examples(self, state: State | View) -> list[Move]:
        return [EXAMPLE, SwapTrump()] if state.rules.swap_trump else [EXAMPLE]

    def label(self, move: Move) -> Message:
        return Message("swap") if isinstance(move, SwapTrump) else card_label(move)


READER = BriscolaReader()
