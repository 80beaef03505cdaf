"""The bots of Briscola chiamata: rules of thumb, the network's inputs, and its weights."""

from random import Random

from cardrules.bots._chiamata import auction, expert, reasons
from cardrules.bots._contract import GameBots
from cardrules.bots._tricks import thumb
from cardrules.bots._tricks.decided import DECIDED_POINT_WORTH, FREE_POINT_WORTH
from cardrules.chiamata import Move, Pass, Phase, View


def _passive(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        return thumb.passive(view)
    if view.phase is Phase.BID:
        return Pass()
    return auction.heuristic(view)


def _level_1(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        return thumb.eager(view, rng)
    return auction.hopeful(view, overrating=30, boldest=75)


def _level_2(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        return thumb.eager(view, rng)
    return auction.hopeful(view, overrating=20, boldest=70)


def _level_3(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        return thumb.greedy(view)
    return auction.hopeful(view, overrating=8, boldest=70)


def _greedy(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        return thumb.greedy(view)
    return auction.greedy(view)


def _heuristic(view: View, rng: Random) -> Move:
    if view.phase is Phase.PLAY:
        return thumb.heuristic(view)
    return auction.heuristic(view)


BOTS = GameBots[View, Move](
    passive=_passive,
    greedy=_greedy,
    heuristic=_heuristic,
    expert=expert.expert,
    lower_levels=(_level_1, _level_2, _level_3, _heuristic),
    rate=expert.rate,
    choices=expert.choices,
    suggest=lambda view, rng, effort: expert.expert(view, rng),
    reason=reasons.reason,
    margin=expert.margin,
    free_point_worth=FREE_POINT_WORTH,
    decided_point_worth=DECIDED_POINT_WORTH,
)
