"""What `gymnasium.make_vec` gives for the `-v1` ids: one seat at each table of a `Batch`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from cardrules import bots
from cardrules._core.arguments import seat_number
from cardrules._core.values import BaseRules
from cardrules.envs._options import check_argument, read_rules, worst_reward
from cardrules.envs.batch import Batch
from cardrules.envs.batch._tools import DEAL, RANDOM, WAIT, Array
from cardrules.errors import SetupError

Opponent: TypeAlias = Callable[[Array, Array], ArrayLike] | str


class CardVectorEnv(gymnasium.vector.VectorEnv[Array, Array, Array]):
    """It takes what `CardEnv` does. `opponent` is `"random"`, or a function `(observations, masks) -> actions`."""

    metadata = {"render_modes": [], "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        name: str,
        rules: BaseRules | Mapping[str, Any] | None = None,
        *,
        opponent: Opponent = "random",
        seat: int = 0,
        reward: str = "payoff",
        on_illegal: str = "end",
        render_mode: None = None,
        version: int = 1,
        threads: int = 1,
    ) -> None:
        check_argument(on_illegal, "on_illegal", ("end", "raise"))
        check_argument(render_mode, "render_mode", [None])
        check_argument(version, "version", [1])
        self._new_batch = partial(
            Batch, name, num_envs, read_rules(name, rules), threads=threads, reward=reward
        )
        self._batch, self._is_reset = self._new_batch(seed=None), False
        self.encoding, self.num_envs, self.opponent = (
            self._batch.encoding,
            self._batch.size,
            opponent,
        )
        self._seat, self._on_illegal = seat_number(seat, self.encoding.rules.players), on_illegal
        self._worst, self._ended = (
            worst_reward(self.encoding.rules, reward),
            np.zeros(num_envs, np.bool_),
        )
        self.single_action_space = gymnasium.spaces.Discrete(len(self.encoding.moves))
        self.single_observation_space = gymnasium.spaces.Box(
            0, 1, (self.encoding.size,), np.float32
        )
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    @property
    def opponent(self) -> Opponent:
        return self._opponent

    @opponent.setter
    def opponent(self, opponent: Any) -> None:
        is_a_bot = isinstance(opponent, bots.SearchBot) or any(
            opponent is getattr(bots, it) for it in bots.__all__
        )
        if opponent is bots.random_bot or (
            isinstance(opponent, str) and opponent.lower() in ("random", "random_bot")
        ):
            opponent = "random"
        elif is_a_bot or not callable(opponent):
            fault = "opponent must be 'random' or a function (observations, masks) -> actions"
            raise SetupError("bad_argument", f"{fault}. For a bot, pass vectorization_mode='sync'.")
        self._opponent: Opponent = opponent

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return (getattr(self, name),) * self.num_envs

    def set_attr(self, name: str, value: Any) -> None:
        """Replace the `opponent` of all the tables."""
        check_argument(name, "name", ["opponent"])
        self.opponent = value

    def action_masks(self) -> Array:
        return self._batch.masks.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self._batch = self._new_batch(seed=seed)
        self._is_reset, self._ended = True, np.zeros(self.num_envs, np.bool_)
        self._advance(np.full(self.num_envs, DEAL))
        return self._batch.observations.copy(), self._info()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """A table that ended at the last step ignores its action, and is dealt afresh."""
        if not self._is_reset:
            raise gymnasium.error.ResetNeeded("No episode is on: call reset().")
        batch = self._batch
        given = batch._as_actions(actions)
        is_illegal = ~self._ended & ~_are_legal(given, batch.masks)
        errors = {
            index: batch._refusal(index, given[index])
            for index in np.flatnonzero(is_illegal).tolist()
        }
        if errors and self._on_illegal == "raise":
            raise next(iter(errors.values()))
        self._advance(
            np.where(self._ended, DEAL, np.where(is_illegal, WAIT, given.astype(np.int64)))
        )
        rewards = np.where(is_illegal, self._worst, batch._outputs.rewards[:, self._seat]).astype(
            np.float64
        )
        self._ended, info = is_illegal | batch._outputs.done, self._info()
        for index, error in errors.items():
            self._add_info(info, {"illegal": error.code, "reason": str(error)}, index)
        return (
            batch.observations.copy(),
            rewards,
            self._ended.copy(),
            np.zeros(self.num_envs, np.bool_),
            info,
        )

    def _info(self) -> dict[str, Any]:
        return {
            "action_mask": self.action_masks(),
            "_action_mask": np.ones(self.num_envs, np.bool_),
        }

    def _advance(self, orders: Array) -> None:
        """Carry out the orders, and then the opponents' moves, until the agent is to move or the deal is over."""
        batch, is_fresh = self._batch, orders == DEAL
        while (orders != WAIT).any():
            batch._run(orders, self._seat)
            done = batch._outputs.done
            orders = np.where(
                is_fresh & done, DEAL, WAIT
            )  # a deal of Burraco can end before the agent's first turn
            if len(waiting := np.flatnonzero(~done & (batch.to_move != self._seat))):
                orders[waiting] = self._opponents_orders(waiting)

    def _opponents_orders(self, tables: Array) -> ArrayLike:
        if isinstance(self._opponent, str):
            return RANDOM
        masks = self._batch.masks
        actions = np.asarray(self._opponent(self._batch.observations[tables], masks[tables]))
        if (
            actions.shape != tables.shape
            or actions.dtype.kind not in "iu"
            or not _are_legal(actions, masks[tables]).all()
        ):
            self._is_reset = False
            raise bots.BotError(
                "bot_failed",
                "The opponent did not give one legal action for each row that it was given.",
            )
        return actions


def _are_legal(actions: Array, masks: Array) -> Array:
    in_range = (actions >= 0) & (actions < masks.shape[1])
    legal: Array = in_range & (masks[np.arange(len(actions)), np.where(in_range, actions, 0)] > 0)
    return legal
