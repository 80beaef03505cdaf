import io
import sys
from typing import NamedTuple

import pytest

from cardrules._cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def output(self):
        """What a command that went well has printed."""
        assert (self.status, self.err) == (0, "")
        return self.out

    def fault(self, status=1):
        """What a command that failed has said: one line, on which no terminal acts."""
        assert (self.status, self.out) == (status, "")
        assert self.err.startswith("cardrules: ")
        assert self.err.removesuffix("\n").isprintable()
        return self.err.removeprefix("cardrules: ").removesuffix("\n")


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run
