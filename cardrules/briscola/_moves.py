"""Briscola's moves, and how they are read."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

import attrs

from cardrules._cards import Card
from cardrules._parsing import no_move, read_card, split_verb, split_words

if TYPE_CHECKING:
    from cardrules.briscola._state import State, View


@attrs.frozen
class SwapTrump:
    """Give the 7 or the 2 of trumps for the turned card. Its text is `swap`."""

    def __str__(self) -> str:
        return "swap"


Move: TypeAlias = Card | SwapTrump
"""A move: the card to play, or the swap."""

_VERBS = {"play": ("play", "gioca gioco"), "swap": ("swap", "scambia scambio")}


def parse_move(state: State | View, text: str, *, lang: str = "en") -> Move:
    """The move that `text` means, legal or not. `lang` says what a suit letter means.

    ```pycon
    >>> from cardrules import briscola
    >>> briscola.parse_move(briscola.new_game(), "Gioca asso di coppe")
    <Ah>

    ```

    Raises:
        ParseError: The text is no move, or could be two.
    """
    verb, words, italian = split_verb(split_words(text, lang), _VERBS)
    if verb == "swap" and not words:
        return SwapTrump()
    if verb == "swap" or not words:
        raise no_move(text, "a card, such as 3♥, or 'swap'")
    return read_card(words, lang, italian=italian)
