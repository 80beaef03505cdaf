"""Play thousands of deals at once in compiled code. It needs the `batch` extra."""

from collections.abc import Iterable
from copy import deepcopy
from itertools import islice
from typing import Any, TypeVar

from cardrules._core.arguments import check_type, whole_number
from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._shared.game import AnyGame
from cardrules.envs._options import read_rules
from cardrules.errors import SetupError

with needs_extra("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from cardrules.envs._compiled.engine import MOST_TABLES, Engine
    from cardrules.envs._compiled.loops import LOOK
    from cardrules.envs.encoding import Encoding

__all__ = ["Batch"]

N = TypeVar("N", bound=np.generic)


class Batch:
    """Many tables of one game, which all make a move in each call. You play every seat.

    Use it to train an agent, or with `from_view` to search. A move is a number (an action), and a
    player's view is an array (an observation): `encoding` says what they mean.

    The arrays that a batch returns are read-only, and the next call overwrites them, so copy any
    that you keep. A copy or a pickle of a batch is independent, and goes on to make the same deals.

    ```pycon
    >>> from cardrules.envs.batch import Batch
    >>> batch = Batch("briscola", 100, seed=1)
    >>> for _ in range(40):
    ...     rewards, done = batch.step(batch.masks.argmax(axis=1))
    >>> bool(done.all()), rewards.shape, batch.state(0).stock_size
    (True, (100, 2), 34)

    ```

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`, or that game's module.
        size: How many tables, up to 1,000,000.
        rules: The game's `Rules`. By default, the usual ones.
        seed: Decides every shuffle, which seat starts each deal, and every `playout`. By default
            it comes from the operating system, so that no two batches are alike.
        threads: How many threads share the tables. The results do not depend on it.
        reward: What a seat gets when a deal ends. `"payoff"` is 1 for a win, 0 for a draw and -1
            for a loss. `"margin"` is its side's lead in points.

    Raises:
        SetupError: An argument is out of range (`bad_argument`), or the rules are another game's
            or have Burraco's `pile="top_card"` (`bad_rules`).
    """

    encoding: Encoding
    """Converts between moves and actions, and between views and observations."""
    size: int
    """How many tables there are."""

    def __init__(
        self,
        name: str | AnyGame,
        size: int,
        rules: BaseRules | None = None,
        *,
        seed: int | str | None = None,
        threads: int = 1,
        reward: str = "payoff",
    ) -> None:
        self._set_up(read_rules(name, rules), size, seed, threads, reward)
        self._engine.deal()

    def _set_up(
        self, rules: BaseRules, size: int, seed: int | str | None, threads: int, reward: str
    ) -> None:
        """Make the tables, with no cards on them yet."""
        self.encoding = Encoding(spec_of(rules).name, rules)
        self._engine = Engine(rules, size, threads, reward)
        self.size = self._engine.size
        self._engine.seed(seed)

    @classmethod
    def from_view(
        cls,
        view: BaseView,
        size: int,
        *,
        seed: int | str | None = None,
        threads: int = 1,
        reward: str = "payoff",
    ) -> "Batch":
        """Make a batch of deals that all look like `view` to the player who has that view.

        Each table gets its own shuffle of the cards that the viewer cannot see, with the same
        probabilities as the game's `sample_state`. Follow it with `step` and `playout` to estimate
        what a move is worth.

        ```pycon
        >>> from cardrules import briscola
        >>> view = briscola.observe(briscola.new_game(seed=7), 0)
        >>> batch = Batch.from_view(view, 1000, seed=1)
        >>> briscola.observe(batch.state(999), 0) == view
        True
        >>> batch.state(0).stock == batch.state(1).stock
        False

        ```

        Args:
            view: Any seat's view, or a spectator's, of a deal that is not over.
            size: How many tables, up to 1,000,000.
            seed: Decides the shuffles and the playouts. By default it is random.
            threads: How many threads share the tables. The results do not depend on it.
            reward: `"payoff"` (1, 0 or -1) or `"margin"` (a lead in points).

        Returns:
            The batch. As in any batch, a table whose deal ends gets a new, unrelated deal.

        Raises:
            SetupError: The deal is over or an argument is out of range (`bad_argument`), the
                rules have Burraco's `pile="top_card"` (`bad_rules`), or no deal gives this view.
            TypeError: `view` is not a `View`.
        """
        check_type(view, BaseView)
        if view.is_over:
            raise SetupError("bad_argument", "The view is of a deal that is over.")
        batch = cls.__new__(cls)
        batch._set_up(view.rules, size, seed, threads, reward)
        batch._engine.sample(view)
        return batch

    @classmethod
    def from_states(
        cls,
        states: Iterable[BaseState],
        *,
        seed: int | str | None = None,
        threads: int = 1,
        reward: str = "payoff",
    ) -> "Batch":
        """Make a batch with one table for each of these states.

        Each state is converted in Python. For many deals that fit one view, `from_view` is much
        faster.

        ```pycon
        >>> from cardrules import burraco
        >>> state = burraco.new_game(seed=7)
        >>> Batch.from_states([state] * 10).state(9) == state
        True

        ```

        Args:
            states: From 1 to 1,000,000 states with the same rules. None may be over.
            seed: Decides the playouts and the later deals. By default it is random.
            threads: How many threads share the tables. The results do not depend on it.
            reward: `"payoff"` (1, 0 or -1) or `"margin"` (a lead in points).

        Returns:
            The batch, with its tables in the order of `states`.

        Raises:
            SetupError: There are no states or too many; or one is over, is impossible, or has
                other rules than the first; or the rules have Burraco's `pile="top_card"`.
            TypeError: One of them is not a `State`.
        """
        starts = list(islice(states, MOST_TABLES + 1))
        whole_number(len(starts), "The number of states", 1, MOST_TABLES)
        for index, state in enumerate(starts):
            check_type(state, BaseState)
            if state.is_over:
                raise SetupError("bad_argument", f"State {index} is over.")
            if state.rules != starts[0].rules:
                raise SetupError("bad_argument", f"State {index} has other rules.")
            if index == 0 or state is not starts[index - 1]:
                spec_of(state).check_state(state)  # compiled code checks no index

        rules = starts[0].rules
        name = spec_of(rules).name
        batch = cls(name, len(starts), rules, seed=seed, threads=threads, reward=reward)
        for index, state in enumerate(starts):
            batch._engine.write(index, state)
        batch._engine.run(LOOK)
        return batch

    def __copy__(self) -> "Batch":
        return deepcopy(self)

    @property
    def observations(self) -> NDArray[np.float32]:
        """What the player to move sees, with a row of `encoding.size` numbers for each table."""
        return _read_only(self._engine.outputs.observations)

    @property
    def masks(self) -> NDArray[np.int8]:
        """The legal actions, with a row for each table: 1 for a legal action, 0 for the others."""
        return _read_only(self._engine.outputs.masks)

    @property
    def to_move(self) -> NDArray[np.int64]:
        """The seat to move at each table."""
        return _read_only(self._engine.outputs.to_move)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Make one move at every table. A table whose deal ends gets a new deal at once.

        Args:
            actions: For each table, the action of its player to move.

        Returns:
            The pair `(rewards, done)`. `done[table]` says whether this move ended the deal. If it
                did, `rewards[table, seat]` is that seat's reward; if not, it is 0.

        Raises:
            IllegalMoveError: An action is out of range or illegal. The error names the table, and
                no table changes.
            SetupError: `actions` is not one whole number for each table (`bad_argument`).
        """
        engine = self._engine
        given = engine.as_actions(actions)
        with engine.lock:
            is_illegal = engine.are_illegal(given)
            index = int(is_illegal.argmax())  # of the first illegal action, if there is one
            if is_illegal[index]:
                raise engine.refusal(index, given[index])
            engine.run(given)
        return _read_only(engine.outputs.rewards), _read_only(engine.outputs.done)

    def playout(self) -> NDArray[np.float32]:
        """Finish every deal with random legal moves, and then give every table a new deal.

        Returns:
            The rewards of the finished deals, with a row for each table and a column for each seat.
        """
        self._engine.play_out()
        return _read_only(self._engine.outputs.rewards)

    def state(self, index: int) -> Any:
        """Get one table as an ordinary `State`, to print it, store it or play on from it.

        Args:
            index: The table, from 0 to `size - 1`.

        Returns:
            The game's `State`, which includes the hidden cards.

        Raises:
            SetupError: There is no such table (`bad_argument`).
        """
        return self._engine.read(whole_number(index, "index", 0, self._engine.size - 1))


def _read_only(array: NDArray[N]) -> NDArray[N]:
    """A view, so that a caller who changes its shape or type leaves the engine's array alone."""
    view = array.view()
    view.setflags(write=False)
    return view
