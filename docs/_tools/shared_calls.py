"""A griffe extension that shows the calls which the games share as each game's own functions.

In a game's source, such a call is only an assignment. Its signature and docstring are read from the
function that the assignment makes.
"""

import ast
import inspect
from pkgutil import resolve_name
from typing import Any

import griffe


class SharedCalls(griffe.Extension):
    def on_package(self, *, pkg: griffe.Module, loader: griffe.GriffeLoader, **_: Any) -> None:
        for game in resolve_name("cardrules.GAMES"):
            for name in pkg[game].exports:
                member = pkg[game][str(name)]
                if isinstance(member, griffe.Alias) and member.is_attribute:
                    _replace_if_a_function(member.final_target, loader)


def _replace_if_a_function(assignment: griffe.Object, loader: griffe.GriffeLoader) -> None:
    call = resolve_name(assignment.path)
    if not inspect.isfunction(call):
        return
    # The annotations use the names of the module in which the call is written.
    scope = loader.modules_collection[inspect.unwrap(call).__module__]
    signature = inspect.signature(call)
    function = griffe.Function(
        assignment.name,
        parameters=griffe.Parameters(
            *(_parameter(parameter, scope) for parameter in signature.parameters.values())
        ),
        returns=_expression(signature.return_annotation, scope),
        lineno=assignment.lineno,
    )
    function.docstring = griffe.Docstring(
        call.__doc__ or "",
        parent=function,
        parser=loader.docstring_parser,
        parser_options=loader.docstring_options,
    )
    assignment.module.set_member(function.name, function)


def _parameter(parameter: inspect.Parameter, scope: griffe.Module) -> griffe.Parameter:
    return griffe.Parameter(
        parameter.name,
        annotation=_expression(parameter.annotation, scope),
        kind=griffe.ParameterKind[parameter.kind.name.lower()],
        default=_default(parameter),
    )


def _default(parameter: inspect.Parameter) -> str | None:
    if parameter.default is parameter.empty:
        return None
    if parameter.name == "rules":  # its `repr` would list every option
        return "Rules()"
    return repr(parameter.default)


def _expression(source: str, scope: griffe.Module) -> griffe.Expr | str | None:
    return griffe.get_expression(ast.parse(source, mode="eval").body, scope)
