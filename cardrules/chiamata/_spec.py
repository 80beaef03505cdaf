"""What the rest of the library may use of Briscola chiamata, beyond its public calls."""

from itertools import chain

import cardrules.chiamata as chiamata
from cardrules._core.cards import Card
from cardrules._core.contract import GameSpec, MatchLength
from cardrules._core.tricks import PACK
from cardrules._text.writing.tricks import ALREADY_PLAYED
from cardrules.chiamata._auction import LADDERS
from cardrules.chiamata._play import STAKE_STEPS, cards_shown, check_move
from cardrules.chiamata._rules import HAND_SIZE, LOWEST_TARGET, PLAYERS, USUAL_DEALS, Rules
from cardrules.chiamata._setup import check_state
from cardrules.chiamata._state import Bid, Call, Move, Pass, Phase, State, View, is_thrown_in
from cardrules.chiamata._telling import tell
from cardrules.chiamata._text import (
    contract_lines,
    explain_result,
    reader,
    sentences_for,
    status_of,
)
from cardrules.chiamata._view import events_of, guesses, on_table, unseen

__all__ = ["HAND_SIZE", "LADDERS", "LOWEST_TARGET", "PLAYERS", "SPEC", "STAKE_STEPS"]


def _every_move() -> list[Move]:
    calls = [Call(card) for card in PACK]
    bids = dict.fromkeys(chain(*LADDERS.values()))
    return [*PACK, *calls, Pass(), *bids]


SPEC = GameSpec[Rules, State, View, Move](
    name="chiamata",
    game=chiamata,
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
    already_in=ALREADY_PLAYED,
    pack=lambda rules: PACK,
    home_pack="italian",
    match_length=lambda rules: MatchLength(deals=USUAL_DEALS),
    longest_deal=lambda rules: len(LADDERS[rules.bidding]) + rules.players + len(PACK),
    is_between_rounds=lambda state: state.phase is not Phase.BID and not state.trick,
    move_types={Bid: "bid", Pass: "pass", Call: "call", Card: "play"},
    every_move=_every_move,
    summary=contract_lines,
    explain_result=explain_result,
    guesses=guesses,
    cards_named=lambda move: (move.card,) if isinstance(move, Call) else (),
    is_void=is_thrown_in,
    ranking=lambda rules: "briscola",
)
