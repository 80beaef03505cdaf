"""Reading the moves of Briscola chiamata as people type them."""

from cardrules._base.arguments import own_value
from cardrules._table.turns import passes
from cardrules._words.notation import ARTICLES, RANKS, no_move, read_card, read_number, split_verb, split_words
from cardrules.chiamata._moves import Bid, Call, Move, Pass
from cardrules.chiamata._rules import Rules
from cardrules.chiamata._state import State, View

_VERBS = {
    "bid": ("bid", "offro offri dichiaro dichiara"),
    "pass": ("pass", "passo passa"),
    "call": ("call", "chiamo chiama"),
    "play": ("play", "gioca gioco"),
}


def parse_move(state: State | View, text: str, *, lang: str = "en") -> Move:
    """The move that `text` means, legal or not. `lang` says what a suit letter means.

    ```pycon
    >>> from cardrules import chiamata
    >>> state = chiamata.new_game()
    >>> chiamata.parse_move(state, "bid king"), chiamata.parse_move(state, "Chiamo il tre di coppe")
    (Bid('K', 61), Call('3h'))

    ```

    Raises:
        ParseError: The text is no move, or could be two.
    """
    own_value(state, State, View)
    verb, words, italian = split_verb(split_words(text, lang), _VERBS)
    if verb == "pass" and not words:
        return Pass()
    # At an Italian table a bid is spoken as a call with no suit: "chiamo il re".
    if (verb == "bid" or (verb == "call" and state.phase == "bid")) and (bid := _read_bid(words, state.rules)):
        return bid
    is_stray = not verb and state.phase == "bid" and not passes(read_card, words, lang)
    if verb in ("bid", "pass") or not words or is_stray:
        raise no_move(text, "'bid K', 'bid 2 70', 'pass', 'call 3♥' or a card")
    card = read_card(words, lang, italian=italian)
    return Call(card) if verb == "call" else card


def _read_bid(words: list[str], rules: Rules) -> Bid | None:
    match [word for word in words if word not in ARTICLES]:
        case ["a", points] if rules.bidding == "points" and (target := read_number(points)):  # "chiamo a 70"
            return Bid(None, target)
        case [rank] if rank in RANKS:
            return Bid(RANKS[rank])
        case [points] if (target := read_number(points)) is not None:
            return Bid(None, target)
        case [rank, points] | [rank, "for" | "to" | "a" | "con", points] if rank in RANKS:
            return None if (target := read_number(points)) is None else Bid(RANKS[rank], target)
    return None
