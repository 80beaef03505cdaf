"""Briscola's options. The rules follow pagat.com; the swap is that of the Spanish Brisca."""

import attrs

from cardrules._base.arguments import as_int
from cardrules._cards.cards import Card, Cards, Rank, Suit
from cardrules._table.options import choices
from cardrules._table.sides import usual_sides
from cardrules._table.values import BaseRules
from cardrules._tricks.tricks import PACK
from cardrules.errors import SetupError

HAND_SIZE = 3

# Cards worth nothing are left out, so that the pack divides by the players.
_PACKS = {
    2: PACK,
    3: tuple(card for card in PACK if card is not Card(Rank.TWO, Suit.CLUBS)),
    4: PACK,
    6: tuple(card for card in PACK if card.rank is not Rank.TWO),
}
SIDES = {players: usual_sides(players) for players in _PACKS}


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """Briscola's options. `Rules()` is the usual game for two.

    Raises:
        SetupError: An option has a value that it cannot have (`bad_rules`).
    """

    players: int = attrs.field(default=2, metadata=choices(_PACKS))
    """2, 3, 4 or 6. Three play each for themselves; four and six as even seats against odd."""
    swap_trump: bool = False
    """Whether the 7 or the 2 of trumps may be swapped for the turned card."""
    open_hands: bool = False
    """Whether every hand and the top of the stock are face up (Briscola scoperta)."""
    partners_see_last_hands: bool = False
    """Whether partners see each other's hands once the stock is gone."""

    def __attrs_post_init__(self) -> None:
        if as_int(self.players) == 5:
            raise SetupError("bad_rules", "Five players play Briscola chiamata: use cardrules.chiamata.")
        super().__attrs_post_init__()

    @property
    def _pack(self) -> Cards:
        return _PACKS[self.players]

    @property
    def _match_length(self) -> tuple[int | None, int | None]:
        return 2, None
