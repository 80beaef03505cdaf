"""The games as PettingZoo environments. It needs the `pettingzoo` extra."""

from collections.abc import Mapping
from typing import Any

from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.game import AnyGame
from cardrules._core.packs import seed_text
from cardrules._core.values import BaseRules
from cardrules.envs._options import (
    RENDER_MODES,
    REWARDS,
    check_argument,
    check_render_mode,
    read_rules,
    rendered,
    rewards,
)

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.env_logger import EnvLogger

    from cardrules.envs.encoding import Encoding

__all__ = ["CardEnv", "env"]


class CardEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    """One deal an episode, with the agents `player_0`, `player_1` and so on. `env` makes one.

    An observation is a dict of `observation` and `action_mask`. An illegal action raises
    `IllegalMoveError`, and changes nothing.
    """

    encoding: Encoding
    """What the actions and observations mean."""
    game_state: Any
    """The deal's `State`, secrets and all."""

    def __init__(
        self,
        name: str | AnyGame,
        rules: BaseRules | Mapping[str, Any] | None = None,
        *,
        reward: str = "payoff",
        render_mode: str | None = None,
        version: int = 0,
    ) -> None:
        super().__init__()
        check_argument(reward, "reward", REWARDS)
        check_render_mode(render_mode)
        self.encoding, self.render_mode, self._reward = (
            Encoding(name, read_rules(name, rules), version=version),
            render_mode,
            reward,
        )
        title = f"cardrules_{spec_of(self.encoding.rules).name}_v{self.encoding.version}"
        self.metadata = {
            "name": title,
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.encoding.rules.players)]
        actions, size = len(self.encoding.moves), self.encoding.size
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, (size * len(self.possible_agents),), np.float32)
        self._seed: str | None = (
            None  # until one is given each deal is fresh, so that copies deal differently
        )
        self._deals = 0
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal again. A seed deals what `new_game` does, and decides the deals after it too.

        The option `first` is the seat that starts, 0 by default. Other options are ignored.
        """
        text, deals = (self._seed, self._deals + 1) if seed is None else (seed_text(seed), 0)
        rules, first = self.encoding.rules, (options or {}).get("first", 0)
        self.game_state = spec_of(rules).game.new_game(
            rules, seed=f"{text}/{deals}" if deals and text is not None else text, first=first
        )
        self._seed, self._deals = text, deals
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self.game_state.to_move]
        self.rewards, self._cumulative_rewards = (
            dict.fromkeys(self.agents, 0.0),
            dict.fromkeys(self.agents, 0.0),
        )
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def observe(self, agent: str) -> dict[str, Any]:
        view = spec_of(self.encoding.rules).game.observe(
            self.game_state, self.possible_agents.index(agent)
        )
        return {
            "observation": self.encoding.observation(view),
            "action_mask": self.encoding.mask(view),
        }

    def state(self) -> Any:
        """Every agent's observation, one after the other, for a central critic. It shows all the hands."""
        return np.concatenate(
            [self.observe(agent)["observation"] for agent in self.possible_agents]
        )

    def step(self, action: Any) -> None:
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        state = self.game_state = spec_of(self.encoding.rules).game.apply_move(
            self.game_state, self.encoding.move(action, self.game_state)
        )
        self.agent_selection = self.possible_agents[state.to_move]
        if state.is_over:
            self.rewards = dict(zip(self.agents, rewards(state, self._reward), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the player to move sees it: returned under `"ansi"`, and printed under `"human"`."""
        view = spec_of(self.encoding.rules).game.observe(self.game_state, self.game_state.to_move)
        return rendered(view, self.render_mode, self.possible_agents)

    def close(self) -> None:
        """There is nothing to release."""


def env(
    name: str | AnyGame,
    rules: BaseRules | Mapping[str, Any] | None = None,
    *,
    reward: str = "payoff",
    render_mode: str | None = None,
    version: int = 0,
) -> CardEnv:
    """An AEC environment of the game `name`.

    ```pycon
    >>> from cardrules.envs import pettingzoo
    >>> pettingzoo.env("burraco", {"players": 3}, version=1).agents
    ['player_0', 'player_1', 'player_2']

    ```

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`, or that game's module.
        rules: The options, as `Rules` or as a dict; by default, the usual game.
        reward: At the end of the deal, `"payoff"` (1, 0 or -1) or `"margin"` (a lead in points).
        render_mode: `"ansi"`, `"human"` or `None`.
        version: That of the encoding.

    Raises:
        SetupError: An argument is bad.
    """
    return CardEnv(name, rules, reward=reward, render_mode=render_mode, version=version)
