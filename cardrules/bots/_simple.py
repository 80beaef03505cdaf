"""The built-in bots. Each hands the view to its own code for that game."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

import attrs

from cardrules._core.arguments import whole_number
from cardrules._core.bases import BaseView
from cardrules._core.json_values import BaseMove
from cardrules._core.type_variables import M
from cardrules.bots._players import any_move, bots_for, check_turn

# With the default that `M` has, mypy would take the move of a level to be `Any`.
_Move = TypeVar("_Move", bound=BaseMove)

_TOP_LEVEL = 5


def random_bot(view: BaseView[M], rng: Random) -> M:
    """Choose any legal move, each as likely as the next.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c")
    >>> view = briscola.observe(state, 0)
    >>> bots.random_bot(view, Random(1))
    <2c>

    ```

    Args:
        view: The view of the player to move.
        rng: The source of the choice.

    Returns:
        One of `view.legal_moves`.

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
    """
    check_turn(view)
    return any_move(view, rng)


def passive_bot(view: BaseView[M], rng: Random) -> M:
    """A stand-in for a player who has run out of time.

    It draws and discards, plays its cheapest card, and passes. It melds or calls only where the
    rules leave it nothing else.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c")
    >>> view = briscola.observe(state, 0)
    >>> bots.passive_bot(view, Random(1))
    <4s>

    ```

    Args:
        view: The view of the player to move.
        rng: The source of any random choice. The same view and generator give the same move.

    Returns:
        One of `view.legal_moves`.

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
    """
    bots = bots_for(view)
    if bots is None:
        return any_move(view, rng)
    return bots.passive(view, rng)


def greedy_bot(view: BaseView[M], rng: Random) -> M:
    """A baseline that takes what it can now, and plans nothing. Its moves never change.

    In a trick it leads its cheapest card and answers with the best swing in points. In chiamata it
    bids only on a strong suit. In Burraco it takes the pile when one of its cards can be melded at
    once, melds all that it can, and discards its highest-scoring card that is not wild.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c")
    >>> view = briscola.observe(state, 0)
    >>> bots.greedy_bot(view, Random(1))
    <Ah>

    ```

    Args:
        view: The view of the player to move.
        rng: The source of any random choice. The same view and generator give the same move.

    Returns:
        One of `view.legal_moves`.

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
    """
    bots = bots_for(view)
    if bots is None:
        return any_move(view, rng)
    return bots.greedy(view, rng)


def heuristic_bot(view: BaseView[M], rng: Random) -> M:
    """A quick bot that follows a good player's rules of thumb.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["2c Ah 4s", 2], trick="Kh", trump="7c")
    >>> view = briscola.observe(state, 0)
    >>> bots.heuristic_bot(view, Random(1))
    <Ah>

    ```

    Args:
        view: The view of the player to move.
        rng: The source of any random choice. The same view and generator give the same move.

    Returns:
        One of `view.legal_moves`.

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
    """
    bots = bots_for(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if bots is None:
        return any_move(view, rng)
    return bots.heuristic(view, rng)


def expert_bot(view: BaseView[M], rng: Random) -> M:
    """The strongest bot. It uses trained networks, and needs no extra.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, burraco
    >>> melds = [["4h 5h 6h 7h 8h 9h"], []]
    >>> state = burraco.position(hands=["10h Kc", 11], melds=melds, has_drawn=True)
    >>> bots.expert_bot(burraco.observe(state, 0), Random(1))
    Attach(0, '10h')

    ```

    Args:
        view: The view of the player to move.
        rng: The source of any random choice. The same view and generator give the same move.

    Returns:
        One of `view.legal_moves`.

    Raises:
        IllegalMoveError: It is not the viewer's turn, or the deal is over.
    """
    bots = bots_for(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if bots is None:
        return any_move(view, rng)
    return bots.expert(view, rng)


@attrs.frozen(repr=False)
class _Level:
    """The bot of one level. Unlike a closure, it can be pickled and compared."""

    number: int

    def __call__(self, view: BaseView[M], rng: Random) -> M:
        bots = bots_for(view)
        if bots is None or self.number == _TOP_LEVEL or len(view.legal_moves) == 1:
            return expert_bot(view, rng)
        return bots.lower_levels[self.number - 1](view, rng)

    def __repr__(self) -> str:
        return f"level({self.number})"


def level(n: int) -> Callable[[BaseView[_Move], Random], _Move]:
    """Make a bot of a chosen strength: a child can beat level 1, and level 5 is `expert_bot`.

    A weak level errs as a person does: it wastes a trump or overbids, but plays no nonsense.

    ```pycon
    >>> from random import Random
    >>> from cardrules import bots, briscola
    >>> state = briscola.position(hands=["2c 5d 4s", 2], trick="4h", trump="7c")
    >>> [bots.level(n)(briscola.observe(state, 0), Random(1)) for n in (1, 3)]
    [<2c>, <4s>]

    ```

    Args:
        n: The level, from 1 to 5.

    Returns:
        The bot. It can be pickled, and so sent to another process.

    Raises:
        SetupError: `n` is not from 1 to 5 (`bad_argument`).
    """
    return _Level(whole_number(n, "The level", 1, _TOP_LEVEL))
