"""The arguments that the environments and `Batch` share: rules, bots, rewards and rendering."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, cast

import attrs

from cardrules._core.arguments import seat_number
from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.contract import spec_of
from cardrules._core.options import check_choice
from cardrules._core.quoting import quote
from cardrules._core.sides import find_side
from cardrules._games import get_game, rules_for
from cardrules._shared.game import AnyGame
from cardrules._storage.documents import from_dict
from cardrules.bots import (
    Bot,
    expert_bot,
    greedy_bot,
    heuristic_bot,
    passive_bot,
    random_bot,
)
from cardrules.envs._games import encoder_of
from cardrules.errors import SetupError

T = TypeVar("T")

REWARDS = ("payoff", "margin")
RENDER_MODES = ("ansi", "human")
ON_ILLEGAL = ("end", "raise")

NAMED_BOTS: Mapping[str, Bot] = {
    "random": random_bot,
    "passive": passive_bot,
    "greedy": greedy_bot,
    "heuristic": heuristic_bot,
    "expert": expert_bot,
}


class NoSuchModeError(SetupError, TypeError):
    """There is no such `render_mode`.

    It is a `TypeError` too, for Stable-Baselines3: that asks for the mode "rgb_array", and asks
    again without a mode only after a `TypeError`.
    """

    def __init__(self, *arguments: Any) -> None:
        # Gymnasium raises it anew from its text alone, and a pickle gives the code first.
        fault = arguments[0] if len(arguments) == 1 else arguments[1]
        super().__init__("bad_argument", fault)


def check_argument(value: object, name: str, choices: Sequence[T]) -> T:
    """The one of `choices` that a caller's `value` stands for."""
    return check_choice(value, name, choices, "bad_argument")


def check_render_mode(mode: str | None) -> None:
    """Refuse a way of drawing the table that the environments lack."""
    if mode not in (None, *RENDER_MODES):
        raise NoSuchModeError(f"render_mode must be 'ansi', 'human' or None, not {quote(mode)}.")


def rendered(view: BaseView, mode: str | None, names: Sequence[str] | None = None) -> str | None:
    """The view as text if the mode is `"ansi"`. If it is `"human"`, the text is printed."""
    if mode is None:
        return None
    text = spec_of(view).game.render(view, names=names)
    if mode == "human":
        print(text)
        return None
    return text


def read_rules(name: str | AnyGame, rules: BaseRules | Mapping[str, Any] | None) -> BaseRules:
    """A caller's `rules`. A dict of options, or what `to_dict` writes, suits a settings file."""
    if not isinstance(rules, Mapping):
        return rules_for(name, rules)
    if "format" in rules:
        return rules_for(name, from_dict(rules))
    return rules_for(name, _from_options(get_game(name).Rules, rules))


def _from_options(cls: type[T], options: Mapping[str, Any]) -> T:
    """Rules, or a group of options such as Burraco's `scoring`, from a dict that may nest."""
    fields = attrs.fields_dict(cast(Any, cls))
    values = {}
    for option, value in options.items():
        check_argument(option, "An option", list(fields))
        group = type(fields[option].default)
        is_group = attrs.has(group) and isinstance(value, Mapping)
        values[option] = _from_options(group, value) if is_group else value
    return cls(**values)


def read_first(options: Mapping[str, Any] | None, players: int) -> int | None:
    """The seat that starts, if the `options` of a `reset` choose one."""
    if options is None or "first" not in options:
        return None
    return seat_number(options["first"], players, "first")


def bot_named(name: str) -> Bot | None:
    """The library's bot that is called so, as in `"greedy"` or `"greedy_bot"`, if any."""
    return NAMED_BOTS.get(name.strip().lower().removesuffix("bot").rstrip("_"))


def rewards(state: BaseState, kind: str) -> list[float]:
    """By seat, the reward for reaching `state`. It is 0 until the deal is over.

    Then it is the payoff or, if `kind` is "margin", the side's lead over the best other side.
    """
    if not state.is_over:
        return [0.0] * state.rules.players
    score = spec_of(state).game.score(state)
    if kind == "payoff":
        return [float(payoff) for payoff in score.payoffs]
    standing = encoder_of(state.rules).standing(state, score)
    margins = []
    for seat in range(state.rules.players):
        side = find_side(score.sides, seat)
        rivals = [points for other, points in enumerate(standing) if other != side]
        margins.append(float(standing[side] - max(rivals)))
    return margins


def worst_reward(rules: BaseRules, kind: str) -> float:
    """A reward that no way of losing falls below."""
    if kind == "payoff":
        return -1.0
    return -float(encoder_of(rules).widest_margin(rules))
