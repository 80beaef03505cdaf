"""Turning a shared call into a function of one game's module, with that game's types."""

import inspect
import re
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from cardrules._core.bases import BaseRules
from cardrules._shared.game import USUAL_RULES

P = ParamSpec("P")
T = TypeVar("T")

_CLASS_NAMES = {"R": "Rules", "S": "State", "V": "View", "M": "Move"}


class Publisher:
    """Makes the shared functions of the game that has these usual rules."""

    def __init__(self, usual_rules: BaseRules) -> None:
        self._usual_rules = usual_rules
        self._module = type(usual_rules).__module__.rpartition(".")[0]

    def __call__(self, method: Callable[Concatenate[Any, P], T], example: str) -> Callable[P, T]:
        """A method of `Game` as a function, with an example in its docstring."""
        game = sys.modules[self._module]

        @wraps(method)
        def function(*arguments: P.args, **named: P.kwargs) -> T:
            return method(game, *arguments, **named)

        # Pickle, `help` and the tools that read signatures then take it for the game's own.
        function.__module__ = self._module
        function.__qualname__ = method.__name__
        function.__doc__ = self._docstring(method.__doc__, example)
        function.__annotations__ = {
            name: re.sub(r"\b[RSVM]\b", self._class_path, annotation)
            for name, annotation in method.__annotations__.items()
        }
        vars(function)["__signature__"] = self._signature(method, function.__annotations__)
        return function

    def _class_path(self, variable: re.Match[str]) -> str:
        return f"{self._module}.{_CLASS_NAMES[variable[0]]}"

    def _docstring(self, shared: str | None, example: str) -> str | None:
        if shared is None:  # under `python -OO`
            return None
        summary, heading, rest = inspect.cleandoc(shared).partition("Args:")
        name = self._module.removeprefix("cardrules.")
        session = f">>> from cardrules import {name}\n{inspect.cleandoc(example)}\n"
        return f"{summary}```pycon\n{session}\n```\n\n{heading}{rest}"

    def _signature(self, method: Callable[..., object], types: dict[str, str]) -> inspect.Signature:
        _, *shared = inspect.signature(method).parameters.values()
        parameters = []
        for parameter in shared:
            if parameter.default is USUAL_RULES:
                parameter = parameter.replace(default=self._usual_rules)
            parameters.append(parameter.replace(annotation=types[parameter.name]))
        return inspect.Signature(parameters, return_annotation=types["return"])
