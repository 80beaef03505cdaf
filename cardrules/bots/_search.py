"""A bot that tries its moves in sampled worlds."""

from random import Random
from typing import Any

import attrs

from cardrules._core.arguments import whole_number
from cardrules._core.values import BaseView
from cardrules.bots._players import bots_for
from cardrules.bots._simple import expert_bot


def read_effort(effort: int) -> int:
    return whole_number(effort, "effort", 1, 1_000_000)


@attrs.frozen(kw_only=True)
class SearchBot:
    """Deals the unseen cards many times, and tries its moves in each of those worlds.

    It does so only where `expert_bot` is itself a short search: in Briscola for three, and with
    open hands for two. Elsewhere it plays as the expert does.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> bots.SearchBot(effort=20)(view, Random(1)) in view.hand
    True

    ```

    Raises:
        SetupError: `effort` is not from 1 to 1,000,000 (`bad_argument`).
    """

    effort: int = attrs.field(default=100, converter=read_effort)
    """How much work a move may get, whatever the position; the clock plays no part."""

    def __call__(self, view: BaseView, rng: Random) -> Any:
        bots = bots_for(view)
        if bots is None or bots.search is None or len(view.legal_moves) == 1:
            return expert_bot(view, rng)
        return bots.search(view, rng, self.effort)
