"""What the rest of the library may use of Burraco, beyond its public calls."""

import cardrules.burraco as burraco
from cardrules._core.cards import ALL_CARDS
from cardrules._core.contract import GameSpec, MatchLength, MoveReader, Piece
from cardrules.burraco._legality import cards_shown, check_move
from cardrules.burraco._melds.layout import SMALLEST_BURRACO, SMALLEST_MELD, WILDS
from cardrules.burraco._melds.meld import (
    LARGEST_MELD,
    Meld,
    accepted_by,
    open_meld,
    regraded,
    shortfall,
    with_card,
)
from cardrules.burraco._melds.openings import melds_in
from cardrules.burraco._rules import (
    NEVER_DRAWN,
    PACK,
    Rules,
    allows_set,
    bonus_of,
    has_soloist,
    lets_close,
    stall_turns,
)
from cardrules.burraco._setup import check_state
from cardrules.burraco._state import Attach, Discard, Draw, Move, OpenMeld, State, TakePile, View
from cardrules.burraco._telling import tell
from cardrules.burraco._text import status_of, tally_lines
from cardrules.burraco._view import guesses, on_table, unseen

__all__ = [
    "LARGEST_MELD",
    "NEVER_DRAWN",
    "SMALLEST_BURRACO",
    "SMALLEST_MELD",
    "SPEC",
    "WILDS",
    "accepted_by",
    "allows_set",
    "bonus_of",
    "every_meld",
    "has_soloist",
    "lets_close",
    "open_meld",
    "shortfall",
    "stall_turns",
    "with_card",
]


def _reader() -> MoveReader[State, View, Move]:
    # Imported here, so that a program that reads no text does not load the grammar.
    from cardrules.burraco._reading import READER

    return READER


def _every_move() -> list[Move]:
    most_melds = len(PACK) // SMALLEST_MELD
    return [
        Draw(),
        TakePile(),
        *map(Discard, ALL_CARDS),
        *map(OpenMeld, sorted(melds_in(PACK, SMALLEST_MELD))),
        *(Attach(meld, card) for meld in range(most_melds) for card in ALL_CARDS),
    ]


def every_meld() -> list[Meld]:
    """Each meld that the pack can make."""
    return [open_meld(cards) for cards in melds_in(PACK, LARGEST_MELD)]


def _as_stored(meld: Meld, rules: Rules) -> Meld:
    return regraded(meld, rules.grade(meld))


SPEC = GameSpec[Rules, State, View, Move](
    name="burraco",
    game=burraco,
    check_state=check_state,
    check_move=check_move,
    cards_shown=cards_shown,
    on_table=on_table,
    unseen=unseen,
    reader=_reader,
    status=status_of,
    tell=tell,
    pack=lambda rules: PACK,
    home_pack="french",
    match_length=lambda rules: MatchLength(target=2005),
    # Each card is drawn once and laid once, with idle turns in between.
    longest_deal=lambda rules: len(PACK) * (1 + 2 * 2 * stall_turns(rules)),
    is_between_rounds=lambda state: not state.has_drawn,
    move_types={
        Draw: "draw",
        TakePile: "take",
        OpenMeld: "meld",
        Attach: "attach",
        Discard: "discard",
    },
    every_move=_every_move,
    summary=lambda view, who: tally_lines(view),
    guesses=guesses,
    sorts_hands=True,
    pieces={Meld: Piece(every_meld, _as_stored, Meld)},
)
