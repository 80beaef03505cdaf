"""Many tables at once, in compiled code. It needs the `batch` extra."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from math import ceil
from random import Random
from typing import Any, SupportsIndex

from cardrules._core.arguments import check_type, whole_number
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.game import AnyGame
from cardrules._core.messages import ProgrammersMessage
from cardrules._core.packs import seed_text
from cardrules._core.values import BaseRules, BaseState
from cardrules.envs._options import REWARDS, check_argument, read_rules
from cardrules.errors import IllegalMoveError, SetupError

with needs_extra("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from cardrules.envs.batch._engines import engine_for
    from cardrules.envs.batch._tools import DEAL, FINISH, LOOK, NONE, Outputs, first_illegal
    from cardrules.envs.encoding import Encoding

__all__ = ["Batch"]

_MOST_TABLES = 1_000_000
_MOST_THREADS = 256
_PART = 4096  # tables that a thread takes at a time


class Batch:
    """`size` tables of one game in version 1 of the encoding, with every seat played by the caller.

    Its arrays are read-only, and each call writes over them: copy what you keep.

    ```pycon
    >>> from cardrules.envs.batch import Batch
    >>> batch = Batch("briscola", 100, seed=1)
    >>> for _ in range(40):
    ...     rewards, done = batch.step(batch.masks.argmax(axis=1))
    >>> bool(done.all()), rewards.shape, batch.state(0).stock_size
    (True, (100, 2), 34)

    ```

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`, or that game's module. Chiamata is not compiled.
        size: How many tables: up to 1,000,000.
        rules: The options; by default, the usual game.
        seed: Decides every deal, each from a random first seat, and every playout.
        threads: How many threads share the tables. The play does not depend on it.
        reward: At the end of a deal, `"payoff"` (1, 0 or -1) or `"margin"` (a lead in points).

    Raises:
        SetupError: An argument is bad.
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
        seed: int | str | None = 0,
        threads: int = 1,
        reward: str = "payoff",
    ) -> None:
        self.size = whole_number(size, "size", 1, _MOST_TABLES)
        self._threads = min(whole_number(threads, "threads", 1, _MOST_THREADS), self.size)
        check_argument(reward, "reward", REWARDS)
        self.encoding = Encoding(name, read_rules(name, rules), version=1)
        entropy = Random(seed_text(seed).encode(errors="surrogatepass")).getrandbits(128)
        seeds = np.random.SeedSequence(entropy).generate_state(self.size, np.uint64)
        self._engine = engine_for(self.encoding, seeds, reward)
        self._orders = np.empty(self.size, np.int64)
        self._outputs = Outputs(
            observations=np.zeros((self.size, self.encoding.size), np.float32),
            masks=np.zeros((self.size, len(self.encoding.moves)), np.int8),
            to_move=np.zeros(self.size, np.int64),
            rewards=np.zeros((self.size, self.encoding.rules.players), np.float32),
            done=np.zeros(self.size, np.bool_),
        )
        self._run(DEAL)

    @classmethod
    def from_states(
        cls,
        states: Iterable[BaseState],
        *,
        seed: int | str | None = 0,
        threads: int = 1,
        reward: str = "payoff",
    ) -> "Batch":
        """A batch whose tables start at these states, which must have the same rules and not be over.

        ```pycon
        >>> from cardrules import burraco
        >>> state = burraco.new_game(seed=7)
        >>> Batch.from_states([state] * 10).state(9) == state
        True

        ```

        Raises:
            SetupError: There are none, or too many, or one is over or has other rules.
        """
        tables = list(islice(states, _MOST_TABLES + 1))
        whole_number(len(tables), "The number of states", 1, _MOST_TABLES)
        for index, state in enumerate(tables):
            check_type(state, BaseState)
            if state.is_over or state.rules != tables[0].rules:
                raise SetupError(
                    "bad_argument",
                    f"State {index} {'is over' if state.is_over else 'has other rules'}.",
                )
            if not index or state is not tables[index - 1]:
                spec_of(state).check_state(state)  # compiled code checks no index
        rules = tables[0].rules
        batch = cls(
            spec_of(rules).name, len(tables), rules, seed=seed, threads=threads, reward=reward
        )
        for index, state in enumerate(tables):
            batch._engine.put(index, state)
        batch._run(LOOK)
        return batch

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._outputs = Outputs(
            *map(np.array, self._outputs)
        )  # pickle's read-only arrays can never be written again
        self._run(LOOK)

    @property
    def observations(self) -> NDArray[np.float32]:
        """A row for each table: what its seat to move sees."""
        return self._outputs.observations

    @property
    def masks(self) -> NDArray[np.int8]:
        """A row for each table: 1 for each legal action."""
        return self._outputs.masks

    @property
    def to_move(self) -> NDArray[np.int64]:
        """The seat to move at each table."""
        return self._outputs.to_move

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Make one move at each table. Gives `rewards`, by table and seat, and `done`.

        A finished table is dealt afresh.

        Raises:
            IllegalMoveError: An action is out of range or illegal. The error names the table, and nothing changes.
            SetupError: `actions` is not one whole number for each table (`bad_argument`).
        """
        self._orders[:] = self._as_actions(actions)
        if (index := first_illegal(self._orders, self.masks)) != NONE:
            raise self._refusal(index, np.asarray(actions)[index])
        self._run(self._orders)
        return self._outputs.rewards, self._outputs.done

    def playout(self) -> NDArray[np.float32]:
        """Finish every table with moves chosen evenly from the legal ones, give the rewards, and deal afresh."""
        self._run(FINISH)
        return self._outputs.rewards

    def state(self, index: int) -> Any:
        """The `State` of one table, secrets and all."""
        return self._engine.get(whole_number(index, "index", 0, self.size - 1))

    def _as_actions(self, actions: ArrayLike) -> NDArray[np.integer[Any]]:
        try:
            given = np.asarray(actions)
        except ValueError:  # its rows differ in length
            given = np.empty(0, object)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            found = f"{given.dtype} with the shape {given.shape}"
            raise SetupError(
                "bad_argument",
                f"actions must be {self.size} whole numbers, one a table, not {found}.",
            )
        return given

    def _refusal(self, index: int, action: SupportsIndex) -> IllegalMoveError:
        """The plain rules say why."""
        state = self.state(index)
        try:
            spec_of(state).check_move(state, self.encoding.move(action, state))
        except IllegalMoveError as error:
            fault = ProgrammersMessage("At table {table}: {_fault}", table=index, _fault=str(error))
            return IllegalMoveError(error.code, fault, error.cards)
        raise AssertionError(f"The mask of table {index} has been written to.")

    def _run(self, orders: ArrayLike, viewer: int = NONE) -> None:
        """Carry out an order at each table. With a `viewer`, a finished table stays, and is shown to that seat."""
        self._orders[:] = orders
        for array in self._outputs:
            array.flags.writeable = True
        self._in_parts(partial(self._engine.run, self._orders, viewer, self._outputs))
        for array in self._outputs:
            array.flags.writeable = False

    def _in_parts(self, work: Callable[[int, int], None]) -> None:
        """Call `work(start, stop)` over all the tables. A thread takes part after part, so a slow core does fewer."""
        if self._threads == 1:
            work(0, self.size)
            return
        step = min(ceil(self.size / self._threads), _PART)
        starts = iter(range(0, self.size, step))

        def take_parts() -> None:
            for start in starts:
                work(start, min(start + step, self.size))

        with ThreadPoolExecutor(self._threads - 1) as pool:
            others = [pool.submit(take_parts) for _ in range(self._threads - 1)]
            take_parts()
            for other in others:
                other.result()
