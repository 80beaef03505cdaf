"""Briscola chiamata, as generic code sees it."""

import sys
from itertools import chain

from cardrules._cards.cards import Card
from cardrules._table.spec import GameSpec
from cardrules._tricks.tricks import PACK
from cardrules.chiamata._auction import LADDERS
from cardrules.chiamata._checks import check_state
from cardrules.chiamata._following import guesses
from cardrules.chiamata._moves import Bid, Call, Pass
from cardrules.chiamata._play import cards_shown, checked
from cardrules.chiamata._rules import Rules
from cardrules.chiamata._text import contract_lines, status_of

SPEC = Rules._spec = GameSpec(
    name="chiamata",
    game=sys.modules[__package__],
    home_pack="italian",
    check_move=checked,
    status=status_of,
    move_types={Bid: "bid", Pass: "pass", Call: "call", Card: "play"},
    every_move=lambda: [*PACK, *map(Call, PACK), Pass(), *dict.fromkeys(chain(*LADDERS.values()))],
    check_state=check_state,
    cards_shown=cards_shown,
    guesses=guesses,
    summary=contract_lines,
    longest_deal=lambda rules: len(LADDERS[rules.bidding]) + rules.players + len(PACK),
)
