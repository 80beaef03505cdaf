"""Briscola's bots: rules of thumb, a solver, the networks' inputs, and their weights."""

from collections.abc import Sequence
from random import Random

from cardrules._core.cards import Card
from cardrules._core.messages import Message
from cardrules.bots._briscola import expert
from cardrules.bots._briscola.renaming import (
    real_message,
    real_move,
    under_any_ranking,
    usual_move,
    usual_view,
)
from cardrules.bots._contract import GameBots, Rating
from cardrules.bots._tricks import thumb
from cardrules.bots._tricks.decided import DECIDED_POINT_WORTH, FREE_POINT_WORTH, with_certainty
from cardrules.bots._tricks.reasons import reason_for_card
from cardrules.briscola import Move, View

_LAPSES = 0.5  # the share of its moves that level 4 makes by rules of thumb


def _nearly_expert(view: View, rng: Random) -> Move:
    if rng.random() < _LAPSES:
        return expert.heuristic(view, rng)
    return expert.expert(view, rng)


def _search(view: View, rng: Random, effort: int) -> Move:
    return real_move(view, expert.search(usual_view(view), rng, effort))


def _rate(view: View, moves: Sequence[Move], rng: Random, effort: int) -> list[Rating]:
    usual_moves = [usual_move(view, move) for move in moves]
    return with_certainty(view, expert.rate(usual_view(view), usual_moves, rng, effort))


def _margin(view: View, move: Move, rival: Move) -> float:
    return expert.margin(usual_view(view), usual_move(view, move), usual_move(view, rival))


def _reason(view: View, move: Move) -> Message:
    usual = usual_move(view, move)
    if isinstance(usual, Card):
        return real_message(view, reason_for_card(usual_view(view), usual))
    return Message("It gets you a stronger trump, {turned}.", turned=view.trump_card)


_greedy = under_any_ranking(lambda view, rng: thumb.greedy(view))
_heuristic = under_any_ranking(expert.heuristic)

BOTS = GameBots[View, Move](
    passive=under_any_ranking(lambda view, rng: thumb.passive(view)),
    greedy=_greedy,
    heuristic=_heuristic,
    expert=under_any_ranking(expert.expert),
    lower_levels=(
        under_any_ranking(thumb.eager),
        _greedy,
        _heuristic,
        under_any_ranking(_nearly_expert),
    ),
    rate=_rate,
    suggest=_search,
    reason=_reason,
    margin=_margin,
    free_point_worth=FREE_POINT_WORTH,
    decided_point_worth=DECIDED_POINT_WORTH,
)
