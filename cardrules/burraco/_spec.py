"""What the rest of the library may use of Burraco, beyond its public calls."""

import cardrules.burraco as burraco
from cardrules._core.cards import ALL_CARDS, Cards, in_order
from cardrules._core.contract import GameSpec
from cardrules.burraco._legality import can_get_pozzetto, cards_shown, check_move
from cardrules.burraco._melds.layout import LARGEST_MELD, SMALLEST_BURRACO, SMALLEST_MELD, WILDS
from cardrules.burraco._melds.meld import (
    Meld,
    accepted_by,
    growths,
    open_meld,
    shortfall,
    under,
    with_card,
)
from cardrules.burraco._melds.openings import SET_RANKS, openings_in
from cardrules.burraco._rules import (
    HAND_SIZE,
    HIGHEST_SCORE,
    PACK,
    Rules,
    allows_set,
    bonus_of,
    has_closed_pile,
    has_soloist,
    is_brazilian,
    lets_close,
    match_length,
    never_drawn,
    pack_for,
    points_by_card,
    points_in,
    pozzetto_sizes,
    stall_turns,
)
from cardrules.burraco._soundness import check_state
from cardrules.burraco._state import (
    Attach,
    Discard,
    Draw,
    Move,
    OpenMeld,
    State,
    TakePile,
    View,
    as_lay,
)
from cardrules.burraco._telling import tell
from cardrules.burraco._text import (
    ALREADY_IN,
    explain_result,
    grade_name,
    pozzetto_words,
    reader,
    sentences_for,
    status_of,
    tally_lines,
)
from cardrules.burraco._view import as_shown, events_of, guesses, on_table, unseen
from cardrules.errors import SetupError

__all__ = [
    "HAND_SIZE",
    "HIGHEST_SCORE",
    "LARGEST_MELD",
    "PACK",
    "SET_RANKS",
    "SMALLEST_BURRACO",
    "SMALLEST_MELD",
    "SPEC",
    "WILDS",
    "accepted_by",
    "allows_set",
    "as_lay",
    "as_shown",
    "bonus_of",
    "can_get_pozzetto",
    "every_meld",
    "grade_name",
    "growths",
    "has_closed_pile",
    "has_soloist",
    "is_brazilian",
    "lets_close",
    "never_drawn",
    "open_meld",
    "points_by_card",
    "points_in",
    "pozzetto_sizes",
    "pozzetto_words",
    "shortfall",
    "stall_turns",
    "under",
    "with_card",
]


_GRADING_RULES = (Rules(ace_to_ace=True), Rules(ace_to_ace=True, semi_clean=False))


def _every_move() -> list[Move]:
    """The takes of a closed pile are not among them: there are too many to number."""
    most_melds = len(PACK) // SMALLEST_MELD
    return [
        Draw(),
        TakePile(),
        *map(Discard, ALL_CARDS),
        *map(OpenMeld, sorted(openings_in(PACK, SMALLEST_MELD))),
        *(Attach(meld, card) for meld in range(most_melds) for card in ALL_CARDS),
    ]


def every_meld(rules: Rules) -> list[Meld]:
    """Each meld that the pack can make."""
    return [open_meld(cards, rules) for cards in openings_in(PACK, LARGEST_MELD, rules.ace_to_ace)]


def _longest_deal(rules: Rules) -> int:
    # Only a draw or a lay starts the count toward a stall anew, and a card has each just once.
    turns = 2 * len(PACK) * stall_turns(rules)
    # A turn has a draw or a take, and a discard. A lay uses up at least one card.
    return 2 * turns + len(PACK)


def _melds_with(cards: Cards) -> list[Meld]:
    """The meld with each grade that some rules give it."""
    return [open_meld(in_order(cards), rules, SetupError) for rules in _GRADING_RULES]


def _cards_named(move: Move) -> Cards:
    return move.cards if isinstance(move, TakePile) else ()


SPEC = GameSpec[Rules, State, View, Move](
    name="burraco",
    game=burraco,
    check_state=check_state,
    check_move=check_move,
    cards_shown=cards_shown,
    events=events_of,
    on_table=on_table,
    unseen=unseen,
    reader=reader,
    status=status_of,
    tell=tell,
    sentences=sentences_for,
    already_in=ALREADY_IN,
    pack=pack_for,
    home_pack="french",
    match_length=match_length,
    longest_deal=_longest_deal,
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
    explain_result=explain_result,
    guesses=guesses,
    cards_named=_cards_named,
    sorts_hands=True,
    signs={"draw": "+", "take": "^", "meld ": "=", "attach ": "&", " to ": ">", "discard ": "!"},
    pieces={Meld: _melds_with},
    as_shown=as_shown,
    turn_goes_on=lambda move, after: after.has_drawn,
)
