"""The games as PettingZoo environments. It needs the `pettingzoo` extra."""

from collections.abc import Mapping
from typing import Any

from cardrules._core.bases import BaseRules
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.packs import seed_text
from cardrules._shared.game import AnyGame
from cardrules.envs._options import (
    RENDER_MODES,
    REWARDS,
    check_argument,
    check_render_mode,
    read_first,
    read_rules,
    rendered,
    rewards,
)

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.env_logger import EnvLogger

    from cardrules.envs.encoding import Encoding

__all__ = ["CardEnv", "env"]


class CardEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    """A PettingZoo environment in which each seat is an agent: `player_0`, `player_1` and so on.

    It has PettingZoo's turn-based (AEC) interface, and an episode is one deal. An observation is a
    dict with the keys `observation` and `action_mask`. An illegal action raises
    `IllegalMoveError` and changes nothing.

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`, or that game's module.
        rules: The game's `Rules`, or a dict of its options. By default, the usual ones.
        reward: What an agent gets when the deal ends. `"payoff"` is 1 for a win, 0 for a draw and
            -1 for a loss. `"margin"` is its side's lead in points.
        render_mode: `"ansi"`, `"human"` or `None`.
        version: The version of the encoding.

    Raises:
        SetupError: There is no such game, an argument is not one of its choices, or the rules are
            another game's or have Burraco's `pile="top_card"`.
    """

    encoding: Encoding
    """Converts between moves and actions, and between views and observations."""
    game_state: Any
    """The deal's `State`, which includes the hidden cards."""

    def __init__(
        self,
        name: str | AnyGame,
        rules: BaseRules | Mapping[str, Any] | None = None,
        *,
        reward: str = "payoff",
        render_mode: str | None = None,
        version: int = 1,
    ) -> None:
        super().__init__()
        self._reward = check_argument(reward, "reward", REWARDS)
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self.encoding = Encoding(name, read_rules(name, rules), version=version)
        self.metadata = {
            "name": f"cardrules_{spec_of(self.encoding.rules).name}_v{self.encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.encoding.rules.players)]
        actions = len(self.encoding.moves)
        size = self.encoding.size
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, (size * len(self.possible_agents),), np.float32)
        # Until a seed is given each deal is fresh, so that copies deal differently.
        self._seed: str | None = None
        self._deals = 0  # since the seed was given
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start a new deal.

        Args:
            seed: Deals the cards that `new_game` does with this seed, and decides the later deals.
            options: `{"first": seat}` chooses the seat that starts, which is 0 by default. Other
                keys are ignored.

        Raises:
            SetupError: `first` is not a seat.
        """
        rules = self.encoding.rules
        first = read_first(options, rules.players)
        if first is None:
            first = 0
        if seed is not None:
            self._seed = seed_text(seed)
            self._deals = 0
        else:
            self._deals += 1
        deal_seed = self._seed
        if self._seed is not None and self._deals > 0:
            deal_seed = f"{self._seed}/{self._deals}"
        state = spec_of(rules).game.new_game(rules, seed=deal_seed, first=first)

        self.game_state = state
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[state.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        view = spec_of(self.encoding.rules).game.observe(self.game_state, seat)
        return {
            "observation": self.encoding.observation(view),
            "action_mask": self.encoding.mask(view),
        }

    def state(self) -> NDArray[np.float32]:
        """Join every agent's observation into one array, for a centralised critic.

        Returns:
            The observations in the order of the seats. Together they show every hand.
        """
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
        move = self.encoding.move(action, self.game_state)
        state = spec_of(self.encoding.rules).game.apply_move(self.game_state, move)
        self.game_state = state
        self.agent_selection = self.possible_agents[state.to_move]
        if state.is_over:
            self.rewards = dict(zip(self.agents, rewards(state, self._reward), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show the table as the player to move sees it.

        Returns:
            The text, if `render_mode` is `"ansi"`. If it is `"human"`, the text is printed instead.
        """
        view = spec_of(self.encoding.rules).game.observe(self.game_state, self.game_state.to_move)
        return rendered(view, self.render_mode, self.possible_agents)

    def close(self) -> None:
        """Do nothing, since the environment holds no resources."""


def env(
    name: str | AnyGame,
    rules: BaseRules | Mapping[str, Any] | None = None,
    *,
    reward: str = "payoff",
    render_mode: str | None = None,
    version: int = 1,
) -> CardEnv:
    """Make a PettingZoo environment of a game.

    ```pycon
    >>> from cardrules.envs import pettingzoo
    >>> pettingzoo.env("burraco", {"players": 3}).agents
    ['player_0', 'player_1', 'player_2']

    ```

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`, or that game's module.
        rules: The game's `Rules`, or a dict of its options. By default, the usual ones.
        reward: What an agent gets when the deal ends. `"payoff"` is 1 for a win, 0 for a draw and
            -1 for a loss. `"margin"` is its side's lead in points.
        render_mode: `"ansi"`, `"human"` or `None`.
        version: The version of the encoding.

    Returns:
        The environment, with a first deal ready.

    Raises:
        SetupError: There is no such game, an argument is not one of its choices, or the rules are
            another game's or have Burraco's `pile="top_card"`.
    """
    return CardEnv(name, rules, reward=reward, render_mode=render_mode, version=version)
