"""The arrays of many tables of one game, and the calls that run its compiled loops over them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from math import ceil
from random import Random
from threading import RLock
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardrules._core.arguments import whole_number
from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.contract import spec_of
from cardrules._core.messages import ProgrammersMessage
from cardrules._core.packs import seed_text
from cardrules.envs._compiled.loops import DEAL, LOOK, WORD, Choose, CompiledGame, find_illegal
from cardrules.envs._compiled.records import Array, Floats, Int8s, Int64s
from cardrules.envs._compiled.tools import NONE
from cardrules.envs._games import encoder_of
from cardrules.envs._options import REWARDS, check_argument
from cardrules.envs.encoding import Encoding
from cardrules.errors import IllegalMoveError, SetupError

MOST_TABLES = 1_000_000
_MOST_THREADS = 256
_PART = 4096  # the tables that a thread takes at a time


class Outputs(NamedTuple):
    """A row for each table. The kernels write these and never trust what is in them."""

    observations: Floats
    masks: Int8s
    to_move: Int64s
    rewards: Floats
    done: NDArray[np.bool_]


class Setup(NamedTuple):
    """The compiled form of one rule set. Engines share it, so nothing may write to it."""

    game: CompiledGame[Any, Any, BaseRules, BaseState]
    encoding: Encoding  # private: the sizes of the arrays follow from it
    rules: Array  # of one record
    lookup: Array
    scales: Int64s


@lru_cache(maxsize=16)  # a search makes a batch for every move
def setup_for(rules: BaseRules) -> Setup:
    encoding = Encoding(spec_of(rules).name, rules)
    encoder = encoder_of(rules)
    if encoder.compiled is None:
        raise SetupError("unknown_game", f"There is no batch engine for {encoder.spec.name}.")
    game = encoder.compiled()
    record = game.compile_rules(rules)
    compiled = np.array([record], record.DTYPE)
    scales = []
    for part in encoder.slices(rules):
        where = encoding.slices[part.name]
        compiled["at"][part.name] = where.start
        if part.most != 1:
            scales.append((where.start, where.stop, part.most))
    as_rows = np.array(scales, np.int64).reshape(-1, 3)
    return Setup(game, encoding, compiled, game.lookup(rules), as_rows)


class Engine:
    """`size` tables of a game. Call `seed` and `deal` first.

    With a `viewer`, a finished table stays until it is dealt again, and is shown to that seat.
    """

    def __init__(
        self, rules: BaseRules, size: int, threads: int, reward: str, viewer: int = NONE
    ) -> None:
        self.size = whole_number(size, "size", 1, MOST_TABLES)
        self._threads = min(whole_number(threads, "threads", 1, _MOST_THREADS), self.size)
        self._reward = check_argument(reward, "reward", REWARDS)
        self._viewer = viewer
        # The loops run without the GIL, and two of them must never work on one table.
        self.lock = RLock()

        self._game, encoding, self.rules, self.lookup, self._scales = setup_for(rules)
        self._encoding = encoding
        self.tables = np.zeros(self.size, self._game.table_class.DTYPE)
        self._actions = len(encoding.moves)
        self._orders = np.empty(self.size, np.int64)
        # The masks again, as bits. Callers can write to the masks: a tensor ignores `writeable`.
        self._legal = np.zeros((self.size, ceil(self._actions / WORD)), np.int64)
        self.outputs = Outputs(
            observations=np.zeros((self.size, encoding.size), np.float32),
            masks=np.zeros((self.size, self._actions), np.int8),
            to_move=np.zeros(self.size, np.int64),
            rewards=np.zeros((self.size, rules.players), np.float32),
            done=np.zeros(self.size, np.bool_),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is a new engine with the same tables, so it shares no memory with anything."""
        arguments = (self._encoding.rules, self.size, self._threads, self._reward, self._viewer)
        with self.lock:
            return Engine, arguments, self.tables.copy()

    def __setstate__(self, tables: Array) -> None:
        self.tables[:] = tables
        self.run(LOOK)

    def seed(self, seed: int | str | None) -> None:
        """Give the tables new generators. Each follows from `seed` and its table's index."""
        with self.lock:
            self.tables["rng"] = _generators(seed, self.size)

    def seed_table(self, index: int, seed: int | None) -> None:
        """Give one table a generator that follows from `seed` alone."""
        with self.lock:
            self.tables["rng"][index] = _generators(seed, 1)[0]

    def deal(self) -> None:
        self.run(DEAL)

    def read(self, index: int) -> BaseState:
        with self.lock:
            return self._game.read(self.tables[index], self._encoding.rules)

    def write(self, index: int, state: BaseState) -> None:
        """Put a sound state that is not over at a table. It shows once the table gets `LOOK`."""
        with self.lock:
            generator = self.tables["rng"][index]
            self.tables[index] = 0
            self.tables["rng"][index] = generator
            self._legal[index] = 0
            self._game.write(self.tables[index], state)

    def sample(self, view: BaseView) -> None:
        """Put at each table a deal that agrees with a view that is not over."""
        spec = spec_of(view)
        with self.lock:
            # The plain rules deal one table. The kernels copy it, and shuffle what is hidden.
            state = spec.game.sample_state(view, Random(int(self.tables["rng"][0])))
            spec.check_state(state)  # compiled code checks no index
            self.write(0, state)
            model = self.tables[:1].copy()
            hidden = 0
            for seat, size in enumerate(view.hand_sizes):
                if len(view.known[seat]) < size:
                    hidden |= 1 << seat

            def sample_part(part: slice) -> None:
                tables = self.tables[part]
                self._game.loops.sample(
                    self.rules, self.lookup, self._scratch(), tables, model, hidden
                )
                self._advance(part, NONE)

            self._orders[:] = LOOK
            self._in_parts(sample_part)

    def as_actions(self, actions: ArrayLike) -> NDArray[np.integer[Any]]:
        """A caller's actions as an array of their own, with one whole number for each table."""
        try:
            given = np.array(actions)
        except ValueError:  # its rows differ in length
            given = np.empty(0, object)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise SetupError(
                "bad_argument",
                f"actions must be {self.size} whole numbers, one a table, "
                f"not {given.dtype} with the shape {given.shape}.",
            )
        return given

    def are_illegal(self, actions: NDArray[np.integer[Any]]) -> NDArray[np.bool_]:
        """For each table, whether its action is out of range or against the rules."""
        is_illegal = np.empty(self.size, np.bool_)
        with self.lock:
            self._orders[:] = actions
            find_illegal(self._legal, self._orders, is_illegal)
        return is_illegal

    def refusal(self, index: int, action: SupportsIndex) -> IllegalMoveError:
        """Why an action is illegal at a table, as the plain rules say."""
        state = self.read(index)
        try:
            spec_of(state).check_move(state, self._encoding.move(action, state))
        except IllegalMoveError as error:
            fault = ProgrammersMessage("At table {table}: {_fault}", table=index, _fault=str(error))
            return IllegalMoveError(error.code, fault, error.cards)
        raise AssertionError(f"The plain rules allow the action {action} at table {index}.")

    def run(self, orders: ArrayLike, first: int = NONE) -> None:
        """Carry out an order at each table: a legal action, `WAIT`, `LOOK` or `DEAL`.

        A new deal starts from the seat `first`, which must be at the table, or from a random one.
        """
        with self.lock:
            self._orders[:] = orders
            self._in_parts(lambda part: self._advance(part, first))

    def play_out(self) -> None:
        """Finish every deal at random, and deal afresh. The engine must have no viewer."""

        def finish_part(part: slice) -> None:
            self._game.loops.finish(self.rules, self.lookup, self._scratch(), self.tables[part])
            self._advance(part, NONE)

        with self.lock:
            self._orders[:] = LOOK
            self._legal[:] = 0  # so that an interruption leaves no action legal at a spent table
            self._in_parts(finish_part)

    def random_actions(self, asked: NDArray[np.bool_]) -> Int64s:
        """For each table that is `asked`, a legal action, each as likely as the next."""
        return self._choose(self._game.loops.choose_at_random, asked)

    def greedy_actions(self, asked: NDArray[np.bool_]) -> Int64s:
        """For each table that is `asked`, the action of `bots.greedy_bot`."""
        return self._choose(self._game.loops.choose_greedily, asked)

    def _choose(self, loop: Choose, asked: NDArray[np.bool_]) -> Int64s:
        actions = np.zeros(self.size, np.int64)

        def choose_part(part: slice) -> None:
            tables = self.tables[part]
            loop(self.rules, self.lookup, self._scratch(), tables, asked[part], actions[part])

        with self.lock:
            self._in_parts(choose_part)
        return actions[asked]

    def _advance(self, part: slice, first: int) -> None:
        outputs = self.outputs
        self._game.loops.advance(
            self.rules,
            self.lookup,
            self._scratch(),
            self.tables[part],
            self._orders[part],
            self._legal[part],
            outputs.observations[part],
            outputs.masks[part],
            outputs.to_move[part],
            outputs.rewards[part],
            outputs.done[part],
            self._scales,
            self._viewer,
            first,
            self._reward == "margin",
        )

    def _scratch(self) -> Int64s:
        """A place for each action, for one thread's kernels to work in."""
        return np.empty(self._actions, np.int64)

    def _in_parts(self, work: Callable[[slice], None]) -> None:
        """Work on all the tables. A thread takes part after part, so a slow core does fewer."""
        if self._threads == 1:
            work(slice(None))
            return
        step = min(ceil(self.size / self._threads), _PART)
        starts = iter(range(0, self.size, step))

        def take_parts() -> None:
            for start in starts:
                work(slice(start, start + step))

        with ThreadPoolExecutor(self._threads - 1) as pool:
            others = [pool.submit(take_parts) for _ in range(self._threads - 1)]
            take_parts()
            for other in others:
                other.result()


def _generators(seed: int | str | None, count: int) -> Array:
    entropy = Random(seed_text(seed).encode(errors="surrogatepass")).getrandbits(128)
    return np.random.SeedSequence(entropy).generate_state(count, np.uint64)
