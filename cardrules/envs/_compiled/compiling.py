"""Compiling kernels with Numba, and keeping the result on disk for as long as it is right."""

import inspect
from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., object])

_CONFIG: Any = numba.config  # it makes its attributes from the environment
IS_INTERPRETED = bool(_CONFIG.DISABLE_JIT)
"""Whether `NUMBA_DISABLE_JIT` is set, so that the kernels run as plain Python."""

# Without the reference counts of arrays, and without checks for a division by zero, a call
# between kernels costs next to nothing. So a kernel cannot make a new array.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}


def kernel(function: F) -> F:
    """Let compiled code call this function. It stays a plain function for Python."""
    register_jitable(forceinline=True, **_OPTIONS)(function)
    return function


def entry_point(function: F) -> F:
    """Compile this function, and the kernels that it calls, when Python first calls it."""
    if IS_INTERPRETED:
        return np.errstate(over="ignore")(function)  # the generator's numbers wrap round
    uncached = numba.njit(nogil=True, **_OPTIONS)(function)
    try:
        # Numba names the cache's files after the function, and watches its own source file alone.
        function.__qualname__ = f"{function.__name__}_{fingerprint(function)}"
        cached = numba.njit(nogil=True, cache=True, **_OPTIONS)(function)
    except (OSError, RuntimeError):  # there is no source to read, or no folder to write to
        return cast(F, uncached)

    @wraps(cached, updated=())
    def run(*arguments: object) -> object:
        nonlocal cached
        try:
            return cached(*arguments)
        except OSError:  # the cache failed, as on a full disk, before any of the function ran
            cached = uncached
            return uncached(*arguments)

    return cast(F, run)


def fingerprint(function: Callable[..., object]) -> str:
    """A digest of all that goes into the function's machine code.

    That is the source file of each kernel that it reaches, and each constant that they name.
    The rules and the lookup are arguments, so they are never part of it.
    """
    modules = {inspect.getmodule(fingerprint)}  # this one has the compiler's options
    constants = [f"boundscheck={_CONFIG.BOUNDSCHECK}"]
    reached = [function]
    for caller in reached:
        modules.add(inspect.getmodule(caller))
        names = inspect.getclosurevars(caller)
        for name, value in sorted({**names.globals, **names.nonlocals}.items()):
            if inspect.isfunction(value):
                if value not in reached:
                    reached.append(value)
            elif isinstance(value, np.ndarray):
                constants.append(f"{name}={value.tolist()}")
            elif not inspect.ismodule(value):
                constants.append(f"{name}={value!r}")
    calls = [f"{called.__module__}.{called.__name__}" for called in reached]
    sources = sorted(inspect.getsource(module) for module in modules if module)
    return sha256("\n".join(calls + constants + sources).encode()).hexdigest()[:16]
