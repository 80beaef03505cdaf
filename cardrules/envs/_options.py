"""The options that the adapters share."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from cardrules._core.contract import spec_of
from cardrules._core.game import AnyGame
from cardrules._core.options import check_choice
from cardrules._core.quoting import quote
from cardrules._core.sides import find_side
from cardrules._core.values import BaseRules, BaseState, BaseView
from cardrules._games import get_game, rules_for
from cardrules._storage import from_dict
from cardrules.envs._games import codec_of
from cardrules.errors import SetupError

REWARDS = ("payoff", "margin")
RENDER_MODES = ("ansi", "human")


class NoSuchModeError(SetupError, TypeError):
    """Stable-Baselines3 asks every environment for pictures, and asks again without only after a `TypeError`."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(
            "bad_argument", arguments[len(arguments) > 1]
        )  # Gymnasium raises it anew, from its text


def check_argument(value: object, name: str, choices: Sequence[object]) -> None:
    """Refuse a value that is not among `choices`."""
    check_choice(value, name, choices, "bad_argument")


def check_render_mode(mode: str | None) -> None:
    """Refuse a way of drawing the table that the adapters lack."""
    if mode not in (None, *RENDER_MODES):
        raise NoSuchModeError(f"render_mode must be 'ansi', 'human' or None, not {quote(mode)}.")


def rendered(view: BaseView, mode: str | None, names: Sequence[str] | None = None) -> str | None:
    """What `render` returns: the table under `"ansi"`. Under `"human"` it is printed instead."""
    text: str | None = mode and spec_of(view).game.render(view, names=names)
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None


def read_rules(name: str | AnyGame, rules: BaseRules | Mapping[str, Any] | None) -> BaseRules:
    """A caller's `rules`. A dict of options, or what `to_dict` writes, suits a configuration file."""
    if not isinstance(rules, Mapping):
        return rules_for(name, rules)
    if "format" in rules:
        return rules_for(name, from_dict(rules))
    cls = get_game(name).Rules
    for option in rules:
        check_argument(option, "An option", list(attrs.fields_dict(cls)))
    return rules_for(name, cls(**rules))


def rewards(state: BaseState, kind: str) -> list[float]:
    """By seat, the reward for reaching `state`: the payoff, or the lead in points over the best other side."""
    if not state.is_over:
        return [0.0] * state.rules.players
    score = spec_of(state).game.score(state)
    if kind == "payoff":
        return list(map(float, score.payoffs))
    points = codec_of(state.rules).standing(state, score)
    sides = [find_side(score.sides, seat) for seat in range(state.rules.players)]
    return [float(points[side] - max(points[:side] + points[side + 1 :])) for side in sides]


def worst_reward(rules: BaseRules, kind: str) -> float:
    """A reward that no way of losing falls below."""
    return -1.0 if kind == "payoff" else -float(codec_of(rules).WIDEST_MARGIN)
