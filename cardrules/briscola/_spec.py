"""What the rest of the library may use of Briscola, beyond its public calls."""

import cardrules.briscola as briscola
from cardrules._core.cards import Card
from cardrules._core.contract import GameSpec
from cardrules._core.tricks import PACK
from cardrules.briscola._play import cards_shown, check_move
from cardrules.briscola._rules import HAND_SIZE, Rules, match_length, pack_for
from cardrules.briscola._setup import check_state
from cardrules.briscola._state import Move, State, SwapTrump, View
from cardrules.briscola._telling import tell
from cardrules.briscola._text import ALREADY_IN, reader, sentences_for, status_of
from cardrules.briscola._view import check_can_follow, events_of, on_table, unseen

__all__ = ["HAND_SIZE", "SPEC"]


def _longest_deal(rules: Rules) -> int:
    swaps = 2 if rules.swap_trump else 0  # the 7 for the turned card, and then the 2 for the 7
    return len(pack_for(rules)) + swaps


SPEC = GameSpec[Rules, State, View, Move](
    name="briscola",
    game=briscola,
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
    home_pack="italian",
    match_length=match_length,
    longest_deal=_longest_deal,
    is_between_rounds=lambda state: not state.trick,
    move_types={Card: "play", SwapTrump: "swap"},
    every_move=lambda: [*PACK, SwapTrump()],
    turn_goes_on=lambda move, after: isinstance(move, SwapTrump),
    check_can_follow=check_can_follow,
    ranking=lambda rules: rules.ranking,
)
