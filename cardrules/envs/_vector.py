"""The environment of `gymnasium.make_vec`: one seat at each of many compiled tables."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, Literal, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cardrules import bots
from cardrules._core.arguments import as_int, seat_number, whole_number
from cardrules._core.bases import BaseRules
from cardrules._core.extras import needs_extra
from cardrules._core.quoting import quote
from cardrules.envs._options import (
    ON_ILLEGAL,
    bot_named,
    check_argument,
    read_first,
    read_rules,
    worst_reward,
)
from cardrules.envs.encoding import Encoding
from cardrules.errors import SetupError

with needs_extra("batch"):
    from cardrules.envs._compiled.engine import Engine
    from cardrules.envs._compiled.loops import DEAL, WAIT
    from cardrules.envs._compiled.records import Array, Floats, Int8s, Int64s
    from cardrules.envs._compiled.tools import NONE

Bools: TypeAlias = NDArray[np.bool_]
Policy: TypeAlias = Callable[[Floats, Int8s], ArrayLike]
Opponent: TypeAlias = Policy | Literal["random", "greedy"]

_NO_LIMIT = -1  # as `gymnasium.make` takes it for `max_episode_steps`
_LONGEST_EPISODE = 2**62


class CardVectorEnv(VectorEnv[Array, Array, Array]):
    """`num_envs` tables, at each of which the agent plays one seat and an opponent the others.

    It behaves as a `SyncVectorEnv` of `CardEnv`s does, and takes their arguments, except that:

    - `opponent` is `"random"`, `"greedy"`, or a function `(observations, masks) -> actions`.
    - It has no `render_mode`.
    - `threads` says how many threads share the tables.
    - `max_episode_steps` truncates an episode after so many moves of the agent.
    """

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        name: str,
        rules: BaseRules | Mapping[str, Any] | None = None,
        *,
        opponent: Policy | bots.Bot | str = "greedy",
        seat: int = 0,
        reward: str = "payoff",
        on_illegal: str = "end",
        render_mode: None = None,
        version: int = 1,
        threads: int = 1,
        max_episode_steps: int | None = None,
    ) -> None:
        check_argument(render_mode, "render_mode", [None])
        self._on_illegal = check_argument(on_illegal, "on_illegal", ON_ILLEGAL)
        self._longest = _LONGEST_EPISODE
        if max_episode_steps not in (None, _NO_LIMIT):
            self._longest = whole_number(max_episode_steps, "max_episode_steps", 1, self._longest)
        self.encoding = Encoding(name, read_rules(name, rules), version=version)
        self._seat = seat_number(seat, self.encoding.rules.players)
        self._engine = Engine(self.encoding.rules, num_envs, threads, reward, viewer=self._seat)
        self._engine.seed(None)
        self._engine.deal()
        self._worst = worst_reward(self.encoding.rules, reward)

        self.num_envs = self._engine.size
        self.opponent = opponent
        self._is_reset = False
        self._has_ended = np.zeros(self.num_envs, np.bool_)
        self._steps = np.zeros(self.num_envs, np.int64)  # of each table's episode

        self.single_action_space = gymnasium.spaces.Discrete(len(self.encoding.moves))
        self.single_observation_space = gymnasium.spaces.Box(
            0, 1, (self.encoding.size,), np.float32
        )
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle's arrays may arrive read-only."""
        vars(self).update(state)
        self._has_ended = self._has_ended.copy()
        self._steps = self._steps.copy()

    def __copy__(self) -> "CardVectorEnv":
        other = object.__new__(type(self))
        other.__setstate__(vars(self) | {"_engine": copy(self._engine)})
        return other

    @property
    def opponent(self) -> Opponent | tuple[Opponent, ...]:
        """The opponent of all the tables; or that of each, if they differ."""
        if len(self._opponents) == 1:
            return self._opponents[0]
        return self.get_attr("opponent")

    @opponent.setter
    def opponent(self, opponent: Policy | bots.Bot | str) -> None:
        self._opponents = [_read_opponent(opponent)]
        self._opponent_at = np.zeros(self.num_envs, np.int64)  # by table, an index into them

    def action_masks(self) -> Int8s:
        """A row for each table: 1 for each legal action."""
        return self._engine.outputs.masks.copy()

    def call(self, name: str) -> tuple[Any, ...]:
        """For each table, what a single environment's attribute is, or its method returns."""
        if name == "action_masks":
            return tuple(self.action_masks())
        if name == "game_state":
            return tuple(self._engine.read(index) for index in range(self.num_envs))
        if name == "opponent":
            return tuple(self._opponents[index] for index in self._opponent_at)
        if name == "action_space":
            value: object = self.single_action_space
        elif name == "observation_space":
            value = self.single_observation_space
        elif name == "render":
            value = None
        else:
            value = getattr(self, name)
        if callable(value):
            fault = f"{quote(name)} cannot be called table by table: call it on all of them."
            raise SetupError("bad_argument", fault)
        return (value,) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Replace the `opponent`: of all the tables or, with a list or a tuple, of each."""
        check_argument(name, "name", ["opponent"])
        if not isinstance(values, list | tuple):
            self.opponent = values
            return
        self._check_one_each(values, "opponents")
        by_table = [_read_opponent(value) for value in values]
        distinct = {id(opponent): opponent for opponent in by_table}
        indices = {key: index for index, key in enumerate(distinct)}
        self._opponents = list(distinct.values())
        self._opponent_at = np.array([indices[id(opponent)] for opponent in by_table])

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Floats, dict[str, Any]]:
        """Deal again. Each of a list of seeds decides one table's deals; 5 is `[5, 6, 7, …]`.

        The option `first` is the seat that starts, and `reset_mask` says which tables to reset.
        """
        first = read_first(options, self.encoding.rules.players)
        chosen = np.ones(self.num_envs, np.bool_)
        if options is not None and "reset_mask" in options:
            chosen = self._read_reset_mask(options["reset_mask"])
        if not (self._is_reset or chosen.all()):
            raise gymnasium.error.ResetNeeded("Reset all the tables before only some of them.")

        orders = np.where(chosen, DEAL, WAIT)
        if isinstance(seed, Sequence | np.ndarray) and not isinstance(seed, str):
            self._seed_each(seed, chosen)
        elif seed is not None:
            super().reset(seed=seed)
            self._seed_each(range(seed, seed + self.num_envs), chosen)
        self._has_ended[chosen] = False
        self._steps[chosen] = 0
        self._advance(orders, NONE if first is None else first)
        return self._engine.outputs.observations.copy(), self._info(chosen)

    def step(self, actions: ArrayLike) -> tuple[Floats, Array, Bools, Bools, dict[str, Any]]:
        """A table that ended at the last step ignores its action, and is dealt afresh."""
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded("No episode is on: call reset().")
        engine = self._engine
        given = engine.as_actions(actions)
        is_illegal = engine.are_illegal(given) & ~self._has_ended
        refusals = {}
        for index in np.flatnonzero(is_illegal).tolist():
            refusals[index] = engine.refusal(index, given[index])
            if self._on_illegal == "raise":
                raise refusals[index]

        orders = given.astype(np.int64)
        orders[is_illegal] = WAIT
        orders[self._has_ended] = DEAL
        self._steps += 1
        self._steps[self._has_ended] = 0
        self._advance(orders, NONE)

        rewards = engine.outputs.rewards[:, self._seat].astype(np.float64)
        rewards[is_illegal] = self._worst
        terminated = engine.outputs.done | is_illegal
        truncated = self._steps >= self._longest
        self._has_ended = terminated | truncated
        info = self._info(np.ones(self.num_envs, np.bool_))
        for index, error in refusals.items():
            self._add_info(info, {"illegal": error.code, "reason": str(error)}, index)
        return engine.outputs.observations.copy(), rewards, terminated, truncated, info

    def _info(self, tables: Bools) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "_action_mask": tables}

    def _check_one_each(self, values: Sequence[object] | Array, name: str) -> None:
        if len(values) != self.num_envs:
            fault = f"There must be {self.num_envs} {name}, one a table, not {len(values)}."
            raise SetupError("bad_argument", fault)

    def _read_reset_mask(self, mask: object) -> Bools:
        if not isinstance(mask, np.ndarray) or mask.dtype != np.bool_:
            raise TypeError(f"reset_mask must be a NumPy array of booleans, not {quote(mask)}.")
        if mask.shape != (self.num_envs,) or not mask.any():
            fault = f"reset_mask must have the shape ({self.num_envs},), and one True at least."
            raise SetupError("bad_argument", fault)
        return mask.copy()

    def _seed_each(self, seeds: Sequence[int | None] | Array, chosen: Bools) -> None:
        self._check_one_each(seeds, "seeds")
        numbers = {}
        for index in np.flatnonzero(chosen).tolist():
            if seeds[index] is not None:
                numbers[index] = as_int(seeds[index])
                if numbers[index] is None:
                    fault = f"A seed is a whole number or None, not {quote(seeds[index])}."
                    raise SetupError("bad_argument", fault)
        for index, number in numbers.items():
            self._engine.seed_table(index, number)

    def _advance(self, orders: Int64s, first: int) -> None:
        """Carry out the orders. Then the opponents move, until it is the agent's turn or over."""
        outputs = self._engine.outputs
        is_new = orders == DEAL
        self._is_reset = False  # which it stays if an opponent fails
        while (orders != WAIT).any():
            self._engine.run(orders, first)
            # A deal of Burraco can end before the agent's first turn.
            orders = np.where(is_new & outputs.done, DEAL, WAIT)
            is_waiting = ~outputs.done & (outputs.to_move != self._seat)
            for index, opponent in enumerate(self._opponents):
                asked = is_waiting & (self._opponent_at == index)
                if asked.any():
                    orders[asked] = self._actions_of(opponent, asked)
        self._is_reset = True

    def _actions_of(self, opponent: Opponent, asked: Bools) -> ArrayLike:
        if callable(opponent):
            return self._ask(opponent, asked)
        if opponent == "greedy":
            return self._engine.greedy_actions(asked)
        return self._engine.random_actions(asked)

    def _ask(self, policy: Policy, asked: Bools) -> ArrayLike:
        outputs = self._engine.outputs
        actions = np.asarray(policy(outputs.observations[asked], outputs.masks[asked]))
        if actions.shape == (np.count_nonzero(asked),) and actions.dtype.kind in "iu":
            orders = np.zeros(self.num_envs, np.int64)
            orders[asked] = actions
            if not self._engine.are_illegal(orders)[asked].any():
                return actions
        fault = "The opponent did not give one legal action for each row that it was given."
        raise bots.BotError("bot_failed", fault)


def _read_opponent(opponent: Any) -> Opponent:
    """A caller's `opponent`. Of the library's bots, only two are compiled."""
    found: Any = bot_named(opponent) if isinstance(opponent, str) else opponent
    if found is bots.random_bot:
        return "random"
    if found is bots.greedy_bot:
        return "greedy"
    is_a_bot = str(getattr(found, "__module__", None)).startswith(bots.__name__)
    if is_a_bot or not callable(found):
        raise SetupError(
            "bad_argument",
            "opponent must be 'random', 'greedy' or a function (observations, masks) -> actions. "
            "For another bot, pass vectorization_mode='sync'.",
        )
    policy: Policy = found
    return policy
