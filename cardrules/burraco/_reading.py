"""Reading the moves of Burraco as people type them."""

from cardrules._base.arguments import own_value
from cardrules._base.text import listing
from cardrules._cards.cards import Cards, show
from cardrules._words.notation import no_move, read_card, read_cards, read_number, split_verb, split_words
from cardrules.burraco._melds.meld import attached
from cardrules.burraco._moves import Attach, Discard, Draw, Move, OpenMeld, TakePile
from cardrules.burraco._state import State, View
from cardrules.errors import ParseError

_VERBS = {
    "draw": ("draw", "pesca pesco"),
    "take": ("take", "raccogli raccolgo"),
    "meld": ("meld open", "cala calo apri apro"),
    "attach": ("attach add", "attacca attacco lega lego"),
    "discard": ("discard", "scarta scarto"),
}
_PILE = frozenset(["the", "pile", "discard", "discards", "il", "gli", "monte", "scarti"])
_STOCK = frozenset(["a", "card", "from", "the", "stock", "deck", "una", "carta", "dal", "mazzo", "tallone"])
_TO = frozenset(["to", "on", "onto", "a", "al", "alla", "su", "sul", "sulla"])


def parse_move(state: State | View, text: str, *, lang: str = "en") -> Move:
    """The move that `text` means, legal or not. `lang` says what a suit letter means.

    An attachment may leave out the meld's number where only one meld fits.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(hands=[11, 11], melds=[["9c 9d 9s", "3h 4h 5h"], []])
    >>> burraco.parse_move(state, "Attacca 6♥, 7♥")
    Attach(1, '6h 7h')

    ```

    Raises:
        ParseError: The text is no move, or could be two.
    """
    own_value(state, State, View)
    verb, words, italian = split_verb(split_words(text, lang), _VERBS)
    if verb == "draw" and _STOCK.issuperset(words):
        return Draw()
    if verb == "take" and _PILE.issuperset(words):
        return TakePile()
    if verb == "meld" and words:
        return OpenMeld(read_cards(words, lang, italian=italian))
    if verb == "discard" and words:
        return Discard(read_card(words, lang, italian=italian))
    if verb == "attach" and words:
        words = [word for word in words if word not in ("meld", "gioco")]
        number = read_number(words[-1].removeprefix("#")) if len(words) > 2 and words[-2] in _TO else None
        cards = read_cards(words if number is None else words[:-2], lang, italian=italian)
        if cards:
            return _only_fit(state, cards) if number is None else Attach(number - 1, cards)
    raise no_move(text, "'draw', 'take', 'meld 3♥ 4♥ 5♥', 'attach 6♥ to 1' or 'discard K♣'")


def _only_fit(table: State | View, cards: Cards) -> Attach:
    melds = table.melds[table.side_of(table.to_move)]
    if len(melds) <= 1:  # the rules can then say what is wrong, if anything is
        return Attach(0, cards)
    fits = [index for index, meld in enumerate(melds) if attached(meld, cards)]
    if not fits:
        raise ParseError("does_not_fit", f"{show(cards)} fits none of your side's melds.", cards)
    if len(fits) > 1:
        choices = listing((f"'attach {show(cards)} to {index + 1}'" for index in fits), "or")
        raise ParseError("ambiguous", f"More than one meld fits: say {choices}.", cards)
    return Attach(fits[0], cards)
