"""Burraco, as generic code sees it."""

import sys

from cardrules._cards.cards import ALL_CARDS
from cardrules._table.spec import GameSpec
from cardrules.burraco._checks import check_state
from cardrules.burraco._fast.openings import melds_in
from cardrules.burraco._guessing import guesses
from cardrules.burraco._legality import cards_shown, checked
from cardrules.burraco._melds.layout import SMALLEST_MELD
from cardrules.burraco._melds.meld import LARGEST_MELD, Meld, open_meld
from cardrules.burraco._moves import Attach, Discard, Draw, Move, OpenMeld, TakePile
from cardrules.burraco._rules import PACK, Rules
from cardrules.burraco._text import status_of, tally_lines


def _every_move() -> list[Move]:
    most_melds = len(PACK) // SMALLEST_MELD
    return [
        Draw(),
        TakePile(),
        *map(Discard, ALL_CARDS),
        *map(OpenMeld, sorted(melds_in(PACK, SMALLEST_MELD))),
        *(Attach(meld, card) for meld in range(most_melds) for card in ALL_CARDS),
    ]


SPEC = Rules._spec = GameSpec(
    name="burraco",
    game=sys.modules[__package__],
    home_pack="french",
    check_move=checked,
    status=status_of,
    move_types={Draw: "draw", TakePile: "take", OpenMeld: "meld", Attach: "attach", Discard: "discard"},
    every_move=_every_move,
    check_state=check_state,
    cards_shown=cards_shown,
    guesses=guesses,
    summary=lambda view, who: tally_lines(view),
    # Each card is drawn once and laid once, with idle turns in between.
    longest_deal=lambda rules: len(PACK) * (1 + 2 * 2 * rules._stall_turns),
    pieces={Meld: lambda: map(open_meld, melds_in(PACK, LARGEST_MELD))},
)
