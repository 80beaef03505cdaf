"""Running some tests against one mutant, in a copy of the tree and a process of its own."""

import multiprocessing
import os
import signal
import sys
from importlib.util import cache_from_source
from pathlib import Path

import pytest

from tests.mutation.choosing import file_of, unit_of
from tests.mutation.mutants import Mutant

SURVIVED = "survived"
TIMED_OUT = "timed out"
_VERDICT = "verdict.txt"

# Importing these takes longer than killing most mutants, so it is done once.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    ["pytest", "hypothesis.stateful", "cattrs", "numba", "pettingzoo", "fastapi", "jsonschema"]
)


def verdict_on(mutant: Mutant, tree: Path, tests: list[str], timeout: float) -> str:
    """`SURVIVED`, `TIMED_OUT`, or the test that failed."""
    if not tests:
        return SURVIVED
    path = tree / mutant.path
    source = path.read_bytes()
    (tree / _VERDICT).write_text("a crash", encoding="utf-8")
    _write(path, mutant.applied_to(source))
    try:
        process = _PROCESSES.Process(target=_run_tests, args=(tree, tests))
        process.start()
        process.join(timeout)
        if process.is_alive():
            os.killpg(process.pid, signal.SIGKILL)
            process.join()
            return TIMED_OUT
        return (tree / _VERDICT).read_text(encoding="utf-8")
    finally:
        _write(path, source)


def _write(path: Path, source: bytes) -> None:
    """Python would take the old bytecode for a file of the same size and the same second."""
    path.write_bytes(source)
    Path(cache_from_source(str(path))).unlink(missing_ok=True)


class _Plugin:
    """Has pytest run just these tests or files, in this order, and notes the first failure."""

    def __init__(self, tests: list[str]) -> None:
        self.places = {test: place for place, test in enumerate(tests)}
        self.failure = "an import"

    def place_of(self, item: pytest.Item) -> int | None:
        return self.places.get(unit_of(item.nodeid), self.places.get(file_of(item.nodeid)))

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        wanted = [item for item in items if self.place_of(item) is not None]
        items[:] = sorted(wanted, key=self.place_of)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self.failure = report.nodeid


def _run_tests(tree: Path, tests: list[str]) -> None:
    os.setsid()  # so that a timeout also ends what the tests have started
    os.chdir(tree)
    os.environ.update(PYTHONPATH=str(tree), HYPOTHESIS_PROFILE="mutation")
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
        os.dup2(nowhere.fileno(), sys.stderr.fileno())

    # Import the copy's tests and package, not those that this module came with.
    sys.path.insert(0, str(tree))
    for name in list(sys.modules):
        if name.partition(".")[0] == "tests":
            del sys.modules[name]

    plugin = _Plugin(tests)
    files = sorted({file_of(test) for test in tests})
    status = pytest.main(["-x", "-q", "--tb=no", "-p", "no:cacheprovider", *files], [plugin])
    has_passed = status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    (tree / _VERDICT).write_text(SURVIVED if has_passed else plugin.failure, encoding="utf-8")
