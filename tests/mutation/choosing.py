"""Which tests to run against a mutant, learnt from one run of the suite under coverage."""

import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from coverage import CoverageData

from tests.mutation.mutants import Mutant

LOG = "suite.log"
_DURATION = re.compile(r"^([\d.]+)s (?:setup|call|teardown) +(.+)$", re.MULTILINE)


def run_suite(tree: Path, jobs: int) -> None:
    """Leave in `tree` the lines that each test runs, and the time that it takes."""
    command = [sys.executable, "-m", "pytest", "-q", "-n", str(jobs)]
    command += ["--cov=cardrules", "--cov-context=test", "--cov-report="]
    command += ["--durations=0", "--durations-min=0"]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    result = subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{result.stdout[-3000:]}{result.stderr}The suite fails without any mutant.")
    (tree / LOG).write_text(result.stdout, encoding="utf-8")


def file_of(test: str) -> str:
    return test.partition("::")[0]


def unit_of(test: str) -> str:
    """The examples of a page or a module share their names, so they run only all together."""
    return test if test.startswith("tests/") else file_of(test)


class Chooser:
    """Reads what `run_suite` left."""

    def __init__(self, tree: Path) -> None:
        self.tree = tree
        self.coverage = CoverageData(str(tree / ".coverage"))
        self.coverage.read()
        self.seconds = Counter()
        for seconds, test in _DURATION.findall((tree / LOG).read_text(encoding="utf-8")):
            self.seconds[unit_of(test)] += max(float(seconds), 0.001)

    def tests_for(self, mutant: Mutant, budget: float) -> list[str]:
        """As many tests as fit in `budget` seconds: those of the mutant's lines, then of its file.

        The second kind is for what runs only once, at import or behind a cache.
        """
        of_lines = set()
        of_file = set()
        by_line = self.coverage.contexts_by_lineno(str(self.tree / mutant.path))
        for line, contexts in by_line.items():
            tests = {unit_of(context.rpartition("|")[0]) for context in contexts if context}
            of_file |= tests
            if mutant.line <= line <= mutant.end_line:
                of_lines |= tests
        others = of_file - of_lines if of_file else set(self.seconds)

        chosen = []
        for test in self._quickest_first(of_lines) + self._quickest_first(others):
            if self.seconds[test] <= budget:
                chosen.append(test)
                budget -= self.seconds[test]
        return chosen

    def _quickest_first(self, tests: set[str]) -> list[str]:
        """Each file of tests gets the same share of the time, and spends it on its quickest."""
        spent = defaultdict(float)
        ends_at = {}
        for test in sorted(tests, key=lambda test: (self.seconds[test], test)):
            spent[file_of(test)] += self.seconds[test]
            ends_at[test] = spent[file_of(test)]
        return sorted(ends_at, key=ends_at.get)
