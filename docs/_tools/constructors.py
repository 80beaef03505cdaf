"""A griffe extension that shows the constructors that attrs writes, and hides private code."""

import inspect
from pkgutil import resolve_name
from typing import Any

import attrs
import griffe

# Users get these from the library; their constructors are no part of the API.
_NOT_BUILT_BY_USERS = (
    "Adjustment",
    "Advice",
    "BaseRules",
    "Event",
    "Hint",
    "Match",
    "News",
    "Place",
    "Record",
    "Remark",
    "Result",
    "Score",
    "State",
    "Tally",
    "Trick",
    "Turn",
    "View",
)
_NEED_AN_EXTRA = ("arena", "envs", "testing")


class Constructors(griffe.Extension):
    def on_class_members(self, *, cls: griffe.Class, **_: Any) -> None:
        for member in cls.members.values():
            if isinstance(member, griffe.Attribute) and _has_private_value(member):
                member.value = None
        if cls.name.endswith("Error"):  # users catch these, and do not make them
            cls.members.pop("__init__", None)
        elif _lacks_its_constructor(cls):
            _add_constructor(cls)

    def on_function_instance(self, *, func: griffe.Function, **_: Any) -> None:
        for parameter in func.parameters:
            default = parameter.default
            # A private class may mark a default, as in `_NotGiven(1)`. The reader needs only the 1.
            if isinstance(default, griffe.ExprCall) and str(default.function).startswith("_"):
                parameter.default = default.arguments[0]

    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        for name in map(str, pkg.exports or ()):
            if name.isupper():  # a constant that private code works out
                pkg[name].final_target.value = None


def _has_private_value(attribute: griffe.Attribute) -> bool:
    """Whether its value is code that `__init__` runs, or a call such as `attrs.field(…)`."""
    is_set_in_init = "class-attribute" not in attribute.labels
    return is_set_in_init or isinstance(attribute.value, griffe.ExprCall)


def _lacks_its_constructor(cls: griffe.Class) -> bool:
    if not cls.decorators or "__init__" in cls.members or cls.name.endswith(_NOT_BUILT_BY_USERS):
        return False
    # The class must be imported, which a module that needs an extra cannot be.
    if cls.path.split(".")[1] in _NEED_AN_EXTRA:
        return False
    return attrs.has(resolve_name(cls.path))


def _add_constructor(cls: griffe.Class) -> None:
    parameters = [griffe.Parameter("self")]
    for parameter in inspect.signature(resolve_name(cls.path)).parameters.values():
        if parameter.name in cls.attributes:
            parameters.append(_parameter(cls, parameter))
    constructor = griffe.Function("__init__", parameters=griffe.Parameters(*parameters))
    cls.set_member("__init__", constructor)


def _parameter(cls: griffe.Class, parameter: inspect.Parameter) -> griffe.Parameter:
    return griffe.Parameter(
        parameter.name,
        annotation=cls.attributes[parameter.name].annotation,
        kind=griffe.ParameterKind[parameter.kind.name.lower()],
        default=_default(parameter),
    )


def _default(parameter: inspect.Parameter) -> str | None:
    default = parameter.default
    if default is parameter.empty:
        return None
    if attrs.has(type(default)):
        return f"{type(default).__name__}()"
    return repr(getattr(default, "value", default))  # an enum's member is shown as its text
