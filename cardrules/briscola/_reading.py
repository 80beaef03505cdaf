"""Reading the moves of Briscola as people type them."""

from cardrules._base.arguments import own_value
from cardrules._words.notation import no_move, read_card, split_verb, split_words
from cardrules.briscola._moves import Move, SwapTrump
from cardrules.briscola._state import State, View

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
    own_value(state, State, View)
    verb, words, italian = split_verb(split_words(text, lang), _VERBS)
    if verb == "swap" and not words:
        return SwapTrump()
    if verb == "swap" or not words:
        raise no_move(text, "a card, such as 3♥, or 'swap'")
    return read_card(words, lang, italian=italian)
