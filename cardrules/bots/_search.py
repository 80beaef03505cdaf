"""A bot that tries its moves in sampled worlds."""

from random import Random
from typing import Any

import attrs

from cardrules._base.arguments import whole_number
from cardrules._table.values import BaseView
from cardrules.bots._players import player_for


def _effort(effort: int) -> int:
    return whole_number(effort, "effort", 1, 1_000_000)


@attrs.frozen(kw_only=True)
class SearchBot:
    """Deals the unseen cards many times, and plays each move out in each of those worlds.

    In Briscola for two it plays the end perfectly, once the stock is gone. It bids as `heuristic_bot` does.

    Raises:
        SetupError: `effort` is not from 1 to 1,000,000 (`bad_argument`).
    """

    effort: int = attrs.field(default=100, converter=_effort)
    """How much work a move gets. The worlds sampled grow in step with it; the clock plays no part."""

    def __call__(self, view: BaseView, rng: Random) -> Any:
        choose = player_for(view, "search")
        return view.legal_moves[0] if len(view.legal_moves) == 1 else choose(view, rng, self.effort)
