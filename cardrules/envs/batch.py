"""Many tables at once, in compiled code. It needs the `batch` extra."""

from collections.abc import Iterable
from copy import deepcopy
from itertools import islice
from typing import Any, TypeVar

from cardrules._core.arguments import check_type, whole_number
from cardrules._core.bases import BaseRules, BaseState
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
    """`size` tables of one game. The caller plays every seat.

    Its arrays are read-only, and each call writes over them: copy what you keep. A copy or a
    pickle of a batch is independent of it, and goes on to make the same deals.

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
        size: How many tables: up to 1,000,000.
        rules: The options; by default, the usual game.
        seed: Decides every deal, each from a random first seat, and every playout. By default
            it comes from the system, so that no two batches are alike.
        threads: How many threads share the tables. The play does not depend on it.
        reward: At the end of a deal, `"payoff"` (1, 0 or -1) or `"margin"` (a lead in points).

    Raises:
        SetupError: An argument is bad, or the environments do not play one of the options.
    """

    encoding: Encoding
    """What the actions and observations mean."""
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
        self.encoding = Encoding(name, read_rules(name, rules))
        self._engine = Engine(self.encoding.rules, size, threads, reward)
        self.size = self._engine.size
        self._engine.seed(seed)
        self._engine.deal()

    @classmethod
    def from_states(
        cls,
        states: Iterable[BaseState],
        *,
        seed: int | str | None = None,
        threads: int = 1,
        reward: str = "payoff",
    ) -> "Batch":
        """A batch whose tables start at these states. They have the same rules, and none is over.

        ```pycon
        >>> from cardrules import burraco
        >>> state = burraco.new_game(seed=7)
        >>> Batch.from_states([state] * 10).state(9) == state
        True

        ```

        Raises:
            SetupError: There are none, or too many, or one is over or has other rules.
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
        """A row for each table: what its seat to move sees."""
        return _read_only(self._engine.outputs.observations)

    @property
    def masks(self) -> NDArray[np.int8]:
        """A row for each table: 1 for each legal action."""
        return _read_only(self._engine.outputs.masks)

    @property
    def to_move(self) -> NDArray[np.int64]:
        """The seat to move at each table."""
        return _read_only(self._engine.outputs.to_move)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Make one move at each table. Gives `rewards`, by table and seat, and `done`.

        A finished table is dealt afresh.

        Raises:
            IllegalMoveError: An action is out of range or illegal. The error names the table, and
                nothing changes.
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
        """Finish every table with random legal moves, give the rewards, and deal afresh."""
        self._engine.play_out()
        return _read_only(self._engine.outputs.rewards)

    def state(self, index: int) -> Any:
        """The `State` of one table, secrets and all."""
        return self._engine.read(whole_number(index, "index", 0, self._engine.size - 1))


def _read_only(array: NDArray[N]) -> NDArray[N]:
    """A view, so that a caller who changes its shape or type leaves the engine's array alone."""
    view = array.view()
    view.setflags(write=False)
    return view
