"""How the command fails: with one line on standard error, and a status."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cardrules._cli.words import say

FAILED = 1
BAD_USAGE = 2
# What a shell reports of a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
PIPE_CLOSED = 141

_LONGEST_LINE = 500


class CommandError(Exception):
    """A failure, already worded for the user."""


def report(fault: str) -> int:
    """Print the fault, and give the exit status."""
    if len(fault) > _LONGEST_LINE:
        fault = fault[:_LONGEST_LINE] + "…"
    # It may quote a file's name or an argument, on which the terminal must not act.
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in fault)
    print(f"cardrules: {line}", file=sys.stderr)
    return FAILED


@contextmanager
def importing_extra(extra: str, lang: str) -> Iterator[None]:
    """Turn a failed import into the command that installs the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise CommandError(say("missing_extra", lang, extra=extra)) from error
