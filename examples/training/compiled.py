"""Lets Numba compile the bots' own input functions, so that training and play stay alike."""

import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic, overload, overload_method

F = TypeVar("F", bound=Callable[..., Any])


Array: TypeAlias = Any  # Numba's view of a NumPy array


def compiled(function: F) -> F:
    return cast(F, njit(function))


def kernel(function: F) -> F:
    """Compiled without counting references, which is much quicker. It can make no array."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": {"contract"}}
    return cast(F, njit(function, **options))


@intrinsic
def _population(context: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctpop(values[0])

    return types.int64(types.int64), generate


@overload_method(types.Integer, "bit_count")
def _bit_count(value):  # type: ignore[no-untyped-def]  # Numba wants the signature of the lambda
    return lambda value: _population(value)  # type: ignore[call-arg]


def allow_compiling(module: ModuleType, **options: bool) -> None:
    for function in vars(module).values():
        if inspect.isfunction(function) and function.__module__ == module.__name__:
            _compile_calls(function, {"_nrt": False, "error_model": "numpy", **options})


def _compile_calls(function: Callable[..., Any], options: Any) -> None:
    """Compiled code that calls the function gets its body, without any cache around it."""
    body = inspect.unwrap(function)
    overload(function, jit_options=options, strict=False)(lambda *arguments, **named: body)
