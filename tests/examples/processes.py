"""Runs an example's server as a user would, and never leaves it running."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress

import pytest

from tests.support import ROOT

PATIENCE = 300  # seconds; only a failing test waits for this long

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="It sends Ctrl-C as a signal.")


def heed_ctrl_c():
    """A shell starts a background job with Ctrl-C ignored, and its children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@asynccontextmanager
async def running(*arguments, **environment):
    """Python with these arguments. Its output and its errors both come in `stdout`."""
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *arguments,
        cwd=ROOT,
        env=os.environ | {"no_proxy": "127.0.0.1", "PYTHONUNBUFFERED": "1"} | environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        preexec_fn=None if sys.platform == "win32" else heed_ctrl_c,
    )
    try:
        async with asyncio.timeout(PATIENCE):
            yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def read_until(process, *phrases):
    """The output, up to the line by which it has had all of these."""
    output = ""
    while not all(phrase in output for phrase in phrases):
        line = await process.stdout.readline()
        assert line, f"The process ended, after:\n{output}"
        output += line.decode()
    return output


async def interrupt(process, how=signal.SIGINT):
    """Press Ctrl-C once, or send another signal, and give the rest of the output."""
    process.send_signal(how)
    output, _ = await process.communicate()
    return output.decode()
