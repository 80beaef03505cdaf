"""Briscola, as generic code sees it."""

import sys

from cardrules._cards.cards import Card
from cardrules._table.spec import GameSpec
from cardrules._tricks.tricks import PACK
from cardrules.briscola._checks import check_state
from cardrules.briscola._moves import SwapTrump
from cardrules.briscola._play import cards_shown, checked
from cardrules.briscola._rules import Rules
from cardrules.briscola._text import status_of

SPEC = Rules._spec = GameSpec(
    name="briscola",
    game=sys.modules[__package__],
    home_pack="italian",
    check_move=checked,
    status=status_of,
    move_types={Card: "play", SwapTrump: "swap"},
    every_move=lambda: [*PACK, SwapTrump()],
    check_state=check_state,
    cards_shown=cards_shown,
    longest_deal=lambda rules: len(rules._pack) + 2 * rules.swap_trump,
)
