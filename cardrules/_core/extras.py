"""Importing what an optional module needs."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = (
            f"This module needs {error.name}. Install it with: pip install 'cardrules[{extra}]'"
        )
        raise ModuleNotFoundError(advice, name=error.name) from error
