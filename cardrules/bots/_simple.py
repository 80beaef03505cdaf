"""The bots that need no search. Each hands the view to its own code for that game."""

from random import Random
from typing import Any

from cardrules._core.values import BaseView
from cardrules.bots._players import any_move, bots_for, check_turn


def random_bot(view: BaseView, rng: Random) -> Any:
    """Any legal move, each as likely as the next.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> view = briscola.observe(briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c"), 0)
    >>> bots.random_bot(view, Random(1))
    <2c>

    ```
    """
    check_turn(view)
    return any_move(view, rng)


def passive_bot(view: BaseView, rng: Random) -> Any:
    """For a player who has run out of time: it draws and discards, plays its cheapest card, and passes.

    It melds or calls only where the rules leave it nothing else.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> view = briscola.observe(briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c"), 0)
    >>> bots.passive_bot(view, Random(1))
    <4s>

    ```
    """
    bots = bots_for(view)
    if bots is None:
        return any_move(view, rng)
    return bots.passive(view, rng)


def greedy_bot(view: BaseView, rng: Random) -> Any:
    """The fixed yardstick: it takes what it can now, and plans nothing.

    In a trick it leads its cheapest card and answers with the best swing in points. In chiamata it
    bids only on a strong suit. In Burraco it takes the pile when one of its cards can be melded at
    once, melds all that it can, and discards its dearest card that is not wild.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> view = briscola.observe(briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c"), 0)
    >>> bots.greedy_bot(view, Random(1))
    <Ah>

    ```
    """
    bots = bots_for(view)
    if bots is None:
        return any_move(view, rng)
    return bots.greedy(view, rng)


def heuristic_bot(view: BaseView, rng: Random) -> Any:
    """Plays like a sound person, and on average in well under a millisecond a move.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> view = briscola.observe(briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c"), 0)
    >>> bots.heuristic_bot(view, Random(1))
    <Ah>

    ```
    """
    bots = bots_for(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if bots is None:
        return any_move(view, rng)
    return bots.heuristic(view, rng)


def expert_bot(view: BaseView, rng: Random) -> Any:
    """The strongest bot that answers at once. It has trained networks for Briscola and Burraco, and needs no extra.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, burraco
    >>> state = burraco.position(hands=["10h Kc", 11], melds=[["4h 5h 6h 7h 8h 9h"], []], has_drawn=True)
    >>> bots.expert_bot(burraco.observe(state, 0), Random(1))
    Attach(0, '10h')

    ```
    """
    bots = bots_for(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if bots is None:
        return any_move(view, rng)
    return bots.expert(view, rng)
