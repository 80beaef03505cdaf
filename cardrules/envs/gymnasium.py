"""The games as Gymnasium environments: one seat against bots. It needs the `gymnasium` extra.

Importing it registers `cardrules/Briscola-v1`, `cardrules/Chiamata-v1` and `cardrules/Burraco-v1`.
`gymnasium.make_vec` runs them in compiled code, which needs the `batch` extra too.
"""

from collections.abc import Mapping
from math import floor
from random import Random
from typing import Any, SupportsIndex

from cardrules._core.arguments import seat_number
from cardrules._core.bases import BaseRules, BaseState
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.quoting import listing, quote
from cardrules.bots import Bot, advance, greedy_bot
from cardrules.envs._games import ENCODERS
from cardrules.envs._options import (
    NAMED_BOTS,
    ON_ILLEGAL,
    RENDER_MODES,
    REWARDS,
    bot_named,
    check_argument,
    check_render_mode,
    read_first,
    read_rules,
    rendered,
    rewards,
    worst_reward,
)
from cardrules.errors import IllegalMoveError, SetupError

with needs_extra("gymnasium"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from cardrules.envs.encoding import Encoding

__all__ = ["CardEnv"]


class CardEnv(gymnasium.Env[NDArray[np.float32], SupportsIndex]):
    """A Gymnasium environment in which the agent plays one seat, and bots play the others.

    An episode is one deal, which a random seat starts. `info["action_mask"]` marks the legal
    actions. Make one with `gymnasium.make`, which passes these arguments on.

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`. The environment's id sets it.
        rules: The game's `Rules`, or a dict of its options. By default, the usual ones.
        opponent: The bot in every other seat, including a partner's. It may be a name: `"random"`,
            `"passive"`, `"greedy"`, `"heuristic"` or `"expert"`.
        seat: The agent's seat.
        reward: What the agent gets when the deal ends. `"payoff"` is 1 for a win, 0 for a draw and
            -1 for a loss. `"margin"` is its side's lead in points.
        on_illegal: What an illegal action does. `"end"` ends the episode with the worst reward,
            and puts the refusal's code in `info["illegal"]` and its message in `info["reason"]`.
            `"raise"` raises `IllegalMoveError` and changes nothing.
        render_mode: `"ansi"`, `"human"` or `None`.
        version: The version of the encoding. The environment's id sets it.

    Raises:
        SetupError: There is no such game or seat, an argument is not one of its choices, or the
            rules are another game's or have Burraco's `pile="top_card"`.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    encoding: Encoding
    """Converts between moves and actions, and between views and observations."""
    game_state: Any
    """The deal's `State`, which includes the hidden cards."""

    def __init__(
        self,
        name: str,
        rules: BaseRules | Mapping[str, Any] | None = None,
        *,
        opponent: Bot | str = greedy_bot,
        seat: int = 0,
        reward: str = "payoff",
        on_illegal: str = "end",
        render_mode: str | None = None,
        version: int = 1,
    ) -> None:
        self._reward = check_argument(reward, "reward", REWARDS)
        self._on_illegal = check_argument(on_illegal, "on_illegal", ON_ILLEGAL)
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self.encoding = Encoding(name, read_rules(name, rules), version=version)
        self._seat = seat_number(seat, self.encoding.rules.players)
        self.opponent = opponent
        self._is_running = False
        # Until the first reset there is a spectator's view, in which no move is legal.
        game = spec_of(self.encoding.rules).game
        self._view = game.observe(game.new_game(self.encoding.rules, seed=0), None)
        self.action_space = gymnasium.spaces.Discrete(len(self.encoding.moves))
        self.observation_space = gymnasium.spaces.Box(0, 1, (self.encoding.size,), np.float32)

    @property
    def opponent(self) -> Bot:
        """The bot in the other seats. Set it between episodes to vary the opponents."""
        return self._opponent

    @opponent.setter
    def opponent(self, bot: Bot | str) -> None:
        self._opponent = _read_bot(bot)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Start a new deal, and let the bots move until it is the agent's turn.

        Args:
            seed: Decides this deal, the later ones and the bots' choices.
            options: `{"first": seat}` chooses the seat that starts. Other keys are ignored.

        Returns:
            The observation, and an `info` with the `action_mask`.

        Raises:
            BotError: The opponent raised an exception or chose an illegal move.
            SetupError: `first` is not a seat.
        """
        rules = self.encoding.rules
        chosen_first = read_first(options, rules.players)
        super().reset(seed=seed)
        self._rng = Random(self.np_random.bytes(16))
        self._is_running = False
        while not self._is_running:  # a deal of Burraco can end before the agent's first turn
            first = floor(self._rng.random() * rules.players)
            if chosen_first is not None:
                first = chosen_first
            start = spec_of(rules).game.new_game(
                rules, seed=self._rng.getrandbits(128), first=first
            )
            self._let_bots_play(start)
        return self.encoding.observation(self._view), {"action_mask": self.action_masks()}

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Make the agent's move, and let the bots move until its next turn or the end of the deal.

        Args:
            action: The number of the move.

        Returns:
            Gymnasium's `(observation, reward, terminated, truncated, info)`. The reward is 0 until
                the episode ends, and `truncated` is always false.

        Raises:
            BotError: The opponent raised an exception or chose an illegal move.
            IllegalMoveError: The action is illegal, and `on_illegal` is `"raise"`.
            gymnasium.error.ResetNeeded: No episode is in progress.
        """
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("No episode is on: call reset().")
        info: dict[str, Any] = {}
        try:
            move = self.encoding.move(action, self._view)
            state = spec_of(self.encoding.rules).game.apply_move(self.game_state, move)
        except IllegalMoveError as error:
            if self._on_illegal == "raise":
                raise
            self._is_running = False
            reward = worst_reward(self.encoding.rules, self._reward)
            info = {"illegal": error.code, "reason": str(error)}
        else:
            self._let_bots_play(state)
            reward = rewards(self.game_state, self._reward)[self._seat]
        info["action_mask"] = self.action_masks()
        return self.encoding.observation(self._view), reward, not self._is_running, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """Mark the legal actions. sb3-contrib's `MaskablePPO` calls this.

        Returns:
            An array with 1 for each legal action and 0 for the others. Before the first `reset`
                it is all 0.
        """
        return self.encoding.mask(self._view)

    def render(self) -> Any:
        """Show the table as the agent sees it.

        Returns:
            The text, if `render_mode` is `"ansi"`. If it is `"human"`, the text is printed instead.
        """
        return rendered(self._view, self.render_mode)

    def _let_bots_play(self, state: BaseState) -> None:
        """Play on from `state` until the agent is to move, or the deal is over."""
        self._is_running = False  # which it stays if a bot fails
        game = spec_of(self.encoding.rules).game
        others = {seat: self._opponent for seat in range(state.rules.players) if seat != self._seat}
        record = advance(game.new_record(state), others, self._rng)
        self.game_state = record.state
        self._view = game.observe(record.state, self._seat)
        self._is_running = not record.state.is_over
        if self.render_mode == "human":
            self.render()


def _read_bot(bot: Bot | str) -> Bot:
    found = bot_named(bot) if isinstance(bot, str) else bot
    if not callable(found):
        names = listing(map(quote, NAMED_BOTS), "or")
        fault = f"opponent must be a bot or one of the names {names}, not {quote(bot)}."
        raise SetupError("bad_argument", fault)
    return found


for _name in ENCODERS:
    gymnasium.register(
        f"cardrules/{_name.title()}-v1",
        entry_point=f"{__name__}:CardEnv",
        vector_entry_point="cardrules.envs._vector:CardVectorEnv",
        kwargs={"name": _name},
    )
