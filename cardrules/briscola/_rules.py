"""Briscola's options. The rules follow pagat.com; the swap is that of the Spanish Brisca."""

from functools import cache
from typing import Literal

import attrs

from cardrules._base.arguments import as_int
from cardrules._base.text import LONGEST_TEXT
from cardrules._base.tuples import without
from cardrules._cards.cards import Card, Cards, Rank, Suit
from cardrules._table.options import choices, chosen
from cardrules._table.sides import usual_sides
from cardrules._tricks.tricks import PACK, TrickRules
from cardrules._words.notation import as_suit
from cardrules.errors import SetupError

HAND_SIZE = 3

SIDES = {players: usual_sides(players) for players in (2, 3, 4, 6)}


def _suit(suit: Suit | str) -> Suit:
    named = as_suit(suit) if isinstance(suit, str) and len(suit) <= LONGEST_TEXT else None
    return named or chosen(suit, "removed_two", list(Suit))


@attrs.frozen(kw_only=True)
class Rules(TrickRules):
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
    """The order of the cards. `"jack_high"` exchanges the jack and the queen; `"bisca"` is A 7 K J Q 6 5 4 3 2."""
    match_points: Literal["deals", "cards"] = "deals"
    """What a match counts: the deals won, or each deal's card points."""
    removed_two: Suit = attrs.field(default=Suit.CLUBS, converter=_suit, metadata=choices(Suit))
    """The suit of the 2 that three players leave out."""

    def __attrs_post_init__(self) -> None:
        if as_int(self.players) == 5:
            raise SetupError("bad_rules", "Five players play Briscola chiamata: use cardrules.chiamata.")
        super().__attrs_post_init__()
        if self.swap_trump and self.ranking == "bisca":
            raise SetupError("bad_rules", "swap_trump cannot go with the ranking 'bisca', where the 7 is worth 10.")

    @property
    def _pack(self) -> Cards:
        return _pack_for(self.players, self.removed_two)

    @property
    def _ranking(self) -> str:
        return self.ranking

    @property
    def _match_length(self) -> tuple[int | None, int | None]:
        return 120 if self.match_points == "cards" else 2, None


@cache
def _pack_for(players: int, removed_two: Suit) -> Cards:
    """Cards worth nothing are left out, so that the pack divides by the players."""
    suits = {3: [removed_two], 6: list(Suit)}.get(players, [])
    return without(PACK, [Card(Rank.TWO, suit) for suit in suits])


BRISCA_RULES = Rules(swap_trump=True)
"""Spain's game."""
BISCA_RULES = Rules(ranking="bisca")
"""Portugal's game with three cards in hand. Its matches go to 4, so pass `target=4`."""
