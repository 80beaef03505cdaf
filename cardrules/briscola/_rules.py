"""Briscola's options. The rules follow pagat.com; the swap is that of the Spanish Brisca."""

from functools import cache
from typing import Literal

import attrs

from cardrules._core.arguments import as_int
from cardrules._core.bases import BaseRules
from cardrules._core.cards import Card, Cards, Rank, Suit
from cardrules._core.contract import MatchLength
from cardrules._core.messages import Message
from cardrules._core.options import check_choice, choices
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._core.sides import usual_sides
from cardrules._core.tricks import PACK
from cardrules._core.tuples import without
from cardrules._text.reading.notation import as_suit
from cardrules.errors import SetupError

HAND_SIZE = 3

SIDES = {players: usual_sides(players) for players in (2, 3, 4, 6)}


def _suit(suit: Suit | str) -> Suit:
    if isinstance(suit, str) and len(suit) <= LONGEST_TEXT:
        named = as_suit(suit)
        if named is not None:
            return named
    return check_choice(suit, "removed_two", list(Suit))


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """Briscola's options. `Rules()` is the usual game for two.

    Raises:
        SetupError: An option has a value that it cannot have (`bad_rules`).
    """

    players: int = attrs.field(default=2, metadata=choices(SIDES))
    """2, 3, 4 or 6. Three play each for themselves; four and six as even seats against odd."""
    swap_trump: bool = False
    """Whether the 7 or the 2 of trumps may be swapped for the turned card."""
    open_hands: bool = False
    """Whether every hand and the top of the stock are face up (Briscola scoperta)."""
    partners_see_last_hands: bool = False
    """Whether partners see each other's hands once the stock is gone."""
    ranking: Literal["briscola", "jack_high", "bisca"] = "briscola"
    """The order of the cards.

    `"jack_high"` exchanges the jack and the queen; `"bisca"` is A 7 K J Q 6 5 4 3 2.
    """
    match_points: Literal["deals", "cards"] = "deals"
    """What a match counts: the deals won, or each deal's card points."""
    removed_two: Suit = attrs.field(default=Suit.CLUBS, converter=_suit, metadata=choices(Suit))
    """The suit of the 2 that three players leave out."""

    def __attrs_post_init__(self) -> None:
        if as_int(self.players) == 5:
            fault = Message("Five players play another game, Briscola chiamata.")
            raise SetupError("bad_rules", fault)
        super().__attrs_post_init__()
        if self.swap_trump and self.ranking == "bisca":
            fault = Message("The swap cannot go with Bisca's ranking, where the 7 is worth 10.")
            raise SetupError("bad_rules", fault)


def pack_for(rules: Rules) -> Cards:
    """The cards in play, in the order that a seed shuffles."""
    return _pack_for(rules.players, rules.removed_two)


def match_length(rules: Rules) -> MatchLength:
    """A match goes to 2 deals won, but in Bisca to 4; or else to 120 card points."""
    if rules.match_points == "cards":
        return MatchLength(target=120)
    return MatchLength(target=4 if rules.ranking == "bisca" else 2)


@cache
def _pack_for(players: int, removed_two: Suit) -> Cards:
    """Cards worth nothing are left out, so that the pack divides by the players."""
    if players == 3:
        return without(PACK, [Card(Rank.TWO, removed_two)])
    if players == 6:
        return without(PACK, [Card(Rank.TWO, suit) for suit in Suit])
    return PACK


BRISCA_RULES = Rules(swap_trump=True)
"""Brisca, the Spanish game. The 7 or the 2 of trumps may be swapped for the turned card."""
BISCA_RULES = Rules(ranking="bisca")
"""Bisca, the Portuguese game, in which the 7 takes the place of the 3. Its matches go to 4."""
