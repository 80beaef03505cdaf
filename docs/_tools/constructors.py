"""A griffe extension that shows the constructors that attrs writes."""

import inspect
from pkgutil import resolve_name
from typing import Any

import attrs
import griffe

# Users get these from the library; their constructors are no part of the API.
_NOT_BUILT_BY_USERS = (
    "State",
    "View",
    "Score",
    "Event",
    "Record",
    "Match",
    "Tally",
    "Trick",
    "Result",
    "BaseRules",
)
_NEED_AN_EXTRA = ("arena", "envs", "testing")


class Constructors(griffe.Extension):
    def on_class_members(self, *, cls: griffe.Class, **_: Any) -> None:
        for member in cls.members.values():
            if isinstance(member, griffe.Attribute) and str(member.value).startswith(
                "attrs.field("
            ):
                member.value = None  # the constructor shows the default
        if (
            not cls.decorators
            or "__init__" in cls.members
            or cls.name.endswith(_NOT_BUILT_BY_USERS)
        ):
            return
        # Only the games' classes are imported: the other modules may need an extra.
        if cls.path.split(".")[1] not in _NEED_AN_EXTRA and attrs.has(
            real := resolve_name(cls.path)
        ):
            parameters = [
                _parameter(cls, parameter)
                for parameter in inspect.signature(real).parameters.values()
            ]
            every = griffe.Parameters(griffe.Parameter("self"), *parameters)
            cls.set_member("__init__", griffe.Function("__init__", parameters=every))


def _parameter(cls: griffe.Class, parameter: inspect.Parameter) -> griffe.Parameter:
    default = getattr(parameter.default, "value", parameter.default)
    return griffe.Parameter(
        parameter.name,
        annotation=cls.attributes[parameter.name].annotation,
        kind=griffe.ParameterKind[parameter.kind.name.lower()],
        default=None if default is parameter.empty else repr(default),
    )
