"""The `cardrules` command. It calls only the library's public names."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cardrules import CardRulesError
from cardrules._cli.failures import INTERRUPTED, PIPE_CLOSED, CommandError, report


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    if sys.stdout is None:
        return report("Standard output is closed.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write a file or a pipe in a code page that has no suits.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        try:
            return _run(argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again as it exits, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        return report(str(error))


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that Ctrl-C is quiet while the games load.
    from cardrules._cli.arguments import parse

    arguments = vars(parse(argv))
    # Each subcommand is the `run` of its own module, which only it has to import.
    subcommand = import_module(f"{__name__}.{arguments.pop('subcommand')}")
    try:
        subcommand.run(**arguments)
    except CommandError as error:
        return report(str(error))
    except CardRulesError as error:
        return report(error.message(arguments["lang"]))
    return 0
