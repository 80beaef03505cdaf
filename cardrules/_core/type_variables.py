"""The type variables that stand for a game's classes.

Each has a default, so that a bare `Match` or `Game` takes that of any game.
"""

import typing
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from cardrules._core.bases import BaseRules, BaseState, BaseView  # noqa: F401
    from cardrules._core.json_values import BaseMove

    _SomeState: typing.TypeAlias = "BaseState[_SomeState, BaseView[BaseMove], BaseMove]"

else:

    def TypeVar(name, *, default, bound=None, covariant=False):
        """Python takes a default only from 3.13, and only a type checker needs it or the bound."""
        return typing.TypeVar(name, covariant=covariant)


R = TypeVar("R", bound="BaseRules", default=Any)
S = TypeVar("S", bound="BaseState[Any, Any, Any]", default=Any)
V = TypeVar("V", bound="BaseView[Any]", default=Any)
M = TypeVar("M", bound="BaseMove", default=Any)
S_co = TypeVar("S_co", bound="BaseState[Any, Any, Any]", default=Any, covariant=True)

# Those of `BaseState` and `BaseView`. Left out, they are the base classes and so are still checked.
Self_co = TypeVar("Self_co", bound="BaseState[Any, Any, Any]", default="_SomeState", covariant=True)
V_co = TypeVar("V_co", bound="BaseView[Any]", default="BaseView[BaseMove]", covariant=True)
M_co = TypeVar("M_co", bound="BaseMove", default="BaseMove", covariant=True)
