"""Playing Burraco by the trained network."""

from random import Random

from cardrules.bots._burraco.closing import calls_for_closing, narrowed
from cardrules.bots._burraco.forecasts import forecasts, ranked
from cardrules.bots._burraco.moves import is_last_turn
from cardrules.bots._burraco.sense import keeping_a_clean_meld
from cardrules.burraco import Attach, Move, View, is_legal, is_wild
from cardrules.burraco._spec import growths

_CLEARLY_BETTER = 0.04


def expert(view: View, rng: Random) -> Move:
    """The best legal move; or the first step of a whole attachment that is clearly better."""
    closes = True if is_last_turn(view) else calls_for_closing(view)
    view = keeping_a_clean_meld(narrowed(view, closes))
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    best = ranked(view)[0]
    wholes = forecasts(view, _whole_attachments(view))
    whole = max(wholes, key=lambda forecast: forecast.worth, default=best)
    if isinstance(whole.move, Attach) and whole.worth > best.worth + _CLEARLY_BETTER:
        for card in whole.move.cards:
            if (step := Attach(whole.move.meld, card)) in view.legal_moves:
                return step
    return best.move


def _whole_attachments(view: View) -> list[Attach]:
    """For each meld that takes several natural cards of the hand, as many as it will.

    One card at a time may each look worse than none, though all of them make a burraco.
    """
    melds = view.melds[view.side_of(view.to_move)]
    naturals = tuple(card for card in view.hand if not is_wild(card))
    found = []
    for index in sorted({move.meld for move in view.legal_moves if isinstance(move, Attach)}):
        cards = max(growths(melds[index], naturals), key=len, default=())
        if len(cards) > 1 and is_legal(view, Attach(index, cards)):
            found.append(Attach(index, cards))
    return found
