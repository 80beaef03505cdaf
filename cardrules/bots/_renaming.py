"""Another ranking is the usual Briscola with its cards renamed, so one bot plays them all."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeVar

import attrs

from cardrules._core.cards import Card
from cardrules._core.tricks import PLAYS_AS, Trick
from cardrules.briscola import View

T = TypeVar("T")


def under_any_ranking(skill: Callable[..., T]) -> Callable[..., T]:
    """A function of a view that knows only the usual ranking, made to work under any."""

    @wraps(skill)
    def renaming(view: View, *arguments: Any) -> T:
        if view.rules.ranking == "briscola":
            return skill(view, *arguments)
        usual = PLAYS_AS[view.rules.ranking]
        answer = skill(
            attrs.evolve(_renamed(view, usual), rules=attrs.evolve(view.rules, ranking="briscola")),
            *arguments,
        )
        return _renamed(answer, {plays_as: card for card, plays_as in usual.items()})  # type: ignore[no-any-return]

    return renaming


def _renamed(value: Any, names: Mapping[Card, Card]) -> Any:
    if isinstance(value, Card):
        return names[value]
    if isinstance(value, tuple):
        return tuple([_renamed(item, names) for item in value])
    if isinstance(value, View | Trick):
        return attrs.evolve(
            value,
            **{
                name: _renamed(it, names) for name, it in attrs.asdict(value, recurse=False).items()
            },
        )
    return value
