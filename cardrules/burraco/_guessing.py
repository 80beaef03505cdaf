"""What a hand that is not seen must hold, if its turn is to go on."""

from collections.abc import Iterator, Sequence
from itertools import chain

from cardrules._base.tuples import without
from cardrules._cards.cards import Card, Cards, in_order
from cardrules.burraco._fast.steps import steps
from cardrules.burraco._melds.layout import WILDS
from cardrules.burraco._melds.meld import Melds
from cardrules.burraco._moves import Move, TakePile
from cardrules.burraco._rules import Rules
from cardrules.burraco._state import View


def closing_card(pool: list[Card]) -> Cards:
    """Take from `pool` the first card that can close a deal, if there is one."""
    return next(((pool.pop(index),) for index, card in enumerate(pool) if card not in WILDS), ())


def cards_to_lay(rules: Rules, melds: Melds, held: Cards, unseen: Sequence[Card], room: int) -> Iterator[Cards]:
    """For each step that a hand could lay with up to `room` unseen cards: those cards, and then one that can close."""
    for lay in steps(rules, in_order(chain(held, unseen)), melds):
        if len(needed := without(lay.cards, held)) <= room:
            yield (needed + closing_card([*without(tuple(unseen), needed)]))[:room]


def guesses(view: View, move: Move) -> Iterator[Cards]:
    """Unseen cards with which another seat could make the move: a last card that closes, or a meld for the pile."""
    held, unseen = view.known[view.to_move], view._unseen()
    yield closing_card([*unseen])
    if isinstance(move, TakePile):
        room = view.hand_sizes[view.to_move] - len(held)
        yield from cards_to_lay(view.rules, view.melds[view.side_of(view.to_move)], held + view.discards, unseen, room)
